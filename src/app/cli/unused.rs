//! The shared options for which a subcommand has no use. Every subcommand accepts them all, so that
//! one alias or wrapper can serve for all; those without effect are left out of its help and warned of.

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command};

use crate::base::diagnostic::Fault;

/// Those that mean something only where there is a console.
pub(super) const OF_A_CONSOLE: &[&str] =
    &["seed", "load", "encoding", "resume", "json", "quiet", "echo", "keep-going", "engine"];

#[derive(Debug, thiserror::Error)]
#[error("`--{option}` has no effect on `parlor {subcommand}`")]
pub(super) struct Unused {
    option: String,
    subcommand: String,
}

impl Fault for Unused {
    fn code(&self) -> &'static str {
        "unused_option"
    }

    fn help(&self) -> Option<String> {
        Some(format!("leave it out; `parlor {} --help` lists its options", self.subcommand))
    }
}

/// A subcommand's own arguments.
pub(super) trait Own: Args {
    /// The long names of the shared options that it has no use for. One that asks for what the
    /// subcommand always does, as `--json` does of `pipe`, is not among them.
    const UNUSED: &[&str] = &[];

    fn hide_if_unused(option: Arg) -> Arg {
        let is_unused = option.get_long().is_some_and(|name| Self::UNUSED.contains(&name));
        option.hide(is_unused)
    }
}

/// Those that were given, before the subcommand or after it. `parser` made the matches.
pub(super) fn given(parser: &Command, matches: &ArgMatches) -> Vec<Unused> {
    let Some((name, own)) = matches.subcommand() else { return Vec::new() };
    let is_given = |arg: &&Arg| {
        let source = |matches: &ArgMatches| matches.value_source(arg.get_id().as_str());
        [matches, own].map(source).contains(&Some(ValueSource::CommandLine))
    };
    let options = parser.find_subcommand(name).into_iter().flat_map(Command::get_arguments);
    let unused = options.filter(|arg| arg.is_hide_set()).filter(is_given).filter_map(Arg::get_long);
    unused.map(|option| Unused { option: option.into(), subcommand: name.into() }).collect()
}
