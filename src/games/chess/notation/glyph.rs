//! The signs by which annotators judge moves and positions, and the numbers that PGN gives them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A numeric annotation glyph, such as `$2` for `?`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Glyph(pub u8);

/// The first sign of each number is the one that is shown.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 46] = [
    ("!", 1), ("?", 2), ("!!", 3), ("‼", 3), ("??", 4), ("⁇", 4), ("!?", 5), ("⁉", 5),
    ("?!", 6), ("⁈", 6), ("□", 7), ("=", 10), ("∞", 13), ("+/=", 14), ("+=", 14), ("⩲", 14),
    ("=/+", 15), ("=+", 15), ("⩱", 15), ("+/-", 16), ("+/−", 16), ("±", 16), ("-/+", 17),
    ("−/+", 17), ("∓", 17), ("+-", 18), ("+−", 18), ("+–", 18), ("-+", 19), ("−+", 19),
    ("–+", 19), ("⨀", 22), ("⊙", 22), ("○", 26), ("⟳", 32), ("↑", 36), ("→", 40), ("=/∞", 44),
    ("⇆", 132), ("⇄", 132), ("⊕", 138), ("∆", 140), ("Δ", 140), ("⌓", 142), ("N", 146), ("TN", 146),
];

impl Glyph {
    pub const MISTAKE: Self = Self(2);
    pub const BLUNDER: Self = Self(4);
    pub const DUBIOUS: Self = Self(6);

    /// The glyph whose sign starts the text, and the text after it. The longest sign wins.
    pub(super) fn starting(text: &[u8]) -> Option<(Self, &[u8])> {
        let fitting = SIGNS.into_iter().filter(|(sign, _)| text.starts_with(sign.as_bytes()));
        let (sign, number) = fitting.max_by_key(|(sign, _)| sign.len())?;
        Some((Self(number), &text[sign.len()..]))
    }

    /// Whether it judges the move, as `!?` does, and not the position.
    pub fn judges_move(self) -> bool {
        (1..=6).contains(&self.0)
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match SIGNS.into_iter().find(|&(_, number)| number == self.0) {
            Some((sign, _)) => formatter.write_str(sign),
            None => write!(formatter, "${}", self.0),
        }
    }
}
