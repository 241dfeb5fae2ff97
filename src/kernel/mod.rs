//! What it is to be a game. A game has three parts:
//!
//! - a [`Spec`], which is data: its name, its help and its commands;
//! - a [`Library`], if it loads content;
//! - a [`Game`] in play, which plays, shows and saves.
//!
//! The kernel gives every game the rest: rollback, starting when idle, chance, players and time.
//! It knows no game, and touches no file.

mod command;
mod content;
mod engine;
mod faults;
mod files;
mod game;
mod layout;
mod library;
mod origin;
mod people;
mod players;
mod registry;
mod report;
mod services;
mod slot;
mod spec;
mod standing;
#[cfg(test)]
mod tests;
mod time;
pub(crate) mod view;

pub(crate) use command::{Command, Context};
pub(crate) use content::Content;
pub(crate) use engine::{Played, World};
pub(crate) use faults::Faults;
pub(crate) use files::{FileSystem, Replace};
pub(crate) use game::{Fields, Game, Inconsistent, Situation};
pub(crate) use layout::{AnswerStyle, Layout};
pub(crate) use library::{Batch, Fit, Library, Purpose, Reader, Reading};
pub(crate) use origin::{Missing, Origin};
pub(crate) use people::{People, RoomChange};
pub(crate) use players::{NameError, NameLimits, Player, PlayerError, Players, Viewer};
pub(crate) use registry::{Claim, Maker, Registry};
pub(crate) use report::Report;
pub(crate) use services::{Notes, Services};
pub(crate) use slot::{SavedSlot, Slot};
pub(crate) use spec::Spec;
pub(crate) use standing::{Action, Standing, Status};
pub(crate) use time::{Moment, duration};
