//! What a server needs of the room, to tie phones to people.

use super::{Outcome, Room, Ticket};
use crate::base::diagnostic::Result;
use crate::console::{Body, Console, Output, Response};
use crate::content::text::nfc;
use crate::kernel::{Player, Slot};
use crate::lang::quoted;

impl Room {
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Everyone in the order of joining. One with no ticket is waiting for a phone to give their name.
    pub fn everyone(&self) -> impl Iterator<Item = (&str, Option<Ticket>)> {
        self.people.names().iter().map(|(person, name)| (name, self.tickets[person.0]))
    }

    pub fn name_of(&self, ticket: Ticket) -> Option<&str> {
        self.everyone().find(|&(_, own)| own == Some(ticket)).map(|(name, _)| name)
    }

    /// The player of a game that a person may act as.
    pub fn player_of(&self, name: &str, game: &Slot) -> Option<Player> {
        self.people.player_of(name, game.players())
    }

    /// Gives a ticket to the person of this name, if they are waiting for one.
    pub fn claim(&mut self, name: &str) -> Option<Ticket> {
        let person = self.people.names().get(name).filter(|it| self.tickets[it.0].is_none())?;
        self.tickets[person.0] = Some(self.issue_ticket());
        self.tickets[person.0]
    }

    /// Takes back a ticket that never reached its phone.
    pub fn release(&mut self, ticket: Ticket) {
        self.tickets.iter_mut().for_each(|own| _ = own.take_if(|own| *own == ticket));
    }
}

impl Console {
    /// Lets a phone in, as a person who was waiting for one or else by `room join`, which `record` keeps.
    pub(crate) fn admit(&mut self, name: &str, output: &mut dyn Output) -> Result<Ticket> {
        let name = nfc(name);
        let command = format!("room join {}", quoted(&name));
        if let Some(ticket) = self.room.claim(&name) {
            let name = self.room.name_of(ticket).unwrap_or_default();
            let Outcome { view, .. } = Outcome::saying(&format!("{name} is back."), Vec::new());
            output.respond(&Response { command: &command, body: Body::Shown(&view) });
            return Ok(ticket);
        }
        let (ticket, Outcome { view, affected }) = self.join(&name)?;
        let response = Response { command: &command, body: Body::Shown(&view) };
        self.journal.begin(&command, &self.files.base);
        self.journal.note_response(&response, false);
        output.respond(&response);
        self.announce(&command, &affected, output);
        Ok(ticket)
    }
}
