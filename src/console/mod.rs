//! Runs statements. Every way in feeds one [`Console`], so what works at the prompt works in a file.

mod complete;
mod dispatch;
mod driver;
mod error;
mod execute;
mod general;
mod help;
mod intake;
mod journal;
mod loading;
#[cfg(test)]
mod reference;
mod reply;
mod response;
mod run;
mod save;
mod variables;

use std::fmt;

use crate::games::{self, Host, Seat};
pub(crate) use error::is_false_claim;
pub(crate) use intake::{Intake, gather};
use journal::Journal;
pub(crate) use journal::{FOLDER_DIRECTIVE, as_expected_line};
use loading::Loads;
pub use reply::{Error, Reply};
pub(crate) use response::{Body, Output, Response};
pub(crate) use run::{Ending, OnError, check_syntax};
pub(crate) use save::Draft;
use variables::Variables;

/// The four games, and the variables, `def`s and content that commands have given them.
///
/// A console starts with only the shipped content, writes nothing unless a command says so, and
/// gives the same replies to the same seed and commands. Relative paths start from the working folder.
pub struct Console {
    seats: Vec<Box<dyn Seat>>,
    /// The game last used, which gets the lines that name none.
    in_hand: Option<usize>,
    seed: u64,
    variables: Variables,
    loads: Loads,
    journal: Journal,
    pub(crate) host: Host,
}

impl Console {
    /// A console whose games are all idle, and whose random streams start from `seed`.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        let seats = games::seats(seed);
        let host =
            Host::new(seats.iter().flat_map(|seat| seat.about().declares).copied().collect());
        let (variables, loads) = Default::default();
        Self { seats, in_hand: None, seed, variables, loads, journal: Journal::new(seed), host }
    }

    /// Runs text as a script, and returns a reply for each command that ran.
    ///
    /// It stops at `quit`, or at the first error, which is then the last reply.
    pub fn run(&mut self, text: &str) -> Vec<Reply> {
        let mut replies = reply::Collector::default();
        execute::with_room(|| self.run_script("-", text.as_bytes(), OnError::Stop, &mut replies));
        replies.finish()
    }

    /// The state of `quiz`, `hang`, `chess` or `arena`, exactly as expressions see it.
    #[must_use]
    pub fn state(&self, game: &str) -> Option<serde_json::Value> {
        self.seats().find(|seat| seat.about().name == game).map(|seat| seat.state(&self.host))
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = &(dyn Seat + 'static)> {
        self.seats.iter().map(Box::as_ref)
    }

    pub(crate) fn game_in_hand(&self) -> Option<&(dyn Seat + 'static)> {
        self.seats().nth(self.in_hand?)
    }
}

impl fmt::Debug for Console {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Console").field("seed", &self.seed).finish_non_exhaustive()
    }
}
