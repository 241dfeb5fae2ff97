//! What can be wrong with a question bank, or with one record of it.
//!
//! No message gives away an answer, since they are shown to the class as a quiz starts.

use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::wording::{quote, thousands};
use crate::games::quiz::question::{Choice, Flaw};
use crate::kernel::AnswerStyle;

/// Why a record gives no question.
#[derive(Debug, Clone)]
pub(super) enum Rejection {
    /// It is sound, but of a kind that the quiz cannot ask.
    Skipped(Unplayed),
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

impl From<Unplayed> for Rejection {
    fn from(kind: Unplayed) -> Self {
        Self::Skipped(kind)
    }
}

/// The kinds of question that do not play.
#[derive(Debug, Clone, thiserror::Error)]
pub(super) enum Unplayed {
    #[error("an essay question")]
    Essay,
    #[error("a description that no question of its category follows")]
    Description,
    #[error("a question with things to drag onto a picture")]
    Dragging,
    #[error("a numerical question with several right ranges")]
    SeveralRanges,
    #[error("a short answer with wrong answers that its right pattern would let through")]
    Exceptions,
    #[error("a question whose answer lists every option, as if to put them in order")]
    Ordering,
    #[error("a question with pairs to match inside a gap")]
    PairsInGap,
    #[error("a calculated question with a formula that cannot be worked out")]
    Formula,
    #[error("a question of the type {}", quote(.0))]
    Other(String),
}

/// A fault of the whole file.
#[derive(Debug, thiserror::Error)]
pub(super) enum BankError {
    #[error("this is not a question bank in a form that Parlor reads")]
    UnknownFormat,
    #[error("there are no questions here")]
    Empty,
    /// It gives one of the reasons, for those who see no warnings.
    #[error("no question here can be played ({reason})")]
    Unplayable { reason: String, help: Option<String> },
    #[error("there are more questions than the limit of {}", thousands(*.0 as u64))]
    TooMany(usize),
    #[error("no row of headings names {0}")]
    NoHeading(&'static str),
    #[error("two columns are headed {}", quote(.0))]
    RepeatedHeading(String),
    #[error("the headings {} and {} seem to mean the same", quote(.0), quote(.1))]
    Clash(String, String),
    #[error("no object here has fields for a question and its answer")]
    NoObjects,
    #[error("there are no cards here, with a front and a back")]
    NoCards,
    #[error("some answers count the options from 0, and others from 1")]
    MixedCounting,
    #[error("the answers are numbers, and none shows whether the options count from 0 or from 1")]
    UnknownCounting,
    #[error("only one answer is 0, so it may be a slip in a file that counts the options from 1")]
    LoneZero,
    #[error("there are no headings, and nothing shows which answers are right")]
    Keyless,
    #[error("the answers are in code, to keep them from being read")]
    Coded,
    #[error("this XML cannot be read: {0}")]
    Xml(String),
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
            Self::Empty
            | Self::Unplayable { .. }
            | Self::Refused(_)
            | Self::NoObjects
            | Self::Coded
            | Self::NoCards => "no_questions",
            Self::NoHeading(_) | Self::Keyless | Self::RepeatedHeading(_) | Self::Clash(..) => {
                "bad_headings"
            }
            Self::MixedCounting | Self::UnknownCounting | Self::LoneZero => "ambiguous_answer",
            Self::Xml(_) => "xml",
            Self::TooMany(_) => "limit",
            Self::Json(_) => "json",
            Self::Call(..) | Self::SecondPack => "bad_declaration",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::UnknownFormat | Self::Empty => {
                "the simplest bank is a spreadsheet headed Question, A, B, C, D, Answer; \
                 YAML, JSON, GIFT, Moodle XML, Aiken and Markdown work too; `--cards` plays a vocabulary list"
            }
            Self::Unplayable { help, .. } => return help.clone(),
            Self::NoHeading(_) => {
                "put a row such as Question, A, B, C, D, Answer above the questions; or name the \
                 columns, as in `--columns text=1,options=2-5,answer=6` or `--columns text=1,answer=2,wrong=3-5`; \
                 `--cards` plays a vocabulary list"
            }
            Self::NoObjects => {
                "give each question fields such as `question`, `options` and `answer`"
            }
            Self::NoCards => {
                "write a word and its meaning on each line, with a tab, comma or ` - ` between them"
            }
            Self::MixedCounting | Self::UnknownCounting | Self::LoneZero => {
                "add `--answers from-0` if the first option is 0, or `--answers position` if it is 1"
            }
            Self::Keyless => {
                "add `--answers first`, if the first option is always the right one; or head the \
                 columns, as in Question, A, B, C, D, Answer"
            }
            Self::Coded => "ask its author for a copy with the answers in plain text",
            Self::Xml(_) => "export the questions from Moodle again, as Moodle XML",
            Self::TooMany(_) => "split it into smaller files",
            Self::RepeatedHeading(_) | Self::Clash(..) => {
                "rename one of them, or name the columns with `--columns`"
            }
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
    #[error("the answer is none of the options")]
    UnknownAnswer,
    #[error("the answer is ambiguous: it is one option's {}, and another's text", place(*.0))]
    Ambiguous(AnswerStyle),
    #[error("the answer is not the option that is marked")]
    Contradicted,
    #[error("two answers are given, and they are different options")]
    TwoAnswers,
    #[error("the answer is not a number")]
    NotANumber,
    #[error("a cell's formula has failed, or has no saved value")]
    Unsaved,
    #[error("a `{kind}` question has no `{field}`")]
    Foreign { field: &'static str, kind: &'static str },
    #[error("the answer's fields cannot be read: {0}")]
    Fields(String),
    #[error("{} is not a level", quote(.0))]
    Level(String),
    #[error("{problem}")]
    Layout { problem: &'static str, layout: &'static str },
}

impl Fault for RecordError {
    fn code(&self) -> &'static str {
        match self {
            Self::Ambiguous(_) => "ambiguous_answer",
            Self::Unsaved => "unsaved_formula",
            _ => "bad_question",
        }
    }

