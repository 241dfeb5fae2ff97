//! The letters that have been guessed, and how much of a word they show.

use super::jamo;
use super::letters::Alphabet;

/// What stands in a pattern for a letter that has not been guessed.
pub(super) const BLANK: char = '_';

/// The letters that have been guessed, as keys, in the order in which they were.
#[derive(Debug, Clone)]
pub(super) struct Guessed {
    pub alphabet: Alphabet,
    pub keys: Vec<char>,
}

/// One place on the board.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cell {
    pub character: char,
    pub is_hidden: bool,
}

impl Guessed {
    pub fn nothing(alphabet: Alphabet) -> Self {
        Self { alphabet, keys: Vec::new() }
    }

    /// A word's first and last letters.
    pub fn ends_of(word: &str, alphabet: Alphabet) -> Self {
        let ends = [alphabet.letters(word).next(), alphabet.letters(word).next_back()];
        let mut keys: Vec<char> =
            ends.into_iter().flatten().map(|end| alphabet.key_in(word, end)).collect();
        keys.dedup();
        Self { alphabet, keys }
    }

    /// Whether a character of a word is yet to be found.
    pub fn hides(&self, word: &str, character: char) -> bool {
        let is_guessed = |key| self.keys.contains(&key);
        self.alphabet.is_letter(character)
            && !self.keys.iter().copied().any(self.alphabet.finder(word, character))
            && !self.alphabet.parts(character).is_some_and(|mut parts| parts.all(is_guessed))
    }

    pub fn solves(&self, word: &str) -> bool {
        !word.chars().any(|character| self.hides(word, character))
    }

    /// The places of a word. A vowel point is left out while its letter is hidden, and once
    /// a jamo has been tried, each hidden syllable has a place for each of its jamo.
    pub fn cells(&self, word: &str) -> impl Iterator<Item = Cell> {
        let is_by_jamo = self.keys.iter().copied().any(jamo::is_jamo);
        let (mut characters, mut parts, mut is_hidden) = (word.chars(), None, false);
        std::iter::from_fn(move || {
            loop {
                if let Some(character) = parts.as_mut().and_then(Iterator::next) {
                    return Some(Cell { character, is_hidden: !self.keys.contains(&character) });
                }
                let character = characters.next()?;
                if is_hidden && self.alphabet.is_point(character) {
                    continue;
                }
                is_hidden = self.hides(word, character);
                parts = (is_hidden && is_by_jamo).then(|| self.alphabet.parts(character)).flatten();
                if parts.is_none() {
                    return Some(Cell { character, is_hidden });
                }
            }
        })
    }

    /// The word as the player sees it.
    pub fn pattern(&self, word: &str) -> impl Iterator<Item = char> {
        self.cells(word).map(|cell| if cell.is_hidden { BLANK } else { cell.character })
    }

    /// How many times one guess is found in a word.
    pub fn occurrences(&self, key: char, word: &str) -> usize {
        let in_letter = |letter| {
            let parts = self.alphabet.parts(letter).into_iter().flatten();
            usize::from(self.alphabet.finder(word, letter)(key))
                + parts.filter(|&part| part == key).count()
        };
        self.alphabet.letters(word).map(in_letter).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::{Alphabet, Guessed};

    #[test]
    fn the_ends_are_letters_even_when_punctuation_stands_outside_them() {
        let word = "'Tis the season!";
        let shown: String = Guessed::ends_of(word, Alphabet::default()).pattern(word).collect();
        assert_eq!(shown, "'T__ t__ _____n!");
    }
}
