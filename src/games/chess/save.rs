//! A game as a save keeps it: where it started and what was played. Restoring replays every move.

use cozy_chess::Move;
use serde::{Deserialize, Serialize};

use super::notation::fen;
use super::opponent::Computer;
use super::pgn::Tags;
use super::rules::{LONGEST_GAME, Match, Outcome, Side, Verdict};
use super::table::Table;
use crate::base::wording::{quote, thousands};
use crate::kernel::Inconsistent;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Saved {
    start: String,
    chess960: bool,
    moves: Vec<SavedMove>,
    ending: Option<Ending>,
    /// The side at the bottom of the board.
    bottom: Side,
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    tags: Tags,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    computer: Option<Computer>,
}

/// A move as its squares, as in `e7e8q`. Castling goes from the king to its rook, and a null move is `--`.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct SavedMove(Option<Move>);

/// An end that the moves alone do not show.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Ending {
    /// By this side.
    Resigned(Side),
    /// Claimed if the position allows that, and otherwise agreed.
    Drawn,
    /// By the file that the game came from.
    Recorded(Verdict),
}

impl From<SavedMove> for String {
    fn from(saved: SavedMove) -> Self {
        saved.0.map_or("--".into(), |mv| mv.to_string())
    }
}

impl TryFrom<String> for SavedMove {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let saved = Self(text.parse().ok());
        // cozy-chess reads past some junk, so a move must also be written back as it was read.
        if String::from(saved) == text {
            Ok(saved)
        } else {
            Err(format!("{} is not a chess move", quote(&text)))
        }
    }
}

impl Saved {
    pub(super) fn of(table: &Table) -> Self {
        let game = &table.game;
        Self {
            start: game.start().to_string(),
            chess960: game.is_chess960(),
            moves: game.plies().iter().map(|ply| SavedMove(ply.mv)).collect(),
            ending: game.declared().map(|outcome| match outcome {
                Outcome::Resignation { winner } => Ending::Resigned(!winner),
                Outcome::Recorded { .. } => Ending::Recorded(outcome.verdict()),
                _ => Ending::Drawn,
            }),
            bottom: table.bottom,
            tags: table.tags.clone(),
            computer: table.computer,
        }
    }

    pub(super) fn replay(self) -> Result<Table, Inconsistent> {
        let inconsistent = |what: String| Inconsistent(format!("the chess game {what}"));
        let start = fen::read(&self.start)
            .map_err(|fault| inconsistent(format!("has a bad first position: {fault}")))?;
        if self.moves.len() > LONGEST_GAME {
            let limit = thousands(LONGEST_GAME as u64);
            return Err(inconsistent(format!("is longer than the limit of {limit} plies")));
        }
        let mut game = Match::new(start, self.chess960);
        for (ply, saved) in (1..).zip(self.moves) {
            let position = game.position();
            if !saved.0.map_or(!position.is_check(), |mv| position.board().is_legal(mv)) {
                let text = String::from(saved);
                return Err(inconsistent(format!("has an illegal move, `{text}`, at ply {ply}")));
            }
            game.push(saved.0);
        }
        let could_end = match self.ending {
            None => true,
            Some(Ending::Resigned(side)) => game.resign(side).is_ok(),
            Some(Ending::Drawn) => game.draw().is_ok(),
            Some(Ending::Recorded(verdict)) => game.record(verdict),
        };
        if !could_end {
            return Err(inconsistent("is given an ending after it was over".into()));
        }
        let table = Table { game, tags: self.tags, bottom: self.bottom, computer: self.computer };
        if table.computer.is_some() && matches!(self.ending, Some(Ending::Recorded(_))) {
            return Err(inconsistent("is against the computer, but has a file's result".into()));
        }
        if table.computer_to_move().is_some() {
            return Err(inconsistent("is waiting for the computer, which answers at once".into()));
        }
        Ok(table)
    }
}
