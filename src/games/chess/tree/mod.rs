//! A game with its variations and notes, and a cursor that stands on one of its positions.
//!
//! The tree is held from the cursor outwards: the moves that led there, what was passed by on the way,
//! and all that lies ahead. So a step or a new move costs the same in a tree of any size, and clones
//! share nearly everything. Nothing here recurses.

mod branch;
#[cfg(test)]
mod tests;
mod tokens;
mod variation;

use std::mem::take;
use std::sync::Arc;

use cozy_chess::Move;
use rpds::ListSync;
use serde::{Deserialize, Serialize};

pub(super) use self::branch::{Branch, Notes};
use self::branch::{Branches, SharedNotes};
pub(super) use self::tokens::{Malformed, Token};
pub(super) use self::variation::Variation;
use super::rules::{Ending, Match, Ply, RuleError};

#[derive(Debug, Clone)]
pub(super) struct Tree {
    /// The moves as far as the cursor.
    game: Match,
    /// One for each of those moves that has notes or alternatives, the latest first.
    forks: ListSync<Fork>,
    /// How many of those forks leave the main line.
    detours: usize,
    ahead: Branches,
}

/// What is kept of a move behind the cursor. That of ply 0 holds the notes on the whole game.
#[derive(Debug, Clone, Default)]
struct Fork {
    ply: usize,
    /// The move's place among the `others`.
    index: usize,
    others: Branches,
    notes: SharedNotes,
}

/// A position in a tree, by the way there from the start.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Place {
    pub ply: usize,
    /// Each ply at which a variation is entered, in order, and that variation's index from 1.
    pub turns: Vec<(usize, usize)>,
}

impl Tree {
    pub fn new(game: Match) -> Self {
        Self { game, forks: ListSync::new_sync(), detours: 0, ahead: Branches::default() }
    }

    /// The game as far as the cursor.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The moves that are known from here, the main one first.
    pub fn ahead(&self) -> &[Branch] {
        self.ahead.as_slice()
    }

    /// The rest of the line that the cursor is on.
    pub fn sequel(&self) -> impl Iterator<Item = &Branch> {
        self.ahead().first().into_iter().flat_map(Branch::line)
    }

    /// How many plies that whole line has.
    pub fn line_length(&self) -> usize {
        self.game.length() + self.sequel().count()
    }

    pub fn is_on_main_line(&self) -> bool {
        self.detours == 0
    }

    /// Whether the cursor is where the game itself stands: at the end of the main line.
    pub fn is_live(&self) -> bool {
        self.is_on_main_line() && self.ahead().is_empty()
    }

    /// Whether there is anything to it but the moves of one line.
    pub fn is_annotated(&self) -> bool {
        let is_bare = |branch: &Branch| branch.notes().is_none() && branch.next().len() <= 1;
        !self.forks.is_empty() || self.ahead().len() > 1 || !self.sequel().all(is_bare)
    }

    /// The notes on the last move, or at the start those on the whole game.
    pub fn notes(&self) -> Option<&Notes> {
        self.notes_on(self.game.length())
    }

    /// The notes on a ply behind the cursor.
    pub fn notes_on(&self, ply: usize) -> Option<&Notes> {
        self.forks
            .iter()
            .find(|fork| fork.ply <= ply)
            .filter(|fork| fork.ply == ply)?
            .notes
            .as_deref()
    }

    pub fn annotate(&mut self, change: impl FnOnce(&mut Notes)) {
        let mut fork = self.take_fork(self.game.length());
        let mut notes = fork.notes.map(Arc::unwrap_or_clone).unwrap_or_default();
        change(&mut notes);
        fork.notes = (notes != Notes::default()).then(|| notes.into());
        self.keep_fork(fork);
    }

    /// Follows a legal move if it is known from here, and otherwise adds it.
    pub fn play(&mut self, mv: Option<Move>) {
        match self.ahead().iter().position(|branch| branch.mv == mv) {
            Some(index) => drop(self.forward(index)),
            None => self.add(mv),
        }
    }

