//! Measures a script's own time: what its thread has run for, however busy or stopped the machine was.

use std::time::{Duration, Instant};

/// How often the system is asked. Asking costs more than most hooks do, so a quick command never asks.
const INTERVAL: Duration = Duration::from_millis(10);
/// Before it reports a data race, Rhai sleeps five times for this long. That is the script's time too.
const NAP: Duration = Duration::from_millis(10);
const NAPS_IN_A_RACE: u32 = 5;

/// It starts when it is first read.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Stopwatch {
    asked: Option<Instant>,
    usage: Option<Usage>,
    spent: Duration,
}

#[derive(Debug, Clone, Copy)]
struct Usage {
    processor: Duration,
    /// How often the thread has chosen to wait.
    waits: u32,
}

impl Stopwatch {
    pub fn read(&mut self) -> Duration {
        let now = Instant::now();
        let passed = now - *self.asked.get_or_insert(now);
        if passed >= INTERVAL {
            let usage = usage();
            self.spent += match (self.usage, usage) {
                (Some(before), Some(after)) => {
                    let naps = after.waits.wrapping_sub(before.waits);
                    let is_race = naps >= NAPS_IN_A_RACE && passed >= NAP * NAPS_IN_A_RACE;
                    let slept = if is_race { NAP * naps } else { Duration::ZERO };
                    (after.processor.saturating_sub(before.processor) + slept).min(passed)
                }
                (None, Some(_)) => INTERVAL,
                (_, None) => passed,
            };
            (self.asked, self.usage) = (Some(now), usage);
        }
        self.spent
    }
}

#[cfg(unix)]
fn usage() -> Option<Usage> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::time::ClockId;

    #[cfg(target_os = "linux")]
    let whose = UsageWho::RUSAGE_THREAD;
    #[cfg(not(target_os = "linux"))]
    let whose = UsageWho::RUSAGE_SELF;
    Some(Usage {
        processor: ClockId::CLOCK_THREAD_CPUTIME_ID.now().ok()?.into(),
        waits: getrusage(whose).ok()?.voluntary_context_switches() as u32,
    })
}

#[cfg(not(unix))]
fn usage() -> Option<Usage> {
    None
}
