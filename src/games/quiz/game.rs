//! A quiz in play: a climb of the ladder or a lesson, and what it keeps of the games before it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::contest::{self, Contest, Mode, SavedTurn, Setup};
use super::event::Event;
use super::lesson::Lesson;
use super::series::{Recipe, Series, fingerprint};
use crate::kernel::{
    Action, Inconsistent, Moment, Player, Players, RoomChange, Standing, Status, Viewer,
};

#[derive(Debug, Clone)]
pub(super) struct Quiz {
    pub way: Way,
    pub series: Arc<Series>,
}

#[derive(Debug, Clone)]
pub(super) enum Way {
    Ladder(Contest),
    Lesson(Lesson),
}

impl Quiz {
    pub fn new(way: Way, series: Arc<Series>) -> Self {
        Self { way, series }
    }

    pub fn is_marked_class(&self) -> bool {
        self.lesson().is_some_and(|lesson| {
            !lesson.plan.is_practice() && lesson.marked_rounds().next().is_some()
        })
    }

    pub fn contest(&self) -> Option<&Contest> {
        if let Way::Ladder(contest) = &self.way { Some(contest) } else { None }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Way::Lesson(lesson) = &self.way { Some(lesson) } else { None }
    }

    /// Whether its one player has no name, and so is spoken to as "you".
    pub fn is_solo(&self) -> bool {
        match &self.way {
            Way::Ladder(contest) => contest.setup.mode == Mode::Solo,
            Way::Lesson(lesson) => lesson.plan.is_practice(),
        }
    }

    /// Each name with its money or points, and its right answers, in order of play.
    pub fn scores(&self) -> Vec<(&str, u64, usize)> {
        match &self.way {
            Way::Ladder(contest) => {
                let scores = contest.setup.names.iter().zip(contest.scores());
                scores.map(|((_, name), score)| (name, score.winnings, score.right)).collect()
            }
            Way::Lesson(lesson) => {
                let tallies = lesson.names.iter().map(|it| (it.1, lesson.standings().of(it.0)));
                tallies.map(|(name, tally)| (name, tally.points, tally.right)).collect()
            }
        }
    }

    /// Each name's score over this game and those that `again` has followed on from.
    pub fn totals(&self) -> impl Iterator<Item = (&str, u64)> {
        let scores = self.scores().into_iter();
        scores.map(|(name, score, _)| (name, score.saturating_add(self.series.earlier_score(name))))
    }

    /// The fingerprints of the questions that have been put.
    pub fn asked(&self) -> Vec<u64> {
        match &self.way {
            Way::Ladder(contest) => {
                let questions = contest.turns().map(|turn| contest.question(turn));
                questions.map(|question| fingerprint(&question.clone().widened())).collect()
            }
            Way::Lesson(lesson) => {
                let reached = lesson.rounds().map(|round| lesson.item(round).question + 1).max();
                lesson.plan.questions[..reached.unwrap_or(0)].iter().map(fingerprint).collect()
            }
        }
    }

    pub fn follow(&mut self, change: RoomChange, now: Moment) -> Vec<Event> {
        match &mut self.way {
            Way::Ladder(contest) => contest.hear(change).into_iter().collect(),
            Way::Lesson(lesson) => {
                if let RoomChange::Renamed { from, to } = change
                    && lesson.plan.takes_room()
                {
                    Arc::make_mut(&mut self.series).rename(from, to);
                }
                Event::of_lesson(lesson.hear(change, now))
            }
        }
    }

    fn standing(&self) -> &dyn Standing {
        match &self.way {
            Way::Ladder(contest) => contest,
            Way::Lesson(lesson) => lesson,
        }
    }
}

impl Standing for Quiz {
    fn status(&self) -> Status {
        self.standing().status()
    }

    fn players(&self) -> &Players {
        self.standing().players()
    }

    fn to_move(&self) -> Vec<Player> {
        self.standing().to_move()
    }

    fn may_move(&self, player: Player) -> bool {
        self.standing().may_move(player)
    }

    fn why_not(&self, player: Player) -> Option<&'static str> {
        self.standing().why_not(player)
    }

    fn payoff(&self, player: Player) -> Number {
        self.standing().payoff(player)
    }

    fn actions(&self, viewer: Viewer) -> Vec<Action> {
        self.standing().actions(viewer)
    }

    fn brief(&self) -> Option<String> {
        self.standing().brief()
    }

    fn deadline(&self) -> Option<Moment> {
        self.standing().deadline()
    }

    fn verb_for_words(&self) -> Option<&str> {
        self.standing().verb_for_words()
    }

    fn on_empty_line(&self) -> Option<&str> {
        self.standing().on_empty_line()
    }
}

/// A save has a ladder's `setup` and `turns`, or else a `lesson`. Format 1 had only the first two.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Saved {
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Arc<Setup>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    turns: Vec<SavedTurn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<Lesson>,
    series: Option<Arc<Series>>,
}

impl From<&Quiz> for Saved {
    fn from(quiz: &Quiz) -> Self {
        Self {
            setup: quiz.contest().map(|contest| Arc::clone(&contest.setup)),
            turns: quiz.contest().map(contest::save).unwrap_or_default(),
            lesson: quiz.lesson().cloned(),
            series: Some(Arc::clone(&quiz.series)),
        }
    }
}

impl TryFrom<Saved> for Quiz {
    type Error = Inconsistent;

    fn try_from(Saved { setup, turns, lesson, series }: Saved) -> Result<Self, Inconsistent> {
        match (setup, lesson, series) {
            (Some(setup), None, series) => {
                let series =
                    series.unwrap_or_else(|| Series::new(Recipe::of_ladder(&setup)).into());
                Ok(Self::new(Way::Ladder(contest::restore(setup, turns)?), series))
            }
            (None, Some(lesson), Some(series)) if turns.is_empty() => {
                Ok(Self::new(Way::Lesson(lesson), series))
            }
            _ => Err(Inconsistent("the quiz is neither a ladder nor a lesson".into())),
        }
    }
}
