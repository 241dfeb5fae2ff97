//! Adds files to a book, kind by kind, so that they may name each other in any order.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Book, Definitions, Effect, Plan, Spell};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::checkpoint;
use crate::base::limits;
use crate::games::arena::error::is_stoppage;
use crate::games::arena::name::Name;
use crate::games::arena::scripting::Runner;
use crate::kernel::Faults;

/// About the memory that a book takes for one more definition, and for each effect of a spell.
pub(super) const ENTRY_BYTES: usize = 400;
pub(super) const EFFECT_BYTES: usize = 64;

/// What adding files to a book left out.
#[derive(Default)]
pub(crate) struct Linked {
    /// The bad definitions, by the index of their file, from which they have been removed.
    pub faults: BTreeMap<usize, Faults>,
    /// The book's own spells that no longer fit their effects.
    pub dropped: Vec<(Name, Diagnostic)>,
}

impl Linked {
    pub fn into_warnings(self) -> Vec<Diagnostic> {
        let left_out = self.faults.values().flatten().map(|fault| fault.clone().during("left out"));
        let dropped = self.dropped.into_iter().take(limits::FAULTS);
        left_out.chain(dropped.map(dropped_warning)).collect()
    }
}

pub(super) fn dropped_warning((spell, fault): (Name, Diagnostic)) -> Diagnostic {
    fault.during(format!("the spell `{spell}` is dropped"))
}

impl Book {
    pub fn add(&mut self, files: &mut [Definitions], runner: &mut Runner) -> Linked {
        let mut linked = Linked::default();
        if !self.is_expanded && self.needs_expansion(files) {
            // A spell that this drops is reported when a descent that has it begins.
            self.expand(runner);
        }
        for file in files.iter() {
            for effect in &file.effects {
                self.effects.put(Arc::clone(effect));
            }
            for bot in &file.bots {
                self.bots.put(Arc::clone(bot));
            }
        }
        let faults = &mut linked.faults;
        for (index, file) in files.iter_mut().enumerate() {
            for row in &std::mem::take(&mut file.rows) {
                checkpoint();
                match row.recipe(&self.effects) {
                    Ok(recipe) => file.spells.push(recipe.into()),
                    Err(fault) => faults.entry(index).or_default().push(fault),
                }
            }
        }
        keep_sound(
            files,
            faults,
            |file| &mut file.spells,
            |recipe| {
                self.learn(self.build(recipe, runner)?.into());
                Ok(())
            },
        );
        self.bring_back(files, runner);
        linked.dropped = self.reprice(runner);
        // A price that runs away is its script's fault, and not that of the spell which asked for it.
        for (_, fault) in linked.dropped.iter().filter(|(_, fault)| is_stoppage(fault)) {
            let file = fault.place().map(|place| &place.file);
            let is_blamed = |effect: &Arc<Effect>| Some(&effect.script.source().name) == file;
            if let Some(index) =
                files.iter().position(|it| it.effects.first().is_some_and(is_blamed))
            {
                faults.entry(index).or_default().push(fault.clone());
            }
        }
        keep_sound(
            files,
            faults,
            |file| &mut file.enemies,
            |enemy| {
                enemy.check(self)?;
                self.enemies.put(Arc::clone(enemy));
                Ok(())
            },
        );
        // Campaigns come last, since they name single fights.
        for campaigns in [false, true] {
            keep_sound(
                files,
                faults,
                |file| &mut file.encounters,
                |encounter| {
                    if matches!(encounter.plan, Plan::Campaign { .. }) == campaigns {
                        encounter.check(self)?;
                        self.encounters.put(Arc::clone(encounter));
                    }
                    Ok(())
                },
            );
        }
        linked
    }

    /// Whether the files name something that they do not define, and that only the expansion has.
    fn needs_expansion(&self, files: &[Definitions]) -> bool {
        // Unlike `collect`, which sorts them all at the end, this can be stopped at any name.
        let mut defined = BTreeSet::new();
        defined.extend(files.iter().flat_map(Definitions::names));
        let mut named = files.iter().flat_map(Definitions::mentions);
        named.any(|(noun, name)| !defined.contains(&(noun, &name)) && self.lacks(noun, &name))
    }

    /// Tries again each spell that was set aside, if these files define one of its effects.
    fn bring_back(&mut self, files: &[Definitions], runner: &mut Runner) {
        let new: BTreeSet<&Name> =
            files.iter().flat_map(|file| &file.effects).map(|effect| &effect.name).collect();
        let mut hopeful: Vec<_> = self.set_aside.values().cloned().collect();
        hopeful.retain(|recipe| recipe.effects.iter().any(|part| new.contains(&part.effect.name)));
        for recipe in hopeful {
            if let Ok(spell) = self.build(&recipe, runner) {
                self.set_aside.remove(spell.name());
                self.spells.put(spell.into());
            }
        }
    }

    /// Builds again each spell whose effects have been replaced, and says which had to be dropped.
    pub(super) fn reprice(&mut self, runner: &mut Runner) -> Vec<(Name, Diagnostic)> {
        let stale: Vec<Arc<Spell>> =
            self.spells.entries().filter(|spell| !self.is_current(spell)).cloned().collect();
        let mut dropped = Vec::new();
        for old in stale {
            let recipe = old.recipe.without_lines();
            match self.build(&recipe, runner) {
                Ok(spell) => drop(self.spells.put(spell.into())),
                Err(fault) => {
                    self.spells.remove(old.name());
                    self.set_aside.entry(old.name().clone()).or_insert(recipe);
                    dropped.push((old.name().clone(), fault));
                }
            }
        }
        dropped
    }

    /// Whether a spell is made of this book's effects as they are now.
    fn is_current(&self, spell: &Spell) -> bool {
        checkpoint();
        spell.effects.iter().all(|tuned| {
            self.effects.get(&tuned.effect.name).is_some_and(|now| Arc::ptr_eq(now, &tuned.effect))
        })
    }
}

/// Offers each definition of one kind to `admit`, and takes those it refuses out of their files.
fn keep_sound<T>(
    files: &mut [Definitions],
    faults: &mut BTreeMap<usize, Faults>,
    kind: fn(&mut Definitions) -> &mut Vec<T>,
    mut admit: impl FnMut(&T) -> Result<()>,
) {
    for (index, file) in files.iter_mut().enumerate() {
        // One fault rules a script out, so the rest of it need not be tried.
        let (is_script, mut failed) = (file.is_script, false);
        kind(file).retain(|definition| {
            if is_script && failed {
                return false;
            }
            checkpoint();
            let admitted = admit(definition);
            failed =
                admitted.map_err(|fault| faults.entry(index).or_default().push(fault)).is_err();
            !failed
        });
    }
}
