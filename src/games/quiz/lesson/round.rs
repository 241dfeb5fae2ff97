//! One question put to everyone, and the answers that it got.

use std::time::Duration;

use crate::games::quiz::ballot::Ballot;
use crate::games::quiz::question::{Graded, Verdict};
use crate::kernel::{Moment, Player};

/// What a right answer scores if it comes at once, or if the question is not timed.
const FULL_POINTS: u64 = 1000;

#[derive(Debug, Clone)]
pub(in crate::games::quiz) struct Round {
    /// Counted from 1 over the whole lesson.
    pub number: usize,
    /// The index of what it asks among the lesson's items.
    pub item: usize,
    pub opened: Moment,
    pub phase: Phase,
    /// A place for each pupil who was there. Those who came later stand at the end of the names.
    pub answers: Ballot<Answer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::games::quiz) enum Phase {
    Open { until: Option<Moment> },
    Closed,
}

#[derive(Debug, Clone)]
pub(in crate::games::quiz) struct Answer {
    pub graded: Graded,
    /// How long after the question it came.
    pub taken: Duration,
    /// Whether `accept` has overruled the grader.
    pub is_accepted: bool,
}

impl Answer {
    pub fn is_right(&self) -> bool {
        self.is_accepted || self.graded.verdict.is_right()
    }

    /// Whether it is wrong, but only just.
    pub fn is_near(&self) -> bool {
        !self.is_accepted && matches!(self.graded.verdict, Verdict::Near(_))
    }

    /// Full points, falling evenly to half of them at the time limit.
    pub fn points(&self, limit: Option<Duration>) -> u64 {
        let used = limit.map_or(0.0, |limit| self.taken.div_duration_f64(limit).min(1.0));
        let lost = (used * (FULL_POINTS / 2) as f64).round() as u64;
        if self.is_right() { FULL_POINTS - lost } else { 0 }
    }
}

impl Round {
    pub fn is_open(&self) -> bool {
        self.phase != Phase::Closed
    }

    pub fn is_right(&self, pupil: Player) -> bool {
        self.answers.of(pupil).is_some_and(Answer::is_right)
    }

    /// How many were right.
    pub fn right(&self) -> usize {
        self.answers.given().filter(|(_, answer)| answer.is_right()).count()
    }
}
