//! Turns Rhai's errors into ours, at the line of the fault itself.

use rhai::{EvalAltResult, ParseErrorType};

use super::engine::CALL_DEPTH;
use super::library;
use super::meter::{MEMORY, WATCHDOG};
use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::interrupt::Cancelled;
use crate::base::limits::MIB;
use crate::base::wording::{quote, shorten};

/// The result of anything that Rhai runs.
pub(super) type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// Why the meter stopped a script.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Stop {
    #[error("the script ran out of fuel, its limit on work")]
    Fuel,
    #[error("the script would pass the memory limit of {} MiB", MEMORY / MIB)]
    Memory,
    #[error("the script passed the memory limit of {} MiB for one call", .0 / MIB)]
    CallMemory(usize),
    #[error("the script passed the time limit of {} seconds", WATCHDOG.as_secs())]
    Time,
    #[error("{}", Cancelled)]
    Cancelled,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ScriptError {
    #[error(transparent)]
    Stopped(Stop),
    #[error("the script passed the call depth limit of {CALL_DEPTH}")]
    TooDeep,
    #[error("the script's expressions are nested past the limit")]
    TooComplex,
    #[error("{0}")]
    Syntax(String),
    #[error("{} is not available to scripts", quote(.0))]
    Forbidden(String),
    #[error("there is no function {}", quote(.0))]
    UnknownFunction(String),
    #[error("{0}")]
    Failed(String),
    #[error("data race: a closure uses a variable while a method of that variable is running")]
    DataRace,
    #[error("Rhai could not carry this script out")]
    Crashed,
    #[error("the script printed: {0}")]
    Printed(String),
    #[error("the script printed more than {0} lines; the rest are not shown")]
    PrintedTooMuch(usize),
}

impl Fault for ScriptError {
    fn code(&self) -> &'static str {
        match self {
            Self::Stopped(Stop::Cancelled) => Cancelled::CODE,
            Self::Stopped(_) | Self::TooDeep | Self::TooComplex => "limit",
            Self::Syntax(_) | Self::Forbidden(_) => "script_syntax",
            Self::UnknownFunction(_) | Self::Failed(_) | Self::DataRace | Self::Crashed => {
                "script_failed"
            }
            Self::Printed(_) | Self::PrintedTooMuch(_) => "script_printed",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Stopped(Stop::Cancelled) => return Cancelled.help(),
            Self::Stopped(Stop::Fuel | Stop::Time) => "look for a loop that never ends",
            Self::Stopped(_) => "look for text or an array that keeps growing",
            Self::TooDeep => "look for a function that keeps calling itself",
            Self::DataRace => "copy what the closure needs into a variable of its own first",
            Self::TooComplex => "split the expression up with `let`",
            Self::Forbidden(_) => {
                "a script is one file that stands alone; `load` a folder to use several"
            }
            Self::UnknownFunction(call)
                if call.starts_with("run(") || call.starts_with("state(") =>
            {
                "only a driver has it: use `parlor run`, and start the file with a `#!` line so that `check` knows"
            }
            Self::UnknownFunction(_) => {
                "check its name and its arguments' types; docs/rhai.md lists every function"
            }
            Self::Syntax(_) | Self::Failed(_) | Self::Crashed => {
                "correct the script, then load or run it again"
            }
            Self::Printed(_) | Self::PrintedTooMuch(_) => return None,
        };
        Some(help.into())
    }
}

/// Our account of a Rhai error. If the meter has tripped, that is the cause whatever Rhai says.
pub(super) fn explain(error: &EvalAltResult, stop: Option<Stop>) -> Diagnostic {
    let mut line = error.position().line();
    let mut inner = error;
    while let EvalAltResult::ErrorInFunctionCall(_, _, cause, _) = inner {
        inner = cause;
        line = inner.position().line().or(line);
    }
    let fault = Diagnostic::from(stop.map_or_else(|| cause(inner), ScriptError::Stopped));
    match line {
        Some(line) => fault.at_line(line),
        None => fault,
    }
}

fn cause(error: &EvalAltResult) -> ScriptError {
    match error {
        EvalAltResult::ErrorDataRace(..) => ScriptError::DataRace,
        EvalAltResult::ErrorStackOverflow(_) => ScriptError::TooDeep,
        EvalAltResult::ErrorParsing(ParseErrorType::ExprTooDeep, _) => ScriptError::TooComplex,
        EvalAltResult::ErrorParsing(ParseErrorType::Reserved(word), _)
            if super::engine::DISABLED.contains(&&**word) =>
        {
            ScriptError::Forbidden(word.clone())
        }
        EvalAltResult::ErrorParsing(kind, _) => ScriptError::Syntax(sentence(&kind.to_string())),
        // A closure's name is a hash, which could differ between builds.
        EvalAltResult::ErrorFunctionNotFound(signature, _) if signature.starts_with("anon$") => {
            ScriptError::Failed("a closure was called with the wrong number of arguments".into())
        }
        EvalAltResult::ErrorFunctionNotFound(signature, _) => ScriptError::UnknownFunction(
            signature.replace(" (", "(").replace("&str | ImmutableString | String", "string"),
        ),
        EvalAltResult::ErrorRuntime(thrown, _) => ScriptError::Failed(library::brief(thrown)),
        // These hold a value of the script's too, which Rhai would print without any limit.
        EvalAltResult::ErrorIndexNotFound(index, _) => {
            ScriptError::Failed(format!("there is no index {}", library::brief(index)))
        }
        EvalAltResult::LoopBreak(..) | EvalAltResult::Return(..) | EvalAltResult::Exit(..) => {
            ScriptError::Failed("`break`, `continue` or `return` has nothing to leave here".into())
        }
        other => {
            let text = other.to_string();
            ScriptError::Failed(sentence(
                text.rsplit_once(" (line ").map_or(&text, |(cause, _)| cause),
            ))
        }
    }
}

/// Rhai's message in our style: short, and starting in lower case.
fn sentence(message: &str) -> String {
    let mut message = shorten(message, 300);
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    message
}
