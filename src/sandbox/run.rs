//! Runs Rhai under the meter, and turns its errors into ours, at the line of the fault itself.

use std::sync::Arc;

use rhai::{EvalAltResult, LexError, ParseErrorType};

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
pub(super) fn explain(error: &EvalAltResult, stop: Option<Stop>) -> Diagnostic {
    let cause = stop.map_or_else(|| cause(error.unwrap_inner()), ScriptError::Stopped);
    origin(error).1.into_iter().fold(cause.into(), Diagnostic::at_line)
}

/// Where an error arose: the imported module, if it was in one, and the line.
pub(super) fn origin(error: &EvalAltResult) -> (Option<&str>, Option<usize>) {
    let (EvalAltResult::ErrorInFunctionCall(_, module, cause, _)
    | EvalAltResult::ErrorInModule(module, cause, _)) = error
    else {
        return (None, error.position().line());
    };
    match origin(cause) {
        (_, None) => (None, error.position().line()),
        (inner, line) => {
            (inner.or(Some(module).filter(|name| !name.is_empty()).map(|name| &**name)), line)
        }
    }
}

fn cause(error: &EvalAltResult) -> ScriptError {
    match error {
        EvalAltResult::ErrorDataRace(..) => ScriptError::DataRace,
        EvalAltResult::ErrorStackOverflow(_) => ScriptError::TooDeep,
        EvalAltResult::ErrorParsing(ParseErrorType::ExprTooDeep, _) => ScriptError::TooComplex,
        EvalAltResult::ErrorParsing(
            ParseErrorType::Reserved(word)
            | ParseErrorType::BadInput(LexError::ImproperSymbol(word, _)),
            _,
        ) if super::engine::DISABLED.contains(&&**word) => ScriptError::Forbidden(word.clone()),
        EvalAltResult::ErrorParsing(kind, _) => {
            ScriptError::Syntax(sentence(&kind.to_string()), cure(kind))
        }
        // A closure's name is a hash, which could differ between builds.
        EvalAltResult::ErrorFunctionNotFound(signature, _) if signature.starts_with("anon$") => {
            ScriptError::Failed("a closure was called with the wrong number of arguments".into())
        }
        EvalAltResult::ErrorFunctionNotFound(signature, _) => ScriptError::UnknownFunction(
            signature.replace(" (", "(").replace("&str | ImmutableString | String", "string"),
        ),
        EvalAltResult::ErrorVariableNotFound(name, _) => ScriptError::UnknownVariable(name.clone()),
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

/// The way out of the slips that come of knowing another language.
fn cure(error: &ParseErrorType) -> Option<&'static str> {
    Some(match error {
        ParseErrorType::BadInput(LexError::MalformedChar(_)) => "put text in double quotes",
        ParseErrorType::MissingToken(token, _) if token == ";" => {
            "end the statement before this with `;`, or if this is a map, open it with `#{`"
        }
        ParseErrorType::Reserved(_) => "choose another name, or as a map's key put it in quotes",
        _ => return None,
    })
}

/// Rhai's message in our style: short, and starting in lower case.
fn sentence(message: &str) -> String {
    let mut message = shorten(message, 300);
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    message
}
