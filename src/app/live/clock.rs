//! Ties a console's time to the wall clock. Time passes between commands, and never while one runs.

use std::time::{Duration, Instant};

use crate::console::{Console, Output};

pub(crate) struct Clocked {
    pub console: Console,
    /// The instant up to which the games have been told of time.
    told: Instant,
}

impl Clocked {
    pub fn new(console: Console) -> Self {
        Self { console, told: Instant::now() }
    }

    /// Passes the time up to an instant, unless that has gone by, and says whether a deadline fell.
    pub fn advance_to(&mut self, instant: Instant, output: &mut dyn Output) -> bool {
        let milliseconds = instant.saturating_duration_since(self.told).as_millis() as u64;
        self.told += Duration::from_millis(milliseconds);
        self.console.pass_time(milliseconds, output)
    }

    /// Runs commands with the clocks stopped. A Ctrl-C is for these commands alone.
    pub fn run<T>(&mut self, work: impl FnOnce(&mut Console) -> T) -> T {
        let start = Instant::now();
        self.console.services.interrupt.clear();
        let result = work(&mut self.console);
        self.console.services.interrupt.clear();
        self.told += start.elapsed();
        result
    }

    /// The real time until the next deadline.
    pub(super) fn time_left(&self) -> Option<Duration> {
        // Time passes in whole milliseconds, so a shorter wait would be for nothing.
        let left = self.console.time_left()?.saturating_sub(self.told.elapsed());
        Some(left.max(Duration::from_millis(1)))
    }
}
