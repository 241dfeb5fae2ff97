//! Time as games know it. Rules never read a clock: `elapse` moves time on, so a timed game replays exactly.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::Result;
use crate::lang::Arg;

/// The longest time that can be written: a year.
const LONGEST: Duration = Duration::from_hours(365 * 24);

/// A reading of one game's clock, in milliseconds. Only the difference of two readings has meaning.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Moment(u64);

impl Moment {
    pub fn after(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis().try_into().unwrap_or(u64::MAX)))
    }

    /// The time from an earlier moment to this one, or none if that moment is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

/// Reads `90s`, `1.5s`, `250ms` or `2m`, to the nearest millisecond.
pub(crate) fn duration(arg: &Arg) -> Result<Duration> {
    let text = arg.text.to_ascii_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let milliseconds = match &text[number.len()..] {
        "ms" => Some(1.0),
        "s" => Some(1000.0),
        "m" => Some(60_000.0),
        _ => None,
    };
    let is_plain = number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let number = number.parse::<f64>().ok().filter(|_| is_plain);
    let time = number.zip(milliseconds).map(|(number, unit)| (number * unit).round() as u64);
    time.map(Duration::from_millis)
        .filter(|&time| time <= LONGEST)
        .ok_or_else(|| arg.invalid("a time of up to a year, such as `90s`, `500ms` or `2m`"))
}
