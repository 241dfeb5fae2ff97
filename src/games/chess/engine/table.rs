//! The transposition table: what is already known about positions that come up again.

use cozy_chess::{Move, Piece, Square};

use super::score::DECIDED;

/// How a stored value relates to the true one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    /// Whether `value`, bounded so, shows on which side of `threshold` the truth lies.
    pub fn settles(self, value: i32, threshold: i32) -> bool {
        self == Self::Exact || (self == Self::AtLeast) == (value >= threshold)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Option<Move>,
    pub value: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The static evaluation, which is dearer to work out than to keep.
    pub eval: i32,
}

/// A key and a packed entry. Plain zeroed integers take no memory until they are written to.
type Slot = [u64; 2];

pub(super) struct Table {
    slots: Vec<Slot>,
    /// Counts searches in six bits, so that what older ones left can be replaced first.
    generation: u8,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self { slots: vec![[0; 2]; (megabytes.max(1) << 20) / size_of::<Slot>()], generation: 0 }
    }

    pub fn age(&mut self) {
        self.generation = (self.generation + 1) % 64;
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let [owner, packed] = self.slots[self.index(key)];
        (owner == key).then(|| {
            let entry = unpack(packed);
            Entry { value: shift_mate(entry.value, -(ply as i32)), ..entry }
        })
    }

    pub fn put(&mut self, key: u64, ply: usize, mut entry: Entry) {
        let index = self.index(key);
        let [owner, packed] = self.slots[index];
        let old = unpack(packed);
        let is_current = (packed >> 58) as u8 == self.generation;
        if is_current && entry.bound != Bound::Exact && old.depth > entry.depth + 3 {
            return;
        }
        if owner == key {
            entry.best = entry.best.or(old.best);
        }
        entry.value = shift_mate(entry.value, ply as i32);
        self.slots[index] = [key, pack(entry) | u64::from(self.generation) << 58];
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.slots.len() as u128) >> 64) as usize
    }
}

/// The search counts mates from the root, and the table from the position itself.
fn shift_mate(value: i32, plies: i32) -> i32 {
    if value.abs() >= DECIDED { value + value.signum() * plies } else { value }
}

fn pack(entry: Entry) -> u64 {
    let best = entry.best.map_or(0, |best| {
        best.from as u64 | (best.to as u64) << 6 | best.promotion.map_or(0, |to| to as u64) << 12
    });
    best | u64::from(entry.value as u16) << 16
        | u64::from(entry.eval as u16) << 32
        | u64::from(entry.depth as u8) << 48
        | (entry.bound as u64) << 56
}

fn unpack(packed: u64) -> Entry {
    let field = |shift: u32, mask: usize| (packed >> shift) as usize & mask;
    Entry {
        best: (field(0, 0xffff) != 0).then(|| Move {
            from: Square::index(field(0, 63)),
            to: Square::index(field(6, 63)),
            promotion: Piece::try_index(field(12, 7)).filter(|&piece| piece != Piece::Pawn),
        }),
        value: i32::from((packed >> 16) as i16),
        eval: i32::from((packed >> 32) as i16),
        depth: field(48, 0xff) as i32,
        bound: match field(56, 3) {
            0 => Bound::AtMost,
            1 => Bound::AtLeast,
            _ => Bound::Exact,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::super::score::MATE;
    use super::{Bound, Entry, Table};

    #[test]
    fn an_entry_comes_back_whole_with_its_mate_counted_from_the_new_root() {
        let best = "b2a1n".parse().ok();
        let entry = Entry { best, value: 9 - MATE, bound: Bound::AtLeast, depth: 100, eval: -41 };
        let mut table = Table::new(1);
        table.put(77, 5, entry);
        assert_eq!(table.get(77, 5), Some(entry));
        assert_eq!(table.get(77, 1), Some(Entry { value: 5 - MATE, ..entry }));
        assert_eq!(table.get(78, 5), None);
    }
}
