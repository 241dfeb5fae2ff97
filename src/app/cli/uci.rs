//! `parlor uci`: the chess opponent as an engine for other programs.

use std::io::{self, Write};

use super::status::{Abort, Status};
use super::unused::{OF_A_CONSOLE, Own};
use crate::console::files::FileError;
use crate::games::chess::serve_uci;

#[derive(clap::Args)]
pub(super) struct Arguments {}

impl Own for Arguments {
    const UNUSED: &[&str] = OF_A_CONSOLE;
}

pub(super) fn run() -> Result<Status, Abort> {
    // Standard output is flushed at each line. A program that has stopped listening closes the input too.
    let say = |lines: &str| drop(writeln!(io::stdout().lock(), "{lines}"));
    serve_uci(io::stdin().lock(), say).map_err(FileError::of_input)?;
    Ok(Status::Success)
}
