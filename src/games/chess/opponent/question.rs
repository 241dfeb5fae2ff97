//! What an engine is asked, and what it answers.

use cozy_chess::Move;

use crate::games::chess::engine::{Level, Limits, Score};
use crate::games::chess::rules::{Match, Ply};

pub(super) struct Question<'a> {
    pub game: &'a Match,
    pub effort: &'a Effort,
    pub level: Level,
}

/// How hard to think.
pub(super) enum Effort {
    /// So many nodes, which take a moment.
    Usual(u64),
    /// What `--depth` and `--nodes` ask for, however long that takes.
    Asked(Limits),
}

/// An engine's view of a position. An outside one may give nothing but the move.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Opinion {
    pub best: Move,
    pub sequel: Vec<Move>,
    /// For the side to move.
    pub score: Option<Score>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
}

/// The plies that repetition can reach back to: those since the last capture, pawn move or pass.
pub(super) fn reversible(game: &Match) -> Vec<&Ply> {
    let recent = game.plies_back().take(game.position().clock() as usize);
    game.last_plies(recent.take_while(|ply| ply.mv.is_some()).count())
}
