//! What counts as a letter, and which letters count as the same.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// Whether a character has to be guessed. Everything else in a word is shown from the start.
pub(super) fn is_letter(character: char) -> bool {
    // Unicode counts this apostrophe, common in Ukrainian, as a letter.
    character.is_alphabetic() && character != 'ʼ'
}

/// The one form in which a character is compared, whatever its case or typography.
pub(super) fn canonical(character: char) -> char {
    if character.is_ascii() {
        return character.to_ascii_lowercase();
    }
    match character.to_lowercase().next().unwrap_or(character) {
        'ş' => 'ș',
        'ţ' => 'ț',
        'ς' => 'σ',
        '’' | '‘' | 'ʼ' => '\'',
        '‐' | '‑' | '–' | '—' => '-',
        other => other,
    }
}

/// Whether an accent makes a letter of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Accents {
    Distinct,
    Folded,
}

impl Accents {
    /// The guess that uncovers a character.
    pub fn key(self, character: char) -> char {
        let character = canonical(character);
        if self == Self::Distinct || character.is_ascii() { character } else { bare(character) }
    }

    /// Spaces and punctuation are on show, so they are no part of a spelling.
    fn spelling(self, text: &str) -> String {
        text.chars()
            .map(|character| self.key(character))
            .filter(|key| key.is_alphanumeric())
            .collect()
    }
}

/// Texts that were offered as the word, made ready to be compared with a whole list.
pub(super) struct Attempts<'a> {
    accents: Accents,
    as_typed: BTreeSet<&'a str>,
    spellings: BTreeSet<String>,
}

impl<'a> Attempts<'a> {
    pub fn new(accents: Accents, texts: impl IntoIterator<Item = &'a str>) -> Self {
        let as_typed: BTreeSet<&str> = texts.into_iter().collect();
        let spellings = as_typed.iter().map(|text| accents.spelling(text)).collect();
        Self { accents, as_typed, spellings }
    }

    /// Whether any of them is this word.
    pub fn spell(&self, word: &str) -> bool {
        // The capital of ß is SS, which no letter-by-letter comparison would match.
        let in_capitals = || word.contains('ß') && self.as_typed.contains(&*word.to_uppercase());
        !self.spellings.is_empty()
            && (self.spellings.contains(&self.accents.spelling(word)) || in_capitals())
    }
}

/// A lower-case letter without its accents.
fn bare(letter: char) -> char {
    match letter {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        // No reader of Cyrillic takes these for accented letters.
        'й' | 'ї' | 'ў' => letter,
        _ => {
            let (mut base, mut bases) = (letter, 0);
            decompose_canonical(letter, |part| {
                if !is_combining_mark(part) {
                    (base, bases) = (part, bases + 1);
                }
            });
            // A Korean syllable comes apart into several letters.
            if bases == 1 { base } else { letter }
        }
    }
}

/// A writing system, which tells what letters are worth offering.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Script {
    Latin,
    Greek,
    Cyrillic,
    Other,
}

impl Script {
    pub fn of(letter: char) -> Self {
        match letter {
            ..='\u{2af}' | '\u{1e00}'..='\u{1eff}' => Self::Latin,
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            _ => Self::Other,
        }
    }

    /// The letters that every language written in it is taken to have.
    pub fn basic_letters(self) -> Option<RangeInclusive<char>> {
        match self {
            Self::Latin => Some('a'..='z'),
            Self::Greek => Some('ά'..='ώ'),
            Self::Cyrillic => Some('а'..='я'),
            Self::Other => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Accents::{Distinct, Folded};

    #[test]
    fn case_and_typography_never_tell_words_apart() {
        for (typed, word) in
            [("ŞCOALĂ", "școală"), ("ΦΩΣ", "φως"), ("GRUSS", "Gruß"), ("its", "it’s")]
        {
            assert!(super::Attempts::new(Distinct, [typed]).spell(word), "{word}");
        }
    }

    #[test]
    fn accents_tell_letters_apart_unless_folded() {
        assert_eq!(['Ő', 'ά', 'ё'].map(|letter| Distinct.key(letter)), ['ő', 'ά', 'ё']);
        assert_eq!("Őşłάёй한".chars().map(|one| Folded.key(one)).collect::<String>(), "oslαей한");
    }
}
