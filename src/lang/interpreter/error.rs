//! What running a statement can refuse, apart from its values and its commands.

use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::wording::{count, nearest, quote};
use crate::lang::value::{FUNCTIONS, Function};

const ASSERTION_FAILED: &str = "assertion_failed";
const DID_NOT_FAIL: &str = "did_not_fail";
const WRONG_ERROR: &str = "wrong_error";
/// The most names among which a slip is looked for.
const SUGGESTED_FROM: usize = 1000;

/// Whether an error says that an `assert` or a `fails` was wrong.
pub(crate) fn is_false_claim(error: &Diagnostic) -> bool {
    [ASSERTION_FAILED, DID_NOT_FAIL, WRONG_ERROR].contains(&error.code())
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RunError {
    #[error("unknown name {}", quote(.name))]
    UnknownName { name: String, nearest: Option<String> },
    #[error("there is no function {}", quote(.name))]
    UnknownFunction { name: String, nearest: Option<String> },
    #[error("{} takes {}, but was given {given}", quote(.name), count(*.wanted, "argument"))]
    ArgumentCount { name: String, wanted: usize, given: usize, usage: String },
    #[error("{} cannot be assigned to", quote(.0))]
    ReadOnly(String),
    #[error("assertion failed: {claim}{}", .sides.as_ref().map_or(String::new(), |(a, b)| format!(" (left: {a}, right: {b})")))]
    Assertion { claim: String, sides: Option<(String, String)> },
    #[error("{} was meant to fail, but it succeeded", quote(.0))]
    DidNotFail(String),
    #[error("expected the error {}, but got `{}`: {}", quote(.wanted), .met.code(), .met.summary())]
    WrongError { wanted: String, met: Diagnostic },
}

impl Fault for RunError {
    fn code(&self) -> &'static str {
        match self {
            Self::UnknownName { .. } => "unknown_name",
            Self::UnknownFunction { .. } => "syntax",
            Self::ArgumentCount { wanted, given, .. } if given < wanted => "missing_argument",
            Self::ArgumentCount { .. } => "extra_argument",
            Self::ReadOnly(_) => "name_taken",
            Self::Assertion { .. } => ASSERTION_FAILED,
            Self::DidNotFail(_) => DID_NOT_FAIL,
            Self::WrongError { .. } => WRONG_ERROR,
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::UnknownName { nearest: Some(name), .. }
            | Self::UnknownFunction { nearest: Some(name), .. } => {
                format!("did you mean {}?", quote(name))
            }
            Self::UnknownName { name, .. } if name == "do" => {
                "a command follows it, as in `let n = do chess perft 2`".into()
            }
            Self::UnknownName { .. } => "put text in quotes, or make a variable with `let`".into(),
            Self::UnknownFunction { .. } => {
                "`help functions` lists them, and `def` makes one".into()
            }
            Self::ArgumentCount { usage, .. } => format!("write {}", quote(usage)),
            Self::ReadOnly(name) => format!("change a copy of it: `let mine = {name}`"),
            Self::Assertion { .. } => "correct the claim, or the commands before it".into(),
            Self::DidNotFail(_) => "it has taken effect; remove `fails` if that is right".into(),
            Self::WrongError { met, .. } => {
                format!("correct the command, or write `fails with {}`", met.code())
            }
        })
    }
}

pub(crate) fn read_only(name: &str) -> Diagnostic {
    RunError::ReadOnly(name.into()).into()
}

pub(crate) fn unknown_name<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> RunError {
    let nearest = nearest(name, known.take(SUGGESTED_FROM)).map(String::from);
    RunError::UnknownName { name: name.into(), nearest }
}

pub(crate) fn unknown_function<'a>(name: &str, defs: impl Iterator<Item = &'a str>) -> RunError {
    let known =
        FUNCTIONS.iter().map(|it| -> &'a str { it.name() }).chain(defs.take(SUGGESTED_FROM));
    RunError::UnknownFunction { name: name.into(), nearest: nearest(name, known).map(String::from) }
}

/// What a call is made to, and how it is written.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Callee<'a> {
    Function(&'a Function),
    /// A `def` in an expression, with its name and parameters.
    Def(&'a str, &'a [String]),
    /// A `def` as a command.
    Command(&'a str, &'a [String]),
}

impl Callee<'_> {
    pub fn usage(self) -> String {
        match self {
            Self::Function(function) => function.usage.into(),
            Self::Def(name, params) => format!("{name}({})", params.join(", ").to_uppercase()),
            Self::Command(name, params) => params
                .iter()
                .fold(name.into(), |usage, it| format!("{usage} {}", it.to_uppercase())),
        }
    }

    /// Refuses a call with too few or too many arguments.
    pub fn check_arity(self, given: usize) -> Result<(), RunError> {
        let (name, wanted) = match self {
            Self::Function(it) if it.arity.contains(&given) => return Ok(()),
            Self::Function(it) => (it.name(), given.clamp(*it.arity.start(), *it.arity.end())),
            Self::Def(name, params) | Self::Command(name, params) => (name, params.len()),
        };
        if given == wanted {
            return Ok(());
        }
        Err(RunError::ArgumentCount { name: name.into(), wanted, given, usage: self.usage() })
    }
}
