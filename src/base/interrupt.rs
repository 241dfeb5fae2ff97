//! A request to stop, raised by Ctrl-C or a test's timeout and polled by long-running work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::base::diagnostic::Fault;

/// A shared flag. Clones watch the same one.
#[derive(Debug, Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

/// The refusal of a command that was stopped part-way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Cancelled {
    pub const CODE: &str = "cancelled";
}

impl Interrupt {
    /// Asks the running work to stop.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Withdraws the request, so that the next command can run.
    pub fn clear(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// Whether the work has been asked to stop.
    #[must_use]
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// For `?` in a long loop.
    ///
    /// # Errors
    ///
    /// Fails if the work has been asked to stop.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_raised() { Err(Cancelled) } else { Ok(()) }
    }
}

impl Fault for Cancelled {
    fn code(&self) -> &'static str {
        Self::CODE
    }

    fn help(&self) -> Option<String> {
        Some("the command that was running changed nothing".into())
    }
}