    /// Adds a legal move after any that are known from here.
    fn add(&mut self, mv: Option<Move>) {
        self.game.push(mv);
        let (ply, others) = (self.game.length(), take(&mut self.ahead));
        self.keep_fork(Fork { ply, index: others.as_slice().len(), others, notes: None });
    }

    /// Steps along one of the moves ahead, and says whether there was such a move.
    pub fn forward(&mut self, index: usize) -> bool {
        let Some(Branch { mv, notes, ending, next }) = self.ahead.remove(index) else {
            return false;
        };
        self.game.push(mv);
        // It ended this same game before, so it cannot be refused now.
        let _ = ending.map(|ending| self.game.end(ending));
        let others = std::mem::replace(&mut self.ahead, next);
        self.keep_fork(Fork { ply: self.game.length(), index, others, notes });
        true
    }

    /// Steps back over the last move, and gives its index among those that are now ahead.
    pub fn back(&mut self) -> Option<usize> {
        let (ply, ending) = (self.game.length(), self.game.ending());
        let mv = self.game.pop()?.mv;
        let Fork { index, others, notes, .. } = self.take_fork(ply);
        let next = std::mem::replace(&mut self.ahead, others);
        self.ahead.insert(index, Branch { mv, notes, ending, next });
        Some(index)
    }

    /// Goes to a ply of the line that the cursor is on, or as near to it as the line goes.
    pub fn seek(&mut self, ply: usize) {
        while self.game.length() > ply && self.back().is_some() {}
        while self.game.length() < ply && self.forward(0) {}
    }

    /// The same tree with the cursor at a ply of its line.
    pub fn at(&self, ply: usize) -> Self {
        let mut tree = self.clone();
        tree.seek(ply);
        tree
    }

    /// The same tree with the cursor at the end of the main line.
    pub fn live(&self) -> Self {
        let mut tree = self.clone();
        while !tree.is_on_main_line() && tree.back().is_some() {}
        tree.seek(usize::MAX);
        tree
    }

    pub fn place(&self) -> Place {
        let detours = self.forks.iter().filter(|fork| fork.index > 0).take(self.detours);
        let mut turns: Vec<_> = detours.map(|fork| (fork.ply, fork.index)).collect();
        turns.reverse();
        Place { ply: self.game.length(), turns }
    }

    /// Puts the cursor on a place, and says whether the tree has it.
    pub fn go_to(&mut self, place: &Place) -> bool {
        self.seek(0);
        for &(ply, index) in &place.turns {
            self.seek(ply.saturating_sub(1));
            self.forward(index);
        }
        self.seek(place.ply);
        self.place() == *place
    }

    /// Makes the line that the cursor is on the main one. What it displaces becomes the first variation.
    pub fn promote(&mut self) {
        let forks: Vec<Fork> = self.forks.iter().cloned().collect();
        self.forks = forks.into_iter().map(|fork| Fork { index: 0, ..fork }).collect();
        self.detours = 0;
    }

    /// Takes back a resignation or a draw, or else deletes the move that it returns and all after it.
    pub fn undo(&mut self) -> Result<Option<Ply>, RuleError> {
        let ply = self.game.length();
        let deleted = self.game.undo()?;
        if deleted.is_some() {
            self.ahead = self.take_fork(ply).others;
        }
        Ok(deleted)
    }

    /// Ends the line that the cursor is at the end of.
    pub fn end(&mut self, ending: Ending) -> Result<(), RuleError> {
        if self.ahead().is_empty() { self.game.end(ending) } else { Err(RuleError::LookingBack) }
    }

    fn take_fork(&mut self, ply: usize) -> Fork {
        let Some(fork) = self.forks.first().filter(|fork| fork.ply == ply).cloned() else {
            return Fork { ply, ..Fork::default() };
        };
        self.forks.drop_first_mut();
        self.detours -= usize::from(fork.index > 0);
        fork
    }

    fn keep_fork(&mut self, fork: Fork) {
        if fork.notes.is_some() || !fork.others.as_slice().is_empty() {
            self.detours += usize::from(fork.index > 0);
            self.forks.push_front_mut(fork);
        }
    }
}
