//! Fights in a fixed order, with a reward after each. A single fight is a campaign of one.

use std::sync::Arc;

use super::{Phase, Referee, Reward, Run};
use crate::base::diagnostic::Result;
use crate::games::arena::book::Stage;
use crate::games::arena::name::Name;

#[derive(Clone)]
pub(crate) struct Campaign {
    pub stages: Arc<[Arc<Stage>]>,
    /// The index of the fight in hand.
    pub stage: usize,
}

impl Campaign {
    pub(super) fn begin(&self, run: &mut Run, referee: &mut Referee) -> Result<()> {
        run.set_out(&self.stages[self.stage], (self.stage + 1, self.stages.len()), &[], referee)
    }

    pub(super) fn go_on(&mut self, run: &mut Run, referee: &mut Referee) -> Result<()> {
        self.stage += 1;
        self.begin(run, referee)
    }

    /// What follows a fight that has been decided.
    pub(super) fn conclude(&self, run: &Run, referee: &mut Referee) -> Phase {
        if !run.fight.player().is_alive() {
            return Phase::Lost;
        }
        if self.stage + 1 == self.stages.len() {
            return Phase::Won;
        }
        let book = referee.book;
        let mut spells: Vec<Name> = match &run.prizes {
            Some(prizes) => prizes.to_vec(),
            None => book.common_names().cloned().collect(),
        };
        spells.retain(|spell| !run.knows(spell, book) && book.spells.get(spell).is_some());
        Phase::Reward(Reward::offer(spells, run.fight.player(), referee.random))
    }
}
