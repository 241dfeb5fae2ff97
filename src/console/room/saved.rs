//! The room as a save keeps it. A save may be passed round, so nothing in it lets a phone in.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::base::diagnostic::Result;
use crate::kernel::{Inconsistent, Players};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::console) struct SavedRoom {
    people: Players,
    /// Each person who has a seat, with the player.
    seats: Vec<(String, String)>,
    locked: bool,
}

impl SavedRoom {
    pub fn is_unused(&self) -> bool {
        self.people.names().is_empty() && !self.locked
    }

    /// The room that was saved, with no tickets yet.
    pub fn open(self) -> Result<Room> {
        let mut room = Room { is_locked: self.locked, ..Room::default() };
        let inconsistent = |error| Inconsistent(format!("in the room, {error}"));
        for name in self.people.names() {
            room.add(name).map_err(inconsistent)?;
        }
        for (name, player) in self.seats {
            room.people.set_seat(room.find(&name).map_err(inconsistent)?, Some(player));
        }
        Ok(room)
    }
}

impl Room {
    pub(in crate::console) fn save(&self) -> SavedRoom {
        let people = self.people.names().clone();
        let seats = people
            .iter()
            .filter_map(|(person, name)| Some((name.into(), self.people.seat(person)?.into())));
        SavedRoom { seats: seats.collect(), people, locked: self.is_locked }
    }

    /// Becomes a restored room. Those who are in both keep their tickets, and so their phones.
    pub(in crate::console) fn adopt(&mut self, restored: Self) {
        let ticket = |name: &String| self.tickets[self.people.names().get(name)?.0];
        self.tickets = restored.people.names().names().iter().map(ticket).collect();
        (self.people, self.is_locked) = (restored.people, restored.is_locked);
    }
}
