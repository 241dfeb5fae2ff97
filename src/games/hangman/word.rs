//! What may be hidden, and how much of it a set of guesses shows.

use unicode_normalization::char::is_combining_mark;

use crate::base::diagnostic::Fault;

use super::letters::{Accents, canonical, is_letter};
use crate::base::harmless::is_harmful;
use crate::content::text::nfc;

/// The most characters in a word or phrase.
pub(super) const LONGEST: usize = 200;
/// What stands in a pattern for a letter that has not been guessed.
pub(super) const BLANK: char = '_';
/// What a phrase may have beside letters and digits.
const PUNCTUATION: &str = " -'.,!?:&\"()¡¿·…“”„«»";

/// Text on one line, in NFC, with single spaces and without the invisible marks of pasted text.
pub(super) fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for part in text.split_whitespace() {
        tidy.extend([if tidy.is_empty() { "" } else { " " }, part]);
    }
    if tidy.is_ascii() {
        return tidy;
    }
    tidy.retain(|character| !matches!(character, '\u{ad}' | '\u{200b}' | '\u{feff}'));
    nfc(&tidy).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text as a word to be guessed, if it can be one.
pub(super) fn playable(text: &str) -> Result<String, WordError> {
    let word = tidy(text);
    let is_allowed = |character: char| {
        character.is_alphanumeric()
            || is_combining_mark(character)
            || PUNCTUATION.contains(canonical(character))
    };
    match word.chars().find(|&character| !is_allowed(character)) {
        Some(character) if is_harmful(character) => Err(WordError::Control),
        Some(sign) => Err(WordError::Sign(sign)),
        None if !word.contains(is_letter) => Err(WordError::NoLetters),
        None if word.chars().count() > LONGEST => Err(WordError::TooLong),
        None => Ok(word),
    }
}

pub(super) fn letters(word: &str) -> impl DoubleEndedIterator<Item = char> {
    word.chars().filter(|&character| is_letter(character))
}

/// The letters that have been guessed, as keys, in the order in which they were.
#[derive(Debug, Clone)]
pub(super) struct Guessed {
    pub accents: Accents,
    pub keys: Vec<char>,
}

impl Guessed {
    pub fn nothing(accents: Accents) -> Self {
        Self { accents, keys: Vec::new() }
    }

    /// A word's first and last letters.
    pub fn ends_of(word: &str, accents: Accents) -> Self {
        let ends = [letters(word).next(), letters(word).next_back()];
        let mut keys: Vec<char> = ends.into_iter().flatten().map(|end| accents.key(end)).collect();
        keys.dedup();
        Self { accents, keys }
    }

    pub fn hides(&self, character: char) -> bool {
        is_letter(character) && !self.keys.contains(&self.accents.key(character))
    }

    pub fn solves(&self, word: &str) -> bool {
        !word.chars().any(|character| self.hides(character))
    }

    /// The word as the player sees it.
    pub fn pattern(&self, word: &str) -> impl Iterator<Item = char> {
        word.chars().map(|character| if self.hides(character) { BLANK } else { character })
    }

    /// How many letters of a word one guess uncovers.
    pub fn occurrences(&self, key: char, word: &str) -> usize {
        letters(word).filter(|&letter| self.accents.key(letter) == key).count()
    }
}

/// Why text cannot be played. It never repeats the text, which may have been typed unseen.
#[derive(Debug, thiserror::Error)]
pub(super) enum WordError {
    #[error("a word needs at least one letter")]
    NoLetters,
    #[error("a word cannot have `{0}` in it")]
    Sign(char),
    #[error("a word cannot have a control character in it")]
    Control,
    #[error("a word or phrase cannot be longer than {LONGEST} characters")]
    TooLong,
}

impl Fault for WordError {
    fn code(&self) -> &'static str {
        "invalid_word"
    }

    fn help(&self) -> Option<String> {
        Some("write one word or short phrase, in letters and ordinary punctuation".into())
    }
}

#[cfg(test)]
mod tests {
    use super::{Accents, Guessed, playable};

    #[test]
    fn the_ends_are_letters_even_when_punctuation_stands_outside_them() {
        let word = playable("  'Tis  the\tseason! ").unwrap();
        let shown: String = Guessed::ends_of(&word, Accents::Distinct).pattern(&word).collect();
        assert_eq!(shown, "'T__ t__ _____n!");
    }

    #[test]
    fn text_that_could_not_be_shown_or_guessed_is_no_word() {
        for text in ["", "1984", "a_b", "a\u{1b}[2J", "x=y", &"ab".repeat(101)] {
            assert!(playable(text).is_err(), "{text:?}");
        }
    }
}
