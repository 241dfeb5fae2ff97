//! Where phones meet the console. It plays all that has been asked for, saves once, draws, and then replies.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use tokio::sync::oneshot;

use super::lobby::{Lobby, Phone};
use super::request::{Job, Receipt, Refusal, Request, Tap};
use super::scene::{self, Scene, Turn};
use super::store::Store;
use super::usher::Usher;
use super::venue::{Invitation, Secret};
use crate::app::live::{Clocked, Companion};
use crate::console::room::{Hosting, Ticket};
use crate::console::{Body, Console, Output, Response};
use crate::kernel::{Notes, Slot, Viewer};
use crate::lang::quoted;

/// A round saves and draws for everyone, so a larger room has fewer rounds and its work grows only in step.
const REST_EACH: Duration = Duration::from_micros(60);
/// How often clocks that are shown as text are drawn again.
const TICK: Duration = Duration::from_secs(1);

pub(super) struct Desk {
    lobby: Arc<Lobby>,
    requests: Receiver<Request>,
    invitation: Invitation,
    store: Store,
    guests: HashMap<Ticket, Guest>,
    /// The commands that have come from the host's link.
    host_moves: u64,
    unanswered: Vec<Done>,
    is_ticking: bool,
    is_saved: bool,
    usher: Usher,
}

struct Guest {
    phone: Arc<Phone>,
    moves: u64,
}

/// A request that has taken effect, but has not been saved yet.
struct Done {
    reply: oneshot::Sender<Result<Receipt, Refusal>>,
    /// The person that it let in.
    admitted: Option<Ticket>,
}

impl Desk {
    pub fn new(
        lobby: Arc<Lobby>,
        requests: Receiver<Request>,
        invitation: Invitation,
        store: Store,
    ) -> Self {
        Self {
            lobby,
            requests,
            invitation,
            store,
            guests: HashMap::new(),
            host_moves: 0,
            unanswered: Vec::new(),
            is_ticking: false,
            is_saved: true,
            usher: Usher::default(),
        }
    }

    /// Lets a key act as a person.
    pub fn connect(&mut self, ticket: Ticket, key: Secret) {
        self.guests.insert(ticket, Guest { phone: self.lobby.add(ticket, key), moves: 0 });
    }

    /// Returns the ticket of anyone that it let in.
    fn perform(
        &mut self,
        job: Job,
        console: &mut Console,
        output: &mut dyn Output,
    ) -> Result<Option<Ticket>, Refusal> {
        match job {
            Job::Join { name, key } => {
                let ticket = console.admit(&name, output)?;
                self.connect(ticket, key);
                Ok(Some(ticket))
            }
            Job::Play(ticket, tap) => self.play(ticket, &tap, console, output).map(|()| None),
            Job::Conduct(tap) => self.conduct(&tap, console, output).map(|()| None),
        }
    }

    fn play(
        &mut self,
        ticket: Ticket,
        tap: &Tap,
        console: &mut Console,
        output: &mut dyn Output,
    ) -> Result<(), Refusal> {
        let guest = self.guests.get_mut(&ticket).ok_or_else(Refusal::stranger)?;
        let name = console.room.name_of(ticket).ok_or_else(Refusal::stranger)?.to_owned();
        if let Some(game) = console.game_in_play() {
            let player = console.room.player_of(&name, game).ok_or_else(Refusal::watcher)?;
            let turn = || Turn::of(game, &game.view(Viewer::Player(player)), guest.moves);
            if tap.turn.as_ref().is_some_and(|seen| *seen != turn().to_string()) {
                return Err(Refusal::stale());
            }
        }
        let mut notes = Notes::default();
        let played = console.act(&name, &tap.line(), &mut notes);
        notes.warnings.iter().for_each(|warning| output.warn(warning));
        played?;
        // The host's screen may be on show, so it gets what everyone may know, and not the move's words.
        if let Some(news) = console.game_in_play().and_then(Slot::news) {
            guest.moves += 1;
            let command = format!("as {}", quoted(&name));
            output.respond(&Response { command: &command, body: Body::Shown(&news) });
        }
        Ok(())
    }

