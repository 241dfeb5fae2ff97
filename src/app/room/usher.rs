//! Tells the host, once, of those who cannot play the game in hand, and how to let them.

use std::collections::HashSet;

use super::error::HostError;
use crate::base::wording::{all, nearest};
use crate::console::Console;
use crate::kernel::{Players, Slot};
use crate::lang::quoted;

#[derive(Default)]
pub(super) struct Usher {
    /// The game and the players of which the host has been told.
    game: (String, Players),
    watchers: HashSet<String>,
    has_warned_of_the_clock: bool,
}

impl Usher {
    pub fn look_over(&mut self, console: &Console) -> Option<HostError> {
        let game = console.game_in_play().filter(|game| !game.status().is_over())?;
        if (&*self.game.0, &self.game.1) != (game.name(), game.players()) {
            *self = Self { game: (game.name().into(), game.players().clone()), ..Self::default() };
        }
        if console.room.is_empty() && game.time_left().is_some() {
            let has_warned = std::mem::replace(&mut self.has_warned_of_the_clock, true);
            return (!has_warned).then_some(HostError::RunningEmpty);
        }
        self.watchers(console, game)
    }

    /// Where the players have names of their own, each watcher may have mistyped one. Elsewhere it is
    /// usual to watch, unless everyone does.
    fn watchers(&mut self, console: &Console, game: &Slot) -> Option<HostError> {
        let (mut vacant, mut new) =
            (game.players().names().iter().map(Some).collect::<Vec<_>>(), Vec::new());
        for (name, _) in console.room.everyone() {
            match console.room.player_of(name, game) {
                Some(player) => vacant[player.0] = None,
                None => new.extend(Some(name).filter(|name| !self.watchers.contains(*name))),
            }
        }
        let is_first = self.watchers.is_empty() && vacant.iter().all(Option::is_some);
        self.watchers.extend(new.iter().map(ToString::to_string));
        let (first, vacant) = (*new.first()?, vacant.into_iter().flatten());
        let mover = game.to_move().first().map(|&mover| &game.players().names()[mover.0]);
        let seat = if *game.players() == game.spec().players {
            mover.filter(|_| is_first)?
        } else {
            nearest(first, vacant.clone()).or_else(|| vacant.clone().next())?
        };
        let example = format!("room seat {} {}", quoted(first), quoted(seat));
        Some(HostError::Unseated { names: all(new), game: game.name().into(), example })
    }
}
