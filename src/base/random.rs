//! Seeded random streams. Ranges and shuffles are ours, because what a seed draws must never change.

use std::hash::{BuildHasher, RandomState};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

/// One stream of random numbers. Cloning it is cheap, which is how a refusal takes its draws back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Position", into = "Position")]
pub struct Random {
    position: Position,
    generator: Pcg32,
}

/// A stream as it is saved: where it began, and how far it has gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    seed: u64,
    draws: u64,
}

impl From<Position> for Random {
    fn from(position: Position) -> Self {
        let mut generator = Pcg32::new(mix(position.seed), mix(!position.seed));
        generator.advance(position.draws.wrapping_mul(2));
        Self { position, generator }
    }
}

impl From<Random> for Position {
    fn from(random: Random) -> Self {
        random.position
    }
}

impl Random {
    /// The start of the stream that this seed names.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Position { seed, draws: 0 }.into()
    }

    /// The stream that `name` gets from a seed. Streams of different names are unrelated.
    #[must_use]
    pub fn named(seed: u64, name: &str) -> Self {
        Self::new(mix(seed) ^ digest(name.as_bytes()))
    }

    /// Any 64-bit number, such as the seed of a further stream.
    pub fn draw(&mut self) -> u64 {
        self.position.draws = self.position.draws.wrapping_add(1);
        let high = u64::from(self.generator.next_u32());
        high << 32 | u64::from(self.generator.next_u32())
    }

    /// A number from `low` to `high`, both included. A range that is backwards gives `low`.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let count = u128::from(high.max(low).abs_diff(low)) + 1;
        // Draws in the last, partial run of `count` would favour the small numbers.
        let whole_runs = (1 << 64) / count * count;
        loop {
            let draw = u128::from(self.draw());
            if draw < whole_runs {
                return low.wrapping_add((draw % count) as i64);
            }
        }
    }

    /// An index into `count` items, or 0 when there are none.
    pub fn below(&mut self, count: usize) -> usize {
        self.between(0, count as i64 - 1) as usize
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.between(0, 99) < i64::from(percent)
    }

    /// One of the items, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed for a run that was given none. It has at most nine digits, so that it is easy to pass on.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0u8) % 1_000_000_000
}

/// The 64-bit FNV-1a hash, which is the same on every machine and in every release.
pub(crate) fn digest(bytes: &[u8]) -> u64 {
    Digest::default().with(bytes).0
}

/// The [`digest`] of all that is written to it.
pub(crate) struct Digest(pub u64);

impl Digest {
    fn with(&self, bytes: &[u8]) -> Self {
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(self.0, step))
    }
}

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl std::fmt::Write for Digest {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        *self = self.with(text.as_bytes());
        Ok(())
    }
}

/// SplitMix64's output function, so that neighbouring seeds give unrelated streams.
fn mix(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn a_saved_stream_goes_on_where_it_stopped() {
        let mut random = Random::named(7, "quiz");
        random.shuffle(&mut [0; 9]);
        let mut restored: Random = serde_json::from_value(serde_json::json!(random)).unwrap();
        assert_eq!(restored.draw(), random.draw());
    }

    #[test]
    fn a_range_includes_both_ends_and_nothing_else() {
        let mut random = Random::new(1);
        let seen: std::collections::BTreeSet<i64> =
            (0..200).map(|_| random.between(-1, 2)).collect();
        assert_eq!(Vec::from_iter(seen), [-1, 0, 1, 2]);
        assert_ne!(random.between(i64::MIN, i64::MAX), random.between(i64::MIN, i64::MAX));
    }
}
