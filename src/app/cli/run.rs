//! `parlor run`, `parlor -c`, standard input and the prompt: the ways of playing.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use super::options::Options;
use super::status::{Abort, Status};
use super::unused::Own;
use crate::app::repl;
use crate::app::terminal::Printer;
use crate::console::files;
use crate::console::{Console, Ending};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Scripts; `-` is standard input, and a .rhai file is a driver
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

impl Own for Arguments {}

/// `args` is what the scripts find under that name.
pub(super) fn files(
    paths: &[PathBuf],
    args: Vec<String>,
    options: &Options,
    printer: &mut Printer,
) -> Result<Status, Abort> {
    let is_input = |path: &Path| path.as_os_str() == "-";
    let open = |path: &Path| {
        files::open(&path.to_string_lossy(), path).map_err(|error| Status::Usage.because(error))
    };
    // A slip in the last name should not come to light only after the other scripts have run.
    // Pipes are left alone, since opening one twice would lose its writer.
    for path in paths
        .iter()
        .filter(|path| !is_input(path) && (path.is_file() || path.is_dir() || !path.exists()))
    {
        open(path)?;
    }
    let mut console = options.console(printer)?;
    console.pass_args(args);
    let mut ending = Ending::default();
    for path in paths {
        let name = path.to_string_lossy();
        console.files.base = path.parent().unwrap_or(Path::new("")).into();
        let script = files::content_at(path, console.files.decoding);
        let next = if is_input(path) {
            console.run_script(&name, io::stdin().lock(), options.on_error(), printer)
        } else if script.is_script() {
            console.drive(&script, printer)
        } else {
            console.run_script(&name, open(path)?, options.on_error(), printer)
        };
        if !ending.then(next, options.on_error()) {
            break;
        }
    }
    Ok(finish(console, ending))
}

pub(super) fn text(
    commands: &OsStr,
    options: &Options,
    printer: &mut Printer,
) -> Result<Status, Abort> {
    let mut console = options.console(printer)?;
    let ending = console.run_script("-c", commands.as_encoded_bytes(), options.on_error(), printer);
    Ok(finish(console, ending))
}

pub(super) fn prompt(options: &Options, printer: &mut Printer) -> Result<Status, Abort> {
    repl::run(options.console(printer)?, printer)?;
    Ok(Status::Success)
}

/// Freeing a large pack piece by piece would only delay the exit. An outside engine must be ended, though.
fn finish(console: Console, ending: Ending) -> Status {
    if console.services.engine.is_none() {
        std::mem::forget(console);
    }
    Status::of(ending)
}
