//! What is settled when a game starts and never changes: who plays, for what, on which questions.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::deal::{Dealing, Order, deal};
use super::error::QuizError;
use super::event::Event;
use super::ladder::Ladder;
use super::pack::Pack;
use super::question::{Question, same_words};
use crate::base::diagnostic::Fault;
use crate::base::random::Random;
use crate::base::wording::{quote, suggest};

const MOST_NAMES: usize = 100;
const LONGEST_NAME: usize = 60;
/// Who plays when no one is named.
const SOLO: &str = "Player";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mode {
    #[default]
    Solo,
    /// Each climbs in turn, until they fall, walk or win.
    Players,
    /// They take questions in turn, and no one is knocked out.
    Teams,
}

impl Mode {
    pub fn noun(self) -> &'static str {
        if self == Self::Teams { "team" } else { "player" }
    }
}

/// At least one name, all of them different.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(super) struct Names(Vec<String>);

#[derive(Debug, thiserror::Error)]
pub(super) enum NameError {
    #[error("a name is missing")]
    Missing,
    #[error("{} is named twice", quote(.0))]
    Repeated(String),
    #[error("a name is longer than the limit of {LONGEST_NAME} characters")]
    TooLong,
    #[error("there are more names than the limit of {MOST_NAMES}")]
    TooMany,
}

impl Fault for NameError {
    fn code(&self) -> &'static str {
        "bad_names"
    }

    fn help(&self) -> Option<String> {
        Some(
            "write different names with only commas between, as in `Ann,Bo` or `\"Ann Lee,Bo\"`"
                .into(),
        )
    }
}

impl TryFrom<Vec<String>> for Names {
    type Error = NameError;

    fn try_from(names: Vec<String>) -> Result<Self, NameError> {
        let mut seen = HashSet::new();
        if names.len() > MOST_NAMES {
            Err(NameError::TooMany)
        } else if names.is_empty() || names.iter().any(String::is_empty) {
            Err(NameError::Missing)
        } else if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
            Err(NameError::TooLong)
        } else if let Some(name) = names.iter().find(|name| !seen.insert(name.to_lowercase())) {
            Err(NameError::Repeated(name.clone()))
        } else {
            Ok(Self(names))
        }
    }
}

impl Default for Names {
    fn default() -> Self {
        Self(vec![SOLO.into()])
    }
}

impl std::ops::Deref for Names {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.0
    }
}

/// What `quiz start` asks for.
#[derive(Debug, Default)]
pub(super) struct Wishes {
    pub mode: Mode,
    pub names: Names,
    pub ladder: Option<Ladder>,
    pub category: Option<String>,
    pub order: Order,
    pub auto: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Setup {
    pub pack: String,
    pub mode: Mode,
    pub names: Names,
    /// Whether the next question comes without `next`.
    pub auto: bool,
    pub ladder: Ladder,
    pub dealing: Dealing,
    /// One for each step of each contestant, with the options in the order shown.
    pub questions: Vec<Question>,
}

impl Setup {
    /// Deals a game from the pack called `name`.
    pub fn new(
        name: &str,
        pack: &Pack,
        wishes: Wishes,
        random: &mut Random,
    ) -> Result<(Self, Event), QuizError> {
        let Wishes { mode, names, ladder, category, order, auto } = wishes;
        let pool = match category {
            Some(category) => in_category(name, pack, category)?,
            None => pack.questions.iter().collect(),
        };
        let contestants = names.len();
        if pool.len() < contestants {
            let (questions, noun) = (pool.len(), mode.noun());
            return Err(QuizError::TooFewQuestions { questions, contestants, noun });
        }
        let whole = ladder.or_else(|| pack.ladder.clone()).unwrap_or_default();
        let whole_steps = whole.steps();
        let ladder = whole.cut(pool.len() / contestants);
        let steps = ladder.steps();
        let (questions, dealing) = deal(pack, pool, (whole_steps, contestants), order, random);
        let cut_from = (steps < whole_steps).then_some(whole_steps);
        let setup = Self { pack: name.into(), mode, names, auto, ladder, dealing, questions };
        Ok((setup, Event::Started { pack: name.into(), steps, cut_from }))
    }
}

fn in_category<'a>(
    name: &str,
    pack: &'a Pack,
    category: String,
) -> Result<Vec<&'a Question>, QuizError> {
    let is_in = |question: &&Question| {
        question.category.as_ref().is_some_and(|own| same_words(own, category.trim()))
    };
    let pool: Vec<&Question> = pack.questions.iter().filter(is_in).collect();
    if pool.is_empty() {
        let help = suggest(&category, pack.categories());
        return Err(QuizError::UnknownCategory { pack: name.into(), category, help });
    }
    Ok(pool)
}
