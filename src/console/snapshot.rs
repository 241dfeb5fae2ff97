//! Keeps the games in memory to go back to, as an agent that searches does.

use super::Console;
use crate::kernel::Registry;

/// Every game as it stood, chance included.
pub(crate) struct Snapshot {
    games: Registry,
    in_hand: Option<usize>,
}

impl Console {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { games: self.games.clone(), in_hand: self.in_hand }
    }

    pub(crate) fn rewind(&mut self, to: &Snapshot) {
        (self.games, self.in_hand) = (to.games.clone(), to.in_hand);
    }

    /// For a console that will never be asked to `record`, and so need not draw its replies for that.
    pub(crate) fn stop_recording(&mut self) {
        self.journal.discard();
    }
}
