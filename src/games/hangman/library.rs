//! The lists that can be started by name: the shipped ones, and those loaded over them.

use std::sync::{Arc, LazyLock};

use super::error::PlayError;
use super::event::Summary;
use super::formats;
use super::list::{List, comparable};
use super::series::Series;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::quote;
use crate::content::shelf::{Named, Shelf};
use crate::content::shipped::Shipped;
use crate::kernel::{Content, Context, Fit, Library, Purpose, Registry, Report, Services};
use crate::lang::quoted;

/// The list that is played when none is named.
pub(super) const DEFAULT: &str = "english";

#[derive(Clone)]
pub(super) struct Lists(Shelf<List>);

impl Named for List {
    type Name = String;

    fn name(&self) -> &String {
        &self.name
    }

    fn key(typed: &str) -> String {
        comparable(typed)
    }
}

impl Library for Lists {
    type Staged = List;

    const DECLARES: &[&str] = &[formats::WORD, formats::LIST];
    const COUNTS: &[&str] = &["words"];

    fn recognise(content: &Content) -> Fit {
        formats::recognise(content)
    }

    fn read(
        content: &Content,
        purpose: Purpose,
        _: &Services,
        report: &mut Report,
    ) -> Result<List> {
        formats::read(content, purpose, report)
    }

    fn install(files: Vec<List>, games: &mut Registry, _: &Services) -> Vec<Diagnostic> {
        if let Some((lists, _)) = games.parts::<Series>() {
            for list in files {
                lists.0.put(list.into());
            }
        }
        Vec::new()
    }
}

impl Lists {
    /// Each shipped list is read on first need, once for all consoles.
    pub fn shipped() -> Self {
        fn read(file: Shipped) -> Option<Arc<List>> {
            formats::read(&Content::shipped(file), Purpose::Play, &mut Report::default())
                .ok()
                .map(Arc::new)
        }
        static SHIPPED: LazyLock<Shelf<List>> =
            LazyLock::new(|| Shelf::shipped("words", str::to_owned, read));
        Self(SHIPPED.clone())
    }

    pub fn names(&self) -> Vec<String> {
        self.0.names().cloned().collect()
    }

    pub fn summaries(&self) -> Vec<Summary> {
        let summary = |list: &Arc<List>| Summary {
            name: list.name.clone(),
            words: list.ids().len(),
            categories: list.categories().into_iter().map(String::from).collect(),
        };
        self.0.shipped_first().map(summary).collect()
    }

    /// The list of this name, or else the one in the file of this name.
    pub fn open(name: &str, context: &mut Context<Series>) -> Result<Arc<List>> {
        if let Some(list) = context.library.0.lookup(name) {
            return Ok(Arc::clone(list));
        }
        let mut file = context.files.content(name);
        if !name.contains(['.', '/', '\\']) && file.origin.missing().is_some() {
            let as_word = quote(&format!("--word {}", quoted(name)));
            let help = format!(
                "{} (to play it as a word, write {as_word})",
                context.library.0.suggest(name)
            );
            return Err(PlayError::UnknownList { name: name.into(), help }.into());
        }
        context
            .read(&mut file, |file, report| formats::read(file, Purpose::Play, report))
            .map(Arc::new)
    }
}

#[cfg(test)]
mod tests {
    use super::{Content, Purpose, Report, formats};
    use crate::content::shipped;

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
