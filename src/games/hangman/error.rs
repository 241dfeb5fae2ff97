//! Why hangman refuses a command.

use super::word::LONGEST;
use crate::base::diagnostic::Fault;
use crate::base::wording::quote;

#[derive(Debug, thiserror::Error)]
pub(super) enum PlayError {
    #[error("this word is over")]
    Over,
    #[error("this word is still being played")]
    StillPlaying,
    #[error("{} is not a letter, so nothing was guessed", quote(&.0.escape_debug().to_string().replace("\\'", "'")))]
    NotALetter(char),
    #[error("there is no letter here to guess")]
    NoLetters,
    #[error("no word or phrase is longer than the limit of {LONGEST} characters")]
    TooLong,
    #[error("this word has no clue")]
    NoClue,
    #[error("there is no clue yet, because `--evil` has not settled on a word")]
    Unsettled,
    #[error("the list has no letter left to suggest")]
    NoHint,
    #[error("there is no word list {}", quote(.name))]
    UnknownList { name: String, help: String },
    #[error("{} has no category {}", quote(.list), quote(.name))]
    UnknownCategory { list: String, name: String, help: String },
    #[error("no word in {} has that length", quote(.list))]
    NoneOfLength { list: String, shortest: usize, longest: usize },
    #[error("every word to be drawn from {} is given away by its first and last letters", quote(.0))]
    AllGivenAway(String),
    #[error("`--ask` needs someone at a terminal")]
    NoOneToAsk,
    #[error("no word was typed")]
    NothingTyped,
    #[error("`--clue` is the clue of a word that is given with `--word`")]
    ClueWithoutWord,
}

impl Fault for PlayError {
    fn code(&self) -> &'static str {
        match self {
            Self::Over => "game_over",
            Self::StillPlaying => "word_not_over",
            Self::NotALetter(_) | Self::NoLetters => "not_a_letter",
            Self::NoClue | Self::Unsettled => "no_clue",
            Self::TooLong => "limit",
            Self::NoHint => "no_hint",
            Self::UnknownList { .. } => "unknown_list",
            Self::UnknownCategory { .. } => "unknown_category",
            Self::NoneOfLength { .. } | Self::AllGivenAway(_) => "no_words",
            Self::NoOneToAsk => "no_terminal",
            Self::NothingTyped => "no_word_typed",
            Self::ClueWithoutWord => "missing_argument",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Over => "`hang next` gives another, and `hang start` begins afresh".into(),
            Self::StillPlaying => "guess on, or give it up with `hang resign`".into(),
            Self::NotALetter(_) | Self::NoLetters => {
                "guess letters, as in `hang guess e`; all else is shown already".into()
            }
            Self::NoClue | Self::Unsettled => "`hang hint` suggests a letter".into(),
            Self::TooLong => "give one character for each on the board".into(),
            Self::NoHint => "try a letter that is not in the list, such as an accented one".into(),
            Self::UnknownList { help, .. } | Self::UnknownCategory { help, .. } => help.clone(),
            Self::NoneOfLength { shortest, longest, .. } => {
                format!("there are words of {shortest} to {longest} letters to draw from")
            }
            Self::AllGivenAway(_) => "add `--classic`, which shows no letters".into(),
            Self::NoOneToAsk => "in a script, give the word with `--word TEXT`".into(),
            Self::ClueWithoutWord => "add `--word TEXT`; `--ask` asks for its own clue".into(),
            Self::NothingTyped => "give the command again, type the word and press Enter".into(),
        })
    }
}
