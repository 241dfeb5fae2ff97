//! What a browser asks of the desk, and what it is told.

use std::time::Instant;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::venue::Secret;
use super::web::capitalized;
use crate::base::diagnostic::Diagnostic;
use crate::base::harmless::harmless;
use crate::console::room::Ticket;
use crate::lang::quoted;

pub(super) struct Request {
    pub job: Job,
    /// It is played as of this instant, however long it waits.
    pub arrived: Instant,
    /// Its place in the queue.
    pub _place: OwnedSemaphorePermit,
    pub reply: oneshot::Sender<Result<Receipt, Refusal>>,
}

pub(super) enum Job {
    Join { name: String, key: Secret },
    Play(Ticket, Tap),
    Conduct(Tap),
}

/// The form that is posted to `act`.
#[derive(Deserialize)]
pub(super) struct Tap {
    pub command: String,
    /// What was typed into a box. It follows the command as one word.
    pub text: Option<String>,
    /// The [`super::scene::Turn`] of the frame that was tapped.
    pub turn: Option<String>,
}

impl Tap {
    pub fn line(&self) -> String {
        match &self.text {
            Some(text) => format!("{} {}", self.command, quoted(text.trim())),
            None => self.command.clone(),
        }
    }
}

/// A request that has taken effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Receipt {
    Saved,
    Unsaved,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Refusal {
    pub status: StatusCode,
    /// For the person who holds the phone.
    pub reason: String,
}

impl Refusal {
    pub fn new(status: StatusCode, reason: &str) -> Self {
        Self { status, reason: reason.into() }
    }

    pub fn stranger() -> Self {
        Self::new(StatusCode::FORBIDDEN, "You are not in the room.")
    }

    pub fn watcher() -> Self {
        Self::new(StatusCode::FORBIDDEN, "You are only watching this game.")
    }

    pub fn failed() -> Self {
        Self::new(StatusCode::CONFLICT, "That did not work. The prompt says why.")
    }

    pub fn stale() -> Self {
        Self::new(StatusCode::CONFLICT, "The game has moved on since that screen.")
    }
}

/// The error's place is left out, since it may name the host's files.
impl From<Diagnostic> for Refusal {
    fn from(error: Diagnostic) -> Self {
        let status = match error.code() {
            "not_your_turn" | "name_taken" => StatusCode::CONFLICT,
            "not_an_action" | "room_locked" => StatusCode::FORBIDDEN,
            _ => StatusCode::BAD_REQUEST,
        };
        let sentences = [error.message()].into_iter().chain(error.help()).map(sentence);
        Self { status, reason: sentences.collect::<Vec<_>>().join(" ") }
    }
}

fn sentence(clause: &str) -> String {
    let stop = if clause.ends_with(['?', '!', '.']) { "" } else { "." };
    capitalized(&harmless(clause)).replace('`', "") + stop
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, self.reason).into_response()
    }
}

impl IntoResponse for Receipt {
    fn into_response(self) -> Response {
        let unsaved = "That counts, but the host's computer could not save it.";
        match self {
            Self::Saved => StatusCode::NO_CONTENT.into_response(),
            Self::Unsaved => (StatusCode::INSUFFICIENT_STORAGE, unsaved).into_response(),
        }
    }
}
