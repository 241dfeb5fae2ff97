//! Remembers what the words of a file mean. A collection has millions, but only a few thousand differ.

use crate::games::chess::notation::{self, Letters, Word};

/// The base-2 logarithm of the number of words that are remembered.
const BITS: u32 = 13;

pub(super) struct Lexicon {
    pub letters: Letters,
    /// Short words, each in the place that its hash gives it. A later one takes the place of an earlier.
    known: Box<[(u64, Option<Word>)]>,
}

impl Lexicon {
    pub fn new(letters: Letters) -> Self {
        Self { letters, known: vec![(0, None); 1 << BITS].into() }
    }

    #[inline]
    pub fn meaning(&mut self, word: &[u8]) -> Option<Word> {
        let letters = self.letters;
        if word.len() >= size_of::<u64>() {
            return parse(word, letters);
        }
        // The leading 1 tells words of different lengths apart.
        let key = word.iter().fold(1, |key: u64, &byte| key << 8 | u64::from(byte));
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - BITS);
        let place = &mut self.known[hash as usize];
        if place.0 != key {
            *place = (key, parse(word, letters));
        }
        place.1
    }
}

#[inline(never)]
fn parse(word: &[u8], letters: Letters) -> Option<Word> {
    notation::word(&letters.read(word))
}
