//! What the console itself refuses or warns of, apart from any game.

use crate::base::diagnostic::Fault;
use crate::base::wording::quote;

#[derive(Debug, thiserror::Error)]
pub(super) enum ConsoleError {
    #[error("unknown command {}", quote(.word))]
    UnknownCommand { word: String, help: String },
    #[error("{game} has no command {}", quote(.word))]
    UnknownVerb { game: String, word: String, help: String },
    #[error("there is no help on {}", quote(.topic))]
    UnknownTopic { topic: String, help: String },
    #[error("{} is the name of {what}", quote(.name))]
    NameTaken { name: String, what: &'static str },
    #[error("this is not a question bank, a word list or a file of spells")]
    UnknownContent,
    #[error("there is nothing to load in {}", quote(.0))]
    EmptyFolder(String),
    #[error("this script declares nothing")]
    DeclaresNothing,
    #[error("the recording may not pass, since {0} cannot be replayed")]
    Unrepeatable(&'static str),
    #[error("`parlor test` does not read a file of this kind as a transcript")]
    MisnamedRecording,
    #[error("the words from `#` on were taken as a comment, and left out")]
    CommentedOut,
}

impl ConsoleError {
    pub const UNKNOWN_COMMAND: &str = "unknown_command";
}

impl Fault for ConsoleError {
    fn code(&self) -> &'static str {
        match self {
            Self::UnknownCommand { .. } | Self::UnknownVerb { .. } => Self::UNKNOWN_COMMAND,
            Self::UnknownTopic { .. } => "unknown_topic",
            Self::NameTaken { .. } => "name_taken",
            Self::UnknownContent | Self::EmptyFolder(_) | Self::DeclaresNothing => {
                "unknown_content"
            }
            Self::Unrepeatable(_) | Self::MisnamedRecording => "unrepeatable",
            Self::CommentedOut => "commented_out",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::UnknownCommand { help, .. } | Self::UnknownVerb { help, .. } | Self::UnknownTopic { help, .. } => {
                help.clone()
            }
            Self::NameTaken { .. } => "choose another name".into(),
            Self::UnknownContent | Self::EmptyFolder(_) => {
                "YAML needs `questions:`, `words:`, `spells:`, `enemies:` or `encounters:`; a sheet needs headings".into()
            }
            Self::DeclaresNothing => "call `question`, `word`, `effect`, `spell`, `bot` or `game` in it".into(),
            Self::MisnamedRecording => "give it a name that ends in `.transcript`".into(),
            Self::CommentedOut => "put the text in quotes; or if it is a comment, put a space after the `#`".into(),
            Self::Unrepeatable(_) => "edit the transcript, then run `parlor test` on it".into(),
        })
    }
}
