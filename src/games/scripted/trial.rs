//! Plays a game at random: to find its odds for `simulate`, and its faults for `parlor check`.

use serde_json::{Map, Number, Value as Json};

use super::error::{Flaw, LONGEST_GAME, Refusal};
use super::event::Odds;
use super::referee::{Move, Position, Referee, Ruling, Turn, as_fractions, winners};
use super::rules::Rules;
use super::sight::{HIDDEN_FIELDS, Sights};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random::Random;
use crate::kernel::{Player, Players, Report, Services};

/// `parlor check` plays this many games, or as many as this many Rhai operations allow.
const CHECKED_GAMES: u64 = 200;
const FUEL_FOR_A_CHECK: u64 = 3_000_000;
/// The moves of a game after which `parlor check` no longer draws every position.
const DRAWN_MOVES: usize = 300;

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
fn play_through(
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

/// Plays with the fewest players and with the most, calling every hook, and reports the first fault.
pub(super) fn check(rules: &Rules, services: &Services, report: &mut Report) {
    let mut most = rules.players.names().to_vec();
    most.extend((most.len()..rules.max_players).map(|index| format!("Player {}", index + 1)));
    let most = Players::try_from(most).ok().filter(|most| most.len() > rules.players.len());
    let mut doubt = None;
    for players in [&rules.players].into_iter().chain(&most) {
        let mut referee = Referee::new(rules, players, &services.sandbox);
        for seed in 0..CHECKED_GAMES {
            let checked = check_one(&mut referee, seed, &mut doubt);
            match checked {
                Ok(()) if referee.spent() > FUEL_FOR_A_CHECK => break,
                Ok(()) => {}
                // Text cannot be made up, which is no fault of the game.
                Err(fault) if fault.place().is_none() && fault.code() == "no_action" => {
                    doubt.get_or_insert(rules.blame(fault.during("only its start was checked")));
                    break;
                }
                Err(fault) => return report.error(fault),
            }
        }
    }
    report.warnings.extend(doubt);
}

fn check_one(referee: &mut Referee, seed: u64, doubt: &mut Option<Diagnostic>) -> Result<()> {
    let (rules, mut hidden) = (referee.rules, None);
    let look = |position: &Position, steps, referee: &mut Referee| {
        if steps > DRAWN_MOVES && matches!(position.turn, Turn::Of(_)) {
            return Ok(());
        }
        let seen = Sights::of(position, referee)?.everyone.seen;
        hidden = hidden.or(HIDDEN_FIELDS.into_iter().find(|&name| seen.contains_key(name)));
        if let (Some(hook), Turn::Of(players)) = (&rules.imagine, &position.turn) {
            let seen = referee.seen(&position.state, Some(players[0]))?;
            let guess = referee.imagine(hook, &seen, players[0], &mut Random::new(seed))?;
            Sights::of(&referee.judge(guess)?, referee)?;
        }
        Ok(())
    };
    let refused = |chosen: &Move| {
        let run = &rules.verbs[chosen.verb].run.function;
        doubt.get_or_insert_with(|| run.blame(Flaw::OffersRefused(chosen.written(rules)).into()));
    };
    let options = rules.options.iter().cloned().collect();
    play_through(referee, options, &mut Random::new(seed), look, refused)?;
    if let Some(name) = hidden {
        doubt.get_or_insert_with(|| {
            rules.blame(Diagnostic::from(Flaw::HiddenField(name)).at_word(name))
        });
    }
    Ok(())
}
