//! The ground on which everything stands: the cells, the two directions, and the range of numbers.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(super) const CELLS: RangeInclusive<i64> = 0..=15;
/// Every number in a fight is held within this, so that the product of two never overflows.
pub(super) const LARGEST: i64 = 1_000_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Direction {
    Left,
    Right,
}

impl Direction {
    pub const WORDS: [(&str, Self); 2] = [("left", Self::Left), ("right", Self::Right)];

    pub fn parse(word: &str) -> Option<Self> {
        let found = Self::WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
        found.map(|&(_, direction)| direction)
    }

    /// The way from one cell to another.
    pub fn between(from: i64, to: i64) -> Self {
        if to < from { Self::Left } else { Self::Right }
    }

    pub fn opposite(self) -> Self {
        Self::between(self.step(), 0)
    }

    /// What one step adds to a position.
    pub fn step(self) -> i64 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
}
