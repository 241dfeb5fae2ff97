//! What came of playing a test.

use std::time::Duration;

/// What became of one file.
#[derive(Debug)]
pub(crate) struct Outcome {
    pub(super) file: String,
    pub(super) failures: Vec<Failure>,
    /// It was rewritten, and passes now.
    pub(super) blessed: bool,
    pub(super) time: Duration,
}

/// One thing that is wrong with a test.
#[derive(Debug, Default)]
pub(super) struct Failure {
    pub(super) line: Option<usize>,
    pub(super) message: String,
    /// The input line and what differs after it, each line with its sign: `-`, `+` or a space.
    pub(super) diff: Vec<(char, String)>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }
}

impl Failure {
    pub fn new(line: Option<usize>, message: impl Into<String>) -> Self {
        Self { line, message: message.into(), diff: Vec::new() }
    }

    /// `file:line: message`, which editors and CI logs turn into a link.
    pub fn heading(&self, file: &str) -> String {
        format!("{}: {}", crate::base::diagnostic::Place::bare(file, self.line), self.message)
    }
}
