//! Each pupil's marks, points and place. They change only when a question closes.

use std::cmp::Reverse;
use std::time::Duration;

use super::round::{Answer, Round};
use crate::kernel::Player;

#[derive(Debug, Clone, Copy, Default)]
pub(in crate::games::quiz) struct Tally {
    pub right: usize,
    pub asked: usize,
    pub points: u64,
    /// Counted from 1. Equal points share a place.
    pub place: usize,
}

/// Ranked once for all, so that a pupil's own screen costs the same in a class of any size.
#[derive(Debug, Clone, Default)]
pub(in crate::games::quiz) struct Standings {
    tallies: Vec<Tally>,
    best_first: Vec<Player>,
}

impl Standings {
    /// These standings with some more closed rounds, in a class that may have grown.
    pub fn after<'a>(
        &self,
        pupils: usize,
        rounds: impl IntoIterator<Item = &'a Round>,
        time: Option<Duration>,
    ) -> Self {
        let mut tallies = self.tallies.clone();
        tallies.resize(pupils, Tally::default());
        for round in rounds {
            for (tally, (_, answer)) in tallies.iter_mut().zip(round.answers.all()) {
                tally.asked += 1;
                tally.right += usize::from(answer.is_some_and(Answer::is_right));
                tally.points += answer.map_or(0, |answer| answer.points(time));
            }
        }
        let mut best_first: Vec<Player> = (0..pupils).map(Player).collect();
        best_first.sort_by_key(|pupil| Reverse(tallies[pupil.0].points));
        let mut above = Tally { points: u64::MAX, ..Tally::default() };
        for (place, pupil) in (1..).zip(&best_first) {
            let tally = &mut tallies[pupil.0];
            tally.place = if tally.points == above.points { above.place } else { place };
            above = *tally;
        }
        Self { tallies, best_first }
    }

    pub fn of(&self, pupil: Player) -> Tally {
        self.tallies.get(pupil.0).copied().unwrap_or_default()
    }

    pub fn best_first(&self) -> impl Iterator<Item = (Player, Tally)> {
        self.best_first.iter().map(|&pupil| (pupil, self.of(pupil)))
    }
}
