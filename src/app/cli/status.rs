//! How a subcommand ends.

use crate::base::diagnostic::Diagnostic;

/// The exit statuses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Success = 0,
    Failure = 1,
    Usage = 2,
}

impl Status {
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
