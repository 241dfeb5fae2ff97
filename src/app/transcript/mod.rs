//! The regression runner: finds tests, plays each in a fresh console, and reports or blesses the differences.

mod bless;
mod compare;
mod discover;
mod junit;
mod parse;
mod play;
mod pool;
mod report;

use std::ffi::OsString;
use std::time::Duration;

pub(crate) use discover::{Shard, discover};
pub(crate) use junit::junit_report;
#[cfg(fuzzing)]
pub(crate) use play::fuzz;
pub(crate) use pool::run_all;
pub(crate) use report::{json_report, text_report};

/// How every test of a run is played.
#[derive(Debug)]
pub(crate) struct Setup {
    pub seed: u64,
    pub load: Vec<String>,
    pub engine: Option<OsString>,
    pub bless: bool,
    pub timeout: Duration,
}

/// What became of one file.
#[derive(Debug)]
pub(crate) struct Outcome {
    file: String,
    failures: Vec<Failure>,
    /// It was rewritten, and passes now.
    blessed: bool,
    time: Duration,
}

/// One thing that is wrong with a test.
#[derive(Debug, Default)]
struct Failure {
    line: Option<usize>,
    message: String,
    /// The input line and what differs after it, each line with its sign: `-`, `+` or a space.
    diff: Vec<(char, String)>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }
}

impl Failure {
    fn new(line: Option<usize>, message: impl Into<String>) -> Self {
        Self { line, message: message.into(), diff: Vec::new() }
    }

    /// `file:line: message`, which editors and CI logs turn into a link.
    fn heading(&self, file: &str) -> String {
        format!("{}: {}", crate::base::diagnostic::Place::bare(file, self.line), self.message)
    }
}
