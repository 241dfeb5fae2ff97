//! `parlor env`: an environment for agents, on standard input and output.

use std::io;

use super::options::Options;
use super::status::{Abort, Status};
use super::unused::Own;
use crate::app::env::Env;
use crate::app::terminal::Printer;
use crate::console::Output;
use crate::console::files::FileError;
use crate::console::screen::Look;
use crate::content::text::LineReader;

#[derive(clap::Args)]
pub(super) struct Arguments {}

impl Own for Arguments {
    const UNUSED: &[&str] = &["quiet", "echo"];
}

pub(super) fn run(options: &Options, printer: &mut Printer) -> Result<Status, Abort> {
    let console = options.console(printer)?;
    let mut lines = LineReader::by_line_feeds(io::stdin().lock(), console.files.decoding);
    let mut env = Env::new(console, Look { ascii: printer.style.ascii, ..Look::PLAIN });

    while !printer.is_closed()
        && let Some(line) = lines.next(|| printer.flush()).map_err(FileError::of_input)?
    {
        let answer = env.answer(line.text.as_deref().map_err(Clone::clone));
        for warning in line.warning.into_iter().chain(env.notes.warnings.drain(..)) {
            printer.warn(&warning);
        }
        printer.write(&answer);
        printer.write("\n");
    }
    Ok(Status::Success)
}
