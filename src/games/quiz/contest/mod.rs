//! The ladder: contestants climb it for money, with lifelines, until they fall, walk or win.

mod lifeline;
mod poll;
mod rules;
mod saved;
mod setup;
mod state;
#[cfg(test)]
pub(super) mod tests;

pub(super) use lifeline::{Advice, Confidence, Lifeline, Vote};
pub(super) use poll::Poll;
pub(super) use rules::{Contest, Play, Reply, Stage, Turn};
pub(super) use saved::{SavedTurn, restore, save};
pub(super) use setup::{Mode, NAMES, Options, Setup};
pub(super) use state::command;
