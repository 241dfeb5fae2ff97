//! Where a console's responses go.

use super::Console;
use super::response::Response;
use crate::base::diagnostic::Diagnostic;

/// Takes a console's responses: a terminal, a pipe, a test, or the library's caller.
pub(crate) trait Output {
    /// A command is about to run.
    fn begin(&mut self, _command: &str) {}

    /// Follows [`Self::begin`]. No command is half done, so the console may be saved.
    fn between_commands(&mut self, _console: &mut Console) {}

    fn respond(&mut self, response: &Response);

    /// An error did not stop the script. Most outputs have no use for this.
    fn note(&mut self, _handled: Handled) {}

    /// Carries out `clear`.
    fn clear(&mut self) {}

    /// Whether a script should be read on after `quit`, to learn if statements were left in it.
    fn reads_past_quit(&self) -> bool {
        false
    }

    fn warn(&mut self, warning: &Diagnostic);

    /// The console is about to wait for input.
    fn flush(&mut self) {}

    /// Whether no one is reading any more, so that the run should end.
    fn is_closed(&self) -> bool {
        false
    }

    /// Whether an output that keeps its responses has no room for more, so that the statement must fail.
    fn is_full(&self) -> bool {
        false
    }

    /// Whether screens go unshown, and so need not be drawn for `record` either.
    fn is_quiet(&self) -> bool {
        false
    }
}

/// An error that a script dealt with by itself, and what did so.
#[derive(Clone, Copy)]
pub(crate) enum Handled<'a> {
    /// A `fails` that named no code accepted it.
    AnyFails(&'a Diagnostic),
    Try(&'a Diagnostic),
    Driver {
        command: &'a str,
        error: &'a Diagnostic,
        /// Whether statements that the driver had sent after it never ran.
        dropped_statements: bool,
    },
}
