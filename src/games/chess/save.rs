//! A game as a save keeps it: where it started and what was played. Restoring replays every move.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::notation::{Letters, fen};
use super::opponent::Computer;
use super::pgn::Tags;
use super::puzzle::{Attempt, Training};
use super::rules::{Ending, Match, Side};
use super::table::{Table, on_the_clock};
use super::tree::{Place, Token, Tree};
use crate::kernel::Inconsistent;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Saved {
    start: String,
    chess960: bool,
    /// The whole tree. A game with no notes or variations is just its moves.
    moves: Vec<Token>,
    /// That of the main line.
    ending: Option<Ending>,
    /// The side at the bottom of the board.
    bottom: Side,
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    tags: Tags,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    computer: Option<Computer>,
    /// Absent at the end of the main line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cursor: Option<Place>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    letters: Option<Letters>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attempt: Option<Attempt>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_newcomer: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) training: Option<Arc<Training>>,
}

impl Saved {
    pub(super) fn of(table: &Table) -> Self {
        let (game, mut moves) = (table.game(), table.tree.tokens());
        let ending = match moves.last() {
            Some(&Token::End(ending)) => moves.pop().and(Some(ending)),
            _ => None,
        };
        Self {
            start: game.start().to_string(),
            chess960: game.is_chess960(),
            moves,
            ending,
            bottom: table.bottom,
            tags: table.tags.clone(),
            computer: table.computer,
            cursor: (!table.tree.is_live()).then(|| table.tree.place()),
            letters: Some(table.letters).filter(|&letters| letters != Letters::default()),
            clock: table.clock,
            attempt: table.attempt.clone(),
            is_newcomer: table.is_newcomer,
            training: None,
        }
    }

    pub(super) fn replay(self) -> Result<Table, Inconsistent> {
        let start = fen::read(&self.start)
            .map_err(|fault| inconsistent(format!("has a bad first position: {fault}")))?;
        let tokens = self.moves.into_iter().chain(self.ending.map(Token::End));
        let mut tree =
            Tree::grow(Match::new(start, self.chess960), tokens).map_err(inconsistent)?;
        let is_astray = |it: &Attempt| it.stage.takes_answers() && !it.puzzle.awaits(tree.game());
        if self.attempt.as_ref().is_some_and(is_astray) {
            return Err(inconsistent("has not followed its puzzle"));
        } else if self.cursor.is_some_and(|place| !tree.go_to(&place)) {
            return Err(inconsistent("has its cursor on a move that was not played"));
        }
        let table = Table {
            tree,
            tags: self.tags,
            bottom: self.bottom,
            computer: self.computer,
            letters: self.letters.unwrap_or_default(),
            clock: self.clock,
            attempt: self.attempt,
            is_newcomer: self.is_newcomer,
        };
        if table.computer_to_move().is_some() && table.tree.ahead().is_empty() {
            return Err(inconsistent("is waiting for the computer, which answers at once"));
        }
        if table.clock.is_some_and(|clock| clock.running() != on_the_clock(&table.tree)) {
            return Err(inconsistent("has the wrong side's clock running"));
        }
        Ok(table)
    }
}

fn inconsistent(what: impl std::fmt::Display) -> Inconsistent {
    Inconsistent(format!("the chess game {what}"))
}
