//! What can be wrong with YAML as such.

use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::wording::{quote, shorten};

#[derive(Debug, thiserror::Error)]
pub(super) enum YamlError {
    #[error("this is not valid YAML: {0}")]
    Syntax(String),
    #[error("{} starts a comment, so it is not part of the text", quote(.0))]
    CutByComment(String),
    #[error("cannot write YAML: {0}")]
    Unwritable(String),
}

pub(super) fn syntax(cause: &str, line: usize) -> Diagnostic {
    Diagnostic::from(YamlError::Syntax(shorten(cause, 200))).at_line(line)
}

impl Fault for YamlError {
    fn code(&self) -> &'static str {
        "yaml"
    }

    fn help(&self) -> Option<String> {
        match self {
            Self::Syntax(_) => {
                Some("check the indentation, and put text that has `: ` or ` #` in quotes".into())
            }
            Self::CutByComment(_) => {
                Some("put the whole text in quotes, or a space after the `#`".into())
            }
            Self::Unwritable(_) => None,
        }
    }
}
