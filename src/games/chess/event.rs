//! What a chess command reports. Events hold small values, which become text only if they are shown.

use serde::Serialize;

use super::engine::Level;
use super::notation::{San, Uci};
use super::opponent::Computer;
use super::pgn::Entry;
use super::review::Review;
use super::rules::{Match, Outcome, Ply, Position, Side, Verdict, noun};
use super::tree::Variation;

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Started {
        fen: Position,
        chess960: bool,
    },
    Shown,
    Moved(Moved),
    Ended {
        status: &'static str,
        result: Verdict,
        reason: &'static str,
    },
    /// A move was taken back.
    Undone(Moved),
    /// A resignation, a draw or a flag was taken back.
    Resumed,
    /// The moves after one that is taken back were deleted with it.
    Deleted {
        plies: usize,
    },
    /// The game that a new one had replaced was brought back.
    Returned,
    /// The cursor moved.
    Stepped {
        ply: usize,
    },
    Variations {
        variations: Vec<Variation>,
    },
    Promoted,
    Commented {
        comment: String,
    },
    Tagged {
        name: String,
        value: String,
    },
    Games {
        file: String,
        games: Vec<Entry>,
        /// How many more there were than can be listed.
        unlisted: usize,
    },
    Flipped {
        bottom: Side,
    },
    Fen {
        fen: Position,
    },
    Listed {
        square: Option<String>,
        moves: Vec<String>,
    },
    History {
        moves: Vec<San>,
    },
    Imported {
        file: String,
        game: usize,
        has_next: bool,
    },
    Exported {
        file: Option<String>,
        pgn: String,
        /// Whether the file was there before. It is only for the screen.
        #[serde(skip)]
        replaced: bool,
    },
    Appended {
        file: String,
    },
    Counted {
        depth: u8,
        nodes: u64,
    },
    ComputerJoined(Computer),
    ComputerLeft,
    DrawDeclined {
        /// Whether the computer thinks that it is clearly ahead.
        ahead: bool,
    },
    Hinted {
        san: San,
        uci: Uci,
    },
    Analysed(Analysed),
    Reviewed(Review),
    MatchPlayed(MatchResult),
    PuzzleSet {
        id: String,
        rating: Option<u16>,
    },
    /// A move was tried that is not the answer. The board stays as it was.
    PuzzleMissed {
        san: San,
    },
    PuzzleHinted {
        piece: &'static str,
        square: String,
    },
    PuzzleEnded {
        status: &'static str,
        streak: u32,
        /// Whether the solution was shown, and not found.
        shown: bool,
    },
}

/// An outside engine may leave out everything but the first move.
#[derive(Debug, Serialize)]
pub(crate) struct Analysed {
    #[serde(flatten)]
    pub best: Scored,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// As many as were asked for, the best first.
    pub lines: Vec<Scored>,
}

/// The score is the first level's.
#[derive(Debug, Serialize)]
pub(crate) struct MatchResult {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub levels: [Level; 2],
    pub file: Option<String>,
}

/// A line of play with White's score.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Scored {
    pub centipawns: Option<i32>,
    /// Moves until mate, negative if it is Black's.
    pub mate: Option<i32>,
    pub line: Vec<San>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Moved {
    pub number: u32,
    pub side: Side,
    pub san: San,
    pub uci: Uci,
    pub captured: Option<&'static str>,
    pub check: bool,
}

impl Moved {
    /// The report of a ply that led to the position `after`.
    pub fn new(ply: &Ply, after: &Position, is_chess960: bool) -> Self {
        let board = ply.before.board();
        Self {
            number: ply.before.number(),
            side: ply.before.turn(),
            san: San::between(board, ply.mv, after.board()),
            uci: Uci::of(board, ply.mv, is_chess960),
            captured: ply.captured().map(noun),
            check: after.is_check(),
        }
    }

    /// The report of a game's last ply.
    pub fn last(game: &Match) -> Option<Self> {
        Some(Self::new(game.last_ply()?, game.position(), game.is_chess960()))
    }
}

impl Event {
    pub fn started(game: &Match) -> Self {
        Self::Started { fen: game.start().clone(), chess960: game.is_chess960() }
    }

    /// The game's last move.
    pub fn moved(game: &Match) -> Option<Self> {
        Moved::last(game).map(Self::Moved)
    }

    pub fn ended(outcome: Outcome) -> Self {
        Self::Ended {
            status: outcome.status(),
            result: outcome.verdict(),
            reason: outcome.reason(),
        }
    }
}
