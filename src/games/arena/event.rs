//! What a command reports: what happened in play, or what it was asked to show.

use serde::Serialize;

use super::name::Name;
use super::rules::Happening;
use super::simulate::Findings;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Shown,
    SpellsListed {
        spells: Vec<Name>,
    },
    EffectsListed {
        effects: Vec<Name>,
    },
    EncountersListed {
        encounters: Vec<Name>,
    },
    Inspected {
        name: Name,
    },
    Crafted {
        spell: Name,
        cost: i64,
        replaced: bool,
    },
    Simulated(Box<Findings>),
    #[serde(untagged)]
    Play(Happening),
}

impl Event {
    pub fn happening(&self) -> Option<&Happening> {
        if let Self::Play(happening) = self { Some(happening) } else { None }
    }
}
