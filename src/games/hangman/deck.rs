//! The words of a list that the options allow, and which of them are yet to be played.

use std::sync::Arc;

use rpds::RedBlackTreeSetSync;

use super::error::PlayError;
use super::list::{List, WordId};
use super::options::Options;
use crate::base::interrupt::checkpoint;
use crate::base::wording::suggest;

#[derive(Debug, Clone)]
pub(super) struct Deck {
    pub list: Arc<List>,
    /// Both are in the list's order, so that what is drawn depends only on what has been used.
    allowed: Arc<Vec<WordId>>,
    fresh: Arc<Vec<WordId>>,
    /// The rest, kept apart so that a save need not walk the list.
    used: RedBlackTreeSetSync<WordId>,
}

impl Deck {
    /// A deck with at least one word.
    pub fn new(list: Arc<List>, options: &Options) -> Result<Self, PlayError> {
        let mut allowed: Vec<WordId> = list.ids_in(options.category.as_deref()).collect();
        if let (Some(name), []) = (&options.category, &*allowed) {
            let help = suggest(name, list.categories());
            return Err(PlayError::UnknownCategory {
                list: list.name.clone(),
                name: name.clone(),
                help,
            });
        }
        if let Some(wanted) = &options.length {
            let length = |id: &WordId| options.alphabet.letters(list.word(*id)).count();
            if !allowed.iter().any(|id| wanted.contains(&length(id))) {
                return Err(PlayError::NoneOfLength {
                    list: list.name.clone(),
                    shortest: allowed.iter().map(length).min().unwrap_or(0),
                    longest: allowed.iter().map(length).max().unwrap_or(0),
                });
            }
            allowed.retain(|id| wanted.contains(&length(id)));
        }
        allowed.retain(|&id| {
            checkpoint();
            options.opening_for_draw(list.word(id)).is_some()
        });
        if allowed.is_empty() {
            return Err(PlayError::AllGivenAway(list.name.clone()));
        }
        let allowed = Arc::new(allowed);
        Ok(Self {
            list,
            fresh: Arc::clone(&allowed),
            allowed,
            used: RedBlackTreeSetSync::new_sync(),
        })
    }

    pub fn allowed(&self) -> &[WordId] {
        &self.allowed
    }

    /// The words that have not been put aside. The one being played is still among them.
    pub fn fresh(&self) -> &[WordId] {
        &self.fresh
    }

    pub fn used(&self) -> impl Iterator<Item = WordId> {
        self.used.iter().copied()
    }

    /// Puts a played word aside. If it was the last, they all come back, and this returns true.
    pub fn put_aside(&mut self, id: WordId) -> bool {
        if let Ok(place) = self.fresh.binary_search(&id) {
            Arc::make_mut(&mut self.fresh).remove(place);
            self.used.insert_mut(id);
        }
        let is_used_up = self.fresh.is_empty();
        if is_used_up {
            self.fresh.clone_from(&self.allowed);
            self.used = RedBlackTreeSetSync::new_sync();
        }
        is_used_up
    }

    /// The deck after some words have been played, if they are its own, in order, and not all of it.
    pub fn without(mut self, used: &[WordId]) -> Option<Self> {
        let mut left = used.iter().peekable();
        Arc::make_mut(&mut self.fresh).retain(|id| left.next_if_eq(&id).is_none());
        let fits = left.next().is_none() && !self.fresh.is_empty();
        fits.then(|| Self { used: used.iter().copied().collect(), ..self })
    }
}
