//! The games, and what they have in common. No game imports another, or the console.

mod arena;
pub(crate) mod chess;
mod content;
mod game;
mod hangman;
mod host;
pub(crate) mod quiz;
mod seat;

pub(crate) use content::{Content, Fit, Purpose, Report};
pub(crate) use game::{About, Command, Game, Inconsistent};
pub(crate) use host::{Context, Host, Notes};
pub(crate) use seat::{Seat, Snapshot};

/// Every game, idle, in the order in which they are shown. A new game is one more line here.
pub(crate) fn seats(seed: u64) -> Vec<Box<dyn Seat>> {
    vec![
        seat::of::<quiz::Quiz>(seed),
        seat::of::<hangman::Hangman>(seed),
        seat::of::<chess::Chess>(seed),
        seat::of::<arena::Arena>(seed),
    ]
}
