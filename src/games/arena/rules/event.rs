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
    /// A projectile met an effect that blocks.
    Blocked {
        spell: Name,
        effect: Name,
    },
    Reflected {
        who: Who,
        spell: Name,
        effect: Name,
    },
    Absorbed {
        who: Who,
        spell: Name,
        effect: Name,
    },
    Teleported {
        who: Who,
        from: i64,
        to: i64,
    },
    Summoned {
        who: Who,
        source: Who,
    },
    Placed {
        effect: Name,
        x: i64,
    },
    /// An effect on the ground ended or expired.
    Cleared {
        effect: Name,
        x: i64,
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
        /// Whom it was aimed at, unless that is the player.
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<Who>,
    },
    Damaged {
        who: Who,
        amount: i64,
        /// What resistance and `modify_damage` took off the blow.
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
        /// Nothing for a permanent effect.
        turns: Option<i64>,
        stacks: i64,
    },
    /// The character has as many effects as it can hold.
    Resisted {
        who: Who,
        effect: Name,
    },
    /// The character has a stronger one already.
    Outdone {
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
    /// Something for the forge.
    Found {
        essence: Name,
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
