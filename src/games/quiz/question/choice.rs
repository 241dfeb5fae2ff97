//! An option's place, and the ways in which people name one.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An option's place. People, files and JSON count from 1, so only this type knows the index.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub(crate) struct Choice(usize);

impl Choice {
    pub fn at(index: usize) -> Self {
        Self(index)
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// A position from 1, or a letter from A.
    pub fn parse(text: &str) -> Option<Self> {
        Self::of_letter(text).or_else(|| Self::of_position(text))
    }

    pub fn of_letter(text: &str) -> Option<Self> {
        match text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self(usize::from(letter.to_ascii_uppercase() - b'A')))
            }
            _ => None,
        }
    }

    pub fn of_position(text: &str) -> Option<Self> {
        whole_number(text)?.try_into().ok()
    }

    pub fn letter(self) -> char {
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

/// Digits, perhaps with the `.0` that a spreadsheet or a script has put after them.
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let (digits, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let is_whole =
        matches!(fraction, "0" | "00") && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_whole)
}

/// The option that has this text: exactly, or else the only one that differs just in case.
pub(crate) fn find_option(options: &[impl AsRef<str>], text: &str) -> Option<Choice> {
    let exact = options.iter().position(|option| option.as_ref() == text);
    let loose = || {
        let mut alike =
            (0..options.len()).filter(|&index| same_words(options[index].as_ref(), text));
        alike.next().filter(|_| alike.next().is_none())
    };
    exact.or_else(loose).map(Choice)
}

/// Whether two texts differ at most in case.
pub(crate) fn same_words(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

/// Whether a word is in a list that is written with spaces between its words.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
