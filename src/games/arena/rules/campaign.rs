//! Fights in a fixed order, with a reward after each. A single fight is a campaign of one.

use std::sync::Arc;

use super::{Character, Kit, Phase, Referee, Reward};
use crate::games::arena::book::Stage;
use crate::games::arena::lane::LARGEST;
use crate::games::arena::name::Name;

#[derive(Clone)]
pub(crate) struct Campaign {
    pub stages: Arc<[Arc<Stage>]>,
    /// The index of the fight in hand.
    pub stage: usize,
    /// Health that a rest had no wounds to spend on. It can be regained after a later fight, so a
    /// rest is worth taking even when the player is unhurt.
    pub reserve: i64,
}

impl Campaign {
    /// Goes on to the next fight. `wounds` are the player's before the reward.
    pub(super) fn take(&mut self, reward: &Reward, wounds: i64) -> Phase {
        if let Reward::Rest { amount } = reward {
            self.reserve = (self.reserve + (amount - wounds).max(0)).min(LARGEST);
        }
        self.stage += 1;
        Phase::Fighting
    }

    /// What follows a fight that has been decided.
    pub(super) fn conclude(&self, kit: &Kit, player: &Character, referee: &mut Referee) -> Phase {
        if !player.is_alive() {
            return Phase::Lost;
        }
        if self.stage + 1 == self.stages.len() {
            return Phase::Won;
        }
        let book = referee.book;
        let mut spells: Vec<Name> = match &kit.prizes {
            Some(prizes) => prizes.to_vec(),
            None => book.common_names().cloned().collect(),
        };
        spells.retain(|spell| !kit.knows(spell, book) && book.spells.get(spell).is_some());
        Phase::Reward(Reward::offer(spells, player, referee.random))
    }
}
