//! One question, whichever format it came from.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::Fault;

/// How many options a question may have.
pub(super) const OPTIONS: RangeInclusive<usize> = 2..=10;
/// The hardest level. The easiest is 1.
pub(super) const TOP_LEVEL: usize = 15;

/// An option's place. People, files and JSON count from 1, so only this type knows the index.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub(crate) struct Choice(usize);

impl Choice {
    pub(super) fn at(index: usize) -> Self {
        Self(index)
    }

    pub(super) fn index(self) -> usize {
        self.0
    }

    /// A position from 1, or a letter from A.
    pub(super) fn parse(text: &str) -> Option<Self> {
        Self::of_letter(text).or_else(|| Self::of_position(text))
    }

    pub(super) fn of_letter(text: &str) -> Option<Self> {
        match text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self(usize::from(letter.to_ascii_uppercase() - b'A')))
            }
            _ => None,
        }
    }

    pub(super) fn of_position(text: &str) -> Option<Self> {
        whole_number(text)?.try_into().ok()
    }

    pub(super) fn letter(self) -> char {
        ('A'..='Z').nth(self.0).unwrap_or('?')
    }
}

impl TryFrom<usize> for Choice {
    type Error = &'static str;

    fn try_from(position: usize) -> Result<Self, Self::Error> {
        position.checked_sub(1).map(Self).ok_or("options count from 1")
    }
}

impl From<Choice> for usize {
    fn from(choice: Choice) -> Self {
        choice.0 + 1
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        usize::from(*self).fmt(formatter)
    }
}

/// How hard a question is: one level, or a third of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Level {
    Easy,
    Medium,
    Hard,
    #[serde(untagged)]
    Exactly(u8),
}

impl Level {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let bands = [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];
        let band = bands.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        let number = || whole_number(text)?.try_into().ok().map(Self::Exactly);
        band.map(|(_, band)| band).or_else(number).filter(|level| level.exists())
    }

    /// The first and last step that it suits.
    pub fn span(self) -> (usize, usize) {
        match self {
            Self::Easy => (1, 5),
            Self::Medium => (6, 10),
            Self::Hard => (11, TOP_LEVEL),
            Self::Exactly(level) => (level.into(), level.into()),
        }
    }

    fn exists(self) -> bool {
        (1..=TOP_LEVEL).contains(&self.span().0)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Easy => formatter.write_str("easy"),
            Self::Medium => formatter.write_str("medium"),
            Self::Hard => formatter.write_str("hard"),
            Self::Exactly(level) => level.fmt(formatter),
        }
    }
}

/// A question as packs and saves spell it. Only those that pass [`Self::check`] reach a game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    pub text: String,
    pub options: Vec<String>,
    pub answer: Choice,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// The question's own word on shuffling its options, which outranks the pack's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shuffle: Option<bool>,
}

/// Why a question cannot be asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Flaw {
    #[error("the question has no text")]
    NoText,
    #[error("a question needs 2 to 10 different options, and this has {0}")]
    OptionCount(usize),
    #[error("option {0} is empty")]
    EmptyOption(Choice),
    #[error("the answer is option {answer}, but there are only {options}")]
    AnswerPastOptions { answer: Choice, options: usize },
    #[error("the level is not from 1 to {TOP_LEVEL}")]
    Level,
}

impl Fault for Flaw {
    fn code(&self) -> &'static str {
        "bad_question"
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::NoText => "write the question, or remove its options",
            Self::OptionCount(_) => "give the right option and from one to nine wrong ones",
            Self::EmptyOption(_) => "fill it in or remove it; in YAML, put `#` in quotes",
            Self::AnswerPastOptions { .. } => {
                "give the right option's position from 1, or its letter"
            }
            Self::Level => "write a number from 1 to 15, or easy, medium or hard",
        };
        Some(help.into())
    }
}

impl Question {
    pub fn new(text: impl Into<String>, options: Vec<String>, answer: Choice) -> Self {
        Self { text: text.into(), options, answer, ..Self::default() }
    }

    pub fn true_or_false(text: impl Into<String>, is_true: bool) -> Self {
        Self::new(text, vec!["True".into(), "False".into()], Choice(usize::from(!is_true)))
    }

    pub fn check(&self) -> Result<(), Flaw> {
        let options = self.options.len();
        if self.text.is_empty() {
            Err(Flaw::NoText)
        } else if !OPTIONS.contains(&options) {
            Err(Flaw::OptionCount(options))
        } else if let Some(index) = self.options.iter().position(String::is_empty) {
            Err(Flaw::EmptyOption(Choice(index)))
        } else if self.answer.0 >= options {
            Err(Flaw::AnswerPastOptions { answer: self.answer, options })
        } else if self.level.is_some_and(|level| !level.exists()) {
            Err(Flaw::Level)
        } else {
            Ok(())
        }
    }

    pub fn choices(&self) -> impl Iterator<Item = Choice> + use<> {
        (0..self.options.len()).map(Choice)
    }

    /// An option's text, which is empty if there is no such option.
    pub fn option(&self, choice: Choice) -> &str {
        self.options.get(choice.0).map_or("", String::as_str)
    }
}

/// Digits, perhaps with the `.0` that a spreadsheet or a script has put after them.
pub(super) fn whole_number(text: &str) -> Option<usize> {
    let (digits, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let is_whole =
        matches!(fraction, "0" | "00") && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_whole)
}

/// The option that has this text: exactly, or else the only one that differs just in case.
pub(super) fn find_option(options: &[impl AsRef<str>], text: &str) -> Option<Choice> {
    let exact = options.iter().position(|option| option.as_ref() == text);
    let loose = || {
        let mut alike =
            (0..options.len()).filter(|&index| same_words(options[index].as_ref(), text));
        alike.next().filter(|_| alike.next().is_none())
    };
    exact.or_else(loose).map(Choice)
}

/// Whether two texts differ at most in case.
pub(super) fn same_words(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

/// Whether a word is in a list that is written with spaces between its words.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
