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
mod unused;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::app::terminal::Printer;
use crate::base::diagnostic::Severity;
use options::Options;
use status::Status;
use unused::Own;

const EXAMPLES: &str = "\
Examples:
  parlor                           Play
  parlor -c 'chess e4 e5 Nf3'      Run some commands
  parlor host                      Play with a class on their phones
  parlor test                      Run the transcripts below this folder

Exit status: 0 if all is well, 1 if a command, test or check failed, 2 for bad usage.";

/// One command language that plays a Millionaire quiz, hangman, chess, a spell arena and your own games.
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

    #[command(flatten)]
    options: Options,
}

// Deferred, so that a run pays only for the arguments of its own subcommand.
#[derive(Subcommand)]
#[command(defer = true)]
enum Mode {
    /// Run scripts in one console
    Run(With<run::Arguments>),
    /// Run one script or driver, and pass it the rest of the line as `args`
    Exec(With<exec::Arguments>),
    /// Run transcripts, test scripts and the examples in Markdown files
    Test(With<test::Arguments>),
    /// Let people on this network join and play from their phones
    Host(With<host::Arguments>),
    /// Answer each line of input with one line of JSON
    Pipe(With<pipe::Arguments>),
    /// Be an environment for agents: reset, step and snapshot in lines of JSON
    Env(With<env::Arguments>),
    /// Validate question banks, word lists, spells, scripts and PGN without playing
    Check(With<check::Arguments>),
    /// Write a question bank in another format
    Convert(With<convert::Arguments>),
    /// Be a chess engine for a program that speaks UCI
    Uci(With<uci::Arguments>),
    /// Print a completion script for a shell
    Completions(With<completions::Arguments>),
}

// Each subcommand has the options for itself. clap would copy global ones into all ten at every
// start, and let a `--load` after the subcommand replace those before it.
#[derive(Args)]
#[command(mut_args = T::hide_if_unused)]
struct With<T: Own> {
    #[command(flatten)]
    own: T,

    #[command(flatten)]
    options: Options,
}

impl Mode {
    fn options(&self) -> &Options {
        match self {
            Self::Run(With { options, .. })
            | Self::Exec(With { options, .. })
            | Self::Test(With { options, .. })
            | Self::Host(With { options, .. })
            | Self::Check(With { options, .. })
            | Self::Convert(With { options, .. })
            | Self::Completions(With { options, .. })
            | Self::Pipe(With { options, .. })
            | Self::Env(With { options, .. })
            | Self::Uci(With { options, .. }) => options,
        }
    }
}

/// The whole `parlor` program. It is public only for the binary, and is no part of the library's API.
#[must_use]
pub fn main() -> ExitCode {
    crate::console::files::survive_size_limit();
    let mut parser = Cli::command();
    let mut matches = parser.get_matches_mut();
    let unused = unused::given(&parser, &matches);
    let Cli { commands, mode, mut options } = Cli::from_arg_matches_mut(&mut matches)
        .unwrap_or_else(|error| error.format(&mut parser).exit());
    if commands.is_some() && mode.is_some() {
        parser
            .error(clap::error::ErrorKind::ArgumentConflict, "-c cannot be used with a subcommand")
            .exit();
    }
    if let Some(mode) = &mode {
        options.add(mode.options());
    }
    let mut printer = Printer::new(options.style());
    for option in unused {
        printer.complain(Severity::Warning, &option.into());
    }
    let result = match (mode, commands) {
        (Some(Mode::Run(with)), _) => {
            run::files(&with.own.files, Vec::new(), &options, &mut printer)
        }
        (Some(Mode::Exec(with)), _) => exec::run(&with.own, &options, &mut printer),
        (Some(Mode::Test(with)), _) => test::run(&with.own, &options, &mut printer),
        (Some(Mode::Host(with)), _) => host::run(&with.own, &options, &mut printer),
        (Some(Mode::Pipe(_)), _) => pipe::run(&options, &mut printer),
        (Some(Mode::Env(_)), _) => env::run(&options, &mut printer),
        (Some(Mode::Check(with)), _) => check::run(&with.own, &options, &mut printer),
        (Some(Mode::Convert(with)), _) => convert::run(&with.own, &options, &mut printer),
        (Some(Mode::Uci(_)), _) => uci::run(),
        (Some(Mode::Completions(with)), _) => {
            Ok(completions::run(&with.own, Cli::command(), &mut printer))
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
