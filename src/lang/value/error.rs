//! How an operator, an index or a function can refuse its values.

use crate::base::diagnostic::Fault;
use crate::base::limits::Limit;
use crate::base::wording::{count, quote};

#[derive(Debug, thiserror::Error)]
pub(crate) enum ValueError {
    #[error("there is no field {}", quote(.name))]
    UnknownField { name: String, help: String },
    #[error("there is no item {index} among {}", count(*.length, "item"))]
    OutOfRange { index: i64, length: usize },
    #[error("there is nothing to choose from")]
    Empty,
    #[error("expected {wanted}, but this is {found}")]
    Expected { wanted: &'static str, found: String },
    /// A value of the right kind that still will not do.
    #[error("{found} is not {wanted}")]
    Invalid { wanted: &'static str, found: String },
    #[error("cannot {verb} {left} and {right}")]
    Mismatch { verb: &'static str, left: &'static str, right: &'static str },
    #[error("the result does not fit in 64 bits")]
    Overflow,
    #[error("division by zero")]
    DivisionByZero,
    #[error(transparent)]
    Limit(#[from] Limit),
}

impl Fault for ValueError {
    fn code(&self) -> &'static str {
        match self {
            Self::UnknownField { .. } => "unknown_field",
            Self::OutOfRange { .. } | Self::Empty => "out_of_range",
            Self::Expected { .. } | Self::Mismatch { .. } => "wrong_type",
            Self::Invalid { .. } => "invalid_argument",
            Self::Overflow => "overflow",
            Self::DivisionByZero => "division_by_zero",
            Self::Limit(limit) => limit.code(),
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::UnknownField { help, .. } => help.clone(),
            Self::OutOfRange { .. } => {
                "the first is 0 and the last is -1; `len()` counts them".into()
            }
            Self::Empty => "test `len()` with `if` first".into(),
            Self::Expected { found, .. } if found == "null" => {
                "state is null until its game has started, and a `def` with no `return` gives null"
                    .into()
            }
            Self::Expected { wanted, .. } if wanted.ends_with("number") => {
                "`number()` reads one from text, and `round()` makes a fraction whole".into()
            }
            Self::Expected { wanted, .. } if wanted.starts_with("text") => {
                "`text()` makes text of anything".into()
            }
            Self::Expected { .. } => "`print` shows a value, and `help language` the syntax".into(),
            Self::Invalid { wanted, .. } => format!("give {wanted}"),
            Self::Mismatch { .. } => {
                "both sides must be of one kind; `text()` and `number()` convert".into()
            }
            Self::Overflow => "whole numbers go up to 9223372036854775807".into(),
            Self::DivisionByZero => "test the divisor with `if` first".into(),
            Self::Limit(limit) => return limit.help(),
        })
    }
}
