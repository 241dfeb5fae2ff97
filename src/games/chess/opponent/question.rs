//! What an engine is asked, and what it answers.

use cozy_chess::Move;

use crate::games::chess::engine::{Analysis, Level, Limits, Position, Score};
use crate::games::chess::rules::{Match, Ply};

pub(super) struct Question<'a> {
    pub game: &'a Match,
    pub effort: &'a Effort,
    pub level: Level,
    /// How many of the best moves are wanted: at least one.
    pub lines: usize,
}

/// How hard to think.
pub(crate) enum Effort {
    /// So many nodes, which take a moment.
    Usual(u64),
    /// What `--depth` and `--nodes` ask for, however long that takes.
    Asked(Limits),
}

/// An engine's view of a position. An outside one may give nothing but the move.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Opinion {
    pub best: Line,
    /// The next best, in order.
    pub others: Vec<Line>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
}

/// A move, and the play that is expected to follow it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub first: Move,
    pub sequel: Vec<Move>,
    /// For the side to move.
    pub score: Option<Score>,
}

impl From<&Analysis> for Line {
    fn from(found: &Analysis) -> Self {
        Self { first: found.best, sequel: found.sequel.clone(), score: Some(found.score) }
    }
}

/// A game as Parlor's own engine is told of it.
pub(crate) fn position(game: &Match) -> Position {
    let mut now = game.position().board().clone();
    // Once fifty moves have passed and nobody has claimed, it is the seventy-fifth that matters.
    if let Some(spare) = game.position().clock().checked_sub(100) {
        now.set_halfmove_clock(50 + spare.min(49) as u8);
    }
    Position::after(reversible(game).iter().map(|ply| ply.before.board()), now)
}

/// The plies that repetition can reach back to: those since the last capture, pawn move or pass.
pub(super) fn reversible(game: &Match) -> Vec<&Ply> {
    let recent = game.plies_back().take(game.position().clock() as usize);
    game.last_plies(recent.take_while(|ply| ply.mv.is_some()).count())
}
