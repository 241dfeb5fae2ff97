//! The games that one console knows.

use std::ops::{Index, IndexMut};

use super::game::Game;
use super::slot::Slot;

/// Games in the order in which they are shown. Each keeps its index for as long as the registry lives.
pub(crate) struct Registry {
    slots: Vec<Slot>,
    seed: u64,
}

impl Registry {
    pub fn new(seed: u64) -> Self {
        Self { slots: Vec::new(), seed }
    }

    /// Adds a game, and gives it a random stream of its own.
    pub fn add(&mut self, mut slot: Slot) {
        slot.reseed(self.seed);
        self.slots.push(slot);
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Starts every game's random stream afresh.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.slots.iter_mut().for_each(|slot| slot.reseed(seed));
    }

    /// The same games from another seed, each as `convert` makes it, unless that fails for one.
    pub fn try_map<E>(
        &self,
        seed: u64,
        convert: impl FnMut(&Slot) -> Result<Slot, E>,
    ) -> Result<Self, E> {
        Ok(Self { slots: self.slots.iter().map(convert).collect::<Result<_, _>>()?, seed })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Slot> + Clone {
        self.slots.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Slot> {
        self.slots.iter_mut()
    }

    /// The index of the game that a command's first word names, in any case or by an alias.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.iter().position(|slot| slot.spec().answers_to(word))
    }

    /// The game whose state has exactly this name.
    pub fn get(&self, name: &str) -> Option<&Slot> {
        self.iter().find(|slot| slot.name() == name)
    }

    /// The library of the game of this type.
    pub fn library<G: Game>(&self) -> Option<&G::Library> {
        self.iter().find_map(Slot::library::<G>)
    }

    /// The library of the game of this type, and the game if one is in play, for loading content.
    pub fn parts<G: Game>(&mut self) -> Option<(&mut G::Library, Option<&mut G>)> {
        self.slots.iter_mut().find_map(Slot::parts::<G>)
    }
}

impl Index<usize> for Registry {
    type Output = Slot;

    fn index(&self, index: usize) -> &Slot {
        &self.slots[index]
    }
}

impl IndexMut<usize> for Registry {
    fn index_mut(&mut self, index: usize) -> &mut Slot {
        &mut self.slots[index]
    }
}
