//! A game with its types erased, so that the console can hold all of them in one list.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{About, Content, Context, Fit, Game, Host, Inconsistent, Notes, Purpose, Report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random::Random;
use crate::base::screen::{Look, Screen};
use crate::base::wording::shorten;
use crate::lang::{Args, Signature};

/// A game as it stood, to be serialized later and perhaps on another thread.
pub(crate) type Snapshot = Box<dyn FnOnce() -> serde_json::Result<Json> + Send>;

/// A [`Game`], its random stream, and the events of its last command. Methods of the same name mean the same.
pub(crate) trait Seat: Send {
    fn about(&self) -> &'static About;
    /// The rows of the command table, by index.
    fn signature(&self, command: usize) -> Option<&'static Signature>;
    /// The index of the command of this name or alias.
    fn find(&self, verb: &str) -> Option<usize>;
    fn is_idle(&self) -> bool;
    fn short_form(&self, word: &str, host: &Host) -> Option<usize>;
    fn run(&mut self, command: usize, args: &Args, host: &Host, notes: &mut Notes) -> Result<()>;
    fn view(&self, look: Look) -> Screen;
    fn frames(&self, look: Look) -> Vec<Screen>;
    fn events(&self) -> Json;
    fn value(&self) -> Option<Json>;
    fn state(&self, host: &Host) -> Json;
    fn standing(&self) -> Option<String>;
    fn complete(&self, placeholder: &str, host: &Host) -> Vec<String>;
    fn reseed(&mut self, seed: u64);

    fn recognise(&self, content: &Content) -> Fit;
    /// Reads a file and keeps it, under the number of its report, until it is installed or dropped.
    fn stage(
        &mut self,
        file: usize,
        content: &Content,
        purpose: Purpose,
        host: &Host,
        report: &mut Report,
    ) -> Result<()>;
    fn link(&mut self, reports: &mut [Report], host: &Host) -> Vec<(usize, Diagnostic)>;
    fn unstage(&mut self, file: usize);
    fn install(&mut self, host: &Host) -> Vec<Diagnostic>;

    fn save(&self) -> Snapshot;
    /// A seat that plays on from a save, or an idle one if the save is from before this game existed.
    fn restore(&self, saved: Option<Json>, seed: u64, host: &Host) -> Result<Box<dyn Seat>>;
}

impl dyn Seat {
    pub fn signatures(&self) -> impl Iterator<Item = &'static Signature> {
        (0..).map_while(|command| self.signature(command))
    }
}

struct Seated<G: Game> {
    game: G,
    random: Random,
    events: Vec<G::Event>,
    staged: BTreeMap<usize, G::Staged>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSeat<S> {
    random: Random,
    game: S,
}

pub(super) fn of<G: Game>(seed: u64) -> Box<dyn Seat> {
    seat(G::default(), Random::named(seed, G::ABOUT.name))
}

fn seat<G: Game>(game: G, random: Random) -> Box<dyn Seat> {
    Box::new(Seated { game, random, events: Vec::new(), staged: BTreeMap::new() })
}

impl<G: Game> Seat for Seated<G> {
    fn about(&self) -> &'static About {
        G::ABOUT
    }

    fn signature(&self, command: usize) -> Option<&'static Signature> {
        G::COMMANDS.get(command).map(|command| &command.signature)
    }

    fn find(&self, verb: &str) -> Option<usize> {
        G::COMMANDS.iter().position(|command| command.signature.answers_to(verb))
    }

    fn is_idle(&self) -> bool {
        self.game.is_idle()
    }

    fn short_form(&self, word: &str, host: &Host) -> Option<usize> {
        self.find(self.game.short_form(word, host)?)
    }

    fn run(&mut self, command: usize, args: &Args, host: &Host, notes: &mut Notes) -> Result<()> {
        let mut random = self.random.clone();
        self.events = (G::COMMANDS[command].run)(
            &mut self.game,
            args,
            &mut Context { host, random: &mut random, notes },
        )?;
        self.random = random;
        Ok(())
    }

    fn view(&self, look: Look) -> Screen {
        self.game.view(&self.events, look)
    }

    fn frames(&self, look: Look) -> Vec<Screen> {
        self.game.frames(&self.events, look)
    }

    fn events(&self) -> Json {
        // Only a map whose keys are not text could fail, and no event has one.
        serde_json::to_value(&self.events).unwrap_or_default()
    }

    fn value(&self) -> Option<Json> {
        self.events.iter().find_map(G::value)
    }

    fn state(&self, host: &Host) -> Json {
        self.game.state(host)
    }

    fn standing(&self) -> Option<String> {
        self.game.standing()
    }

    fn complete(&self, placeholder: &str, host: &Host) -> Vec<String> {
        self.game.complete(placeholder, host)
    }

    fn reseed(&mut self, seed: u64) {
        self.random = Random::named(seed, G::ABOUT.name);
    }

    fn recognise(&self, content: &Content) -> Fit {
        match &content.script {
            Some(script)
                if script
                    .declarations
                    .iter()
                    .any(|made| G::ABOUT.declares.contains(&made.function)) =>
            {
                Fit::Certain
            }
            Some(_) => Fit::No,
            None => G::recognise(content),
        }
    }

    fn stage(
        &mut self,
        file: usize,
        content: &Content,
        purpose: Purpose,
        host: &Host,
        report: &mut Report,
    ) -> Result<()> {
        self.staged.insert(file, self.game.read(content, purpose, host, report)?);
        Ok(())
    }

    fn link(&mut self, reports: &mut [Report], host: &Host) -> Vec<(usize, Diagnostic)> {
        let numbers: Vec<usize> = self.staged.keys().copied().collect();
        let reports =
            reports.iter_mut().enumerate().filter(|(file, _)| numbers.binary_search(file).is_ok());
        let mut files: Vec<_> =
            self.staged.values_mut().zip(reports.map(|(_, report)| report)).collect();
        let faults = if files.is_empty() { Vec::new() } else { self.game.link(&mut files, host) };
        faults
            .into_iter()
            .filter_map(|(index, fault)| Some((*numbers.get(index)?, fault)))
            .collect()
    }

    fn unstage(&mut self, file: usize) {
        self.staged.remove(&file);
    }

    fn install(&mut self, host: &Host) -> Vec<Diagnostic> {
        let files: Vec<G::Staged> = std::mem::take(&mut self.staged).into_values().collect();
        if files.is_empty() { Vec::new() } else { self.game.install(files, host) }
    }

    fn save(&self) -> Snapshot {
        let saved = SavedSeat { random: self.random.clone(), game: self.game.save() };
        Box::new(move || serde_json::to_value(saved))
    }

    fn restore(&self, saved: Option<Json>, seed: u64, host: &Host) -> Result<Box<dyn Seat>> {
        let saved = match saved {
            Some(json) => serde_json::from_value(json)
                .map_err(|error| Inconsistent(shorten(&error.to_string(), 200)))?,
            None => {
                SavedSeat { random: Random::named(seed, G::ABOUT.name), game: G::default().save() }
            }
        };
        Ok(seat(self.game.restore(saved.game, host)?, saved.random))
    }
}
