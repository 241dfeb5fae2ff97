//! An environment for bots and language models: a line of JSON in, a line of JSON out.
//!
//! An action goes through [`Console::act`], so text from an agent can do nothing but play.

mod protocol;

use std::collections::HashMap;

use serde_json::json;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::json;
use crate::base::random::Random;
use crate::console::files::Files;
use crate::console::screen::{Look, render};
use crate::console::{Body, Console, Output, Response, Snapshot};
use crate::kernel::view::View;
use crate::kernel::{Action, Notes, Slot, Viewer};
use protocol::{EnvError, MOST_SNAPSHOTS, Observation, Observe, Request};

pub(crate) struct Env {
    console: Console,
    /// The games before any was played, with whatever the command line loaded.
    fresh: Snapshot,
    /// The seeds of the resets that give none.
    seeds: Random,
    observe: Vec<Observe>,
    snapshots: HashMap<u64, Snapshot>,
    last_id: u64,
    look: Look,
    pub notes: Notes,
}

/// A game's reply to its last command, or the game as it stands.
type Draw = fn(&Slot, Viewer) -> View;

/// Keeps what some commands refused or warned of, and nothing that they showed.
struct Faults<'a> {
    refusal: Option<Diagnostic>,
    notes: &'a mut Notes,
}

impl Output for Faults<'_> {
    fn respond(&mut self, response: &Response) {
        if let Body::Failed(error) = response.body {
            self.refusal = Some(error.clone());
        }
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.notes.warnings.push(warning.clone());
    }
}

impl Env {
    pub fn new(mut console: Console, look: Look) -> Self {
        // A `reset` may read files, but what it writes goes nowhere.
        let decoding = console.files.decoding;
        console.files = Files::scratch("".into());
        console.files.decoding = decoding;
        console.services.ask = None;
        console.stop_recording();
        Self {
            fresh: console.snapshot(),
            seeds: Random::new(console.games.seed()),
            console,
            observe: vec![Observe::Text],
            snapshots: HashMap::new(),
            last_id: 0,
            look,
            notes: Notes::default(),
        }
    }

    /// The line that answers a line. A request that is refused changes nothing.
    pub fn answer(&mut self, line: Result<&str>) -> String {
        let request =
            line.and_then(|line| Ok(serde_json::from_str(line).map_err(EnvError::Malformed)?));
        request.and_then(|request| self.serve(request)).unwrap_or_else(|error| {
            let error =
                json!({ "code": error.code(), "message": error.summary(), "help": error.help() });
            json::line(&json!({ "ok": false, "error": error }))
        })
    }

    fn serve(&mut self, request: Request) -> Result<String> {
        match request {
            Request::Reset { start, seed, observe } => {
                self.reset(&start, seed)?;
                self.observe = observe.unwrap_or_else(|| vec![Observe::Text]);
                self.observation(Slot::reply)
            }
            Request::Step { action, player } => self.step(&action, player),
            Request::Snapshot {} => {
                self.game()?;
                if self.snapshots.len() == MOST_SNAPSHOTS {
                    return Err(EnvError::TooManySnapshots.into());
                }
                self.last_id += 1;
                self.snapshots.insert(self.last_id, self.console.snapshot());
                Ok(json::line(&json!({ "ok": true, "id": self.last_id })))
            }
            Request::Restore { id } => {
                self.console.rewind(self.snapshots.get(&id).ok_or(EnvError::NoSnapshot(id))?);
                self.observation(Slot::view)
            }
            Request::Drop { id } => {
                self.snapshots.remove(&id).ok_or(EnvError::NoSnapshot(id))?;
                Ok(json::line(&json!({ "ok": true })))
            }
        }
    }

    fn reset(&mut self, start: &str, seed: Option<u64>) -> Result<()> {
        let (before, mut seeds) = (self.console.snapshot(), self.seeds.clone());
        self.console.rewind(&self.fresh);
        self.console.reseed(seed.unwrap_or_else(|| seeds.draw()));
        let started = self.run(start);
        let has_game = || self.game().map(drop).map_err(|_| EnvError::StartsNothing.into());
        if let Err(refusal) = started.and_then(|()| has_game()) {
            self.console.rewind(&before);
            return Err(refusal);
        }
        // After a seeded reset, those that follow it repeat too.
        self.seeds = seed.map_or(seeds, Random::new);
        Ok(())
    }

    fn step(&mut self, action: &str, player: Option<String>) -> Result<String> {
        let slot = self.game()?;
        let awaited = slot.to_move();
        let first = awaited.first().map(|&first| slot.players()[first].to_owned());
        let player = player.or(first).ok_or(EnvError::Over)?;
        let played = self.console.act(&player, action, &mut self.notes)?;

        // The reply to one of several who move at once is a receipt, and no screen for the next.
        let next = self.game()?.to_move().first().copied();
        let is_receipt = next.is_some_and(|next| {
            awaited.contains(&next) && played.viewer != Some(Viewer::Player(next))
        });
        self.observation(if is_receipt { Slot::view } else { Slot::reply })
    }

    /// What Enter would do, if the game waits for a host, as a class does between its questions.
    fn hosts_move(&self) -> Option<String> {
        let slot = self.game().ok()?;
        let is_waiting = !slot.status().is_over() && slot.to_move().is_empty();
        self.console.on_empty_line().filter(|_| is_waiting)
    }

    fn game(&self) -> Result<&Slot, EnvError> {
        self.console.game_in_play().ok_or(EnvError::NoGame)
    }

    /// The game as the next player to act may know it. There is no host here, so it goes on by itself.
    fn observation(&mut self, mut draw: Draw) -> Result<String> {
        let wants_text = self.observe.contains(&Observe::Text);
        let mut text = String::new();
        if let Some(command) = self.hosts_move() {
            if wants_text {
                let closed = draw(self.game()?, Viewer::Everyone).without_commands();
                text = render(&closed, self.look) + "\n";
            }
            self.run(&command)?;
            draw = Slot::reply;
        }

        let slot = self.game()?;
        let player = slot.to_move().first().copied();
        let viewer = Viewer::from(player);
        let actions = player.map(|_| slot.actions(viewer)).unwrap_or_default();
        let text = || (text + &*render(&draw(slot, viewer), self.look)).trim_end().to_owned();
        Ok(json::line(&Observation {
            ok: true,
            player: player.map(|player| &slot.players()[player]),
            actions: actions.into_iter().map(Action::into_command).collect(),
            over: slot.status().is_over(),
            payoffs: slot.payoffs(),
            text: wants_text.then(text),
            state: self.observe.contains(&Observe::State).then(|| slot.state(viewer)),
        }))
    }

    /// Runs commands that are not an agent's, and shows nothing of them.
    fn run(&mut self, commands: &str) -> Result<()> {
        let mut faults = Faults { refusal: None, notes: &mut self.notes };
        self.console.run_lines("start", 1, commands, &mut faults);
        faults.refusal.map_or(Ok(()), Err)
    }
}
