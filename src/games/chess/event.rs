//! What a chess command reports. Events hold small values, which become text only if they are shown.

use serde::Serialize;

use super::notation::{San, Uci};
use super::opponent::Computer;
use super::rules::{Match, Outcome, Ply, Position, Side, Verdict, noun};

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
    /// A resignation or a draw was taken back.
    Resumed,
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
}

/// The score is White's. An outside engine may leave out everything but the first move.
#[derive(Debug, Serialize)]
pub(crate) struct Analysed {
    pub centipawns: Option<i32>,
    /// Moves until mate, negative if it is Black's.
    pub mate: Option<i32>,
    pub line: Vec<San>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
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

    pub fn ended(outcome: Outcome) -> Self {
        Self::Ended {
            status: outcome.status(),
            result: outcome.verdict(),
            reason: outcome.reason(),
        }
    }
}