    /// Runs a command from the host's link, which may only be one of those that it shows.
    fn conduct(
        &mut self,
        tap: &Tap,
        console: &mut Console,
        output: &mut dyn Output,
    ) -> Result<(), Refusal> {
        let game = console.game_in_play().ok_or_else(Refusal::stale)?;
        let turn = Turn::of(game, &game.view(Viewer::Everyone), self.host_moves).to_string();
        let is_offered = scene::controls(game).contains(&tap.command);
        if !is_offered || tap.turn.as_ref().is_some_and(|seen| *seen != turn) {
            return Err(Refusal::stale());
        }
        if console.run_lines("", 1, &tap.command, output).failed {
            return Err(Refusal::failed());
        }
        self.host_moves += 1;
        Ok(())
    }

    /// Forgets the keys of those who were kicked or readmitted.
    fn dismiss(&mut self, console: &Console) {
        let present: HashSet<_> = console.room.everyone().filter_map(|(_, it)| it).collect();
        for (_, guest) in self.guests.extract_if(|ticket, _| !present.contains(ticket)) {
            self.lobby.remove(&guest.phone);
        }
    }

    fn save(&mut self, console: &Console, output: &mut dyn Output) {
        let key_of = |ticket| self.guests.get(&ticket).map(|guest| guest.phone.key.clone());
        let written = self.store.write(console, key_of);
        if std::mem::replace(&mut self.is_saved, written.is_ok())
            && let Err(error) = written
        {
            output.warn(&error.into());
        }
    }

    fn draw(&mut self, console: &Console) {
        let scene = Scene::new(console, &self.invitation);
        for (name, ticket) in console.room.everyone() {
            if let Some(Guest { phone, moves }) = ticket.and_then(|it| self.guests.get(&it)) {
                phone.feed.show(scene.phone(name, *moves));
            }
        }
        self.lobby.projector.show(scene.projector());
        self.lobby.remote.show(scene.remote(self.host_moves));
        self.is_ticking = scene.has_clocks_in_text();
    }
}

impl Companion for Desk {
    fn catch_up(&mut self, clocked: &mut Clocked, output: &mut dyn Output) -> bool {
        let mut has_fallen_due = false;
        // What arrives meanwhile waits for the next round, or a steady stream would never be saved.
        for Request { job, arrived, reply, .. } in self.requests.try_iter().collect::<Vec<_>>() {
            has_fallen_due |= clocked.advance_to(arrived, output);
            match clocked.run(|console| self.perform(job, console, output)) {
                Ok(admitted) => self.unanswered.push(Done { reply, admitted }),
                Err(refusal) => _ = reply.send(Err(refusal)),
            }
        }
        let connected = self.guests.iter().filter(|(_, guest)| guest.phone.feed.is_watched());
        clocked.console.room.hosting = Some(Hosting {
            address: self.invitation.url.clone(),
            connected: connected.map(|(&ticket, _)| ticket).collect(),
        });
        has_fallen_due || !self.unanswered.is_empty()
    }

    fn settle(&mut self, console: &mut Console, output: &mut dyn Output) {
        // A phone that gave up waiting never gets its key, so its name must stay open to it.
        let abandoned = self.unanswered.iter().filter(|done| done.reply.is_closed());
        abandoned.filter_map(|done| done.admitted).for_each(|it| console.room.release(it));
        self.dismiss(console);
        self.save(console, output);
        self.draw(console);
        let receipt = if self.is_saved { Receipt::Saved } else { Receipt::Unsaved };
        self.unanswered.drain(..).for_each(|done| _ = done.reply.send(Ok(receipt)));
        self.usher.look_over(console).into_iter().for_each(|it| output.warn(&it.into()));
    }

    fn next_refresh(&self) -> Option<Duration> {
        self.is_ticking.then_some(TICK)
    }

    fn rest(&self) -> Duration {
        REST_EACH * self.guests.len() as u32
    }

    fn finish(&mut self, console: &Console, output: &mut dyn Output) {
        if console.is_untouched() { self.store.discard() } else { self.save(console, output) }
    }
}
