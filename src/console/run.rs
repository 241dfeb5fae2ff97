//! Feeds input to the console, one top-level statement at a time, and reports what fails.

use std::io::Read;

use super::Console;
use super::chunks::{each_chunk, parse};
use super::execute::Execution;
use super::halt::{Failure, Halt};
use super::response::Output;
use crate::base::wording::shorten;
use crate::lang::ast::Statement;
use crate::lang::{Chunk, Chunker, Source};

/// What a script does after a top-level statement fails.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnError {
    Stop,
    KeepGoing,
}

/// How a piece of input ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Ending {
    pub failed: bool,
    /// `quit` ran, or the output was closed.
    pub quit: bool,
}

impl Ending {
    /// Adds how further input ended, and says whether to go on.
    pub fn then(&mut self, next: Self, on_error: OnError) -> bool {
        self.failed |= next.failed;
        self.quit |= next.quit;
        !self.quit && (!self.failed || on_error == OnError::KeepGoing)
    }
}

impl Console {
    /// Runs a script as it arrives. `file` names it in errors.
    pub(crate) fn run_script(
        &mut self,
        file: &str,
        input: impl Read,
        on_error: OnError,
        output: &mut dyn Output,
    ) -> Ending {
        let mut ending = Ending::default();
        let read = each_chunk(file, input, self.files.decoding, output, |chunk, output| {
            chunk.statements().all(|text| {
                let next = match parse(chunk.source, text) {
                    Ok(None) => return true,
                    Ok(Some(statement)) => self.run_statement(chunk.source, &statement, output),
                    Err(halt) => self.refuse(text, halt, output),
                };
                ending.then(next, on_error)
            })
        });
        if let Err(error) = read {
            ending.then(self.refuse("", Failure::halt("", error), output), on_error);
        }
        ending
    }

    /// Runs what was entered in one go, at the prompt, in a transcript or in `parlor pipe`.
    /// None of it runs unless all of it parses, and an error drops the rest.
    pub(crate) fn run_entry(&mut self, chunk: Chunk, output: &mut dyn Output) -> Ending {
        let parsed = chunk.statements().filter_map(|text| parse(chunk.source, text).transpose());
        let statements = match parsed.collect::<Result<Vec<_>, _>>() {
            Ok(statements) => statements,
            Err(halt) => return self.refuse(chunk.source.text, halt, output),
        };
        let mut ending = Ending::default();
        for statement in &statements {
            if !ending.then(self.run_statement(chunk.source, statement, output), OnError::Stop) {
                break;
            }
        }
        ending
    }

    /// Runs whole lines as entries, up to the first that fails. A block must close within them.
    pub(crate) fn run_lines(
        &mut self,
        file: &str,
        first_line: usize,
        text: &str,
        output: &mut dyn Output,
    ) -> Ending {
        let mut chunker = Chunker::default();
        for (index, line) in crate::content::text::nfc(text).lines().enumerate() {
            match chunker
                .push(file, first_line + index, line)
                .map(|chunk| self.run_entry(chunk, output))
            {
                Some(ending) if ending != Ending::default() => return ending,
                _ => {}
            }
        }
        chunker.finish(file).map(|unclosed| self.run_entry(unclosed, output)).unwrap_or_default()
    }

    fn run_statement(
        &mut self,
        source: Source,
        statement: &Statement,
        output: &mut dyn Output,
    ) -> Ending {
        self.journal.begin(statement.text, &self.files.base);
        let mut execution = Execution::new(self, output);
        let result = execution.statement(source, statement);
        let got_further = execution.steps > 1;
        self.conclude(result, got_further, output)
    }

    fn refuse(&mut self, text: &str, halt: Halt, output: &mut dyn Output) -> Ending {
        output.begin(&shorten(text.trim(), 200));
        self.journal.begin(text.trim(), &self.files.base);
        let ending = self.conclude(Err(halt), false, output);
        // It changed nothing, and may not even be a line that a transcript could hold.
        self.journal.forget_statement();
        ending
    }

    /// `got_further` says whether other statements ran under this one.
    fn conclude(
        &mut self,
        result: Result<(), Halt>,
        got_further: bool,
        output: &mut dyn Output,
    ) -> Ending {
        match result {
            Ok(()) => Ending::default(),
            Err(Halt::Quit) => {
                self.journal.forget_statement();
                Ending { failed: false, quit: true }
            }
            Err(Halt::Failed(failure)) => {
                self.journal.note_failure(&failure.error, got_further);
                output.respond(&failure.response());
                Ending { failed: true, quit: output.is_closed() }
            }
        }
    }
}
