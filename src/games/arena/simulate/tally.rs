//! The sums that a simulation keeps, and the findings that it reports from them.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::plan::Simulation;
use crate::base::diagnostic::Diagnostic;
use crate::games::arena::error::Flaw;
use crate::games::arena::name::Name;
use crate::games::arena::rules::{Course, Happening, Origin, Phase, Reward, Run, Who};

/// One spell's totals over all the runs. Only the player's use of it counts.
#[derive(Debug, Default, Clone, Copy, Serialize)]
pub(crate) struct Figures {
    pub casts: u64,
    pub mana: u64,
    pub damage: u64,
    pub healing: u64,
}

/// The JSON `value` of `arena simulate`.
#[derive(Debug, Serialize)]
pub(crate) struct Findings {
    pub encounter: Name,
    pub bot: Name,
    pub runs: u64,
    pub wins: u64,
    /// From 0 to 1, like the ends of its 95% interval.
    pub win_rate: f64,
    pub interval: [f64; 2],
    pub mean_turns: f64,
    /// Runs that were lost by running out of turns.
    pub timeouts: u64,
    /// Commands that were played as waits.
    pub refused: u64,
    pub fights: Vec<Losses>,
    pub spells: BTreeMap<Name, Figures>,
    /// Each spell and relic that was taken in a descent.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub picks: BTreeMap<Name, Picks>,
}

/// The runs in which something was taken, and how many of those were won.
#[derive(Debug, Default, Clone, Copy, Serialize)]
pub(crate) struct Picks {
    pub runs: u64,
    pub wins: u64,
}

/// How many runs ended at one fight.
#[derive(Debug, Serialize)]
pub(crate) struct Losses {
    pub name: Name,
    pub losses: u64,
}

/// Something from the earliest run that had one, with that run's number.
type Earliest<T> = Option<(u64, T)>;

#[derive(Default)]
pub(super) struct Tally {
    pub turns: u64,
    wins: u64,
    timeouts: u64,
    refused: u64,
    /// By the index of a campaign's fight or a descent's act, and the fight's name.
    losses: BTreeMap<(usize, Name), u64>,
    picks: BTreeMap<Name, Picks>,
    /// What has been taken in the run in hand.
    taken: BTreeSet<Name>,
    spells: BTreeMap<Name, Figures>,
    refusal: Earliest<Flaw>,
    warnings: Earliest<Vec<Diagnostic>>,
}

impl Tally {
    pub fn count(&mut self, happenings: impl Iterator<Item = Happening>) {
        let none = Figures::default();
        for happening in happenings {
            let (spell, figures) = match happening {
                Happening::Cast { who: Who::PLAYER, spell, cost, .. } => {
                    (spell, Figures { casts: 1, mana: cost as u64, ..none })
                }
                Happening::Damaged {
                    who,
                    amount,
                    origin: Origin { source: Who::PLAYER, spell: Some(spell) },
                    ..
                } if who != Who::PLAYER => (spell, Figures { damage: amount as u64, ..none }),
                Happening::Healed {
                    who: Who::PLAYER,
                    amount,
                    origin: Origin { source: Who::PLAYER, spell: Some(spell) },
                    ..
                } => (spell, Figures { healing: amount as u64, ..none }),
                Happening::Took {
                    reward:
                        Reward::Spell { spell: name }
                        | Reward::Relic { relic: name }
                        | Reward::Pact { relic: name, .. },
                } => {
                    self.taken.insert(name);
                    continue;
                }
                _ => continue,
            };
            self.add(spell, figures);
        }
    }

    fn add(&mut self, spell: Name, more: Figures) {
        let total = self.spells.entry(spell).or_default();
        total.casts += more.casts;
        total.mana = total.mana.saturating_add(more.mana);
        total.damage = total.damage.saturating_add(more.damage);
        total.healing = total.healing.saturating_add(more.healing);
    }

    pub fn refuse(&mut self, run: u64, refusal: Flaw) {
        self.refused += 1;
        self.refusal.get_or_insert((run, refusal));
    }

