//! What the console itself refuses or warns of, apart from any game.

use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::wording::{count, quote};

const ASSERTION_FAILED: &str = "assertion_failed";
const DID_NOT_FAIL: &str = "did_not_fail";

/// Whether an error says that an `assert` or a `fails` was wrong.
pub(crate) fn is_false_claim(error: &Diagnostic) -> bool {
    [ASSERTION_FAILED, DID_NOT_FAIL].contains(&error.code())
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ConsoleError {
    #[error("unknown command {}", quote(.word))]
    UnknownCommand { word: String, help: String },
    #[error("{game} has no command {}", quote(.word))]
    UnknownVerb { game: String, word: String, help: String },
    #[error("there is no help on {}", quote(.topic))]
    UnknownTopic { topic: String, help: String },
    #[error("{} takes {}, but was given {given}", quote(.name), count(.params.len(), "argument"))]
    ArgumentCount { name: String, params: Vec<String>, given: usize },
    #[error("{} is the name of {what}", quote(.name))]
    NameTaken { name: String, what: &'static str },
    #[error("assertion failed: {claim}{}", .sides.as_ref().map_or(String::new(), |(a, b)| format!(" (left: {a}, right: {b})")))]
    Assertion { claim: String, sides: Option<(String, String)> },
    #[error("{} was meant to fail, but it succeeded", quote(.0))]
    DidNotFail(String),
    #[error("this is not a question bank, a word list or a file of spells")]
    UnknownContent,
    #[error("there is nothing to load in {}", quote(.0))]
    EmptyFolder(String),
    #[error("this script declares nothing")]
    DeclaresNothing,
    #[error("the recording may not pass, since {0} cannot be replayed")]
    Unrepeatable(&'static str),
}

impl Fault for ConsoleError {
    fn code(&self) -> &'static str {
        match self {
            Self::UnknownCommand { .. } | Self::UnknownVerb { .. } => "unknown_command",
            Self::UnknownTopic { .. } => "unknown_topic",
            Self::ArgumentCount { params, given, .. } if *given < params.len() => {
                "missing_argument"
            }
            Self::ArgumentCount { .. } => "extra_argument",
            Self::NameTaken { .. } => "name_taken",
            Self::Assertion { .. } => ASSERTION_FAILED,
            Self::DidNotFail(_) => DID_NOT_FAIL,
            Self::UnknownContent | Self::EmptyFolder(_) | Self::DeclaresNothing => {
                "unknown_content"
            }
            Self::Unrepeatable(_) => "unrepeatable",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::UnknownCommand { help, .. } | Self::UnknownVerb { help, .. } | Self::UnknownTopic { help, .. } => {
                help.clone()
            }
            Self::ArgumentCount { name, params, .. } => {
                let words: Vec<String> = [name.clone()].into_iter().chain(params.iter().map(|p| p.to_uppercase())).collect();
                format!("write {}", quote(&words.join(" ")))
            }
            Self::NameTaken { .. } => "choose another name".into(),
            Self::Assertion { .. } => "correct the claim, or the commands before it".into(),
            Self::DidNotFail(_) => "it has taken effect; remove `fails` if that is right".into(),
            Self::UnknownContent | Self::EmptyFolder(_) => {
                "YAML needs `questions:`, `words:`, `spells:`, `enemies:` or `encounters:`; a sheet needs headings".into()
            }
            Self::DeclaresNothing => "call `question`, `word`, `effect`, `spell`, `bot` or `game` in it".into(),
            Self::Unrepeatable(_) => "edit the transcript, then run `parlor test` on it".into(),
        })
    }
}
