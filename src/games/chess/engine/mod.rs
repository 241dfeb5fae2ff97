//! The computer's chess: a search, a tuned evaluation and eight levels. It reads no clock and
//! prints nothing, so the same question always gets the same answer.

pub mod eval;
mod exchange;
mod history;
mod level;
mod mate;
mod order;
pub mod position;
mod score;
mod search;
mod table;
pub mod terms;
#[cfg(test)]
mod tests;
mod weights;

use cozy_chess::Move;

use self::history::History;
pub use self::level::Level;
pub use self::position::{Position, after, legal_moves};
pub use self::score::Score;

use self::table::Table;
use crate::base::interrupt::Interrupt;

/// The deepest that a search can be asked to go, in plies.
pub const MAX_DEPTH: u8 = 100;

/// How many nodes may pass before a search notices that it should stop.
pub const WATCH_EVERY: u64 = 512;

/// What a search may spend, and on what. The first ply is searched whatever the limits say.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    /// The moves to choose among. Empty means all of them.
    pub among: Vec<Move>,
    /// How many of the best moves to find.
    pub lines: usize,
}

impl Limits {
    pub const NONE: Self = Self { depth: MAX_DEPTH, nodes: u64::MAX, among: Vec::new(), lines: 1 };

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::NONE }
    }

    fn allows(&self, mv: Move) -> bool {
        self.among.is_empty() || self.among.contains(&mv)
    }
}

/// What a search has found so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Analysis {
    pub best: Move,
    /// The play that is expected to follow the best move.
    pub sequel: Vec<Move>,
    /// For the side to move.
    pub score: Score,
    pub depth: u8,
    pub nodes: u64,
    /// The next best moves in order, if more than one line was asked for.
    pub others: Vec<Analysis>,
}

impl Analysis {
    /// The first of some findings, with the rest as its others.
    fn ranked(mut findings: Vec<Self>) -> Option<Self> {
        let others = findings.split_off(findings.len().min(1));
        Some(Self { others, ..findings.pop()? })
    }

    /// Itself, and then its others.
    pub fn ranking(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.others)
    }

    /// The best move, and then its sequel.
    pub fn line(&self) -> impl Iterator<Item = Move> {
        std::iter::once(self.best).chain(self.sequel.iter().copied())
    }
}

/// Whoever waits for a search. Clocks and Ctrl-C reach the engine only through this.
pub trait Watcher {
    /// Asked once in [`WATCH_EVERY`] nodes.
    fn wants_stop(&mut self) -> bool;

    /// Told of each finished depth, and asked whether to begin another.
    fn wants_deeper(&mut self, _: &Analysis) -> bool {
        true
    }
}

impl Watcher for Interrupt {
    fn wants_stop(&mut self) -> bool {
        self.is_raised()
    }
}

/// What one search learns and the next can use.
pub struct Engine {
    table: Table,
    history: History,
    blur: eval::Blur,
}

impl Engine {
    /// An engine whose table takes `megabytes` of memory as searches fill it.
    pub fn new(megabytes: usize) -> Self {
        Self { table: Table::new(megabytes), history: History::new(), blur: eval::Blur::NONE }
    }

    /// An engine for a single search, with no more table than that search can fill.
    pub fn sized_for(limits: &Limits) -> Self {
        Self::new((limits.nodes / 50_000).clamp(1, 32) as usize)
    }
}
