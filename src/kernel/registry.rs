//! The games that one console knows. Scripts and saves add to them at run time.

use std::cell::OnceCell;
use std::ops::{Index, IndexMut};

use serde_json::Value as Json;

use super::game::{Game, Inconsistent};
use super::services::Services;
use super::slot::{SavedSlot, Slot};
use crate::base::diagnostic::Result;
use crate::lang::Signature;

/// Whose a game's name is, which decides what happens when a user wants the same word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Claim {
    /// No `def`, variable or other game may take it.
    Reserved,
    User,
    /// It gives way to any word of the user's. The game is not even read until it is named.
    Shipped,
}

/// Makes the games that are not compiled in.
#[derive(Clone, Copy)]
pub(crate) struct Maker {
    /// The shipped game of a name.
    pub open: fn(&str) -> Slot,
    /// The game of a name, idle, from what a save has of it.
    pub revive: fn(&str, &Json, &Services) -> Result<(Slot, Claim)>,
}

#[derive(Clone)]
struct Place {
    name: compact_str::CompactString,
    claim: Claim,
    slot: OnceCell<Slot>,
}

/// Games in the order in which they were added. Each keeps its index, also when it is replaced.
/// A clone is a snapshot of every game, chance included, and is cheap.
#[derive(Clone)]
pub(crate) struct Registry {
    places: Vec<Place>,
    seed: u64,
    maker: Maker,
    /// The words that belong to the console.
    own_words: fn() -> Vec<&'static str>,
}

impl Registry {
    pub fn new(seed: u64, maker: Maker, own_words: fn() -> Vec<&'static str>) -> Self {
        Self { places: Vec::new(), seed, maker, own_words }
    }

    /// Adds a game with a random stream of its own. One that replaces another takes over its stream.
    pub fn put(&mut self, mut slot: Slot, claim: Claim) {
        let index = self.find(slot.name());
        match index.and_then(|index| self.places[index].slot.get()) {
            Some(old) => slot.follow(old),
            None => slot.reseed(self.seed),
        }
        let place = Place { name: slot.name().into(), claim, slot: slot.into() };
        match index {
            Some(index) => self.places[index] = place,
            None => self.places.push(place),
        }
    }

    /// Adds a shipped game by its name alone.
    pub fn promise(&mut self, name: &str) {
        self.places.push(Place { name: name.into(), claim: Claim::Shipped, slot: OnceCell::new() });
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Starts every game's random stream afresh.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.iter_mut().for_each(|(_, slot)| slot.reseed(seed));
    }

    /// The games as a save has them. Those that it does not mention are idle.
    pub fn restore(
        &self,
        seed: u64,
        saved: Vec<(String, SavedSlot)>,
        services: &Services,
    ) -> Result<Self> {
        let mut games = self.clone();
        games.iter_mut().for_each(|(_, slot)| slot.clear());
        games.reseed(seed);
        for (name, saved) in saved {
            games.restore_one(&name, saved, services)?;
        }
        Ok(games)
    }

    /// Makes one game as a save has it, and gives its index. If that fails, it may be half changed.
    pub fn restore_one(
        &mut self,
        name: &str,
        saved: SavedSlot,
        services: &Services,
    ) -> Result<usize> {
        if !self.is_reserved(name) {
            let (slot, claim) = (self.maker.revive)(name, saved.game(), services)?;
            self.put(slot, claim);
        }
        let index = self.places.iter().position(|place| place.name == name);
        let index = index.ok_or_else(|| Inconsistent(format!("there is no game `{name}`")))?;
        self[index].restore(saved, services).map(|()| index)
    }

    /// The games that a save keeps: an idle one that came from a script has nothing to keep.
    pub fn worth_saving(&self) -> impl Iterator<Item = &Slot> {
        self.opened(|claim, slot| claim == Claim::Reserved || slot.game().is_some())
    }

    /// The compiled games, the user's own, and any shipped one that is in play.
    pub fn iter(&self) -> impl Iterator<Item = &Slot> + Clone {
        self.opened(|claim, slot| claim != Claim::Shipped || slot.game().is_some())
    }

    /// The games whose names and commands are reserved. They come first, so each has its own index.
    pub fn reserved(&self) -> impl Iterator<Item = &Slot> {
        self.opened(|claim, _| claim == Claim::Reserved)
    }

    fn opened(&self, is_wanted: fn(Claim, &Slot) -> bool) -> impl Iterator<Item = &Slot> + Clone {
        self.places
            .iter()
            .filter_map(move |place| place.slot.get().filter(|it| is_wanted(place.claim, it)))
    }

    /// Every game. This reads the shipped ones.
    pub fn all(&self) -> impl Iterator<Item = &Slot> {
        (0..self.places.len()).map(|index| &self[index])
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.places.iter().map(|place| place.name.as_str())
    }

    /// The games that have been read, each with its index.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (usize, &mut Slot)> {
        let places = self.places.iter_mut().enumerate();
        places.filter_map(|(index, place)| Some((index, place.slot.get_mut()?)))
    }

    /// Does something to every game, and returns those in which it made something happen.
    pub fn affected_by(&mut self, mut change: impl FnMut(&mut Slot) -> bool) -> Vec<usize> {
        self.iter_mut().filter_map(|(game, slot)| change(slot).then_some(game)).collect()
    }

    /// The index of the game that a command's first word names, in any case or by an alias.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.places.iter().position(|place| match place.slot.get() {
            Some(slot) => slot.spec().answers_to(word),
            None => place.name.eq_ignore_ascii_case(word),
        })
    }

    pub fn claim(&self, index: usize) -> Claim {
        self.places[index].claim
    }

    /// The words that start a command whichever game is in hand. No `def` or new game may take one.
    pub fn reserved_words(&self) -> impl Iterator<Item = &str> {
        let of_games = self.reserved().map(Slot::spec).flat_map(|spec| {
            let standalone = spec.commands.iter().filter(|command| command.standalone);
            let names = [&*spec.name].into_iter().chain(standalone.flat_map(Signature::names));
            names.chain(spec.aliases.iter().copied())
        });
        of_games.chain((self.own_words)())
    }

    pub fn is_reserved(&self, word: &str) -> bool {
        self.reserved_words().any(|reserved| reserved.eq_ignore_ascii_case(word))
    }

    /// The game whose state has exactly this name.
    pub fn get(&self, name: &str) -> Option<&Slot> {
        Some(&self[self.places.iter().position(|place| place.name == name)?])
    }

    /// The game of this name, if it is in play and of this type.
    pub fn in_play<G: Game>(&self, name: &str) -> Option<&G> {
        self.places[self.find(name)?].slot.get()?.parts::<G>()?.1
    }

    /// The library of the compiled game of this type.
    pub fn library<G: Game>(&self) -> Option<&G::Library> {
        self.reserved().find_map(Slot::parts::<G>).map(|(library, _)| library)
    }

    /// The same, with the game if one is in play, for loading content.
    pub fn parts<G: Game>(&mut self) -> Option<(&mut G::Library, Option<&mut G>)> {
        self.iter_mut().find_map(|(_, slot)| slot.parts_mut::<G>())
    }
}

impl Index<usize> for Registry {
    type Output = Slot;

    fn index(&self, index: usize) -> &Slot {
        let place = &self.places[index];
        place.slot.get_or_init(|| {
            let mut slot = (self.maker.open)(&place.name);
            slot.reseed(self.seed);
            slot
        })
    }
}

impl IndexMut<usize> for Registry {
    fn index_mut(&mut self, index: usize) -> &mut Slot {
        let _ = &self[index];
        self.places[index].slot.get_mut().expect("indexing has just read the game")
    }
}
