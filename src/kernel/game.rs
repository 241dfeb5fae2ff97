//! The trait that a game implements to show, save and restore itself.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

use super::people::RoomChange;
use super::players::Viewer;
use super::services::Services;
use super::standing::Standing;
use super::time::Moment;
use super::view::View;
use crate::base::diagnostic::{Fault, Result};
use crate::base::random::Random;
use crate::base::wording::shorten;

/// A game that has begun. Its commands are in a table of [`super::Command`]s.
///
/// Each command works on a clone, which is kept only if the command succeeds. So a handler may
/// fail halfway, and cloning must be cheap: keep large parts behind an `Arc` or in a persistent list.
pub(crate) trait Game: Standing + Clone + Send + Sync + 'static {
    /// Something that happened. It is serialized with a snake-case `type`, and holds only what everyone may know.
    type Event: Serialize + Send;
    /// What the game plays with, which outlasts any one game: its packs, word lists or spells.
    type Library: Clone + Send + 'static;
    /// All that is needed to play on, whatever happens to the files that the game came from.
    type Saved: Serialize + DeserializeOwned + Send;

    /// Adds the game's own fields to its state. An idle game has the same fields.
    fn describe(situation: &Situation<Self>, fields: &mut Fields);

    /// What the viewer is shown after these events, or with no events the game as it stands.
    fn view(situation: &Situation<Self>, events: &[Self::Event]) -> View;

    /// Does what was due at the game's [`Standing::deadline`], which is now.
    fn expire(&mut self, _now: Moment, _random: &mut Random) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Takes note of who has come, gone or changed their name. Events are for a screen that has changed.
    fn hear(&mut self, _change: RoomChange, _now: Moment) -> Vec<Self::Event> {
        Vec::new()
    }

    /// The game as it is kept for `recall` when another takes its place, if it is worth keeping.
    /// Meanwhile time stands still for it, and it hears nothing of the room.
    fn put_aside(self) -> Option<Self> {
        None
    }

    /// This runs after every command at the prompt, so large parts should be shared, not copied.
    fn save(game: Option<&Self>, library: &Self::Library) -> Self::Saved;

    /// The game that plays on from a save, if one was in play.
    /// A save is input like any other: one that makes no sense is refused as [`Inconsistent`].
    fn restore(
        saved: Self::Saved,
        library: &mut Self::Library,
        services: &Services,
    ) -> Result<Option<Self>>;
}

/// A game as someone looks at it.
pub(crate) struct Situation<'a, G: Game> {
    /// Nothing while the game is idle.
    pub game: Option<&'a G>,
    /// The game that `recall` would bring back.
    pub aside: Option<&'a G>,
    pub library: &'a G::Library,
    pub viewer: Viewer,
    pub now: Moment,
}

/// A game's state as it is being written. A field is worked out only if someone wants it.
pub(crate) struct Fields<'a> {
    wanted: Option<&'a str>,
    written: Map<String, Json>,
}

impl<'a> Fields<'a> {
    /// For the one field that is wanted, or else for all.
    pub(super) fn new(wanted: Option<&'a str>) -> Self {
        Self { wanted, written: Map::new() }
    }

    pub fn add<T: Serialize>(&mut self, name: &str, value: impl FnOnce() -> T) {
        if self.wanted.is_none_or(|wanted| wanted == name) {
            // Only a map whose keys are not text could fail, and no state has one.
            self.written.insert(name.into(), serde_json::to_value(value()).unwrap_or_default());
        }
    }

    pub(super) fn finish(self) -> Map<String, Json> {
        self.written
    }
}

/// What is wrong with a saved game that parses but could never have been played.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Inconsistent(pub String);

impl Inconsistent {
    /// A cause from elsewhere, which may quote any amount of the save.
    pub fn because(cause: impl Display) -> Self {
        Self(shorten(&cause.to_string(), 200))
    }
}

impl Fault for Inconsistent {
    fn code(&self) -> &'static str {
        "damaged_save"
    }

    fn help(&self) -> Option<String> {
        Some("restore an earlier save; the games in hand are as they were".into())
    }
}
