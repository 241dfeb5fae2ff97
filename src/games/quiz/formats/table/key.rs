//! Reads a sheet's answers, each of which may be a letter, a position or an option's text.
//!
//! With options `2, 4, 6` the answer `2` could be either of two. The rows that can be read in only
//! one way show which way the author writes; where they do not, no guess is made.

use super::headings::bare;
use crate::games::quiz::formats::error::{Kind, RecordError, Rejection};
use crate::games::quiz::formats::lines::names_several;
use crate::games::quiz::question::{Choice, find_option, is_among, same_words};

/// The two options of a question that is answered by one of them alone.
const VERDICTS: [[&str; 2]; 10] = [
    ["True", "False"],
    ["Yes", "No"],
    ["Igaz", "Hamis"],
    ["Igen", "Nem"],
    ["Adevărat", "Fals"],
    ["Wahr", "Falsch"],
    ["Ja", "Nein"],
    ["Verdadero", "Falso"],
    ["Vrai", "Faux"],
    ["Oui", "Non"],
];

/// The options that an answer such as `TRUE`, `F` or `nein` implies, and which of them it is.
pub(super) fn verdict(answer: &str) -> Option<([&'static str; 2], Choice)> {
    let answer = bare(answer);
    let word = match answer.as_str() {
        "t" => "true",
        "f" => "false",
        word => word,
    };
    VERDICTS.into_iter().find_map(|pair| {
        Some((pair, Choice::at(pair.iter().position(|option| bare(option) == word)?)))
    })
}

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
            text: find_option(options, answer).or_else(|| alike(answer, options)).filter(is_filled),
        }
    }

    pub fn is_empty(self) -> bool {
        self.letter.or(self.position).or(self.text).is_none()
    }
}

/// The one option that is the answer in another form: `50%` for `0.5`, or `True` for `T`.
fn alike(answer: &str, options: &[&str]) -> Option<Choice> {
    if let (Some(_), [first, second, rest @ ..]) = (Choice::of_letter(answer), options)
        && same_words(first, "true")
        && same_words(second, "false")
        && rest.iter().all(|option| option.is_empty())
    {
        return verdict(answer).map(|(_, choice)| choice);
    }
    let wanted = Some(number(answer)?.to_bits());
    let mut equal =
        (0..options.len()).filter(|&at| number(options[at]).map(f64::to_bits) == wanted);
    equal.next().filter(|_| equal.next().is_none()).map(Choice::at)
}

/// The value of a decimal or a percentage. Whole numbers are left alone, since they may be positions.
fn number(text: &str) -> Option<f64> {
    match text.strip_suffix('%') {
        Some(percent) => format!("{}e-2", percent.trim_end()).parse().ok(),
        None if text.contains('.') && Choice::of_position(label(text)).is_none() => {
            text.parse().ok()
        }
        None => None,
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
