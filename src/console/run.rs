//! Feeds input to the console, one top-level statement at a time, and reports what fails.

use std::io::Read;

use super::execute::{Execution, Failure, Halt};
use super::{Console, Output};
use crate::base::diagnostic::Diagnostic;
use crate::base::wording::shorten;
use crate::content::files::FileError;
use crate::content::text::{Decoding, LineReader, unicode};
use crate::lang::ast::Statement;
use crate::lang::{self, Chunk, Chunker, Source};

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
        let read = each_chunk(file, input, self.host.files.decoding, output, |chunk, output| {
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
        self.journal.begin(statement.text, &self.host.files.base);
        let mut execution = Execution::new(self, output);
        let result = execution.statement(source, statement);
        let got_further = execution.steps > 1;
        self.conclude(result, got_further, output)
    }

    fn refuse(&mut self, text: &str, halt: Halt, output: &mut dyn Output) -> Ending {
        output.begin(&shorten(text.trim(), 200));
        self.journal.begin(text.trim(), &self.host.files.base);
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

/// Parses one top-level statement of `source`.
pub(super) fn parse<'a>(source: Source<'a>, text: &'a str) -> Result<Option<Statement<'a>>, Halt> {
    lang::parse(source.text, text).map_err(|error| Failure::at(source, text.trim(), error))
}

/// Streams a script, giving `each` every chunk until it returns false.
pub(super) fn each_chunk(
    file: &str,
    input: impl Read,
    decoding: Decoding,
    output: &mut dyn Output,
    mut each: impl FnMut(Chunk, &mut dyn Output) -> bool,
) -> Result<(), Diagnostic> {
    let mut lines = LineReader::new(unicode(input), decoding);
    let mut chunker = Chunker::default();
    let unreadable = |cause| FileError::Unreadable { name: file.into(), cause };
    while let Some(line) = lines.next(|| output.flush()).map_err(unreadable)? {
        if let Some(warning) = line.warning {
            output.warn(&warning.in_file(file));
        }
        let text = line.text.map_err(|error| error.at_line(line.number).in_file(file))?;
        if chunker.push(file, line.number, &text).is_some_and(|chunk| !each(chunk, output)) {
            return Ok(());
        }
    }
    if let Some(unclosed) = chunker.finish(file) {
        each(unclosed, output);
    }
    Ok(())
}

/// Parses a script without running it, and gives `output` each syntax error.
pub(crate) fn check_syntax(
    file: &str,
    input: impl Read,
    decoding: Decoding,
    output: &mut dyn Output,
) -> Result<(), Diagnostic> {
    each_chunk(file, input, decoding, output, |chunk, output| {
        for text in chunk.statements() {
            if let Err(Halt::Failed(failure)) = parse(chunk.source, text) {
                output.respond(&failure.response());
            }
        }
        true
    })
}
