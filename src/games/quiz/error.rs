//! Why a quiz command is refused.

use super::question::Choice;
use crate::base::diagnostic::Fault;
use crate::base::wording::{count, either, quote};

#[derive(Debug, thiserror::Error)]
pub(super) enum QuizError {
    #[error("no quiz has begun")]
    NotBegun,
    #[error("this quiz is over")]
    Over,
    #[error("this question is still open")]
    StillAsking { open: Vec<Choice>, may_walk: bool },
    #[error("no question is open")]
    NotAsking,
    #[error("there is no option {}", quote(.typed))]
    NoSuchOption { typed: String, open: Vec<Choice>, meant: Option<Choice> },
    #[error("option {choice} was removed by `fifty`")]
    Removed { choice: Choice, open: Vec<Choice> },
    #[error("teams do not walk away")]
    TeamsStay,
    #[error("`{name}` has been used already")]
    Spent { name: &'static str, left: Vec<&'static str> },
    #[error("`fifty` needs more than two options")]
    OnlyTwo,
    #[error("there is no pack or file {}", quote(.name))]
    UnknownPack { name: String, help: String },
    #[error("{} has no category {}", quote(.pack), quote(.category))]
    UnknownCategory { pack: String, category: String, help: String },
    #[error("{} cannot be shared among {}", count(*.questions, "question"), count(*.contestants, .noun))]
    TooFewQuestions { questions: usize, contestants: usize, noun: &'static str },
}

impl Fault for QuizError {
    fn code(&self) -> &'static str {
        match self {
            Self::NotBegun => "not_begun",
            Self::Over => "game_over",
            Self::StillAsking { .. } => "question_open",
            Self::NotAsking => "no_question_open",
            Self::NoSuchOption { .. } => "no_such_option",
            Self::Removed { .. } => "option_removed",
            Self::TeamsStay => "cannot_walk",
            Self::Spent { .. } => "lifeline_used",
            Self::OnlyTwo => "too_few_options",
            Self::UnknownPack { .. } => "unknown_pack",
            Self::UnknownCategory { .. } => "unknown_category",
            Self::TooFewQuestions { .. } => "too_few_questions",
        }
    }

    fn help(&self) -> Option<String> {
        let answers =
            |open: &[Choice]| either(open.iter().map(|choice| format!("`answer {choice}`")));
        Some(match self {
            Self::NotBegun => "`quiz start` begins one".into(),
            Self::Over => {
                "`quiz start` begins another, and `quiz review` goes over this one".into()
            }
            Self::StillAsking { open, may_walk } => {
                format!("type {}{}", answers(open), if *may_walk { ", or `walk` away" } else { "" })
            }
            Self::NotAsking => "`quiz next` shows the next one".into(),
            Self::NoSuchOption { meant: Some(choice), .. } => {
                format!("options go by number or letter: type `answer {choice}`")
            }
            Self::NoSuchOption { open, .. } | Self::Removed { open, .. } => {
                format!("type {}", answers(open))
            }
            Self::TeamsStay => "a wrong answer costs a team nothing, so take a guess".into(),
            Self::Spent { left, .. } if left.is_empty() => "no lifelines are left".into(),
            Self::Spent { left, .. } => {
                format!("try {}", either(left.iter().map(|name| quote(name))))
            }
            Self::OnlyTwo => "it is not spent, so keep it for a later question".into(),
            Self::UnknownPack { help, .. } | Self::UnknownCategory { help, .. } => help.clone(),
            Self::TooFewQuestions { noun, .. } => format!("add questions, or name fewer {noun}s"),
        })
    }
}
