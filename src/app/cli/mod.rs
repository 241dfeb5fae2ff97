//! The command line: reads the arguments, and hands over to one file for each subcommand.

mod check;
mod completions;
mod convert;
mod env;
mod exec;
mod host;
mod options;
mod pipe;
mod run;
mod status;
mod test;
mod uci;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::app::terminal::Printer;
use crate::base::diagnostic::Severity;
use options::Options;
use status::Status;

const EXAMPLES: &str = "\
Examples:
  parlor                           Play
  parlor -c 'chess e4 e5 Nf3'      Run some commands
  parlor --load class7.xlsx        Play with your own questions at hand
  parlor test                      Run the transcripts below this folder

Exit status: 0 if all is well, 1 if a command, test or check failed, 2 for bad usage.";

/// One command language that plays a Millionaire quiz, hangman, chess and a spell arena.
///
/// With no command, Parlor opens a prompt at a terminal, or else runs standard input as a script.
#[derive(Parser)]
#[command(name = "parlor", version, after_help = EXAMPLES)]
struct Cli {
    /// Run these commands
    #[arg(short = 'c', value_name = "COMMANDS", allow_hyphen_values = true)]
    commands: Option<std::ffi::OsString>,

    #[command(subcommand)]
    mode: Option<Mode>,

    #[command(flatten, next_help_heading = "Options for every command")]
    options: Options,
}

// Deferred, so that a run pays only for the arguments of its own subcommand.
#[derive(Subcommand)]
#[command(defer = true)]
enum Mode {
    /// Run scripts in one console
    Run(run::Arguments),
    /// Run one script or driver, and pass it the rest of the line as `args`
    Exec(exec::Arguments),
    /// Run transcripts, test scripts and the examples in Markdown files
    Test(test::Arguments),
    /// Let people on this network join and play from their phones
    Host(host::Arguments),
    /// Answer each line of input with one line of JSON
    Pipe,
    /// Be an environment for agents: reset, step and snapshot in lines of JSON
    Env,
    /// Validate question banks, word lists, spells, scripts and PGN without playing
    Check(check::Arguments),
    /// Write a question bank in another format
    Convert(convert::Arguments),
    /// Be a chess engine for a program that speaks UCI
    Uci,
    /// Print a completion script for a shell
    Completions(completions::Arguments),
}

/// The whole `parlor` program. It is public only for the binary, and is no part of the library's API.
#[must_use]
pub fn main() -> ExitCode {
    crate::console::files::survive_size_limit();
    let Cli { commands, mode, mut options } = Cli::parse();
    if commands.is_some() && mode.is_some() {
        Cli::command()
            .error(clap::error::ErrorKind::ArgumentConflict, "-c cannot be used with a subcommand")
            .exit();
    }
    let passed_on = if let Some(Mode::Exec(arguments)) = &mode { arguments.count() } else { 0 };
    options.recover_early_loads(passed_on);
    let mut printer = Printer::new(options.style());
    let result = match (mode, commands) {
        (Some(Mode::Run(arguments)), _) => {
            run::files(&arguments.files, Vec::new(), &options, &mut printer)
        }
        (Some(Mode::Exec(arguments)), _) => exec::run(&arguments, &options, &mut printer),
        (Some(Mode::Test(arguments)), _) => test::run(&arguments, &options, &mut printer),
        (Some(Mode::Host(arguments)), _) => host::run(&arguments, &options, &mut printer),
        (Some(Mode::Pipe), _) => pipe::run(&options, &mut printer),
        (Some(Mode::Env), _) => env::run(&options, &mut printer),
        (Some(Mode::Check(arguments)), _) => check::run(&arguments, &options, &mut printer),
        (Some(Mode::Convert(arguments)), _) => convert::run(&arguments, &options, &mut printer),
        (Some(Mode::Uci), _) => uci::run(),
        (Some(Mode::Completions(arguments)), _) => {
            Ok(completions::run(&arguments, Cli::command(), &mut printer))
        }
        (None, Some(commands)) => run::text(&commands, &options, &mut printer),
        (None, None) if io::stdin().is_terminal() => run::prompt(&options, &mut printer),
        (None, None) => run::files(&["-".into()], Vec::new(), &options, &mut printer),
    };
    let status = result.unwrap_or_else(|abort| {
        printer.complain(Severity::Error, &abort.error);
        abort.status
    });
    ExitCode::from(status.max(Status::unless(!printer.finish())).code())
}
