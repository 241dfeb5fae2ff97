//! What can be offered between fights. Every choice outside a fight is one of these.

use serde::{Deserialize, Serialize};

use super::Character;
use crate::base::random::Random;
use crate::games::arena::lane::LARGEST;
use crate::games::arena::name::Name;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Reward {
    /// A spell to learn.
    Spell {
        spell: Name,
    },
    /// Health regained.
    Rest {
        amount: i64,
    },
    /// Maximum health gained, and as much health.
    Vigour {
        amount: i64,
    },
    /// More mana each turn.
    Focus {
        amount: i64,
    },
    // The rest are offered only in a descent.
    Class {
        class: Name,
    },
    Fight {
        enemies: Vec<Name>,
    },
    Elite {
        enemies: Vec<Name>,
    },
    Boss {
        enemies: Vec<Name>,
    },
    Shrine,
    Forge,
    /// An effect that the player begins every fight with.
    Relic {
        relic: Name,
    },
    /// A relic, at the price of some maximum health.
    Pact {
        relic: Name,
        amount: i64,
    },
    /// What to put in the forge.
    Essence {
        essence: Name,
    },
    /// A spell with an essence's effects added to its own.
    Forged {
        essence: Name,
        spell: Name,
    },
    Leave,
}

impl Reward {
    /// Up to two of the spells, a rest, and a lasting gain, or both gains if spells are short.
    pub(super) fn offer(
        mut spells: Vec<Name>,
        player: &Character,
        random: &mut Random,
    ) -> Vec<Self> {
        random.shuffle(&mut spells);
        let mut offer: Vec<Self> =
            spells.into_iter().take(2).map(|spell| Self::Spell { spell }).collect();
        let share = |percent: i64| (player.max_health * percent / 100).max(1);
        let mut gains = vec![Self::Vigour { amount: share(15) }, Self::Focus { amount: 2 }];
        if offer.len() == 2 {
            gains.remove(random.below(2));
        }
        offer.push(Self::Rest { amount: share(40) });
        offer.append(&mut gains);
        offer
    }

    /// Gives the player what this is worth, if it is a matter of numbers.
    pub(super) fn strengthen(&self, player: &mut Character) {
        match *self {
            Self::Pact { amount, .. } => {
                player.max_health = (player.max_health - amount).max(1);
                player.health = player.health.min(player.max_health);
            }
            Self::Rest { amount } => {
                player.health = (player.health + amount).min(player.max_health);
            }
            Self::Vigour { amount } => {
                player.max_health = (player.max_health + amount).min(LARGEST);
                player.health = (player.health + amount).min(player.max_health);
            }
            Self::Focus { amount } => player.regen = (player.regen + amount).min(LARGEST),
            _ => {}
        }
    }
}
