//! The wizard and the enemies, and the effects that are active on them.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use crate::games::arena::book::{Enemy, TunedEffect};
use crate::games::arena::lane::Direction;
use crate::games::arena::name::Name;

/// Active effects on one character. A further one does not take hold.
pub(crate) const MOST_EFFECTS: usize = 64;
/// One cell, in the unit of a pace times a percentage.
pub(crate) const STRIDE: i64 = Enemy::ONE_CELL * 100;
/// The tag that costs its bearer the action.
const STUN: &str = "stun";

/// A character's place in a fight's list. The dead keep theirs, so it never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Who(pub usize);

impl Who {
    pub const PLAYER: Self = Self(0);

    pub fn index(self) -> usize {
        self.0
    }
}

/// Events name a character by its path in the state: `player` or `enemies[0]`.
impl Serialize for Who {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.checked_sub(1) {
            None => serializer.serialize_str("player"),
            Some(enemy) => serializer.collect_str(&format_args!("enemies[{enemy}]")),
        }
    }
}

/// Who is behind something, and through which spell.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Origin {
    pub source: Who,
    pub spell: Option<Name>,
}

/// One instance of a lasting effect. Its parameters are its memory.
#[derive(Clone)]
pub(crate) struct Active {
    /// Tells it from the others while hooks add and remove them.
    pub id: u64,
    pub tuned: TunedEffect,
    pub stacks: i64,
    pub origin: Origin,
}

impl Active {
    pub fn name(&self) -> &Name {
        &self.tuned.effect.name
    }

    pub fn turns(&self) -> i64 {
        self.tuned.turns().unwrap_or(0)
    }
}

/// What only an enemy has.
#[derive(Clone)]
pub(crate) struct Foe {
    pub kind: Arc<Enemy>,
    pub intent: Intent,
}

#[derive(Clone)]
pub(crate) struct Character {
    pub name: Name,
    pub health: i64,
    pub max_health: i64,
    pub mana: i64,
    pub max_mana: i64,
    pub regen: i64,
    pub x: i64,
    pub facing: Direction,
    /// The percentage of its base speed, as last derived. It is for show: a move derives it afresh.
    pub speed: i64,
    /// The part of a [`STRIDE`] left over from its last move.
    pub carry: i64,
    /// Oldest first.
    pub effects: Vec<Active>,
    pub foe: Option<Foe>,
}

impl Character {
    pub fn wizard(health: i64, mana: i64, regen: i64) -> Self {
        Self::new(Name::of("wizard"), health, mana, regen)
    }

    pub fn enemy(kind: &Arc<Enemy>, x: i64, facing: Direction) -> Self {
        let foe = Some(Foe { kind: Arc::clone(kind), intent: Intent::Wait });
        Self { x, facing, foe, ..Self::new(kind.name.clone(), kind.health, kind.mana, kind.regen) }
    }

    fn new(name: Name, health: i64, mana: i64, regen: i64) -> Self {
        Self {
            name,
            health,
            max_health: health,
            mana,
            max_mana: mana,
            regen,
            x: 0,
            facing: Direction::Right,
            speed: 100,
            carry: 0,
            effects: Vec::new(),
            foe: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// Whether it has an effect whose name or tag has this key.
    pub fn has(&self, key: &str) -> bool {
        self.effects.iter().any(|active| active.tuned.effect.answers_to(key))
    }

    pub fn is_stunned(&self) -> bool {
        self.effects.iter().any(|active| active.tuned.effect.has_tag(STUN))
    }

    /// The cells that a move at this speed covers, and the carry that it leaves.
    pub fn stride(&self, percent: i64) -> (i64, i64) {
        let pace = self.foe.as_ref().map_or(Enemy::ONE_CELL, |foe| foe.kind.pace);
        let progress = self.carry + pace * percent;
        (progress / STRIDE, progress % STRIDE)
    }

    /// What a living enemy will do next: `walk 1`, `strike 6`, `cast venom`, `wait` or `stunned`.
    pub fn intent(&self) -> Option<String> {
        let foe = self.foe.as_ref().filter(|_| self.is_alive())?;
        Some(match &foe.intent {
            _ if self.is_stunned() => "stunned".into(),
            Intent::Wait => "wait".into(),
            Intent::Walk { .. } => format!("walk {}", self.stride(self.speed).0),
            Intent::Strike => format!("strike {}", foe.kind.strike),
            Intent::Cast { spell, .. } => format!("cast {spell}"),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Intent {
    Wait,
    Walk { toward: Direction },
    Strike,
    Cast { spell: Name, toward: Direction },
}
