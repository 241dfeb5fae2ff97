//! The ways in which an outside engine lets a command down.

use std::io;

use crate::base::diagnostic::Fault;
use crate::base::wording::quote;

#[derive(Debug, thiserror::Error)]
#[error("the engine {} {failure}", quote(.program))]
pub(super) struct EngineError {
    pub program: String,
    pub failure: Failure,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{}", match .0 {
        io::ErrorKind::NotFound => "was not found".into(),
        kind => format!("could not be started: {kind}"),
    })]
    Missing(io::ErrorKind),
    #[error("ended without answering `{0}`")]
    Died(&'static str),
    #[error("did not answer `{0}` in time")]
    Stalled(&'static str),
    #[error("chose {}, which is not a legal move", quote(.0))]
    Illegal(String),
    #[error("gave no move")]
    NoMove,
    #[error("does not play Chess960")]
    NoChess960,
    #[error("was stopped")]
    Cancelled,
}

impl Fault for EngineError {
    fn code(&self) -> &'static str {
        match self.failure {
            Failure::Missing(_) => "engine_missing",
            Failure::Died(_) => "engine_died",
            Failure::Stalled(_) => "engine_stalled",
            Failure::Illegal(_) | Failure::NoMove => "engine_illegal_move",
            Failure::NoChess960 => "engine_unsupported",
            Failure::Cancelled => crate::base::interrupt::Cancelled::CODE,
        }
    }

    fn help(&self) -> Option<String> {
        let advice = match self.failure {
            Failure::Missing(_) => "give `--engine` a program's path, with no arguments",
            Failure::Died("uci") | Failure::Stalled("uci") => "check that it is a UCI chess engine",
            Failure::NoChess960 => "play standard chess",
            _ => "try again, which starts it afresh",
        };
        Some(format!(
            "the game is as it was; {advice}, or leave out `--engine` to use Parlor's own"
        ))
    }
}
