//! A bank of questions, with its author's wishes for how it is played.

use std::collections::BTreeMap;

use super::ladder::Ladder;
use super::question::Question;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Pack {
    /// The name that it gives itself. Without one it goes by its file's.
    pub name: Option<String>,
    /// Whether options are shuffled, for questions that do not say.
    pub shuffle: bool,
    /// Whether questions come in file order, whatever their number and levels.
    pub sequential: bool,
    pub ladder: Option<Ladder>,
    pub questions: Vec<Question>,
}

/// The two sides of one entry in a vocabulary list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Card {
    pub front: String,
    pub back: String,
}

impl Pack {
    /// Its categories in alphabetical order, each as it was first spelled.
    pub fn categories(&self) -> Vec<&str> {
        let mut spellings = BTreeMap::new();
        for category in self.questions.iter().filter_map(|question| question.category.as_deref()) {
            spellings.entry(category.to_lowercase()).or_insert(category);
        }
        spellings.into_values().collect()
    }
}
