//! Why a script failed or was stopped, and the limits that the messages name.

use std::time::Duration;

use rhai::EvalAltResult;

use crate::base::diagnostic::Fault;
use crate::base::interrupt::Cancelled;
use crate::base::limits::MIB;
use crate::base::wording::quote;

pub(super) const CALL_DEPTH: usize = 64;
pub(super) const MEMORY: usize = 256 * MIB;
pub(super) const WATCHDOG: Duration = Duration::from_secs(4);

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
    #[error("the script's calls or values are nested past the limit")]
    Depth,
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
    /// Rhai's message, and what is likely to put it right.
    #[error("{0}")]
    Syntax(String, Option<&'static str>),
    #[error("{} is not available to scripts", quote(.0))]
    Forbidden(String),
    #[error("there is no function {}", quote(.0))]
    UnknownFunction(String),
    #[error("there is no variable {}", quote(.0))]
    UnknownVariable(String),
    #[error("{0}")]
    Failed(String),
    #[error("data race: a closure uses a variable while a method of that variable is running")]
    DataRace,
    #[error("Rhai could not carry this script out")]
    Crashed,
    #[error("assertion failed{}", if .0.is_empty() { String::new() } else { format!(": {}", .0) })]
    Assertion(String),
    #[error("the script printed: {0}")]
    Printed(String),
    #[error("the script printed more than {0} lines; the rest are not shown")]
    PrintedTooMuch(usize),
    #[error("the functions made in this loop all see the last value of its variable")]
    SharedInLoop,
}

impl Fault for ScriptError {
    fn code(&self) -> &'static str {
        match self {
            Self::Stopped(Stop::Cancelled) => Cancelled::CODE,
            Self::Stopped(_) | Self::TooDeep | Self::TooComplex => "limit",
            Self::Syntax(..) | Self::Forbidden(_) => "script_syntax",
            Self::UnknownFunction(_)
            | Self::UnknownVariable(_)
            | Self::Failed(_)
            | Self::DataRace
            | Self::Crashed => "script_failed",
            Self::Assertion(_) => "assertion_failed",
            Self::Printed(_) | Self::PrintedTooMuch(_) => "script_printed",
            Self::SharedInLoop => "shared_variable",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Stopped(Stop::Cancelled) => return Cancelled.help(),
            Self::Stopped(Stop::Fuel | Stop::Time) => "look for a loop that never ends",
            Self::Stopped(Stop::Depth) | Self::TooDeep => {
                "look for a function that keeps calling itself"
            }
            Self::Stopped(_) => {
                "look for text or an array that keeps growing, or a loop that keeps declaring"
            }
            Self::DataRace => {
                "copy what the closure needs first, as in `let bids = s.bids;`, and use `bids` in it"
            }
            Self::TooComplex => "split the expression up with `let`",
            Self::Forbidden(_) => {
                "a script is one file that stands alone; `load` a folder to use several"
            }
            Self::UnknownFunction(call)
                if ["run(", "state(", "assert("].iter().any(|name| call.starts_with(name)) =>
            {
                "only a driver has it: use `parlor run`, and start the file with a `#!` line so that `check` knows"
            }
            Self::UnknownFunction(_) => {
                "check its name and its arguments' types; docs/rhai.md lists every function"
            }
            Self::UnknownVariable(name) => {
                let field = quote(&format!("e.{name}"));
                return Some(format!(
                    "make it with `let`; or if it is a parameter or a field, name its owner, as in {field}"
                ));
            }
            Self::Syntax(_, Some(cure)) => cure,
            Self::Syntax(..) | Self::Failed(_) | Self::Crashed => {
                "correct the script, then load or run it again"
            }
            Self::Assertion(_) => "correct the claim, or the commands before it",
            Self::SharedInLoop => "move the loop's body into a `fn`, and pass it the value",
            Self::Printed(_) | Self::PrintedTooMuch(_) => return None,
        };
        Some(help.into())
    }
}