    fn help(&self) -> Option<String> {
        match self {
            Self::NoAnswer { how: help } | Self::Layout { layout: help, .. } => {
                Some((*help).into())
            }
            Self::UnknownAnswer => {
                Some("give the right option's letter, its position from 1, or its text".into())
            }
            Self::Ambiguous(style) => {
                Some(format!("add `--answers {}` or `--answers text`", style.name()))
            }
            Self::Contradicted | Self::TwoAnswers => Some("correct the one or the other".into()),
            Self::NotANumber => Some("write it with digits, such as `3.14`".into()),
            Self::Unsaved => Some(
                "open the workbook in a spreadsheet program, mend any error, and save it".into(),
            ),
            Self::Foreign { .. } => Some("remove it, or change `kind`".into()),
            Self::Fields(_) => Some("write them as a question's fields are written in YAML".into()),
            Self::Level(_) => Flaw::Level.help(),
        }
    }
}

fn place(style: AnswerStyle) -> &'static str {
    if style == AnswerStyle::Letter { "letter" } else { "number" }
}

/// Something that the author should know, though the file plays.
#[derive(Debug, thiserror::Error)]
pub(super) enum Lint {
    #[error("skipped {0}")]
    Skipped(Unplayed),
    #[error("an option is given twice, so the identical options were merged")]
    Merged,
    #[error("the answer is read as an option's {}, but it is also another option's text", place(*.0))]
    ReadAsPlace(AnswerStyle),
    #[error("some answers are 0, so all are read as counting the options from 0")]
    FromZero,
    #[error("no answer is 0 or the last option's number, so they are taken to count from 1")]
    FromOne,
    #[error("by {}, the answers count the options from {}", .0, u8::from(*.1 == AnswerStyle::Position))]
    Counted(&'static str, AnswerStyle),
    #[error("the answers are not among the options, so each is added as the right one")]
    AnswersApart,
    #[error("the columns are taken to be `{0}`, from what they hold")]
    Guessed(String),
    #[error("the question, its options and its answer are told apart by what they hold")]
    GuessedParts,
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
    #[error("an answer earns part of the marks, but here each earns all or none")]
    PartMarks,
}

impl Fault for Lint {
    fn code(&self) -> &'static str {
        match self {
            Self::Skipped(_) => "skipped_question",
            Self::Merged => "identical_options",
            Self::Repeated(_) => "repeated_question",
            Self::Predictable { .. } => "predictable_answers",
            Self::Unused(_) => "unused_text",
            Self::Picture => "picture",
            Self::Unterminated => "missing_separator",
            Self::PartMarks => "part_marks",
            Self::ReadAsPlace(_) => "ambiguous_answer",
            Self::FromZero | Self::FromOne | Self::Counted(..) => "answer_counting",
            Self::AnswersApart | Self::Guessed(_) | Self::GuessedParts => "guessed_columns",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Skipped(_) => "choice, multi, typed, number, match and gaps questions play",
            Self::Merged => "change or remove one of them",
            Self::Repeated(_) => "remove one, or reword it",
            Self::Predictable { .. } => "move some, or play with `--shuffle`",
            Self::Unused(_) => {
                "nothing needs doing, unless it was meant to be part of the questions"
            }
            Self::PartMarks => "marks may differ from Moodle's, in this question and any like it",
            Self::Picture => "describe it in words, or show it to the players yourself",
            Self::Unterminated => "end every question with a line that starts with `<`",
            Self::ReadAsPlace(_) => "if the text was meant, add `--answers text`",
            Self::FromZero | Self::Counted(_, AnswerStyle::FromZero) => {
                "if they count from 1, add `--answers position`"
            }
            Self::FromOne | Self::Counted(..) => "if they count from 0, add `--answers from-0`",
            Self::GuessedParts => "`parlor convert` shows how they were read",
            Self::AnswersApart | Self::Guessed(_) => {
                "if that is wrong, name the columns with `--columns`"
            }
        };
        Some(help.into())
    }
}
