//! What happens in a quiz, as JSON replies and the view are told of it.

use serde::{Serialize, Serializer};

use super::contest::Advice;
use super::ladder::Money;
use super::lesson;
use super::question::Choice;

/// A `turn` counts the questions of one game from 1, whoever they were put to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Started {
        pack: String,
        steps: usize,
        /// The ladder's own length, if the pack was too small for it.
        cut_from: Option<usize>,
        /// How many questions are of kinds that the ladder does not ask.
        others: usize,
    },
    /// `again` found too few new questions, and draws from all of them.
    AllSeen,
    /// An answer came before any question had been seen, and was not counted.
    AnswerNotSpent,
    Asked {
        turn: usize,
        player: String,
        level: usize,
        prize: Money,
        question: String,
        options: Vec<String>,
    },
    Advised(Advice),
    /// The audience lifeline has gone to the room.
    PollOpened {
        audience: usize,
    },
    Voted {
        player: String,
    },
    NoOneVoted,
    Undone {
        turn: usize,
        player: String,
    },
    Answered {
        turn: usize,
        player: String,
        chose: Choice,
        correct: Choice,
        right: bool,
        explanation: Option<String>,
        winnings: Money,
    },
    Walked {
        turn: usize,
        player: String,
        correct: Choice,
        explanation: Option<String>,
        winnings: Money,
    },
    /// The game is over. The scores are best first.
    Ended {
        scores: Vec<Score>,
    },
    Shown,
    /// The class that `start` had put aside is back.
    Returned,
    Ladder {
        currency: String,
        steps: Vec<Step>,
    },
    Packs {
        packs: Vec<Listing>,
    },
    Reviewed {
        wrong_only: bool,
        answers: Vec<Reviewed>,
    },
    Exported {
        file: String,
        questions: usize,
    },
    Results(Results),
    ResultsWritten {
        file: String,
        players: usize,
        questions: usize,
    },
    #[serde(untagged)]
    Lesson(lesson::Event),
}

impl Event {
    pub(super) fn is_start(&self) -> bool {
        matches!(self, Self::Started { .. } | Self::Lesson(lesson::Event::Started { .. }))
    }

    pub(super) fn of_lesson(events: Vec<lesson::Event>) -> Vec<Self> {
        events.into_iter().map(Self::Lesson).collect()
    }

    pub(super) fn is_ending(&self) -> bool {
        matches!(self, Self::Ended { .. } | Self::Lesson(lesson::Event::Ended { .. }))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Score {
    pub player: String,
    pub winnings: Money,
    pub right: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Step {
    pub prize: Money,
    pub safe: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Listing {
    pub name: String,
    /// None for a script, whose questions are made afresh for each game.
    pub questions: Option<usize>,
    pub categories: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Reviewed {
    pub turn: usize,
    pub player: String,
    pub question: String,
    /// Nothing for a pupil who gave no answer.
    pub chose: Option<String>,
    pub correct: String,
    pub right: bool,
    pub explanation: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Results {
    /// In order of play.
    #[serde(serialize_with = "by_name")]
    pub players: Vec<(String, Total)>,
    /// How many answers each of them gave.
    #[serde(skip)]
    pub answered: Vec<usize>,
    /// The hardest first.
    pub questions: Vec<Difficulty>,
}

fn by_name<S: Serializer>(totals: &[(String, Total)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(totals.iter().map(|(name, total)| (name, total)))
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Total {
    pub right: usize,
    pub asked: usize,
}

impl Total {
    /// To the nearest whole one, unless nothing was asked.
    pub fn percent(self) -> Option<usize> {
        (100 * self.right + self.asked / 2).checked_div(self.asked)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Difficulty {
    #[serde(skip)]
    pub place: Place,
    pub text: String,
    #[serde(skip)]
    pub solution: String,
    pub right: usize,
    pub answered: usize,
    /// How many players it was put to.
    #[serde(skip)]
    pub asked: usize,
}

/// The numbers that the screen gave a question, and a pair or a gap of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Place {
    pub question: usize,
    pub part: Option<usize>,
}

impl Difficulty {
    pub fn total(&self) -> Total {
        Total { right: self.right, asked: self.asked }
    }
}
