//! Things of one kind, by name. A shipped one is read only when it is first asked for.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::{Arc, OnceLock};

use crate::base::diagnostic::Result;
use crate::base::wording::suggest;
use crate::content::shipped::{self, Shipped};
use crate::games::arena::error::{Noun, Unknown};
use crate::games::arena::name::{Mention, Name, key};

/// How many names on each side of a mistyped one are compared with it, so that a file with many
/// mistakes takes linear time.
const NEIGHBOURS: usize = 100;

pub(crate) trait Entry {
    const NOUN: Noun;

    fn name(&self) -> &Name;
}

/// Reads the one definition in a shipped file.
type Open<T> = fn(Shipped) -> Option<Arc<T>>;

struct Slot<T> {
    entry: OnceLock<Option<Arc<T>>>,
    file: Option<(Shipped, Open<T>)>,
}

impl<T> Slot<T> {
    fn open(&self) -> Option<&Arc<T>> {
        self.entry.get_or_init(|| self.file.and_then(|(file, open)| open(file))).as_ref()
    }
}

pub(crate) struct Shelf<T>(BTreeMap<Name, Arc<Slot<T>>>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Clone for Shelf<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Entry> Shelf<T> {
    /// The files of a shipped folder, each of which is named after what it defines.
    pub fn shipped(folder: &str, open: Open<T>) -> Self {
        let slot = |file| Arc::new(Slot { entry: OnceLock::new(), file: Some((file, open)) });
        Self(shipped::folder(folder).map(|file| (Name::of(file.stem()), slot(file))).collect())
    }

    pub fn get(&self, name: &Name) -> Option<&Arc<T>> {
        self.0.get(name)?.open()
    }

    /// The entry for a name as someone typed it.
    pub fn lookup(&self, typed: &str) -> Option<&Arc<T>> {
        self.0.get(key(typed).as_str())?.open()
    }

    pub fn find(&self, typed: &str) -> Result<&Arc<T>, Unknown> {
        self.lookup(typed).ok_or_else(|| {
            let key = key(typed);
            let before = self.0.range::<str, _>((Bound::Unbounded, Bound::Excluded(&*key)));
            let first = before.rev().take(NEIGHBOURS).last().map_or(&*key, |(name, _)| name.key());
            let near = self.0.range::<str, _>((Bound::Included(first), Bound::Unbounded));
            let help = suggest(typed, near.take(2 * NEIGHBOURS).map(|(name, _)| name));
            Unknown { noun: T::NOUN, name: typed.into(), help }
        })
    }

    /// The entry that a file names, or a fault where it does so.
    pub fn resolve(&self, mention: &Mention) -> Result<&Arc<T>> {
        match self.get(&mention.name) {
            Some(entry) => Ok(entry),
            None => self.find(mention.name.as_str()).map_err(|unknown| mention.fault(unknown)),
        }
    }

    /// Adds an entry, and returns whether it replaced one.
    pub fn put(&mut self, entry: Arc<T>) -> bool {
        // The old key goes too, since the new one may be spelt differently.
        let replaced = self.remove(entry.name());
        let name = entry.name().clone();
        self.0.insert(name, Arc::new(Slot { entry: Some(entry).into(), file: None }));
        replaced
    }

    pub fn remove(&mut self, name: &Name) -> bool {
        self.0.remove(name).is_some()
    }

    pub fn fill_from(&mut self, other: &Self) {
        for (name, slot) in &other.0 {
            self.0.entry(name.clone()).or_insert_with(|| Arc::clone(slot));
        }
    }

    /// In alphabetical order. This reads no file.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &Name> {
        self.0.keys()
    }

    /// In alphabetical order.
    pub fn entries(&self) -> impl Iterator<Item = &Arc<T>> {
        self.0.values().filter_map(|slot| slot.open())
    }
}
