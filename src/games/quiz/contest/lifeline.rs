//! The three lifelines, and the advice that each gives.

use serde::{Deserialize, Serialize};

use crate::base::random::Random;
use crate::games::quiz::question::{Choice, TOP_LEVEL};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::games::quiz) enum Lifeline {
    Fifty,
    Audience,
    Phone,
}

/// What a lifeline said. It is kept with its question, so that the screen can be shown again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "lifeline", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Advice {
    Fifty { removed: Vec<Choice> },
    Audience { votes: Vec<Vote> },
    Phone { option: Choice, confidence: Confidence },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Vote {
    pub option: Choice,
    pub percent: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Confidence {
    Sure,
    Likely,
    Guess,
}

impl Lifeline {
    pub const ALL: [Self; 3] = [Self::Fifty, Self::Audience, Self::Phone];

    /// Its command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fifty => "fifty",
            Self::Audience => "audience",
            Self::Phone => "phone",
        }
    }

    /// Advice on a question at `level`, whose `open` options include the `right` one.
    pub fn consult(
        self,
        open: &[Choice],
        right: Choice,
        level: usize,
        random: &mut Random,
    ) -> Advice {
        let ease = TOP_LEVEL.saturating_sub(level);
        match self {
            Self::Fifty => {
                let mut removed: Vec<Choice> =
                    open.iter().copied().filter(|&choice| choice != right).collect();
                removed.remove(random.below(removed.len()));
                Advice::Fifty { removed }
            }
            Self::Audience => {
                let favourite = belief(open, right, ease, random).0;
                Advice::Audience { votes: poll(open, favourite, ease, random) }
            }
            Self::Phone => {
                let (option, knows) = belief(open, right, ease, random);
                let confidence = match (knows, random.chance(35)) {
                    (_, true) => Confidence::Likely,
                    (true, false) => Confidence::Sure,
                    (false, false) => Confidence::Guess,
                };
                Advice::Phone { option, confidence }
            }
        }
    }
}

/// The option that a helper favours, and whether they know it: 95 times in 100 at the first level,
/// and 25 at the last. Otherwise they guess, so advice is never worse than chance.
fn belief(open: &[Choice], right: Choice, ease: usize, random: &mut Random) -> (Choice, bool) {
    if random.chance(25 + 5 * ease as u32) {
        (right, true)
    } else {
        (random.pick(open).copied().unwrap_or(right), false)
    }
}

/// Votes that add up to 100. The easier the question, the further the favourite leads.
fn poll(open: &[Choice], favourite: Choice, ease: usize, random: &mut Random) -> Vec<Vote> {
    let weigh = |&option: &Choice| {
        if option == favourite {
            30 + (ease + 1) * (4 + random.below(8))
        } else {
            4 + random.below(24)
        }
    };
    let weights: Vec<usize> = open.iter().map(weigh).collect();
    let total: usize = weights.iter().sum();
    let left_over = 100 - weights.iter().map(|weight| weight * 100 / total).sum::<usize>();
    let vote = |(&option, weight): (&Choice, usize)| {
        let percent = weight * 100 / total + if option == favourite { left_over } else { 0 };
        Vote { option, percent: percent as u8 }
    };
    open.iter().zip(weights).map(vote).collect()
}

impl Advice {
    pub(in crate::games::quiz) fn lifeline(&self) -> Lifeline {
        match self {
            Self::Fifty { .. } => Lifeline::Fifty,
            Self::Audience { .. } => Lifeline::Audience,
            Self::Phone { .. } => Lifeline::Phone,
        }
    }

    /// Whether [`Lifeline::consult`] could have said this.
    pub(in crate::games::quiz) fn is_possible(&self, open: &[Choice], right: Choice) -> bool {
        match self {
            Self::Fifty { removed } => {
                let kept = open.iter().filter(|choice| !removed.contains(choice)).count();
                kept == 2 && removed.len() + 2 == open.len() && !removed.contains(&right)
            }
            Self::Audience { votes } => {
                votes.iter().map(|vote| &vote.option).eq(open)
                    && votes.iter().map(|vote| usize::from(vote.percent)).sum::<usize>() == 100
            }
            Self::Phone { option, .. } => open.contains(option),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Advice, Choice, Lifeline, Random};

    #[test]
    fn advice_is_always_possible_and_gets_less_reliable() {
        let open = [0, 1, 2, 3].map(Choice::at);
        let mut random = Random::new(3);
        for lifeline in Lifeline::ALL {
            let mut times_right = |level| {
                let is_right = |_: &usize| {
                    let advice = lifeline.consult(&open, open[2], level, &mut random);
                    assert!(advice.is_possible(&open, open[2]), "{advice:?}");
                    match advice {
                        Advice::Fifty { .. } => true,
                        Advice::Phone { option, .. } => option == open[2],
                        Advice::Audience { votes } => {
                            votes.iter().all(|vote| vote.percent <= votes[2].percent)
                        }
                    }
                };
                (0..1000).filter(is_right).count()
            };
            let [first, middle, last] = [1, 8, 15].map(&mut times_right);
            let falls = first > 900 && first > middle && middle > last && last > 300;
            assert!(falls || lifeline == Lifeline::Fifty, "{first} {middle} {last}");
        }
    }
}
