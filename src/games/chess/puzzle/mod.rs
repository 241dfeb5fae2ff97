//! Puzzles: what one is, an attempt at it, and what a player has done so far.

mod draw;
mod error;
mod file;

use std::sync::Arc;

use cozy_chess::Move;
use rpds::RedBlackTreeSetSync;
use serde::{Deserialize, Serialize};

pub(super) use self::draw::{Choice, check, draw};
use self::error::LONGEST;
pub(super) use self::error::PuzzleError;
use self::file::Row;
pub(super) use self::file::recognise;
use super::notation::{epd::Epd, read_move};
use super::rules::{Match, Outcome, Position, Side};
use crate::base::diagnostic::{Diagnostic, Result};

/// A puzzle whose moves are all legal. A save keeps its row, and reads that again.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(into = "Row<'static>", try_from = "Row<'static>")]
pub(super) struct Puzzle {
    pub row: Row<'static>,
    start: Position,
    /// From `start`: any move by the opponent that sets it up, and then the solution with its replies.
    line: Vec<Move>,
    /// How many moves of the line set it up.
    given: usize,
    /// Other first moves that solve it.
    also: Vec<Move>,
}

impl Puzzle {
    fn read(row: Row) -> Result<Self> {
        let start = Epd::read(&row.fen)?.position;
        let (mut position, mut line) = (start.clone(), Vec::new());
        for text in row.moves.split_whitespace().take(LONGEST + 1) {
            let mv = read_move(position.board(), text)?;
            line.push(mv);
            if !row.is_epd {
                position.play(Some(mv));
            }
        }
        let given = usize::from(!row.is_epd);
        let also = if row.is_epd { line.split_off(line.len().min(1)) } else { Vec::new() };
        if line.len() > LONGEST || line.len() <= given || (line.len() - given).is_multiple_of(2) {
            return Err(PuzzleError::Solution.into());
        }
        let puzzle = Self { row: row.into_owned(), start, line, given, also };
        puzzle.set_up().ensure_playing().map_err(|_| PuzzleError::Over)?;
        Ok(puzzle)
    }

    /// The game as the solver first sees it.
    pub fn set_up(&self) -> Match {
        let mut game = Match::new(self.start.clone(), false);
        self.line[..self.given].iter().for_each(|&mv| game.push(Some(mv)));
        game
    }

    pub fn solver(&self) -> Side {
        if self.given == 0 { self.start.turn() } else { !self.start.turn() }
    }

    /// The moves that are left, in a game that has followed the solution so far.
    pub fn rest(&self, game: &Match) -> &[Move] {
        self.line.get(game.length()..).unwrap_or_default()
    }

    /// Whether a game has followed the solution, and waits for the solver's next move.
    pub fn awaits(&self, game: &Match) -> bool {
        let played = game.plies().into_iter().map(|ply| ply.mv);
        *game.start() == self.start
            && game.position().turn() == self.solver()
            && !self.rest(game).is_empty()
            && played.zip(&self.line).all(|(played, &wanted)| played == Some(wanted))
    }

    pub fn judge(&self, game: &Match, mv: Move) -> Answer {
        let mates =
            matches!(game.position().after(Some(mv)).dead_end(), Some(Outcome::Checkmate { .. }));
        match *self.rest(game) {
            _ if mates || self.also.contains(&mv) => Answer::Solves,
            [wanted] if wanted == mv => Answer::Solves,
            [wanted, reply, ..] if wanted == mv => Answer::Right { reply },
            _ => Answer::Wrong,
        }
    }
}

impl From<Puzzle> for Row<'static> {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.row
    }
}

impl TryFrom<Row<'static>> for Puzzle {
    type Error = String;

    fn try_from(row: Row) -> Result<Self, String> {
        Self::read(row)
            .map_err(|fault: Diagnostic| format!("the puzzle is damaged: {}", fault.message()))
    }
}

pub(super) enum Answer {
    Wrong,
    Right { reply: Move },
    Solves,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Attempt {
    pub puzzle: Arc<Puzzle>,
    pub stage: Stage,
}

/// How an attempt stands. Once it is solved or failed, the board is free to play on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Open,
    /// It has been failed, and is being tried again.
    Retrying,
    Solved,
    Failed,
}

impl Stage {
    /// Whether moves are still taken as answers.
    pub fn takes_answers(self) -> bool {
        matches!(self, Self::Open | Self::Retrying)
    }

    /// The `status` of the state.
    pub fn status(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Solved => "solved",
            Self::Retrying | Self::Failed => "failed",
        }
    }
}

/// A player's way through the puzzles.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Training {
    /// What `chess puzzle` draws from when it is told nothing.
    pub choice: Choice,
    /// How many have been solved since the last mistake.
    pub streak: u32,
    /// A digest of each puzzle that has been set.
    #[serde(with = "digests")]
    seen: RedBlackTreeSetSync<u64>,
}

mod digests {
    use rpds::RedBlackTreeSetSync as Set;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(set: &Set<u64>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(set)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Set<u64>, D::Error> {
        Ok(Vec::deserialize(input)?.into_iter().collect())
    }
}

impl Training {
    pub fn note(&mut self, puzzle: &Puzzle) {
        self.seen.insert_mut(puzzle.row.digest());
    }

    pub fn is_new(&self) -> bool {
        self.seen.is_empty()
    }
}
