//! Runs statements. Every way in feeds one [`Console`], so what works at the prompt works in a file.

mod act;
mod batch;
mod check;
mod chunks;
mod complete;
mod dispatch;
mod driver;
mod environment;
mod error;
mod execute;
pub(crate) mod files;
mod general;
mod guides;
mod help;
mod journal;
mod loading;
mod opening;
mod output;
#[cfg(test)]
mod picks;
mod real_time;
#[cfg(test)]
mod reference;
mod reply;
mod response;
mod resume;
pub(crate) mod room;
mod run;
mod save;
mod save_parts;
mod save_value;
pub(crate) mod screen;
mod seeds;
mod snapshot;

use std::fmt;

use crate::games;
use crate::kernel::{Reader, Registry, Services, Slot, Viewer};
pub(crate) use crate::lang::is_false_claim;
use crate::lang::{Effort, Value, Variables};
pub(crate) use batch::{ReadFile, gather};
pub(crate) use check::ScriptChecker;
pub(crate) use chunks::each_chunk;
use journal::Journal;
pub(crate) use journal::{FOLDER_DIRECTIVE, as_expected_line};
use loading::Loads;
pub(crate) use output::{Handled, Output};
pub use reply::{Error, Reply};
pub(crate) use response::{Body, Response};
pub(crate) use resume::Earlier;
pub(crate) use run::{Ending, OnError};
pub(crate) use save::is_save_file;
pub(crate) use seeds::try_seeds;
pub(crate) use snapshot::Snapshot;

/// The games, and the variables, `def`s and content that commands have given them.
///
/// A console starts with only the shipped content, writes nothing unless a command says so, and
/// gives the same replies to the same seed and commands. Relative paths start from the working folder.
pub struct Console {
    pub(crate) games: Registry,
    readers: Vec<Reader>,
    /// The game last used, which gets the lines that name none.
    in_hand: Option<usize>,
    variables: Variables,
    loads: Loads,
    journal: Journal,
    pub(crate) earlier: Earlier,
    pub(crate) room: room::Room,
    pub(crate) services: Services,
    pub(crate) files: files::Files,
}

impl Console {
    /// A console whose games are all idle, and whose random streams start from `seed`.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        let readers = games::readers();
        let vocabulary = readers.iter().flat_map(|reader| reader.declares).copied().collect();
        Self {
            games: games::registry(seed, dispatch::reserved_words),
            readers,
            in_hand: None,
            variables: Variables::new(seed),
            loads: Loads::default(),
            journal: Journal::new(seed),
            earlier: Earlier::default(),
            room: room::Room::default(),
            services: Services::new(vocabulary),
            files: files::Files::default(),
        }
    }

    /// Runs text as a script, and returns a reply for each command that ran.
    ///
    /// It stops at `quit`, or at the first error, which is then the last reply.
    pub fn run(&mut self, text: &str) -> Vec<Reply> {
        let mut replies = reply::Collector::default();
        Effort::with_stack(|| self.run_script("-", text.as_bytes(), OnError::Stop, &mut replies));
        replies.finish()
    }

    /// The state of a game, such as `quiz` or `chess`, exactly as expressions see it.
    #[must_use]
    pub fn state(&self, game: &str) -> Option<serde_json::Value> {
        self.games.get(game).map(|slot| slot.state(Viewer::Everyone))
    }

    /// What Enter alone means at the prompt now, if anything.
    pub(crate) fn on_empty_line(&self) -> Option<String> {
        Some(self.game_in_hand()?.game()?.on_empty_line()?.into())
    }

    /// Sets the `args` of scripts and drivers.
    pub(crate) fn pass_args(&mut self, args: Vec<String>) {
        self.variables.args = Value::list(args.into_iter().map(Value::text).collect());
    }

    /// The game in hand, unless it is idle.
    pub(crate) fn game_in_play(&self) -> Option<&Slot> {
        self.game_in_hand().filter(|slot| slot.game().is_some())
    }

    pub(crate) fn game_in_hand(&self) -> Option<&Slot> {
        Some(&self.games[self.in_hand?])
    }
}

impl fmt::Debug for Console {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Console").field("seed", &self.games.seed()).finish_non_exhaustive()
    }
}
