//! Goes over a game's main line with the engine, and says where it was won and lost.
//!
//! Each position is searched by an engine of its own, so the result is the same on any number of cores.

mod measure;

use cozy_chess::Move;
use serde::Serialize;

use self::measure::DECISIVE;
pub(super) use self::measure::{Judgement, win_percent};
use super::engine::{Analysis, Engine, Limits, Score, legal_moves};
use super::notation::{Number, San};
use super::rules::{Match, Outcome, Ply, Side};
use super::tree::{Notes, Tree};
use super::{opponent, parallel};
use crate::base::interrupt::Cancelled;
use crate::kernel::Services;

/// The nodes for each position, which keep 80 plies within five seconds on two cores.
pub(super) const NODES: u64 = 80_000;
/// lichess's measures are made for Stockfish's centipawns. Ours are brought to those by taking off what
/// the engine gives for having the move, and multiplying by this percentage.
const TEMPO: i32 = 10;
const SCALE: i32 = 140;
/// The most plies of a better line that are added to the game.
const SHOWN: usize = 6;

#[derive(Debug, Serialize)]
pub(crate) struct Review {
    pub white: Summary,
    pub black: Summary,
    pub moves: Vec<Reviewed>,
    /// White's lead before the first move.
    #[serde(skip)]
    pub start: i32,
}

#[derive(Debug, Serialize)]
pub(crate) struct Summary {
    /// `None` for a side that has not moved.
    pub accuracy: Option<f64>,
    pub inaccuracies: usize,
    pub mistakes: usize,
    pub blunders: usize,
}

#[derive(Debug, Serialize)]
pub(crate) struct Reviewed {
    pub ply: usize,
    pub san: San,
    pub best: San,
    /// White's lead after the move.
    pub centipawns: i32,
    pub judgement: Option<Judgement>,
    #[serde(skip)]
    pub number: Number,
    #[serde(skip)]
    line: Vec<Move>,
}

/// The best play from a position, and the lead that it gives the side to move.
struct Finding {
    line: Vec<Move>,
    lead: i32,
}

impl From<Analysis> for Finding {
    fn from(found: Analysis) -> Self {
        let lead = match found.score {
            Score::Centipawns(0) => 0,
            Score::Centipawns(lead) => ((lead - TEMPO) * SCALE / 100).clamp(-DECISIVE, DECISIVE),
            Score::Mate(moves) => moves.signum() * DECISIVE,
        };
        Self { line: found.line().take(SHOWN).collect(), lead }
    }
}

fn lost(before: i32, after: i32) -> f64 {
    win_percent(before) - win_percent(after)
}

/// What the engine finds in each position of a game, the last included.
fn search(game: &Match, nodes: u64, services: &Services) -> Result<Vec<Finding>, Cancelled> {
    let (plies, interrupt) = (game.plies(), &services.interrupt);
    let mut replayed = Match::new(game.start().clone(), game.is_chess960());
    let mut games = vec![replayed.clone()];
    for ply in &plies {
        replayed.push(ply.mv);
        games.push(replayed.clone());
    }
    let solve = |game: &Match, limits: &Limits| {
        Engine::sized_for(limits)
            .solve(&opponent::position(game), limits, &mut interrupt.clone())
            .map(Finding::from)
    };
    let progress = services.progress("Reviewing", games.len() as u64);
    let mut findings = parallel::map(&games, interrupt, &progress, |at| {
        let is_last = at.length() == game.length();
        let is_drawn = is_last && matches!(at.outcome(), Some(Outcome::Draw(_)));
        let lead = if at.position().is_check() && !is_drawn { -DECISIVE } else { 0 };
        let found = (!is_drawn).then(|| solve(at, &Limits::nodes(nodes))).flatten();
        found.unwrap_or(Finding { line: Vec::new(), lead })
    })?;

    // Where the engine's own choice was played and then turned out badly, it looks for a better one.
    let is_doubtful = |&index: &usize| {
        findings[index].line.first() == plies[index].mv.as_ref()
            && Judgement::of(lost(findings[index].lead, -findings[index + 1].lead)).is_some()
    };
    let doubtful: Vec<usize> = (0..plies.len()).filter(is_doubtful).collect();
    let others = parallel::map(&doubtful, interrupt, &progress, |&index| {
        let mut among = legal_moves(plies[index].before.board());
        among.retain(|&mv| Some(mv) != plies[index].mv);
        (!among.is_empty())
            .then(|| solve(&games[index], &Limits { among, ..Limits::nodes(nodes) }))?
    })?;
    for (index, other) in doubtful.into_iter().zip(others).rev() {
        let played = -findings[index + 1].lead;
        match other.filter(|other| other.lead > played) {
            Some(better) => findings[index] = better,
            None => findings[index].lead = played,
        }
    }
    Ok(findings)
}

