//! The spell book: every effect, spell, enemy, encounter and bot that is known, by name.

mod bot;
mod doubts;
mod dungeon;
mod effect;
mod encounter;
mod enemy;
mod expansion;
mod fields;
mod hook;
mod link;
mod merlin;
mod params;
mod read;
mod resolve;
mod shelf;
mod shipped;
mod spell;
mod trim;

use std::collections::BTreeMap;
use std::sync::Arc;

use rpds::RedBlackTreeSetSync;

pub(super) use bot::Bot;
pub(super) use doubts::{Doubter, Lost};
pub(super) use dungeon::{Class, Dungeon, LARGEST_BAND, Room};
pub(super) use effect::{Cost, Effect, Part, Stacking, TunedEffect, round_up};
pub(super) use encounter::{Encounter, MOST_FIGHTS, Placement, Plan, Stage};
pub(super) use enemy::{Behaviour, Enemy};
pub(super) use fields::fit_to_cell;
pub(super) use hook::{DamageKind, Hook};
pub(crate) use read::Definitions;
pub(super) use read::recognise;
pub(super) use shelf::Shelf;
pub(super) use spell::{Animation, Color, Delivery, Recipe, Spell, SpellKind};

use super::error::Unknown;
use super::name::{Name, key};

use crate::base::wording::{all, quote};
use crate::lang::quoted;

/// The Rhai functions that declare its content.
pub(super) const DECLARES: &[&str] = &["effect", "spell", "enemy", "encounter", "bot"];

/// Copies of a book share what is on its shelves.
#[derive(Clone, Default)]
pub(crate) struct Book {
    pub effects: Shelf<Effect>,
    pub spells: Shelf<Spell>,
    pub enemies: Shelf<Enemy>,
    pub encounters: Shelf<Encounter>,
    pub bots: Shelf<Bot>,
    /// Spells whose effects are missing or no longer fit. Each returns when a load makes it whole.
    pub set_aside: BTreeMap<Name, Arc<Recipe>>,
    /// Whether the expansion has joined it.
    pub is_expanded: bool,
    /// The expansion's spells, which a wizard has only where an encounter names them. The rest are common.
    pub borrowed: RedBlackTreeSetSync<Name>,
}

impl Book {
    /// Adds a spell, and returns whether it replaced one.
    pub fn learn(&mut self, spell: Arc<Spell>) -> bool {
        self.set_aside.remove(spell.name());
        self.borrowed.remove_mut(spell.name());
        self.spells.put(spell)
    }

    pub fn is_common(&self, spell: &Name) -> bool {
        self.spells.get(spell).is_some() && !self.borrowed.contains(spell)
    }

    /// In alphabetical order. This reads no file.
    pub fn common_names(&self) -> impl Iterator<Item = &Name> {
        self.spells.names().filter(|name| !self.borrowed.contains(*name))
    }

    pub fn common_spells(&self) -> impl Iterator<Item = &Arc<Spell>> {
        self.spells.entries().filter(|spell| !self.borrowed.contains(spell.name()))
    }

    pub fn spells_of(&self, enemy: &Enemy) -> Vec<&Arc<Spell>> {
        enemy.spells.iter().filter_map(|spell| self.spells.get(&spell.name)).collect()
    }

    /// The spell that someone has asked for, or the likeliest reason why there is none.
    pub fn spell(&self, typed: &str) -> Result<&Arc<Spell>, Unknown> {
        self.spells.find(typed).map_err(|mut unknown| {
            if let Some(recipe) = self.set_aside.get(key(typed).as_str()) {
                let effects = recipe.effects.iter().map(|part| quote(part.effect.name.as_str()));
                unknown.help = format!(
                    "it returns when you `load` the effects it was made of: {}",
                    all(effects)
                );
            } else if let Some(effect) = self.effects.lookup(typed) {
                let name = quoted(effect.name.as_str());
                unknown.help = format!(
                    "that is an effect; `arena craft {name} projectile {name}` makes a spell of it"
                );
            }
            unknown
        })
    }

    /// Takes from `other` whatever this book has no entry for.
    pub fn fill_from(&mut self, other: &Self) {
        for name in other.borrowed.iter().filter(|name| self.spells.get(name).is_none()) {
            self.borrowed.insert_mut(name.clone());
        }
        self.effects.fill_from(&other.effects);
        self.spells.fill_from(&other.spells);
        self.enemies.fill_from(&other.enemies);
        self.encounters.fill_from(&other.encounters);
        self.bots.fill_from(&other.bots);
    }
}
