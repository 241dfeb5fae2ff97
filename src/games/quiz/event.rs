//! What happens in a quiz, as JSON replies and the view are told of it.

use serde::Serialize;

use super::ladder::Money;
use super::lifeline::Advice;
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
    },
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
    pub chose: String,
    pub correct: String,
    pub right: bool,
    pub explanation: Option<String>,
}
