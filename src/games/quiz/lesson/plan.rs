//! What is settled when a lesson starts: how it is played, and its questions in order.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::quiz::question::{Part, Question};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::games::quiz) enum Format {
    /// One learner, whose misses come back at the end.
    Practice,
    /// Everyone answers each question once.
    Class {
        /// How long a question stays open.
        time: Option<Duration>,
        /// Whether the pupils are the people in the room, who may come and go.
        takes_room: bool,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::games::quiz) struct Plan {
    pub pack: String,
    pub format: Format,
    /// Whether the next question comes without `next`.
    pub auto: bool,
    /// With their options in the order shown.
    pub questions: Vec<Question>,
}

/// One thing to answer, for one mark: a question, or one pair or gap of a question.
#[derive(Debug)]
pub(in crate::games::quiz) struct Item {
    pub part: Part,
    /// The index of its question in the plan.
    pub question: usize,
    /// Which of that question's parts it is, from 1, and how many there are.
    pub place: (usize, usize),
}

impl Plan {
    pub fn items(&self) -> Vec<Item> {
        let mut items = Vec::with_capacity(self.questions.len());
        for (index, question) in self.questions.iter().enumerate() {
            let parts = question.parts();
            let count = parts.len();
            let item = |(number, part)| Item { part, question: index, place: (number, count) };
            items.extend((1..).zip(parts).map(item));
        }
        items
    }

    pub fn is_practice(&self) -> bool {
        self.format == Format::Practice
    }

    pub fn takes_room(&self) -> bool {
        matches!(self.format, Format::Class { takes_room: true, .. })
    }

    pub fn time(&self) -> Option<Duration> {
        match self.format {
            Format::Class { time, .. } => time,
            Format::Practice => None,
        }
    }
}
