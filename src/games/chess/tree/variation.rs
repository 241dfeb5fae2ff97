//! The lines that branch off the one that the cursor is on.

use serde::Serialize;

use super::Tree;
use crate::games::chess::notation::San;
use crate::games::chess::rules::Position;

/// The most plies of a variation that a list gives.
const SHOWN: usize = 8;

#[derive(Debug, Serialize)]
pub(crate) struct Variation {
    /// That of its first move, from 1.
    pub ply: usize,
    /// Its first few moves, and how many it has.
    pub moves: Vec<San>,
    pub plies: usize,
    /// Whether it is the main line, as seen from a variation.
    pub main: bool,
    #[serde(skip)]
    pub from: Position,
    #[serde(skip)]
    index: usize,
}

impl Tree {
    /// The alternatives to each move of the line that the cursor is on, from the first move to the last.
    pub fn variations(&self) -> Vec<Variation> {
        let (mut tree, mut found) = (self.at(usize::MAX), Vec::new());
        while let Some(own) = tree.back() {
            for (index, branch) in
                tree.ahead().iter().enumerate().rev().filter(|&(it, _)| it != own)
            {
                let from = tree.game.position().clone();
                let moves = branch.line().take(SHOWN).scan(from.clone(), |position, branch| {
                    let san = San::of(position.board(), branch.mv);
                    position.play(branch.mv);
                    Some(san)
                });
                let (ply, plies) = (tree.game.length() + 1, branch.line().count());
                let main = index == 0 && tree.is_on_main_line();
                found.push(Variation { ply, moves: moves.collect(), plies, main, from, index });
            }
        }
        found.reverse();
        found
    }

    /// Puts the cursor after the first move of one of those.
    pub fn enter(&mut self, variation: &Variation) {
        self.seek(variation.ply - 1);
        self.forward(variation.index);
    }
}
