//! What is settled when a game starts and never changes: who plays, for what, on which questions.

use serde::{Deserialize, Serialize};

use super::deal::{Dealing, Order, deal};
use super::error::QuizError;
use super::event::Event;
use super::ladder::Ladder;
use super::pack::Pack;
use super::question::{ChoiceQuestion, Question, same_words};

use crate::base::random::Random;
use crate::base::wording::suggest;
use crate::kernel::{NameLimits, Players};

pub(super) const NAMES: NameLimits = NameLimits { most: 100, longest: 60 };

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

/// What `quiz start` asks for.
#[derive(Debug, Default)]
pub(super) struct Options {
    pub mode: Mode,
    /// Nothing for someone who plays alone.
    pub names: Option<Players>,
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
    pub names: Players,
    /// Whether the next question comes without `next`.
    pub auto: bool,
    pub ladder: Ladder,
    pub dealing: Dealing,
    /// One for each step of each contestant, with the options in the order shown.
    pub questions: Vec<ChoiceQuestion>,
}

impl Setup {
    /// Deals a game from the pack called `name`.
    pub fn new(
        name: &str,
        pack: &Pack,
        options: Options,
        random: &mut Random,
    ) -> Result<(Self, Event), QuizError> {
        let Options { mode, names, ladder, category, order, auto } = options;
        let mut pool = match category {
            Some(category) => in_category(name, pack, category)?,
            None => pack.questions.iter().collect(),
        };
        pool.retain(|question| question.is_choice());
        let names = names.unwrap_or_else(|| Players::fixed(&[Players::SOLO]));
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
