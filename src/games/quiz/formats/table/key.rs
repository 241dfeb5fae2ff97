//! Reads a sheet's answers, each of which may be a letter, a position or an option's text.
//!
//! With options `2, 4, 6` the answer `2` could be either of two. The rows that can be read in only
//! one way show which way the author writes; where they do not, no guess is made.

use crate::games::quiz::formats::error::{Kind, RecordError, Rejection};
use crate::games::quiz::formats::names_several;
use crate::games::quiz::question::{Choice, find_option, is_among, same_words};

/// The options that one answer cell could mean.
#[derive(Clone, Copy)]
pub(super) struct Readings {
    letter: Option<Choice>,
    position: Option<Choice>,
    text: Option<Choice>,
}

impl Readings {
    /// `options` has a cell for every option column, filled or not.
    pub fn of(answer: &str, options: &[&str]) -> Self {
        let is_filled =
            |choice: &Choice| options.get(choice.index()).is_some_and(|option| !option.is_empty());
        let label = label(answer);
        Self {
            letter: Choice::of_letter(label)
                .or_else(|| with_its_text(answer, options))
                .filter(is_filled),
            position: Choice::of_position(label).filter(is_filled),
            text: find_option(options, answer).filter(is_filled),
        }
    }
}

/// The bare letter or number in `(b)`, `Option B` or `2.`.
fn label(answer: &str) -> &str {
    let answer = match answer.split_once([' ', '_']) {
        Some((word, rest)) if is_among(&word.to_lowercase(), "option answer choice") => rest,
        _ => answer,
    };
    answer.trim_matches(['(', ')', '.', ':', ' '])
}

/// The option named by both its letter and its text, as in `B) Mars`.
fn with_its_text(answer: &str, options: &[&str]) -> Option<Choice> {
    let (letter, text) = answer.split_once([')', '.', ':', '-'])?;
    Choice::of_letter(letter.trim()).filter(|choice| {
        options.get(choice.index()).is_some_and(|option| same_words(option, text.trim()))
    })
}

/// The ways of answering that a sheet is known to use.
#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    letters: bool,
    positions: bool,
    texts: bool,
}

impl Habits {
    pub const POSITIONS: Self = Self { letters: false, positions: true, texts: false };

    pub fn learn(mut self, readings: Readings) -> Self {
        match (readings.letter, readings.position, readings.text) {
            (Some(_), _, None) => self.letters = true,
            (_, Some(_), None) => self.positions = true,
            (None, None, Some(_)) => self.texts = true,
            _ => {}
        }
        self
    }

    pub fn resolve(self, readings: Readings, answer: &str) -> Result<Choice, Rejection> {
        let Readings { letter, position, text } = readings;
        let is_habit = if letter.is_some() { self.letters } else { self.positions };
        match (letter.or(position), text) {
            (Some(by_place), Some(by_text)) if by_place != by_text => {
                match (is_habit, self.texts) {
                    (true, false) => Ok(by_place),
                    (false, true) => Ok(by_text),
                    // Letters are what `convert` writes and what the help below advises, so they must hold.
                    (false, false) if letter.is_some() => Ok(by_place),
                    _ => {
                        Err(RecordError::Ambiguous { written: answer.into(), by_place, by_text }
                            .into())
                    }
                }
            }
            // A template's `1,3` lists two options, even if a third reads "1,3".
            (None, Some(_)) if self.positions && !self.texts && names_several(answer) => {
                Err(Kind::SeveralRight.into())
            }
            (Some(choice), _) | (None, Some(choice)) => Ok(choice),
            (None, None) if names_several(answer) => Err(Kind::SeveralRight.into()),
            (None, None) => Err(RecordError::UnknownAnswer(answer.into()).into()),
        }
    }
}
