//! What can be wrong or doubtful in a file of words.

use crate::base::diagnostic::Fault;
use crate::base::wording::{count, quote};

#[derive(Debug, thiserror::Error)]
pub(super) enum ListError {
    #[error("there are no words to play in this file")]
    Empty,
    #[error("{} repeats line {earlier}, and is played once", quote(.word))]
    Repeated { word: String, earlier: usize },
    #[error("{} left out for repeating an earlier word", count(*.0, "line"))]
    Repeats(usize),
    #[error("{} has digits, which are shown from the start", quote(.0))]
    Digits(String),
    #[error("the clue gives away {}", quote(.0))]
    TellingClue(String),
    #[error("the clue of {} has a control character, which is not shown", quote(.0))]
    Control(String),
    #[error("this is taken for a title, and is not played")]
    Title,
    #[error("this is played as a word, though it may be a title")]
    PerhapsTitle,
    #[error("the first column is played as the words, though it may be the clues")]
    PerhapsBackwards,
    #[error("the column {} is not used", quote(.0))]
    UnusedColumn(String),
    #[error("this sheet has no headings, so only a word and its clue are read from each row")]
    UnusedCells,
    #[error("the sheet {} has no `Word` heading, and is not used", quote(.0))]
    UnusedSheet(String),
    #[error("`{0}` is given arguments that it does not take")]
    Arguments(&'static str),
}

impl Fault for ListError {
    fn code(&self) -> &'static str {
        match self {
            Self::Empty => "no_words",
            Self::Repeated { .. } | Self::Repeats(_) => "repeated_word",
            Self::Digits(_) => "digits_in_word",
            Self::TellingClue(_) => "telling_clue",
            Self::UnusedColumn(_) | Self::UnusedCells => "unused_column",
            Self::Control(_) => "control_character",
            Self::Title | Self::PerhapsTitle | Self::PerhapsBackwards => "no_headings",
            Self::UnusedSheet(_) => "unused_sheet",
            Self::Arguments(_) => "wrong_arguments",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Empty => "write one word on each line",
            Self::Repeated { .. } => "remove one of them, or give each a category of its own",
            Self::Repeats(_) => "`parlor check` names each of them",
            Self::Digits(_) => "if it is a title, remove it, or put a `Word` heading under it",
            Self::Control(_) => "type the clue again",
            Self::Title | Self::PerhapsTitle | Self::PerhapsBackwards => {
                "add a row with the headings `Word` and `Clue` above the words"
            }
            Self::TellingClue(_) => "describe the word without using it",
            Self::UnusedColumn(_) | Self::UnusedCells | Self::UnusedSheet(_) => {
                "the headings that are read are `Word`, `Clue` and `Category`"
            }
            Self::Arguments("list") => r#"write `list("name")`"#,
            Self::Arguments(_) => r#"write `word("text", #{ clue: "...", category: "..." })`"#,
        };
        Some(help.into())
    }
}
