//! What may be wrong with definitions that load, and why a name is missing from those that do not.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::link::dropped_warning;
use super::{Book, DamageKind, Definitions, Effect};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::{nearest, suggest};
use crate::games::arena::error::{Flaw, Noun};
use crate::games::arena::name::{Mention, Name, key};
use crate::sandbox::QuotedCall;

/// The most warnings of one kind in one file.
const MOST_WARNINGS: usize = 20;

/// Judges the files that have been added to a book. What it must know of the whole book is found
/// once, and only if a file needs it.
pub(crate) struct Doubter<'a> {
    book: &'a Book,
    /// The names and the tags of all effects.
    labels: OnceCell<HashSet<&'a str>>,
    kinds: OnceCell<Kinds>,
    by_script: OnceCell<HashMap<&'a str, Vec<&'a Effect>>>,
}

struct Kinds {
    /// Those that stand in quotes in a call of `damage`.
    dealt: BTreeSet<String>,
    /// Whatever stands in quotes at all, and so could be passed to it.
    mentioned: HashSet<String>,
}

impl<'a> Doubter<'a> {
    pub fn new(book: &'a Book) -> Self {
        let (labels, kinds, by_script) = Default::default();
        Self { book, labels, kinds, by_script }
    }

    pub fn doubts(&self, file: &Definitions) -> Vec<Diagnostic> {
        (self.unknown_names(file).take(MOST_WARNINGS))
            .chain(self.unknown_labels(file).take(MOST_WARNINGS))
            .chain(self.leftovers(file).take(MOST_WARNINGS))
            .chain(self.misspelt_kinds(file).take(MOST_WARNINGS))
            .chain(self.idle_resistances(file).take(MOST_WARNINGS))
            .collect()
    }

    /// Those of the `dropped` spells that have one of this file's effects.
    pub fn dropped(&self, file: &Definitions, dropped: &[(Name, Diagnostic)]) -> Vec<Diagnostic> {
        let own: BTreeSet<&Name> = file.effects.iter().map(|effect| &effect.name).collect();
        let has_own = |(spell, _): &&(Name, Diagnostic)| {
            let recipe = self.book.set_aside.get(spell);
            recipe.is_some_and(|it| it.effects.iter().any(|part| own.contains(&part.effect.name)))
        };
        dropped.iter().filter(has_own).take(MOST_WARNINGS).cloned().map(dropped_warning).collect()
    }

    /// Each name or parameter in a hook that would fail today. It is no error, since the hook may
    /// never come to it, and a later file may define it.
    fn unknown_names(&self, file: &Definitions) -> impl Iterator<Item = Diagnostic> {
        let check = |(noun, name, call): (Noun, Mention, QuotedCall)| -> Result<()> {
            if noun == Noun::Enemy {
                return self.book.enemies.resolve(&name).map(drop);
            }
            let effect = self.book.effects.resolve(&name)?;
            call.keys.iter().try_for_each(|(key, line)| {
                let place = |flaw| Diagnostic::from(flaw).at_line(*line).at_word(key);
                effect.parameter(key).map(drop).map_err(place)
            })
        };
        file.named_in_hooks().filter_map(move |named| check(named).err())
    }

    /// Each word that a hook asks a character about, and that is no effect's name or tag.
    fn unknown_labels(&self, file: &Definitions) -> impl Iterator<Item = Diagnostic> {
        let is_question =
            |it: &QuotedCall| it.is_method && ["has", "stacks", "dispel"].contains(&&*it.function);
        file.quoted_calls().filter(is_question).filter_map(
            |QuotedCall { text: (word, line), .. }| {
                let is_tag = || self.labels().contains(key(&word).as_str());
                let is_known = self.book.effects.lookup(&word).is_some() || is_tag();
                let unknown = (!is_known).then(|| self.book.effects.find(&word).err())??;
                Some(Diagnostic::from(unknown).at_line(line).at_word(&word))
            },
        )
    }

    /// Each effect that an earlier load of this script left behind.
    fn leftovers(&self, file: &Definitions) -> impl Iterator<Item = Diagnostic> {
        file.effects.first().map(|effect| &effect.script).into_iter().flat_map(|script| {
            let of_its_name = self.by_script().get(&*script.source().name).into_iter().flatten();
            let left = of_its_name.filter(move |effect| !Arc::ptr_eq(&effect.script, script));
            left.map(|effect| Flaw::Leftover(effect.name.clone()).into())
        })
    }

    /// Each word that a hook compares its `kind` with, and that is nearly a kind of damage.
    fn misspelt_kinds(&self, file: &Definitions) -> impl Iterator<Item = Diagnostic> {
        let is_comparison = |it: &QuotedCall| {
            ["==", "!="].contains(&&*it.function) && it.variable.as_deref() == Some("kind")
        };
        file.quoted_calls().filter(is_comparison).filter_map(
            |QuotedCall { text: (word, line), .. }| {
                let (kind, dealt) = (Name::new(&word).ok()?, &self.kinds().dealt);
                nearest(&word, dealt).filter(|_| !dealt.contains(&word))?;
                let help = suggest(&word, dealt);
                Some(
                    Mention { name: kind.clone(), line: Some(line) }
                        .fault(Flaw::NeverDealt { kind, help }),
                )
            },
        )
    }

    /// Each resistance to a kind of damage that no script so much as mentions.
    fn idle_resistances(&self, file: &Definitions) -> impl Iterator<Item = Diagnostic> {
        let resisted = file.enemies.iter().flat_map(|enemy| enemy.resisted());
        resisted.filter(|kind| !self.kinds().mentioned.contains(kind.name.key())).map(|kind| {
            let help = suggest(kind.name.key(), &self.kinds().dealt);
            kind.fault(Flaw::NeverDealt { kind: kind.name.clone(), help })
        })
    }

    /// The book's effects, and those that a descent would add.
    fn every_effect(&self) -> impl Iterator<Item = &'a Arc<Effect>> {
        self.book.effects.entries().chain(Book::expanded().effects.entries())
    }

    fn labels(&self) -> &HashSet<&'a str> {
        self.labels.get_or_init(|| {
            let labels = self.every_effect().flat_map(|it| it.tags.iter().chain([&it.name]));
            labels.map(Name::key).collect()
        })
    }

    fn kinds(&self) -> &Kinds {
        self.kinds.get_or_init(|| {
            let usual = [DamageKind::PLAIN, DamageKind::STRIKE].map(|kind| key(kind.key()));
            let mut kinds = Kinds { dealt: usual.clone().into(), mentioned: usual.into() };
            let mut seen = HashSet::new();
            let scripts = self.every_effect().map(|effect| &effect.script);
            for script in scripts.filter(|script| seen.insert(Arc::as_ptr(script))) {
                kinds.mentioned.extend(script.quoted_texts().iter().map(|text| key(text)));
                let blows = script.quoted_calls().into_iter().filter(|it| it.function == "damage");
                kinds.dealt.extend(blows.map(|call| key(&call.text.0)));
            }
            kinds
        })
    }

    fn by_script(&self) -> &HashMap<&'a str, Vec<&'a Effect>> {
        self.by_script.get_or_init(|| {
            let mut by_script = HashMap::<_, Vec<_>>::new();
            for effect in self.book.effects.entries() {
                by_script.entry(&*effect.script.source().name).or_default().push(&**effect);
            }
            by_script
        })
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