    pub fn keep_warnings(&mut self, run: u64, warnings: Vec<Diagnostic>) {
        if !warnings.is_empty() {
            self.warnings.get_or_insert((run, warnings));
        }
    }

    pub fn finish(&mut self, run: &Run) {
        self.timeouts += u64::from(run.phase == Phase::Fighting);
        let wins = u64::from(run.phase == Phase::Won);
        self.wins += wins;
        let index = match &run.course {
            Course::Campaign(campaign) => campaign.stage,
            Course::Descent(descent) => {
                for name in std::mem::take(&mut self.taken) {
                    self.pick(name, Picks { runs: 1, wins });
                }
                descent.dungeon.locate(descent.depth() - 1).map_or(0, |(act, ..)| act)
            }
        };
        if let Some(stage) = run.course.stage().filter(|_| wins == 0) {
            *self.losses.entry((index, stage.name.clone())).or_default() += 1;
        }
    }

    fn pick(&mut self, name: Name, more: Picks) {
        let total = self.picks.entry(name).or_default();
        total.runs += more.runs;
        total.wins += more.wins;
    }

    pub fn absorb(&mut self, other: Self) {
        self.turns += other.turns;
        self.wins += other.wins;
        self.timeouts += other.timeouts;
        self.refused += other.refused;
        for (fight, more) in other.losses {
            *self.losses.entry(fight).or_default() += more;
        }
        for (name, picks) in other.picks {
            self.pick(name, picks);
        }
        for (spell, figures) in other.spells {
            self.add(spell, figures);
        }
        self.refusal = earlier(self.refusal.take(), other.refusal);
        self.warnings = earlier(self.warnings.take(), other.warnings);
    }

    pub fn into_findings(mut self, simulation: &Simulation) -> (Findings, Vec<Diagnostic>) {
        let Simulation { opening, runs, .. } = simulation;
        if let Course::Campaign(campaign) = &opening.course {
            for spell in opening.kit.spells(simulation.book) {
                self.add(spell.name().clone(), Figures::default());
            }
            for (index, stage) in campaign.stages.iter().enumerate() {
                self.losses.entry((index, stage.name.clone())).or_default();
            }
        }
        let findings = Findings {
            encounter: opening.encounter.clone(),
            bot: simulation.pilot.name().clone(),
            runs: *runs,
            wins: self.wins,
            win_rate: self.wins as f64 / *runs as f64,
            interval: wilson(self.wins, *runs),
            mean_turns: self.turns as f64 / *runs as f64,
            timeouts: self.timeouts,
            refused: self.refused,
            fights: self
                .losses
                .into_iter()
                .map(|((_, name), losses)| Losses { name, losses })
                .collect(),
            picks: self.picks,
            spells: self.spells,
        };
        let mut warnings = self.warnings.map(|(_, warnings)| warnings).unwrap_or_default();
        warnings.extend(self.refusal.map(|(_, refusal)| refusal.into()));
        (findings, warnings)
    }
}

fn earlier<T>(one: Earliest<T>, other: Earliest<T>) -> Earliest<T> {
    one.into_iter().chain(other).min_by_key(|&(run, _)| run)
}

/// The Wilson score interval at 95%, which stays honest for rates near 0 and 1.
fn wilson(wins: u64, runs: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, runs) = (wins as f64, runs as f64);
    let (centre, rate) = (wins + Z * Z / 2.0, wins / runs);
    let spread = Z * (rate * (runs - wins) + Z * Z / 4.0).sqrt();
    let scale = runs + Z * Z;
    [((centre - spread) / scale).clamp(0.0, rate), ((centre + spread) / scale).clamp(rate, 1.0)]
}

#[cfg(test)]
mod tests {
    use super::wilson;

    #[test]
    fn the_interval_is_wilsons() {
        let thousandths = |wins, runs| wilson(wins, runs).map(|end| (end * 1000.0).round() as u32);
        assert_eq!(thousandths(50, 100), [404, 596]);
        assert_eq!(thousandths(0, 10), [0, 278]);
        assert_eq!(thousandths(10, 10), [722, 1000]);
    }
}
