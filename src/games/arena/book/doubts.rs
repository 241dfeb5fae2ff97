//! What may be wrong with definitions that load, and why a name is missing from those that do not.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::link::dropped_warning;
use super::{Book, DamageKind, Definitions};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::suggest;
use crate::games::arena::error::{Flaw, Noun};
use crate::games::arena::name::{Mention, Name, key};
use crate::kernel::Report;
use crate::sandbox::QuotedCall;

/// The most warnings of one kind in one file.
const MOST_WARNINGS: usize = 20;

impl Definitions {
    /// Warns of each name or parameter in a hook that would fail today. It is no error, since the
    /// hook may never come to it, and a later file may define it.
    pub fn warn_of_unknown_names(&self, book: &Book, report: &mut Report) {
        let check = |(noun, name, call): (Noun, Mention, QuotedCall)| -> Result<()> {
            if noun == Noun::Enemy {
                return book.enemies.resolve(&name).map(drop);
            }
            let effect = book.effects.resolve(&name)?;
            call.keys.iter().try_for_each(|(key, line)| {
                let place = |flaw| Diagnostic::from(flaw).at_line(*line).at_word(key);
                effect.parameter(key).map(drop).map_err(place)
            })
        };
        let unknown = self.named_in_hooks().filter_map(|named| check(named).err());
        report.warnings.extend(unknown.take(MOST_WARNINGS));
    }

    /// Warns of each resistance to a kind of damage that no script so much as mentions.
    pub fn warn_of_idle_resistances(&self, book: &Book, report: &mut Report) {
        let mut resisted = self.enemies.iter().flat_map(|enemy| enemy.resisted()).peekable();
        if resisted.peek().is_none() {
            return;
        }
        let mut dealt =
            BTreeSet::from([DamageKind::PLAIN, DamageKind::STRIKE].map(|it| key(it.key())));
        let (mut mentioned, mut scripts) = (dealt.clone(), HashSet::new());
        for effect in book.effects.entries().chain(Book::expanded().effects.entries()) {
            if scripts.insert(Arc::as_ptr(&effect.script)) {
                mentioned.extend(effect.script.quoted_texts().iter().map(|text| key(text)));
                let blows = effect.script.quoted_calls().into_iter();
                dealt.extend(blows.filter(|it| it.function == "damage").map(|it| key(&it.text.0)));
            }
        }
        let idle = resisted.filter(|kind| !mentioned.contains(kind.name.key())).map(|kind| {
            let help = suggest(kind.name.key(), &dealt);
            kind.fault(Flaw::NeverDealt { kind: kind.name.clone(), help })
        });
        report.warnings.extend(idle.take(MOST_WARNINGS));
    }

    /// Warns of each of the `dropped` spells that has one of this file's effects.
    pub fn warn_of_dropped(
        &self,
        dropped: &[(Name, Diagnostic)],
        book: &Book,
        report: &mut Report,
    ) {
        let own: BTreeSet<&Name> = self.effects.iter().map(|effect| &effect.name).collect();
        let has_own = |(spell, _): &&(Name, Diagnostic)| {
            let recipe = book.set_aside.get(spell);
            recipe.is_some_and(|it| it.effects.iter().any(|part| own.contains(&part.effect.name)))
        };
        let dropped = dropped.iter().filter(has_own).take(MOST_WARNINGS);
        report.warnings.extend(dropped.cloned().map(dropped_warning));
    }
}

/// What some files tried to define, and the book that they were added to does not have.
pub(crate) struct Lost(BTreeSet<(&'static str, String)>);

impl Lost {
    pub fn of<'a>(files: impl Iterator<Item = &'a Definitions>, book: &Book) -> Self {
        let unread = |file: &'a Definitions| file.unread.iter().map(|(noun, name)| (*noun, name));
        let names = files.flat_map(|file| file.names().chain(unread(file)));
        let lost = names.filter(|(noun, name)| !book.has(*noun, name));
        Self(lost.map(|(noun, name)| (noun.unknown_code(), name.key().into())).collect())
    }

    /// Gives the true way out to a fault that only follows from another.
    pub fn explain(&self, fault: Diagnostic) -> Diagnostic {
        match fault.unknown_name() {
            Some(name) if self.0.contains(&(fault.code(), key(name))) => {
                fault.with_help("its own definition has an error; mend that first")
            }
            _ => fault,
        }
    }
}
