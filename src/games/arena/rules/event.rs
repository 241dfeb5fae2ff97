//! What can happen in play.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Origin, Reward, Who};
use crate::games::arena::book::{Spell, SpellKind};
use crate::games::arena::lane::Direction;
use crate::games::arena::name::Name;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Happening {
    /// `fight` counts from 1.
    Started {
        encounter: Name,
        fight: usize,
        fights: usize,
    },
    Cast {
        who: Who,
        spell: Name,
        kind: SpellKind,
        cost: i64,
    },
    /// An enemy no longer had the mana for what it meant to cast.
    Fizzled {
        who: Who,
        spell: Name,
    },
    Flew {
        #[serde(serialize_with = "by_name")]
        spell: Arc<Spell>,
        from: i64,
        to: i64,
    },
    Hit {
        who: Who,
        spell: Name,
    },
    /// A projectile left the lane.
    Missed {
        spell: Name,
    },
    Faced {
        who: Who,
        direction: Direction,
    },
    Moved {
        who: Who,
        from: i64,
        to: i64,
        blocked: bool,
    },
    Pushed {
        who: Who,
        from: i64,
        to: i64,
    },
    Waited {
        who: Who,
    },
    Stunned {
        who: Who,
    },
    Struck {
        who: Who,
        landed: bool,
    },
    Damaged {
        who: Who,
        amount: i64,
        /// What `modify_damage` took off the blow.
        absorbed: i64,
        effect: Option<Name>,
        #[serde(flatten)]
        origin: Origin,
    },
    Healed {
        who: Who,
        amount: i64,
        effect: Option<Name>,
        #[serde(flatten)]
        origin: Origin,
    },
    ManaChanged {
        who: Who,
        amount: i64,
        effect: Option<Name>,
    },
    Applied {
        who: Who,
        effect: Name,
        turns: i64,
        stacks: i64,
    },
    /// The character has as many effects as it can hold.
    Resisted {
        who: Who,
        effect: Name,
    },
    Expired {
        who: Who,
        effect: Name,
    },
    Dispelled {
        who: Who,
        effect: Name,
    },
    Ended {
        who: Who,
        effect: Name,
    },
    Said {
        text: String,
    },
    Died {
        who: Who,
    },
    Offered {
        rewards: Vec<Reward>,
    },
    Took {
        reward: Reward,
    },
    Won,
    Lost,
}

fn by_name<S: Serializer>(spell: &Spell, serializer: S) -> Result<S::Ok, S::Error> {
    spell.name().serialize(serializer)
}
