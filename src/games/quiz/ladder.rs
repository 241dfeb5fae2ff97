//! The money ladder: what each step pays, and which steps are safe.

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::Fault;
use crate::base::wording::thousands;

pub(super) type Money = u64;

const MOST_STEPS: usize = 100;
/// Fifteen digits, which every reader of JSON holds exactly.
const LARGEST_PRIZE: Money = 999_999_999_999_999;
const LONGEST_CURRENCY: usize = 20;

const FORINTS: [Money; 15] = [
    5_000, 10_000, 25_000, 50_000, 100_000, 200_000, 300_000, 500_000, 800_000, 1_500_000,
    3_000_000, 5_000_000, 10_000_000, 20_000_000, 40_000_000,
];
const TO_A_MILLION: [Money; 15] = [
    100, 200, 300, 500, 1_000, 2_000, 4_000, 8_000, 16_000, 32_000, 64_000, 125_000, 250_000,
    500_000, 1_000_000,
];
/// Each built-in ladder's name, currency and prizes. The first is the default.
const BUILT_IN: [(&str, &str, [Money; 15]); 3] =
    [("hu", "Ft", FORINTS), ("uk", "£", TO_A_MILLION), ("us", "$", TO_A_MILLION)];

/// A ladder with at least one step, none of which pays less than the one before.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Plan")]
pub(super) struct Ladder(Plan);

/// A ladder as it is written, not yet checked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Plan {
    pub currency: String,
    pub steps: Vec<Money>,
    /// Counted from 1.
    pub safe: Vec<usize>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum LadderError {
    #[error("a ladder needs 1 to {MOST_STEPS} steps, and this has {0}")]
    Length(usize),
    #[error("step {0} of the ladder pays less than the one before")]
    Falls(usize),
    #[error("a prize must be from 0 to {}", thousands(LARGEST_PRIZE))]
    Prize,
    #[error("a safe step must be from 1 to {0}, the number of steps")]
    Safe(usize),
    #[error("the currency is longer than {LONGEST_CURRENCY} characters")]
    Currency,
}

impl Fault for LadderError {
    fn code(&self) -> &'static str {
        "bad_ladder"
    }

    fn help(&self) -> Option<String> {
        Some(
            "write `hu`, `uk`, `us`, or one like `{ currency: pts, steps: [1, 2, 5], safe: [2] }`"
                .into(),
        )
    }
}

impl TryFrom<Plan> for Ladder {
    type Error = LadderError;

    fn try_from(mut plan: Plan) -> Result<Self, LadderError> {
        let length = plan.steps.len();
        plan.safe.sort_unstable();
        plan.safe.dedup();
        if !(1..=MOST_STEPS).contains(&length) {
            Err(LadderError::Length(length))
        } else if plan.steps.iter().any(|&prize| prize > LARGEST_PRIZE) {
            Err(LadderError::Prize)
        } else if let Some(index) = plan.steps.windows(2).position(|pair| pair[1] < pair[0]) {
            Err(LadderError::Falls(index + 2))
        } else if plan.safe.iter().any(|step| !(1..=length).contains(step)) {
            Err(LadderError::Safe(length))
        } else if plan.currency.chars().count() > LONGEST_CURRENCY {
            Err(LadderError::Currency)
        } else {
            Ok(Self(plan))
        }
    }
}

impl Default for Ladder {
    fn default() -> Self {
        Self::built_in(&BUILT_IN[0])
    }
}

impl Ladder {
    /// The names of those that are built in.
    pub const NAMES: [&str; 3] = [BUILT_IN[0].0, BUILT_IN[1].0, BUILT_IN[2].0];

    fn built_in((_, currency, steps): &(&str, &str, [Money; 15])) -> Self {
        Self(Plan { currency: (*currency).into(), steps: steps.into(), safe: vec![5, 10, 15] })
    }

    pub fn named(name: &str) -> Option<Self> {
        BUILT_IN.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name)).map(Self::built_in)
    }

    /// Its name, if it is built in.
    pub fn name(&self) -> Option<&'static str> {
        BUILT_IN.iter().find(|row| Self::built_in(row) == *self).map(|(name, ..)| *name)
    }

    pub fn steps(&self) -> usize {
        self.0.steps.len()
    }

    pub fn currency(&self) -> &str {
        &self.0.currency
    }

    /// The same ladder with at most this many steps.
    pub fn cut(mut self, steps: usize) -> Self {
        let steps = steps.max(1);
        self.0.steps.truncate(steps);
        self.0.safe.retain(|&step| step <= steps);
        self
    }

    /// What a step pays, counting from 1. The ground pays nothing.
    pub fn prize(&self, step: usize) -> Money {
        step.checked_sub(1).and_then(|index| self.0.steps.get(index)).copied().unwrap_or(0)
    }

    pub fn is_safe(&self, step: usize) -> bool {
        self.0.safe.contains(&step)
    }

    /// What a wrong answer pays: the highest safe step among those already won.
    pub fn guaranteed(&self, steps_won: usize) -> Money {
        self.0.safe.iter().rfind(|&&step| step <= steps_won).map_or(0, |&step| self.prize(step))
    }

    /// `£1,000` or `5,000 Ft`.
    pub fn money(&self, amount: Money) -> String {
        let amount = thousands(amount);
        match self.currency() {
            "" => amount,
            sign @ ("£" | "$" | "€" | "¥" | "₹") => format!("{sign}{amount}"),
            unit => format!("{amount} {unit}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Ladder, Plan};

    #[test]
    fn only_a_safe_step_already_won_is_guaranteed() {
        let ladder = Ladder::default();
        let paid = [4, 5, 9, 10, 14].map(|won| ladder.guaranteed(won));
        assert_eq!(paid, [0, 100_000, 100_000, 1_500_000, 1_500_000]);
    }

    #[test]
    fn a_ladder_that_makes_no_sense_is_refused() {
        let plans =
            [(vec![], vec![]), (vec![2, 1], vec![]), (vec![1], vec![2]), (vec![u64::MAX], vec![])];
        for (steps, safe) in plans {
            assert!(Ladder::try_from(Plan { currency: String::new(), steps, safe }).is_err());
        }
    }
}
