//! Plays a game at random: for `simulate`, for `parlor check` and for the computer's search.

use serde_json::{Map, Number, Value as Json};

use super::error::{Flaw, LONGEST_GAME, Refusal};
use super::event::Odds;
use super::referee::{Move, Position, Referee, Ruling, Turn, as_fractions, winners};
use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::kernel::{Player, Services};

/// Why no move could be made at random.
pub(super) enum Stuck {
    NoAction(Player),
    /// Only commands that take any text are open, this one among them.
    FreeText(usize),
}

/// The position after a move that is drawn evenly from those of the first player who has any.
/// A move that the rules refuse is told to `refused`, and another is drawn.
pub(super) fn random_step(
    referee: &mut Referee,
    position: &Position,
    random: &mut Random,
    mut refused: impl FnMut(&Move),
) -> Result<Result<Position, Stuck>> {
    let Turn::Of(players) = &position.turn else { return Ok(Ok(position.clone())) };
    let mut stuck = Stuck::NoAction(players[0]);
    for &player in players {
        let mut open = referee.open(&position.state, player)?;
        while !open.moves.is_empty() {
            let chosen = open.moves.swap_remove(random.below(open.moves.len()));
            match referee.play(&position.state, player, &chosen, random)? {
                Ruling::Done { next, .. } => return Ok(Ok(next)),
                Ruling::Refused(_) => refused(&chosen),
            }
        }
        stuck = open.free_text.first().map_or(stuck, |&verb| Stuck::FreeText(verb));
    }
    Ok(Err(stuck))
}

/// The position that a game starts from, and what `start` said.
pub(super) fn opening(
    referee: &mut Referee,
    options: Map<String, Json>,
    random: &mut Random,
) -> Result<(Position, Vec<String>)> {
    match referee.start(options, random)? {
        Ruling::Done { next, said } => Ok((next, said)),
        Ruling::Refused(why) => {
            let help = format!("`help {} start` lists the options", referee.rules.name);
            Err(Refusal::Illegal { why, help }.into())
        }
    }
}

/// One whole game, whose positions are each shown to `look` with the number of moves so far.
pub(super) fn play_through(
    referee: &mut Referee,
    options: Map<String, Json>,
    random: &mut Random,
    mut look: impl FnMut(&Position, usize, &mut Referee) -> Result<()>,
    mut refused: impl FnMut(&Move),
) -> Result<(Vec<Number>, usize)> {
    let (rules, (mut position, _)) = (referee.rules, opening(referee, options, random)?);
    for steps in 0..=LONGEST_GAME {
        referee.renew();
        look(&position, steps, referee)?;
        if let Turn::Over(payoffs) = position.turn {
            return Ok((payoffs, steps));
        }
        position =
            random_step(referee, &position, random, &mut refused)?.map_err(
                |stuck| match stuck {
                    Stuck::NoAction(player) => {
                        rules.blame(Flaw::NoAction(referee.players[player].into()))
                    }
                    Stuck::FreeText(verb) => {
                        Refusal::FreeText(rules.verbs[verb].name.clone()).into()
                    }
                },
            )?;
    }
    Err(rules.blame(Flaw::Endless))
}

pub(super) fn simulate(
    mut referee: Referee,
    options: &Map<String, Json>,
    runs: u64,
    mut random: Random,
    services: &Services,
) -> Result<Odds> {
    let progress = services.progress("Simulating", runs);
    let (mut steps, mut draws, mut wins) = (0, 0, vec![0_u64; referee.players.len()]);
    for _ in 0..runs {
        let look = |_: &_, _, _: &mut Referee| Ok(services.interrupt.check()?);
        let (payoffs, length) =
            play_through(&mut referee, options.clone(), &mut random, look, |_| ())?;
        let winners = winners(&as_fractions(&payoffs));
        for winner in &winners {
            wins[winner.0] += 1;
        }
        (steps, draws) = (steps + length as u64, draws + u64::from(winners.is_empty()));
        progress.advance(1);
    }
    let wins = referee.players.names().iter().cloned().zip(wins.into_iter().map(Json::from));
    Ok(Odds { runs, steps, draws, wins: wins.collect() })
}
