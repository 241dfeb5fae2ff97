//! The ways in which a test can get what it expects and still not test what its author meant.

use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::wording::quote;

/// Something that a test is warned of, beside what the console itself warns of.
#[derive(Debug, thiserror::Error)]
pub(super) enum Doubt {
    #[error("`fails` met what may be a typo: {0}; if that is meant, write `fails with {1}`")]
    FailsOnTypo(String, &'static str),
    #[error("`! [..]` matched what may be a mistake: {0}; if that is meant, write the message out")]
    WildcardHides(String),
    #[error("`catch` took what may be a mistake: {0}")]
    Caught(String),
    #[error("`catch` took a claim that is false: {0}; move the claim out of the `try`")]
    CaughtClaim(String),
    #[error("the statements after the one that failed never ran; put them on a line of their own")]
    Dropped,
    #[error("the warning {} was expected, but there was none", quote(.0))]
    NoWarning(String),
    #[error("a block labelled {} is not run; write `transcript`", quote(.0))]
    Mislabelled(String),
    #[error("a block directly inside HTML is not run; put a blank line before it")]
    InsideHtml,
}

impl Doubt {
    /// A warning at the place of the error that raised the doubt.
    pub fn about(self, error: &Diagnostic) -> Diagnostic {
        let place = error.places().1.cloned().into_iter();
        place.fold(self.into(), |doubt: Diagnostic, at| doubt.in_command(|_| at))
    }
}

impl Fault for Doubt {
    fn code(&self) -> &'static str {
        match self {
            Self::FailsOnTypo(..)
            | Self::WildcardHides(_)
            | Self::Caught(_)
            | Self::CaughtClaim(_) => "doubtful_error",
            Self::Dropped => "statements_dropped",
            Self::NoWarning(_) => "missing_warning",
            Self::Mislabelled(_) | Self::InsideHtml => "block_not_run",
        }
    }

    /// A report has one line for each, so the way out is part of the message.
    fn help(&self) -> Option<String> {
        None
    }
}

/// Whether a command failed because a word of the language was misspelt.
pub(super) fn is_typo(error: &Diagnostic) -> bool {
    let unknown = error.code().strip_prefix("unknown_");
    matches!(unknown, Some("command" | "name" | "field" | "option")) || error.code() == "syntax"
}

/// Whether it may have failed over any slip of the keys. Tests often mean these errors, such as an
/// unknown spell, so they pass without a warning. But `--bless` does not accept one in place of another.
pub(super) fn could_be_typo(error: &Diagnostic) -> bool {
    const CODES: [&str; 7] = [
        "syntax",
        "script_syntax",
        "missing_argument",
        "extra_argument",
        "invalid_argument",
        "unreadable_move",
        "file_not_found",
    ];
    error.code().starts_with("unknown_") || CODES.contains(&error.code())
}
