//! How a statement stops short, and where the blame for that is placed.

use super::response::{Body, Response};
use crate::base::diagnostic::Diagnostic;
use crate::base::wording::shorten;
use crate::lang::Source;

/// Why a statement did not run to its end.
pub(super) enum Halt {
    Failed(Box<Failure>),
    Quit,
}

pub(super) struct Failure {
    /// The innermost statement that failed, once it is known.
    pub command: Option<String>,
    pub error: Diagnostic,
}

impl Failure {
    pub fn halt(command: &str, error: Diagnostic) -> Halt {
        Halt::Failed(Box::new(Self { command: Some(shorten(command, 1000)), error }))
    }

    /// The failure of the statement `text`, a part of `source`.
    pub fn at(source: Source, text: &str, error: Diagnostic) -> Halt {
        Self::halt(text, place(source, text, error))
    }

    pub fn response(&self) -> Response<'_> {
        Response {
            command: self.command.as_deref().unwrap_or_default(),
            body: Body::Failed(&self.error),
        }
    }
}

impl<F: Into<Diagnostic>> From<F> for Halt {
    fn from(fault: F) -> Self {
        Self::Failed(Box::new(Failure { command: None, error: fault.into() }))
    }
}

pub(super) fn place(source: Source, statement: &str, fault: Diagnostic) -> Diagnostic {
    fault.in_command(|span| source.place(&span.unwrap_or_else(|| source.span(statement))))
}
