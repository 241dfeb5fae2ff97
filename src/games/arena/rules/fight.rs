//! One fight as it stands: who is where, and what is in the air.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{Character, Who};
use crate::games::arena::book::{Book, Delivery, Spell};
use crate::games::arena::error::Flaw;
use crate::games::arena::lane::{CELLS, Direction};
use crate::games::arena::scripting::Runner;

#[derive(Clone)]
pub(crate) struct Projectile {
    pub id: u64,
    pub spell: Arc<Spell>,
    pub caster: Who,
    pub x: i64,
    pub direction: Direction,
}

impl Projectile {
    /// Cells a round.
    pub fn speed(&self) -> i64 {
        match self.spell.delivery {
            Delivery::Projectile { speed } => speed,
            Delivery::SelfCast => 0,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Fight {
    /// Counted from 1.
    pub turn: i64,
    /// The player, then the enemies.
    pub characters: Vec<Character>,
    /// Oldest first.
    pub projectiles: Vec<Projectile>,
    last_id: u64,
}

impl Index<Who> for Fight {
    type Output = Character;

    fn index(&self, who: Who) -> &Character {
        &self.characters[who.index()]
    }
}

impl IndexMut<Who> for Fight {
    fn index_mut(&mut self, who: Who) -> &mut Character {
        &mut self.characters[who.index()]
    }
}

impl Fight {
    pub fn new(player: Character) -> Self {
        Self { turn: 1, characters: vec![player], projectiles: Vec::new(), last_id: 0 }
    }

    /// A number that no effect or projectile of this fight has had.
    pub fn fresh_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn player(&self) -> &Character {
        &self[Who::PLAYER]
    }

    pub fn everyone(&self) -> impl Iterator<Item = Who> + Clone + use<> {
        (0..self.characters.len()).map(Who)
    }

    pub fn enemies(&self) -> impl Iterator<Item = Who> + Clone + use<> {
        self.everyone().skip(1)
    }

    /// Whoever stands on a cell. The dead are in no one's way.
    pub fn at(&self, x: i64) -> Option<Who> {
        self.characters
            .iter()
            .position(|character| character.x == x && character.is_alive())
            .map(Who)
    }

    pub fn is_free(&self, x: i64) -> bool {
        CELLS.contains(&x) && self.at(x).is_none()
    }

    /// Whether one side has no one left.
    pub fn is_decided(&self) -> bool {
        !self.player().is_alive() || !self.enemies().any(|enemy| self[enemy].is_alive())
    }

    /// Makes what is active or in the air follow the book's new definitions.
    /// Whatever cannot do so is removed, with a warning.
    pub fn follow(&mut self, book: &Book, runner: &mut Runner) {
        for character in &mut self.characters {
            character.effects.retain_mut(|active| {
                if let Some(effect) = book.effects.get(active.name()) {
                    active.tuned = active.tuned.refitted(effect);
                }
                let lasts = active.tuned.turns().is_some();
                if !lasts {
                    runner.warn(Flaw::NowInstant(active.name().clone()));
                }
                lasts
            });
            if let Some(foe) = &mut character.foe
                && let Some(kind) = book.enemies.get(&character.name)
            {
                foe.kind = Arc::clone(kind);
                (character.max_health, character.max_mana) = (kind.health, kind.mana);
                character.health = character.health.min(kind.health);
                character.mana = character.mana.min(kind.mana);
                character.regen = kind.regen;
            }
        }
        self.projectiles.retain_mut(|projectile| {
            let name = projectile.spell.name().clone();
            match book.build(&projectile.spell.recipe.without_lines(), runner) {
                Ok(spell) => projectile.spell = spell.into(),
                Err(fault) => {
                    runner.warn(fault.during(format!("the `{name}` in the air is gone")));
                    return false;
                }
            }
            true
        });
    }
}
