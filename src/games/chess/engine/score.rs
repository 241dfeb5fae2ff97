//! Scores as the search counts them, and as others are told them.

/// The most plies that a line may have, extensions and captures included.
pub(super) const MAX_PLY: usize = 128;
/// The value of giving mate now. A later mate is worth one less for each ply.
pub(super) const MATE: i32 = 30_000;
pub(super) const INFINITE: i32 = MATE + 1;
/// Every value beyond this is a mate.
pub(super) const DECIDED: i32 = MATE - 2 * MAX_PLY as i32;

/// How good a position is for one side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    /// Moves until mate, negative for the side that is mated.
    Mate(i32),
}

impl Score {
    pub(super) fn of(value: i32) -> Self {
        if value.abs() < DECIDED {
            Self::Centipawns(value)
        } else {
            Self::Mate(value.signum() * ((MATE - value.abs() + 1) / 2))
        }
    }
}

impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns(lead) => Self::Centipawns(lead.saturating_neg()),
            Self::Mate(moves) => Self::Mate(moves.saturating_neg()),
        }
    }
}

/// A quick mate is best of all, and being mated quickly is worst.
impl Ord for Score {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let rank = |score: &Self| match *score {
            Self::Centipawns(lead) => (0, lead),
            Self::Mate(moves) => (if moves > 0 { 1 } else { -1 }, moves.saturating_neg()),
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
