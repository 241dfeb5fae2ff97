//! How the rules refer to a character.

use serde::{Serialize, Serializer};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    /// The player and their allies.
    Wizard,
    Enemy,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Wizard { Self::Enemy } else { Self::Wizard }
    }
}

/// A character's place in a fight. The dead keep theirs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Who {
    pub side: Side,
    pub(super) index: usize,
}

impl Who {
    pub const PLAYER: Self = Self { side: Side::Wizard, index: 0 };
}

/// Events name a character by its path in the state: `player`, `allies[0]` or `enemies[0]`.
impl Serialize for Who {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.side, self.index) {
            (Side::Wizard, 0) => serializer.serialize_str("player"),
            (Side::Wizard, index) => serializer.collect_str(&format_args!("allies[{}]", index - 1)),
            (Side::Enemy, index) => serializer.collect_str(&format_args!("enemies[{index}]")),
        }
    }
}
