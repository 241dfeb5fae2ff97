//! What a command may use of the world outside its game. Rules see none of it but the random stream.

use std::ffi::OsString;

use crate::base::diagnostic::Diagnostic;
use crate::base::interrupt::Interrupt;
use crate::base::progress::Progress;

use crate::sandbox::Sandbox;

/// Asks a person for a line that is neither shown nor remembered. `None` means that they gave up.
pub(crate) type Ask = fn(prompt: &str) -> Option<String>;

/// The services of one console. Threads may share it.
pub(crate) struct Services {
    /// Anything that may take long polls this.
    pub interrupt: Interrupt,
    pub sandbox: Sandbox,
    /// The program named by `--engine`.
    pub engine: Option<OsString>,
    /// The language of a notation that is to be checked, as `--letters` names it.
    pub letters: Option<String>,
    /// Present only when someone is at a terminal.
    pub ask: Option<Ask>,
    pub shows_progress: bool,
}

impl Services {
    /// Services with no terminal, whose scripts may call the declaring functions in `vocabulary`.
    pub fn new(vocabulary: Vec<&'static str>) -> Self {
        let interrupt = Interrupt::default();
        let sandbox = Sandbox::new(vocabulary, interrupt.clone());
        Self { interrupt, sandbox, engine: None, letters: None, ask: None, shows_progress: false }
    }

    pub fn progress(&self, label: &str, total: u64) -> Progress {
        Progress::new(self.shows_progress, label, total)
    }
}

/// What a command has to say beside its reply.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    pub warnings: Vec<Diagnostic>,
    /// Something that `record` cannot replay, such as `--ask`.
    pub unrepeatable: Option<&'static str>,
}
