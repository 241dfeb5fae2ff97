//! What the arena holds: the content that it knows, and the run in play with the book that it plays by.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use rpds::RedBlackTreeSetSync;
use serde_json::Number;

use super::book::{Book, Recipe, Spell};
use super::error::Noun;
use super::name::Name;
use super::rules::{Forecast, Phase, Run};
use super::scripting::Runner;
use super::state;
use crate::kernel::{Action, Player, Players, Standing, Status, Viewer};
use crate::sandbox::Sandbox;

pub(super) static PLAYERS: LazyLock<Players> = LazyLock::new(|| Players::fixed(&["wizard"]));

/// What a new run would play by.
#[derive(Clone, Default)]
pub(super) struct Armoury {
    /// The shipped book with what has been loaded or crafted, once anything has.
    loaded: Option<Book>,
    /// The spells made by `craft`. No file holds them, so a save does.
    pub crafted: RedBlackTreeSetSync<Name>,
}

impl Armoury {
    pub fn book(&self) -> &Book {
        self.loaded.as_ref().unwrap_or_else(|| Book::shipped())
    }

    pub fn book_mut(&mut self) -> &mut Book {
        self.loaded.get_or_insert_with(|| Book::shipped().clone())
    }

    /// Adds a crafted spell. If its effects came only in a save, it is set aside.
    pub fn keep_crafted(&mut self, recipe: Arc<Recipe>, runner: &mut Runner) {
        let name = recipe.name.name.clone();
        self.crafted.insert_mut(name.clone());
        let book = self.book_mut();
        if recipe.effects.iter().any(|part| book.lacks(Noun::Effect, &part.effect.name)) {
            book.expand(runner);
        }
        match book.build(&recipe, runner) {
            Ok(spell) => drop(book.learn(spell.into())),
            Err(_) => drop(book.set_aside.insert(name, recipe)),
        }
    }
}

/// A run in play.
#[derive(Clone)]
pub(super) struct Arena {
    pub run: Run,
    pub book: Book,
    /// Whether the book came in a save with the run. Otherwise it is a copy of the armoury's.
    pub is_restored: bool,
    /// Screens cannot run scripts, so this is worked out whenever the run changes.
    pub forecast: Arc<Forecast>,
}

impl Arena {
    pub fn new(run: Run, book: Book, is_restored: bool, sandbox: &Sandbox) -> Self {
        let forecast = Forecast::of(&run.fight, &book, sandbox).into();
        Self { run, book, is_restored, forecast }
    }

    pub fn look_ahead(&mut self, sandbox: &Sandbox) {
        self.forecast = Forecast::of(&self.run.fight, &self.book, sandbox).into();
    }
}

impl Standing for Arena {
    fn status(&self) -> Status {
        let phase = &self.run.phase;
        if phase.is_over() { Status::Over(phase.word()) } else { Status::Playing(phase.word()) }
    }

    fn players(&self) -> &Players {
        &PLAYERS
    }

    fn to_move(&self) -> Vec<Player> {
        vec![Player(0)]
    }

    fn payoff(&self, _: Player) -> Number {
        if self.run.phase == Phase::Won { 1 } else { -1 }.into()
    }

    fn actions(&self, viewer: Viewer) -> Vec<Action> {
        let list = if matches!(viewer, Viewer::Player(_)) { state::moves } else { state::actions };
        list(&self.run, &self.run.kit.spells(&self.book)).into_iter().map(Action::Move).collect()
    }

    fn brief(&self) -> Option<String> {
        Some(match self.run.phase {
            Phase::Fighting => format!("turn {}", self.run.fight.turn),
            _ => self.run.phase.word().into(),
        })
    }
}

/// What names mean just now, whether or not a run is in play.
#[derive(Clone, Copy)]
pub(super) struct InHand<'a> {
    pub run: Option<&'a Run>,
    /// The run's book, or else the armoury's.
    pub book: &'a Book,
    /// The armoury's book, which has the encounters.
    pub library: &'a Book,
}

impl<'a> InHand<'a> {
    pub fn new(arena: Option<&'a Arena>, armoury: &'a Armoury) -> Self {
        let library = armoury.book();
        Self { run: arena.map(|it| &it.run), book: arena.map_or(library, |it| &it.book), library }
    }

    /// The names that `inspect` knows without reading the expansion.
    pub fn inspectable(self) -> BTreeSet<&'a Name> {
        let Book { spells, effects, enemies, .. } = self.book;
        let forged = self.run.into_iter().flat_map(|run| &run.kit.forged).map(|spell| spell.name());
        let names = spells.names().chain(effects.names()).chain(enemies.names());
        names.chain(self.library.encounters.names()).chain(forged).collect()
    }

    /// Whether a word is the name of a spell that the player could mean by it alone, or starts one.
    pub fn is_spell(self, word: &str) -> bool {
        let name = Name::of(word);
        self.book.is_common(&name)
            || self.run.is_some_and(|run| {
                let starts = |known: &Name| known.key().split('_').next() == Some(name.key());
                run.kit.knows(&name, self.book)
                    || run.kit.forged_as(word).is_some()
                    || run.kit.known.iter().any(|known| known.iter().any(starts))
            })
    }

    /// The player's spells, or all the common ones while the arena is idle.
    pub fn spells(self) -> Vec<&'a Arc<Spell>> {
        self.run
            .map_or_else(|| self.book.common_spells().collect(), |run| run.kit.spells(self.book))
    }
}
