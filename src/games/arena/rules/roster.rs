//! Everyone in a fight, by side.

use std::ops::{Index, IndexMut};

use super::{Character, Side, Who};

/// Past this many on one side, a newcomer takes the place of a summoned creature that has died.
pub(crate) const MOST_ON_A_SIDE: usize = 48;

/// The player comes first on the wizard's side.
#[derive(Clone, Default)]
pub(crate) struct Roster([Vec<Character>; 2]);

impl Index<Who> for Roster {
    type Output = Character;

    fn index(&self, who: Who) -> &Character {
        &self.0[who.side as usize][who.index]
    }
}

impl IndexMut<Who> for Roster {
    fn index_mut(&mut self, who: Who) -> &mut Character {
        &mut self.0[who.side as usize][who.index]
    }
}

impl Roster {
    pub fn side(&self, side: Side) -> impl Iterator<Item = Who> + Clone + use<> {
        (0..self.0[side as usize].len()).map(move |index| Who { side, index })
    }

    /// In the order in which they act: the player, the allies, the enemies.
    pub fn everyone(&self) -> impl Iterator<Item = Who> + Clone + use<> {
        self.side(Side::Wizard).chain(self.side(Side::Enemy))
    }

    pub fn living(&self) -> impl Iterator<Item = Who> + Clone {
        self.everyone().filter(|&who| self[who].is_alive())
    }

    /// Whoever is alive on a cell.
    pub fn at(&self, x: i64) -> Option<Who> {
        [Side::Wizard, Side::Enemy].into_iter().find_map(|side| {
            let index =
                self.0[side as usize].iter().position(|one| one.x == x && one.is_alive())?;
            Some(Who { side, index })
        })
    }

    pub fn join(&mut self, side: Side, character: Character) -> Who {
        let members = &mut self.0[side as usize];
        let is_spare = |one: &Character| !one.is_alive() && one.is_summoned();
        let is_full = members.len() >= MOST_ON_A_SIDE;
        if let Some(index) = members.iter().position(is_spare).filter(|_| is_full) {
            members[index] = character;
            return Who { side, index };
        }
        members.push(character);
        Who { side, index: members.len() - 1 }
    }
}
