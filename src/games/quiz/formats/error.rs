//! What can be wrong with a question bank, or with one record of it.

use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::wording::{count, quote, thousands};
use crate::games::quiz::question::{Choice, Flaw};

/// Why a record gives no question.
#[derive(Debug)]
pub(super) enum Rejection {
    /// It is sound, but of a kind that the quiz cannot ask.
    Skipped(Kind),
    Faulty(Diagnostic),
}

impl From<Diagnostic> for Rejection {
    fn from(fault: Diagnostic) -> Self {
        Self::Faulty(fault)
    }
}

impl From<RecordError> for Rejection {
    fn from(fault: RecordError) -> Self {
        Self::Faulty(fault.into())
    }
}

impl From<Flaw> for Rejection {
    fn from(flaw: Flaw) -> Self {
        Self::Faulty(flaw.into())
    }
}

impl From<Kind> for Rejection {
    fn from(kind: Kind) -> Self {
        Self::Skipped(kind)
    }
}

/// The kinds of question that do not play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Kind {
    #[error("a question with several right answers")]
    SeveralRight,
    #[error("a question with several gaps")]
    SeveralGaps,
    #[error("a short-answer question, which has no wrong options")]
    ShortAnswer,
    #[error("a numerical question")]
    Numerical,
    #[error("a matching question")]
    Matching,
    #[error("an essay question")]
    Essay,
    #[error("a description, which has no answers")]
    Description,
}

/// A fault of the whole file.
#[derive(Debug, thiserror::Error)]
pub(super) enum BankError {
    #[error("this is not a question bank in a form that Parlor reads")]
    UnknownFormat,
    #[error("there are no questions here")]
    Empty,
    /// It gives one of the reasons, for those who see no warnings.
    #[error("no question here can be played ({0})")]
    Unplayable(String),
    #[error("there are more questions than the limit of {}", thousands(*.0 as u64))]
    TooMany(usize),
    #[error("no row of headings names {0}")]
    NoHeading(&'static str),
    #[error("two columns are headed {}", quote(.0))]
    RepeatedHeading(String),
    #[error("this is not valid JSON: {0}")]
    Json(String),
    #[error("Open Trivia DB sent no questions, but the response code {0}")]
    Refused(i64),
    #[error("`{0}` takes {1}")]
    Call(&'static str, &'static str),
    #[error("a script makes one pack, but `pack` is called again")]
    SecondPack,
}

impl Fault for BankError {
    fn code(&self) -> &'static str {
        match self {
            Self::UnknownFormat => "unknown_format",
            Self::Empty | Self::Unplayable(_) | Self::Refused(_) => "no_questions",
            Self::NoHeading(_) | Self::RepeatedHeading(_) => "bad_headings",
            Self::TooMany(_) => "limit",
            Self::Json(_) => "json",
            Self::Call(..) | Self::SecondPack => "bad_declaration",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::UnknownFormat | Self::Empty => {
                "the simplest bank is a spreadsheet headed Question, A, B, C, D, Answer; \
                 YAML, GIFT and Aiken work too"
            }
            Self::Unplayable(_) => {
                "a question needs one right option and at least one wrong one; \
                 `parlor check` gives the reason for each"
            }
            Self::NoHeading(_) => {
                "put a row such as Question, A, B, C, D, Answer above the questions"
            }
            Self::TooMany(_) => "split it into smaller files",
            Self::RepeatedHeading(_) => "rename or remove one of them",
            Self::Json(_) => {
                "look for a missing comma, quote or bracket, or download the file again"
            }
            Self::Refused(5) => {
                "that means too many requests: wait a few seconds and download again"
            }
            Self::Refused(_) => "download again, asking for fewer questions or another category",
            Self::Call(..) => {
                "write `pack(\"name\")` and `question(#{ text: \"?\", options: [1, 2], answer: 1 })`"
            }
            Self::SecondPack => "give each pack a file of its own",
        };
        Some(help.into())
    }
}

/// A fault of one record, which is left out.
#[derive(Debug, thiserror::Error)]
pub(super) enum RecordError {
    #[error("the question has no right answer")]
    NoAnswer { how: &'static str },
    #[error("the answer {} is none of the options", quote(.0))]
    UnknownAnswer(String),
    #[error("the answer {} is ambiguous: it could mean option {by_place}, or the text of option {by_text}", quote(.written))]
    Ambiguous { written: String, by_place: Choice, by_text: Choice },
    #[error("{} is not a level", quote(.0))]
    Level(String),
    #[error("{problem}")]
    Layout { problem: &'static str, layout: &'static str },
}

impl Fault for RecordError {
    fn code(&self) -> &'static str {
        match self {
            Self::Ambiguous { .. } => "ambiguous_answer",
            _ => "bad_question",
        }
    }

    fn help(&self) -> Option<String> {
        match self {
            Self::NoAnswer { how: help } | Self::Layout { layout: help, .. } => {
                Some((*help).into())
            }
            Self::UnknownAnswer(written) if written == "0" => Some(
                "positions count from 1; if this file counts from 0, its other answers are off too"
                    .into(),
            ),
            Self::UnknownAnswer(_) => {
                Some("give the right option's letter, its position from 1, or its text".into())
            }
            Self::Ambiguous { by_place, by_text, .. } => Some(format!(
                "write the answers as letters: {} or {} here",
                by_place.letter(),
                by_text.letter()
            )),
            Self::Level(_) => Flaw::Level.help(),
        }
    }
}

/// Something that the author should know, though the file plays.
#[derive(Debug, thiserror::Error)]
pub(super) enum Lint {
    #[error("skipped {0}")]
    Skipped(Kind),
    #[error("the option {} is given twice, so the identical options were merged", quote(.0))]
    Merged(String),
    #[error("this question is repeated from line {0}")]
    Repeated(usize),
    #[error("{most} of {of} answers are in position {position}, and the options are not shuffled")]
    Predictable { most: usize, of: usize, position: Choice },
    #[error("{0} is not used")]
    Unused(String),
    #[error("the question needs a picture, which cannot be shown")]
    Picture,
    #[error("a new question seems to start here, with no `<` line before it")]
    Unterminated,
    #[error("{} not listed", count(*.0, "further problem"))]
    Unlisted(usize),
}

impl Fault for Lint {
    fn code(&self) -> &'static str {
        match self {
            Self::Skipped(_) => "skipped_question",
            Self::Merged(_) => "identical_options",
            Self::Repeated(_) => "repeated_question",
            Self::Predictable { .. } => "predictable_answers",
            Self::Unused(_) => "unused_text",
            Self::Picture => "picture",
            Self::Unterminated => "missing_separator",
            Self::Unlisted(_) => "more_problems",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Skipped(_) => "only single-answer choice and true/false questions play",
            Self::Merged(_) => "change or remove one of them",
            Self::Repeated(_) => "remove one, or reword it",
            Self::Predictable { .. } => "move some, or play with `--shuffle`",
            Self::Unused(_) => {
                "nothing needs doing, unless it was meant to be part of the questions"
            }
            Self::Picture => "describe it in words, or show it to the players yourself",
            Self::Unterminated => "end every question with a line that starts with `<`",
            Self::Unlisted(_) => "put these right, then check again",
        };
        Some(help.into())
    }
}
