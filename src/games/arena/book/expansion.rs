//! The descent and the sample mechanics. They are read, and join a book, only once something names
//! one of them, so no other encounter pays for them or is changed by them.

use std::sync::Arc;

use super::link::Linked;
use super::{Book, Definitions, Encounter};
use crate::base::diagnostic::Diagnostic;
use crate::games::arena::error::{Flaw, Noun};
use crate::games::arena::name::Name;
use crate::games::arena::scripting::Runner;

impl Book {
    /// The expansion's encounters, for lists that must not read it.
    pub const EXPANSION_ENCOUNTERS: [(&str, &str); 2] = [
        ("descent", "three acts drawn from a seed, with classes, relics and a forge"),
        ("workshop", "dummies, and a spell for each of the sample mechanics"),
    ];

    pub fn has(&self, noun: Noun, name: &Name) -> bool {
        match noun {
            Noun::Effect => self.effects.get(name).is_some(),
            Noun::Spell => self.spells.get(name).is_some(),
            Noun::Enemy => self.enemies.get(name).is_some(),
            Noun::Encounter => self.encounters.get(name).is_some(),
            Noun::Bot => self.bots.get(name).is_some(),
            Noun::Anything => [Noun::Spell, Noun::Effect, Noun::Enemy, Noun::Encounter]
                .into_iter()
                .any(|noun| self.has(noun, name)),
        }
    }

    /// The shipped book with the expansion.
    pub fn expanded() -> &'static Self {
        &Self::expansion().book
    }

    /// Whether only the expansion has this.
    pub fn lacks(&self, noun: Noun, name: &Name) -> bool {
        !self.has(noun, name) && Self::expanded().has(noun, name)
    }

    /// Adds whatever of the expansion this book has no entry for. Its spells are priced by this
    /// book's effects, and those that do not fit them are dropped with a warning.
    pub fn expand(&mut self, runner: &mut Runner) -> Vec<Diagnostic> {
        let expansion = Self::expansion();
        for recipe in expansion.files.iter().flat_map(|file| &file.spells) {
            let name = &recipe.name.name;
            if self.spells.get(name).is_none()
                && let Some(spell) = expansion.book.spells.get(name)
            {
                self.spells.put(Arc::clone(spell));
                self.borrowed.insert_mut(name.clone());
            }
        }
        self.effects.fill_from(&expansion.book.effects);
        self.enemies.fill_from(&expansion.book.enemies);
        self.encounters.fill_from(&expansion.book.encounters);
        self.bots.fill_from(&expansion.book.bots);
        self.is_expanded = true;
        Linked { dropped: self.reprice(runner), ..Default::default() }.into_warnings()
    }

    /// Whether an encounter is the expansion's own.
    pub fn is_borrowed(&self, encounter: &Arc<Encounter>) -> bool {
        let own = || Self::expansion().files.iter().flat_map(|file| &file.encounters);
        self.is_expanded && own().any(|own| Arc::ptr_eq(own, encounter))
    }

    /// A warning if any of the expansion's definitions has given way to one of the user's.
    pub fn overrides(&self) -> Option<Flaw> {
        fn differs<T>(ours: Option<&Arc<T>>, theirs: Option<&Arc<T>>) -> bool {
            ours.zip(theirs).is_some_and(|(ours, theirs)| !Arc::ptr_eq(ours, theirs))
        }
        let Expansion { book, files } = Self::expansion();
        let names = files.iter().flat_map(Definitions::names).filter(|&(noun, name)| match noun {
            Noun::Effect => differs(self.effects.get(name), book.effects.get(name)),
            Noun::Spell => self.is_common(name),
            Noun::Enemy => differs(self.enemies.get(name), book.enemies.get(name)),
            Noun::Bot => differs(self.bots.get(name), book.bots.get(name)),
            Noun::Encounter | Noun::Anything => false,
        });
        let names: Vec<_> = names.map(|(noun, name)| (noun, name.clone())).collect();
        (!names.is_empty()).then_some(Flaw::Overrides(names))
    }
}

pub(super) struct Expansion {
    /// The shipped book with the files added.
    pub book: Book,
    pub files: Vec<Definitions>,
}
