//! The spell book: every effect, spell, enemy, encounter and bot that is known, by name.

mod effect;
mod encounter;
mod enemy;
mod fields;
mod link;
mod merlin;
mod read;
mod shelf;
mod shipped;
mod spell;

pub(super) use effect::{Cost, Dose, Effect, Hook, Part, Stacking};
pub(super) use encounter::{Encounter, MOST_FIGHTS, Plan, Stage};
pub(super) use enemy::{Behaviour, Enemy};
pub(super) use fields::fit_to_cell;
pub(crate) use read::Definitions;
pub(super) use read::recognise;
pub(super) use shelf::{Entry, Shelf};
pub(super) use spell::{Animation, Color, Delivery, Recipe, Spell, SpellKind};

use super::scripting::Bot;

/// Copies of a book share what is on its shelves.
#[derive(Clone, Default)]
pub(crate) struct Book {
    pub effects: Shelf<Effect>,
    pub spells: Shelf<Spell>,
    pub enemies: Shelf<Enemy>,
    pub encounters: Shelf<Encounter>,
    pub bots: Shelf<Bot>,
}

impl Book {
    /// Takes from `other` whatever this book has no entry for.
    pub fn fill_from(&mut self, other: &Self) {
        self.effects.fill_from(&other.effects);
        self.spells.fill_from(&other.spells);
        self.enemies.fill_from(&other.enemies);
        self.encounters.fill_from(&other.encounters);
        self.bots.fill_from(&other.bots);
    }
}
