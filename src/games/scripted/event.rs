//! What happens in a game that is written in Rhai.

use serde::Serialize;
use serde_json::{Map, Value as Json};

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Event {
    Started,
    Shown,
    /// In a game with secrets, the move itself is one.
    Played {
        player: String,
        action: Option<String>,
    },
    Said {
        text: String,
    },
    Ended,
    Undone,
    Hinted {
        action: String,
        is_guess: bool,
    },
    Simulated(Odds),
}

/// How games went when every move was made at random.
#[derive(Debug, Clone, Serialize)]
pub(super) struct Odds {
    pub runs: u64,
    pub steps: u64,
    /// Games that no one won.
    pub draws: u64,
    pub wins: Map<String, Json>,
}
