//! The spell arena: a turn-based fight on a lane, with effects that are Rhai scripts.
//!
//! `book` reads and prices content, `rules` plays it, and `scripting` is where either calls Rhai.

mod book;
mod commands;
mod error;
mod event;
mod lane;
mod name;
mod rules;
mod save;
mod scripting;
mod simulate;
mod state;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::Value as Json;

use super::{About, Command, Content, Fit, Game, Host, Purpose, Report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::Cancelled;
use crate::base::random::Random;
use crate::base::screen::{Look, Screen};
use crate::sandbox::with_room_for_calls;
use book::{Book, Definitions, Recipe, Spell};
use event::Event;
use lane::Direction;
use name::Name;
use rules::{Phase, Referee, Run};
use scripting::Runner;
use state::Repertoire;

#[derive(Default)]
pub(crate) struct Arena {
    /// The shipped book with what has been loaded or crafted, once anything has.
    loaded: Option<Book>,
    /// The spells made by `craft`. No file holds them, so a save does.
    crafted: BTreeSet<Name>,
    run: Option<Run>,
    /// The book that came in a save with the run, which it plays by until the next `start`.
    restored: Option<Book>,
}

impl Arena {
    /// What a new run would play by.
    fn library(&self) -> &Book {
        self.loaded.as_ref().unwrap_or_else(|| Book::shipped())
    }

    fn library_mut(&mut self) -> &mut Book {
        self.loaded.get_or_insert_with(|| Book::shipped().clone())
    }

    /// Adds a crafted spell to the library. If its effects came only in a save, it is set aside.
    fn keep_crafted(&mut self, recipe: Arc<Recipe>, runner: &mut Runner) {
        let name = recipe.name.name.clone();
        self.crafted.insert(name.clone());
        let library = self.library_mut();
        match library.build(&recipe, runner) {
            Ok(spell) => drop(library.learn(spell.into())),
            Err(_) => drop(library.set_aside.insert(name, recipe)),
        }
    }

    /// What the run in hand plays by.
    fn book(&self) -> &Book {
        self.restored.as_ref().unwrap_or_else(|| self.library())
    }

    /// The names that `inspect` knows.
    fn inspectable(&self) -> BTreeSet<&Name> {
        let Book { spells, effects, enemies, .. } = self.book();
        let encounters = self.library().encounters.names();
        spells.names().chain(effects.names()).chain(enemies.names()).chain(encounters).collect()
    }

    /// The player's spells, or all of them while the arena is idle.
    fn spells(&self) -> Vec<&Arc<Spell>> {
        let book = self.book();
        self.run.as_ref().map_or_else(|| book.spells.entries().collect(), |run| run.spells(book))
    }
}

impl Game for Arena {
    type Event = Event;
    type Staged = Definitions;
    type Saved = save::Saved;

    const ABOUT: &'static About = &About {
        name: "arena",
        aliases: &[],
        summary: "fight with spells",
        first_command: "cast fireball",
        rules: "You are the wizard, @, on a lane of 16 cells. Each turn you cast a spell, move or \
                wait; then projectiles fly and each enemy does what it showed as its next step. \
                Spells cost mana, which comes back a little each turn. `arena start campaign` is \
                a run of fights with a reward after each, and `arena start practice` has a dummy \
                to try spells on.",
        short_form: "a spell's name, such as `fireball`, or `left` or `right`",
        declares: &["effect", "spell", "bot"],
        script_counts: &["spells", "effects"],
    };
    const COMMANDS: &'static [Command<Self>] = commands::COMMANDS;

    fn is_idle(&self) -> bool {
        self.run.is_none()
    }

    fn short_form(&self, word: &str, _: &Host) -> Option<&'static str> {
        let is_choosing =
            self.run.as_ref().is_some_and(|run| matches!(run.phase, Phase::Reward(_)));
        if Direction::parse(word).is_some() {
            Some("move")
        } else if is_choosing && word.parse::<u8>().is_ok() {
            Some("take")
        } else {
            self.book().spells.lookup(word).map(|_| "cast")
        }
    }

    fn state(&self, _: &Host) -> Json {
        state::of(self.run.as_ref(), &Repertoire::new(&self.spells()))
    }

    fn view(&self, events: &[Event], look: Look) -> Screen {
        view::screen(self, events, look)
    }

    fn frames(&self, events: &[Event], look: Look) -> Vec<Screen> {
        self.run.as_ref().map(|run| view::frames(&run.fight, events, look)).unwrap_or_default()
    }

    fn value(event: &Event) -> Option<Json> {
        let Event::Simulated(findings) = event else { return None };
        serde_json::to_value(findings).ok()
    }

    fn standing(&self) -> Option<String> {
        let run = self.run.as_ref()?;
        Some(match run.phase {
            Phase::Fighting => format!("turn {}", run.fight.turn),
            _ => run.phase.word().into(),
        })
    }

    fn complete(&self, placeholder: &str, _: &Host) -> Vec<String> {
        let (book, library) = (self.book(), self.library());
        let names: Vec<&Name> = match placeholder {
            "SPELL" => self.spells().into_iter().map(|spell| spell.name()).collect(),
            "SPELLS" => library.spells.names().collect(),
            "ENCOUNTER" => library.encounters.names().collect(),
            "BOT" => library.bots.names().collect(),
            commands::EFFECT => book.effects.names().collect(),
            "THING" => self.inspectable().into_iter().collect(),
            _ => Vec::new(),
        };
        names.into_iter().map(Name::to_string).collect()
    }

    fn recognise(content: &Content) -> Fit {
        book::recognise(content)
    }

    fn read(
        &self,
        content: &Content,
        _: Purpose,
        _: &Host,
        report: &mut Report,
    ) -> Result<Definitions> {
        Definitions::read(content, report)
    }

    fn link(
        &self,
        files: &mut [(&mut Definitions, &mut Report)],
        host: &Host,
    ) -> Vec<(usize, Diagnostic)> {
        // A script that fails takes all its definitions with it, and an earlier definition may then
        // serve in their place. So nothing is held against the other files until the scripts are sound.
        let mut trial: Vec<Definitions> = files.iter().map(|(file, _)| (*file).clone()).collect();
        let mut runner = Runner::new(&host.sandbox);
        let mut book = self.library().clone();
        let linked = with_room_for_calls(|| book.add(&mut trial, &mut runner));
        let (mut fatal, records): (Vec<_>, Vec<_>) = linked
            .faults
            .into_iter()
            .partition(|(index, fault)| trial[*index].is_script || fault.code() == Cancelled::CODE);
        if fatal.is_empty() {
            for (index, fault) in records {
                files[index].1.error(fault);
            }
            for ((file, report), sound) in files.iter_mut().zip(trial) {
                sound.count(report);
                sound.warn_of_unknown_effects(&book, report);
                **file = sound;
            }
        }
        fatal.sort_by_key(|&(index, _)| index);
        fatal.dedup_by_key(|(index, _)| *index);
        fatal
    }

    fn install(&mut self, files: Vec<Definitions>, host: &Host) -> Vec<Diagnostic> {
        for recipe in files.iter().flat_map(|file| &file.spells) {
            self.crafted.remove(&recipe.name.name);
        }
        with_room_for_calls(|| {
            let mut unused = Random::new(0);
            let mut runner = Runner::new(&host.sandbox);
            let mut warnings =
                self.library_mut().add(&mut files.clone(), &mut runner).into_warnings();
            let library = self.loaded.as_ref().unwrap_or_else(|| Book::shipped());
            if let Some(book) = &mut self.restored {
                // The new files were checked against the library, so they may need any part of it.
                book.fill_from(library);
                let more = book.add(&mut files.clone(), &mut runner).into_warnings();
                let said: BTreeSet<String> = warnings.iter().map(Diagnostic::summary).collect();
                warnings.extend(more.into_iter().filter(|more| !said.contains(&more.summary())));
            }
            if let Some(run) = &mut self.run {
                let book = self.restored.as_ref().unwrap_or(library);
                let mut referee = Referee::new(book, runner, &mut unused);
                run.follow(&mut referee);
                runner = referee.runner;
            }
            warnings.extend(runner.into_warnings());
            warnings
        })
    }

    fn save(&self) -> save::Saved {
        save::Saved::of(self)
    }

    fn restore(&self, saved: save::Saved, host: &Host) -> Result<Self> {
        with_room_for_calls(|| saved.into_arena(self, &host.sandbox))
    }
}
