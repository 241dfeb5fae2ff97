//! Runs Rhai under the meter, and turns its errors into ours, at the line of the fault itself.

use std::sync::Arc;

use rhai::{EvalAltResult, ParseErrorType};

use super::error::{Outcome, ScriptError, Stop};
use super::library;
use super::meter::{self, Account, Allowance};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random::Random;
use crate::base::wording::shorten;

/// Every value of the script's must be dropped before `work` returns.
pub(super) fn metered<T>(
    account: &Arc<Account>,
    allowance: &mut Allowance,
    random: &mut Random,
    work: impl FnOnce() -> Outcome<T>,
) -> Result<T> {
    meter::run(account, allowance, random, || match (work(), meter::stop()) {
        (Ok(value), None) => Ok(value),
        (Ok(_), Some(stop)) => Err(ScriptError::Stopped(stop).into()),
        (Err(error), stop) => Err(explain(&error, stop)),
    })
}

/// Our account of a Rhai error. If the meter has tripped, that is the cause whatever Rhai says.
fn explain(error: &EvalAltResult, stop: Option<Stop>) -> Diagnostic {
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
