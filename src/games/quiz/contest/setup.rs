//! What is settled when a game starts and never changes: who plays, for what, on which questions.

use serde::{Deserialize, Serialize};

use crate::games::quiz::deal::{Dealing, Order, deal};
use crate::games::quiz::error::QuizError;
use crate::games::quiz::ladder::Ladder;
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::{ChoiceQuestion, Question};

use crate::base::random::Random;
use crate::kernel::{NameLimits, Players};

pub(in crate::games::quiz) const NAMES: NameLimits = NameLimits { most: 100, longest: 60 };

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::games::quiz) enum Mode {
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
pub(in crate::games::quiz) struct Options {
    pub mode: Mode,
    pub names: Players,
    pub ladder: Option<Ladder>,
    /// The most steps.
    pub count: Option<usize>,
    pub order: Order,
    pub auto: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::games::quiz) struct Setup {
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
    /// Deals a game from `pool`, which is choice questions of the pack called `name`.
    /// It also gives the ladder's own length, if the pool was too small for that.
    pub fn new(
        name: &str,
        pack: &Pack,
        pool: Vec<&Question>,
        options: Options,
        random: &mut Random,
    ) -> Result<(Self, Option<usize>), QuizError> {
        let Options { mode, names, ladder, count, order, auto } = options;
        let contestants = names.len();
        if pool.len() < contestants {
            let (questions, noun) = (pool.len(), mode.noun());
            return Err(QuizError::TooFewQuestions { questions, contestants, noun });
        }
        let whole = ladder.or_else(|| pack.ladder.clone()).unwrap_or_default();
        let whole = whole.cut(count.unwrap_or(usize::MAX));
        let whole_steps = whole.steps();
        let ladder = whole.cut(pool.len() / contestants);
        let cut_from = (ladder.steps() < whole_steps).then_some(whole_steps);
        let (questions, dealing) = deal(pack, pool, (whole_steps, contestants), order, random);
        Ok((Self { pack: name.into(), mode, names, auto, ladder, dealing, questions }, cut_from))
    }
}
