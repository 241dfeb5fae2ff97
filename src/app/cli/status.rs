//! How a subcommand ends.

use crate::base::diagnostic::Diagnostic;
use crate::console::Ending;

/// The exit statuses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Success,
    Failure,
    Usage,
    /// A script chose it, with `quit N`.
    Chosen(u8),
}

impl Status {
    pub fn of(ending: Ending) -> Self {
        if ending.status == 0 { Self::unless(ending.failed) } else { Self::Chosen(ending.status) }
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Failure => 1,
            Self::Usage => 2,
            Self::Chosen(code) => code,
        }
    }

    pub fn unless(failed: bool) -> Self {
        if failed { Self::Failure } else { Self::Success }
    }

    /// An error that ends the run with this status.
    pub fn because(self, error: impl Into<Diagnostic>) -> Abort {
        Abort { status: self, error: error.into() }
    }
}

/// An error that ends a subcommand. It is a failure unless made by [`Status::because`].
pub(super) struct Abort {
    pub status: Status,
    pub error: Diagnostic,
}

impl<F: Into<Diagnostic>> From<F> for Abort {
    fn from(error: F) -> Self {
        Status::Failure.because(error)
    }
}
