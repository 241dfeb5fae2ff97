//! The lists that can be started by name: the shipped ones, and those loaded over them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use super::event::Summary;
use super::formats;
use super::list::{List, comparable};
use crate::base::diagnostic::Result;
use crate::content::shipped::{self, Shipped};
use crate::games::{Content, Purpose, Report};

/// The list that is played when none is named.
pub(super) const DEFAULT: &str = "english";

/// A shipped file, which is read when its list is first wanted.
type Shelved = (Shipped, OnceLock<Result<Arc<List>>>);

static SHIPPED: LazyLock<Vec<Shelved>> =
    LazyLock::new(|| shipped::folder("words").map(|file| (file, OnceLock::new())).collect());

#[derive(Debug, Clone, Default)]
pub(super) struct Library {
    /// By the comparable form of their names.
    loaded: BTreeMap<String, Arc<List>>,
}

impl Library {
    pub fn add(&mut self, list: List) {
        self.loaded.insert(comparable(&list.name), Arc::new(list));
    }

    pub fn find(&self, name: &str) -> Result<Option<Arc<List>>> {
        let name = comparable(name);
        if let Some(list) = self.loaded.get(&name) {
            return Ok(Some(Arc::clone(list)));
        }
        let shelved = SHIPPED.iter().find(|(file, _)| file.stem() == name);
        shelved.map(|(file, list)| list.get_or_init(|| read_shipped(*file)).clone()).transpose()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let shipped = SHIPPED.iter().map(|(file, _)| file.stem());
        let loaded = self.loaded.values().map(|list| list.name.as_str());
        shipped.filter(|name| !self.loaded.contains_key(*name)).chain(loaded)
    }

    pub fn summaries(&self) -> Result<Vec<Summary>> {
        let summary = |list: Arc<List>| Summary {
            name: list.name.clone(),
            words: list.ids().len(),
            categories: list.categories().into_iter().map(String::from).collect(),
        };
        let lists = self.names().filter_map(|name| self.find(name).transpose());
        lists.map(|list| list.map(summary)).collect()
    }
}

fn read_shipped(file: Shipped) -> Result<Arc<List>> {
    formats::read(&Content::shipped(file), Purpose::Play, &mut Report::default()).map(Arc::new)
}

#[cfg(test)]
mod tests {
    use super::{Content, Purpose, Report, formats, shipped};

    #[test]
    fn every_shipped_word_has_a_category_and_a_clue_that_keeps_it_secret() {
        let mut sizes = Vec::new();
        for file in shipped::folder("words") {
            let mut report = Report::default();
            let list = formats::read(&Content::shipped(file), Purpose::Check, &mut report).unwrap();
            assert!(report.errors.is_empty() && report.warnings.is_empty(), "{report:?}");
            assert_eq!((&*list.name, list.ids_in(None).count()), (file.stem(), list.ids().len()));
            for entry in list.ids().map(|id| list.entry(id)) {
                assert!(!entry.clue.is_empty() && !entry.category.is_empty(), "{entry:?}");
                assert!(
                    !entry.clue.to_lowercase().contains(&entry.word.to_lowercase()),
                    "{entry:?}"
                );
                assert!(!entry.word.contains(['ş', 'ţ']) && !entry.clue.contains(['ş', 'ţ']));
            }
            sizes.push(list.ids().len());
        }
        assert!(sizes[0] >= 500 && sizes[1] >= 100, "{sizes:?}");
    }
}
