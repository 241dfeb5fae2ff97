//! Leaves out of a book whatever of the expansion nothing names, so that a save stays small.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::{Book, Part};
use crate::games::arena::error::Noun;
use crate::games::arena::name::Name;

impl Book {
    /// A copy that has, of the expansion, only what `roots` or the user's own definitions lead to.
    /// A script leads to every name that it has in quotes.
    pub fn trimmed<'a>(&self, roots: impl IntoIterator<Item = &'a Name>) -> Self {
        let mut book = self.clone();
        if !self.is_expanded {
            return book;
        }
        let spare: BTreeSet<(Noun, &Name)> = self.untouched().collect();
        let is_own = |noun| {
            let spare = &spare;
            move |name: &&Name| !spare.contains(&(noun, *name))
        };
        let mut pending: Vec<Name> = roots.into_iter().cloned().collect();
        pending.extend(self.effects.names().filter(is_own(Noun::Effect)).cloned());
        pending.extend(self.spells.names().filter(is_own(Noun::Spell)).cloned());
        pending.extend(self.enemies.names().filter(is_own(Noun::Enemy)).cloned());
        let used = self.reached_from(pending);
        for (noun, name) in spare.into_iter().filter(|(_, name)| !used.contains(*name)) {
            match noun {
                Noun::Effect => book.effects.remove(name),
                Noun::Enemy => book.enemies.remove(name),
                _ => {
                    book.spells.remove(name);
                    book.borrowed.remove_mut(name);
                }
            }
        }
        book
    }

    /// The expansion's effects, spells and enemies that nothing has replaced.
    fn untouched(&self) -> impl Iterator<Item = (Noun, &Name)> {
        let files = &Self::expansion().files;
        let effects = files.iter().flat_map(|file| &file.effects).filter(|effect| {
            self.effects.get(&effect.name).is_some_and(|ours| Arc::ptr_eq(ours, effect))
        });
        let enemies = files.iter().flat_map(|file| &file.enemies).filter(|enemy| {
            self.enemies.get(&enemy.name).is_some_and(|ours| Arc::ptr_eq(ours, enemy))
        });
        (effects.map(|effect| (Noun::Effect, &effect.name)))
            .chain(enemies.map(|enemy| (Noun::Enemy, &enemy.name)))
            .chain(self.borrowed.iter().map(|name| (Noun::Spell, name)))
    }

    /// These names, and all that their definitions name in turn.
    fn reached_from(&self, mut pending: Vec<Name>) -> BTreeSet<Name> {
        let (mut reached, mut scripts) = (BTreeSet::new(), HashSet::new());
        let effect_of = |part: &Part| part.effect.name.clone();
        while let Some(name) = pending.pop() {
            if !reached.insert(name.clone()) {
                continue;
            }
            if let Some(spell) = self.spells.get(&name) {
                pending.extend(spell.recipe.effects.iter().map(effect_of));
            }
            if let Some(enemy) = self.enemies.get(&name) {
                pending.extend(enemy.effects.iter().map(effect_of));
                pending.extend(enemy.spells.iter().map(|spell| spell.name.clone()));
            }
            if let Some(effect) = self.effects.get(&name)
                && scripts.insert(Arc::as_ptr(&effect.script))
            {
                let texts = effect.script.quoted_texts();
                pending.extend(texts.iter().filter_map(|text| Name::new(text).ok()));
            }
        }
        reached
    }
}
