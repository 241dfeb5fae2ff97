//! Limits how often something may happen.

use std::time::{Duration, Instant};

/// So many at once, and then one more after each interval.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

/// What has been used of a [`Rate`], kept as the instant at which all of it will be free again.
pub(super) struct Allowance {
    rate: Rate,
    whole_again: Instant,
}

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, whole_again: now }
    }

    pub fn is_whole(&self, now: Instant) -> bool {
        self.whole_again <= now
    }

    pub fn is_spent(&self, now: Instant) -> bool {
        self.whole_again.saturating_duration_since(now) > self.rate.interval * (self.rate.burst - 1)
    }

    /// Uses one, and says whether there was one to use.
    pub fn spend(&mut self, now: Instant) -> bool {
        let has_one = !self.is_spent(now);
        if has_one {
            self.whole_again = self.whole_again.max(now) + self.rate.interval;
        }
        has_one
    }
}

#[cfg(test)]
mod tests {
    use super::{Allowance, Duration, Instant, Rate};

    #[test]
    fn a_burst_is_allowed_and_then_one_for_each_interval() {
        let (start, interval) = (Instant::now(), Duration::from_secs(1));
        let mut allowance = Allowance::new(Rate { burst: 2, interval }, start);
        let spent = [0, 0, 0, 1, 1, 9, 9, 9].map(|time| allowance.spend(start + interval * time));
        assert_eq!(spent, [true, true, false, true, false, true, true, false]);
    }
}
