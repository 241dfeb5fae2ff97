//! What a command may use of the world outside its game. Rules see none of it but the random stream.

use std::ffi::OsString;

use super::{Content, Report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::Interrupt;
use crate::base::progress::Progress;
use crate::base::random::Random;
use crate::content::files::Files;
use crate::sandbox::Sandbox;

/// Asks a person for a line that is neither shown nor remembered. `None` means that they gave up.
pub(crate) type Ask = fn(prompt: &str) -> Option<String>;

/// The services of one console. Threads may share it.
pub(crate) struct Host {
    pub files: Files,
    /// Anything that may take long polls this.
    pub interrupt: Interrupt,
    pub sandbox: Sandbox,
    /// The program named by `--engine`.
    pub engine: Option<OsString>,
    /// Present only when someone is at a terminal.
    pub ask: Option<Ask>,
    pub shows_progress: bool,
}

impl Host {
    /// A host with no terminal, whose scripts may call the declaring functions in `vocabulary`.
    pub fn new(vocabulary: Vec<&'static str>) -> Self {
        let interrupt = Interrupt::default();
        let sandbox = Sandbox::new(vocabulary, interrupt.clone());
        Self {
            files: Files::default(),
            interrupt,
            sandbox,
            engine: None,
            ask: None,
            shows_progress: false,
        }
    }

    /// The file that a command names. Nothing is read yet.
    pub fn content(&self, name: &str) -> Content {
        Content::at(name, self.files.locate(name), self.files.decoding)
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

/// What one command runs with.
pub(crate) struct Context<'a> {
    pub host: &'a Host,
    /// The game's own stream.
    pub random: &'a mut Random,
    pub notes: &'a mut Notes,
}

impl Context<'_> {
    /// Reads a file for immediate play: bad records become warnings, and every fault is placed in the file.
    pub fn read<T>(
        &mut self,
        content: &Content,
        read: impl FnOnce(&mut Report) -> Result<T>,
    ) -> Result<T> {
        let mut report = Report::default();
        let result = read(&mut report).map_err(|fault| content.place(fault));
        report.finish(content);
        self.notes.warnings.extend(report.into_warnings(&content.name));
        result
    }
}
