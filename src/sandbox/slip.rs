//! What the check of names can find wrong with a script.

use rhai::ImmutableString as Name;

use crate::base::diagnostic::Fault;
use crate::base::wording::{count, either, quote};

#[derive(Debug, thiserror::Error)]
pub(super) enum Slip {
    #[error("there is no function {}", quote(.name))]
    Function { name: Name, nearest: Option<String> },
    #[error("{} cannot take {}", quote(.name), count(*.given, "argument"))]
    Arguments { name: Name, given: usize, taken: Vec<usize> },
    #[error("{noun} has no method {}", quote(.name))]
    Method { noun: String, name: Name, help: String },
    #[error("{noun} has no {}", quote(.name))]
    Property { noun: String, name: Name, help: String },
    #[error("there is no variable {}", quote(.name))]
    Variable { name: Name, nearest: Option<String> },
}

impl Fault for Slip {
    fn code(&self) -> &'static str {
        match self {
            Self::Function { .. } | Self::Method { .. } => "unknown_function",
            Self::Arguments { .. } => "wrong_arguments",
            Self::Property { .. } => "unknown_field",
            Self::Variable { .. } => "unknown_name",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Function { nearest: Some(name), .. }
            | Self::Variable { nearest: Some(name), .. } => {
                format!("did you mean {}?", quote(name))
            }
            Self::Function { .. } => {
                "docs/rhai.md lists the functions, and where each can be used".into()
            }
            Self::Variable { .. } => {
                "a named function sees only its own variables and the top-level constants".into()
            }
            Self::Arguments { taken, .. } => format!("it takes {}", either(taken)),
            Self::Method { help, .. } | Self::Property { help, .. } => help.clone(),
        })
    }
}
