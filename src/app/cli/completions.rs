//! `parlor completions`: a completion script for the command line.

use clap_complete::Shell;

use super::status::Status;
use super::unused::{OF_A_CONSOLE, Own};
use crate::app::terminal::Printer;

#[derive(clap::Args)]
pub(super) struct Arguments {
    shell: Shell,
}

impl Own for Arguments {
    const UNUSED: &[&str] = OF_A_CONSOLE;
}

pub(super) fn run(
    arguments: &Arguments,
    mut command: clap::Command,
    printer: &mut Printer,
) -> Status {
    // Generating into memory keeps a closed pipe from making clap_complete panic.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command, "parlor", &mut script);
    printer.write(&String::from_utf8_lossy(&script));
    Status::Success
}
