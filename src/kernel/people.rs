//! The people in the room, as games see them. A person is not a player until a game or a seat makes them one.

use super::players::{NameError, Player, Players};

/// Everyone who has joined, in the order in which they did.
#[derive(Debug, Clone, Default)]
pub(crate) struct People {
    names: Players,
    /// For each person, the name of the player that the host has let them act as.
    seats: Vec<Option<String>>,
}

/// What a game in play hears from the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RoomChange<'a> {
    Joined(&'a str),
    Renamed { from: &'a str, to: &'a str },
    Kicked(&'a str),
}

impl People {
    pub fn names(&self) -> &Players {
        &self.names
    }

    pub fn seat(&self, person: Player) -> Option<&str> {
        self.seats[person.0].as_deref()
    }

    /// The player who goes by a name, or else the one that the person of that name is seated as.
    pub fn player_of(&self, name: &str, players: &Players) -> Option<Player> {
        players.get(name).or_else(|| players.get(self.seat(self.names.get(name)?)?))
    }

    /// Those who are neither one of these players nor seated as one.
    pub fn watchers<'a>(&'a self, players: &'a Players) -> impl Iterator<Item = &'a str> {
        let names = self.names.iter().map(|(_, name)| name);
        names.filter(|name| self.player_of(name, players).is_none())
    }

    pub fn add(&mut self, name: &str) -> Result<Player, NameError> {
        self.names.push(name).inspect(|_| self.seats.push(None))
    }

    pub fn rename(&mut self, person: Player, name: &str) -> Result<(), NameError> {
        self.names.rename(person, name)
    }

    pub fn remove(&mut self, person: Player) {
        self.names.remove(person);
        self.seats.remove(person.0);
    }

    pub fn set_seat(&mut self, person: Player, player: Option<String>) {
        self.seats[person.0] = player;
    }
}