impl Review {
    /// The game must have a move.
    pub(super) fn of(game: &Match, nodes: u64, services: &Services) -> Result<Self, Cancelled> {
        let (findings, plies) = (search(game, nodes, services)?, game.plies());
        let for_white = |lead: i32, side| if side == Side::White { lead } else { -lead };
        let losses: Vec<f64> =
            findings.windows(2).map(|pair| lost(pair[0].lead, -pair[1].lead)).collect();
        let reviewed = |(index, ply): (usize, &&Ply)| {
            let (line, side) = (findings[index].line.clone(), ply.before.turn());
            let best = line.first().copied();
            Reviewed {
                ply: index + 1,
                san: San::from(*ply),
                best: San::of(ply.before.board(), best),
                centipawns: for_white(findings[index + 1].lead, !side),
                judgement: Judgement::of(losses[index]).filter(|_| best != ply.mv),
                number: Number(ply.before.number(), side),
                line,
            }
        };
        let moves: Vec<Reviewed> = plies.iter().enumerate().map(reviewed).collect();

        let start = for_white(findings[0].lead, game.start().turn());
        let leads = std::iter::once(start).chain(moves.iter().map(|it| it.centipawns));
        let weights = measure::weights(&leads.map(win_percent).collect::<Vec<_>>());
        let [white, black] = [Side::White, Side::Black].map(|side| {
            let own = || (0..moves.len()).filter(|&index| moves[index].number.1 == side);
            let count = |kind| own().filter(|&index| moves[index].judgement == Some(kind)).count();
            let accuracies: Vec<_> = own()
                .map(|index| (measure::move_accuracy(losses[index]), weights[index]))
                .collect();
            Summary {
                accuracy: measure::game_accuracy(&accuracies),
                inaccuracies: count(Judgement::Inaccuracy),
                mistakes: count(Judgement::Mistake),
                blunders: count(Judgement::Blunder),
            }
        });
        Ok(Self { white, black, moves, start })
    }

    /// Gives each error a glyph, a comment and the better line. An annotator's own glyph stays, and the
    /// remarks of an earlier review go.
    pub(super) fn annotate(&self, tree: &mut Tree) {
        let place = tree.place();
        tree.seek(0);
        for reviewed in &self.moves {
            if reviewed.judgement.is_some() {
                reviewed.line.iter().for_each(|&mv| tree.play(Some(mv)));
                tree.seek(reviewed.ply - 1);
            }
            tree.forward(0);
            tree.annotate(|notes| {
                withdraw(notes);
                if let Some(judgement) = reviewed.judgement {
                    if !notes.glyphs.iter().any(|glyph| glyph.judges_move()) {
                        notes.glyphs.insert(0, judgement.glyph());
                    }
                    Notes::append(
                        &mut notes.comment,
                        &format!("{}. {} was best.", judgement.name(), reviewed.best),
                    );
                }
            });
        }
        tree.go_to(&place);
    }
}

/// Removes a closing remark such as `Blunder. g6 was best.`, and the glyph that went with it.
fn withdraw(notes: &mut Notes) {
    let Some((rest, _)) =
        notes.comment.strip_suffix(" was best.").and_then(|it| it.rsplit_once(". "))
    else {
        return;
    };
    for judgement in [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder] {
        if let Some(own) = rest.strip_suffix(judgement.name()) {
            notes.glyphs.retain(|&glyph| glyph != judgement.glyph());
            return notes.comment.truncate(own.trim_end().len());
        }
    }
}
