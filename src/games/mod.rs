//! The games. No game imports another, or the console.

mod arena;
pub(crate) mod chess;
mod hangman;
pub(crate) mod quiz;

use crate::kernel::{Reader, Registry};

/// Every game, idle, in the order in which they are shown. A new game is one more entry here.
pub(crate) fn registry(seed: u64) -> Registry {
    let mut games = Registry::new(seed);
    for slot in [quiz::slot(), hangman::slot(), chess::slot(), arena::slot()] {
        games.add(slot);
    }
    games
}

/// Every kind of file that can be read. Of two that fit a file equally well, the first gets it.
pub(crate) fn readers() -> Vec<Reader> {
    vec![quiz::reader(), hangman::reader(), chess::reader(), arena::reader()]
}
