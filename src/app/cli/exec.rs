//! `parlor exec`: one script or driver as a program with arguments.

use std::ffi::OsString;

use clap::ValueHint;

use super::options::Options;
use super::run;
use super::status::{Abort, Status};
use super::unused::Own;
use crate::app::terminal::Printer;
use crate::base::diagnostic::Fault;
use crate::base::wording::quote;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A script, a .rhai driver or `-`, then its arguments. Parlor's own options go before `exec`
    // One list, since clap would take an option that stood between two.
    #[arg(required = true, trailing_var_arg = true, value_names = ["FILE", "ARG"], num_args = 1.., value_hint = ValueHint::FilePath)]
    line: Vec<OsString>,
}

impl Own for Arguments {}

#[derive(Debug, thiserror::Error)]
#[error("the argument {} is not UTF-8", quote(.0))]
struct NotUnicode(String);

impl Fault for NotUnicode {
    fn code(&self) -> &'static str {
        "invalid_argument"
    }

    fn help(&self) -> Option<String> {
        Some("set the terminal to UTF-8, or rename the file".into())
    }
}

pub(super) fn run(
    arguments: &Arguments,
    options: &Options,
    printer: &mut Printer,
) -> Result<Status, Abort> {
    let Some((file, args)) = arguments.line.split_first() else { return Ok(Status::Usage) };
    // They are not composed as a script's text is, since one may name a file.
    let as_text = |arg: &OsString| {
        let refusal = || Status::Usage.because(NotUnicode(arg.to_string_lossy().into()));
        arg.to_str().map(String::from).ok_or_else(refusal)
    };
    run::files(
        &[file.into()],
        args.iter().map(as_text).collect::<Result<_, _>>()?,
        options,
        printer,
    )
}
