//! A chess clock with an increment. It is told the moment, and never reads one.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rules::Side;
use crate::kernel::Moment;

/// The most minutes that a side starts with, and the most seconds that a move adds.
pub(super) const MOST_MINUTES: f64 = 1440.0;
pub(super) const MOST_SECONDS: u32 = 600;

/// All times are in milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Clock {
    base: u32,
    increment: u32,
    /// What each side had when the clock was last pressed.
    left: [u64; 2],
    /// Whose time is running, and since when.
    running: Option<(Side, Moment)>,
}

impl Clock {
    /// Reads `5+3`, `0.5+0` or `10`: minutes for each side, and seconds for each move.
    pub fn parse(text: &str) -> Option<Self> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let minutes = minutes.parse::<f64>().ok().filter(|&minutes| minutes <= MOST_MINUTES)?;
        let base = Some((minutes * 60.0).round() as u32 * 1000).filter(|&base| base > 0)?;
        let increment =
            seconds.parse::<u32>().ok().filter(|&seconds| seconds <= MOST_SECONDS)? * 1000;
        Some(Self { base, increment, left: [base.into(); 2], running: None })
    }

    /// The same time control, with nothing spent.
    pub fn reset(self) -> Self {
        Self { left: [self.base.into(); 2], running: None, ..self }
    }

    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    pub fn left(&self, side: Side, now: Moment) -> u64 {
        let since = self.running.filter(|&(own, _)| own == side).map_or(now, |(_, since)| since);
        self.left[side as usize].saturating_sub(now.since(since).as_millis() as u64)
    }

    /// When the flag will fall.
    pub fn deadline(&self) -> Option<Moment> {
        let (side, since) = self.running?;
        Some(since.after(Duration::from_millis(self.left[side as usize])))
    }

    /// Gives the increment to the side whose time is running, if any is.
    pub fn reward(&mut self) {
        if let Some(side) = self.running() {
            self.left[side as usize] =
                self.left[side as usize].saturating_add(self.increment.into());
        }
    }

    /// Takes back the increment of a move that this side has undone.
    pub fn take_back(&mut self, side: Side) {
        self.left[side as usize] =
            self.left[side as usize].saturating_sub(self.increment.into()).max(1);
    }

    /// Starts one side's time, or with `None` stops the clock.
    pub fn run(&mut self, side: Option<Side>, now: Moment) {
        self.left = [Side::White, Side::Black].map(|side| self.left(side, now));
        self.running = side.map(|side| (side, now));
    }

    /// The value of PGN's `TimeControl` tag, which counts in seconds.
    pub fn tag(&self) -> String {
        format!("{}+{}", self.base / 1000, self.increment / 1000)
    }
}

/// The time control, as `--clock` takes it.
impl fmt::Display for Clock {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let minutes = (f64::from(self.base) / 600.0).round() / 100.0;
        write!(formatter, "{minutes}+{}", self.increment / 1000)
    }
}

/// A time as a clock shows it: `1:05:00`, `4:59`, and in the last ten seconds `0:07.3`.
pub(super) fn face(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match seconds {
        ..10 => format!("0:0{seconds}.{}", milliseconds / 100 % 10),
        10..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
