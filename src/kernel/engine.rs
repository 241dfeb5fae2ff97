//! Runs any [`Game`] behind one interface, so that games of different types can stand in one list.
//! This is where a command is tried on a copy, and where an idle game is started.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::command::{Code, Context, Handler};
use super::files::FileSystem;
use super::game::{Fields, Game, Inconsistent, Situation};
use super::people::{People, RoomChange};
use super::players::{Player, PlayerError, Viewer};
use super::services::{Notes, Services};
use super::spec::Spec;
use super::standing::Standing;
use super::time::Moment;
use super::view::View;
use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::lang::{Arg, Args, Position};

/// One command, and the parts of its slot that are the same for every type of game.
pub(super) struct Call<'a> {
    pub spec: &'a Spec,
    pub command: usize,
    pub words: &'a [Arg<'a>],
    pub actor: Option<&'a Arg<'a>>,
    pub now: &'a mut Moment,
    pub random: &'a mut Random,
}

/// What a command may use outside its game.
pub(crate) struct World<'a> {
    pub people: &'a People,
    pub services: &'a Services,
    pub files: &'a dyn FileSystem,
    pub notes: &'a mut Notes,
}

/// What a command that succeeded leaves beside its events.
#[derive(Debug)]
pub(crate) struct Played {
    /// Whom the reply is for, unless that is whoever is to move. `Slot::viewer_of` settles it.
    pub viewer: Option<Viewer>,
    pub value: Option<Json>,
}

impl Played {
    /// For what happened that was no one's move, such as time running out.
    pub const NEWS: Self = Self { viewer: Some(Viewer::Everyone), value: None };
}

/// A game that is put aside, as a save keeps it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedAside {
    time: Moment,
    pub game: Json,
}

/// An [`Engine`] whose game's type is not known.
pub(super) trait AnyEngine: Any + Send {
    fn game(&self) -> Option<&dyn Standing>;
    fn run(&mut self, call: Call, world: World) -> Result<Played>;
    /// Does all that is due up to a moment, and says whether there was anything.
    fn expire(&mut self, until: Moment, random: &mut Random) -> bool;
    /// Tells the game in play of a change in the room, and says whether anything came of it.
    fn hear(&mut self, change: RoomChange, now: Moment) -> bool;
    fn short_form(&self, word: &str, now: Moment) -> Option<usize>;
    fn offers(&self, command: usize, position: Position, now: Moment) -> Vec<String>;
    fn describe(&self, viewer: Viewer, now: Moment, fields: &mut Fields);
    /// After the last command's events, or else as the game stands.
    fn view(&self, viewer: Viewer, now: Moment, with_events: bool) -> View;
    fn events(&self) -> Json;
    /// The game, and any that is put aside.
    fn save(&self) -> serde_json::Result<(Json, Option<SavedAside>)>;
    /// Plays on from a save. If that fails, the library may be half changed.
    fn restore(&mut self, game: Json, aside: Option<SavedAside>, services: &Services)
    -> Result<()>;
    /// A copy, with the game in play or idle, and with no events.
    fn copy(&self, with_game: bool) -> Box<dyn AnyEngine>;
}

pub(super) struct Engine<G: Game> {
    code: Arc<[Code<G>]>,
    pub library: G::Library,
    pub game: Option<G>,
    /// A game that another replaced, which `recall` can bring back, and the moment of that.
    aside: Option<(Arc<G>, Moment)>,
    /// Those of the last command. They are drawn or serialized only if someone asks.
    events: Vec<G::Event>,
}

impl<G: Game> Engine<G> {
    pub fn new(code: Arc<[Code<G>]>, library: G::Library, game: Option<G>) -> Self {
        Self { code, library, game, aside: None, events: Vec::new() }
    }

    fn situation(&self, viewer: Viewer, now: Moment) -> Situation<'_, G> {
        let (game, aside) = (self.game.as_ref(), self.aside.as_ref().map(|(game, _)| &**game));
        Situation { game, aside, library: &self.library, viewer, now }
    }

    fn start(&self, spec: &Spec, context: &mut Context<G>) -> Result<G> {
        let mut game = None;
        if let Some(start) = spec.find(Spec::START)
            && let Handler::Anytime(run) = &self.code[start].handler
        {
            let args = Args::bind(&spec.name, &spec.commands[start], &[])?;
            context.started = run(&mut game, &args, context)?;
        }
        Ok(game.expect("every game has a `start` that puts a game in play"))
    }
}

impl<G: Game> AnyEngine for Engine<G> {
    fn game(&self) -> Option<&dyn Standing> {
        self.game.as_ref().map(|game| game as &dyn Standing)
    }

    fn run(&mut self, call: Call, world: World) -> Result<Played> {
        let mut context = Context {
            actor: None,
            now: *call.now,
            random: call.random.clone(),
            library: Cow::Borrowed(&self.library),
            aside: self.aside.clone(),
            started: Vec::new(),
            value: None,
            people: world.people,
            services: world.services,
            files: world.files,
            notes: world.notes,
        };
        let signature = &call.spec.commands[call.command];
        let is_open_to_players = signature.is_move || signature.name == Spec::SHOW;
        let bind = || Args::bind(&call.spec.name, signature, call.words);
        let mut copy = self.game.clone();
        let events = match (&self.code[call.command].handler, call.actor) {
            (Handler::Anytime(run), None) => run(&mut copy, &bind()?, &mut context)?,
            (Handler::InPlay(run), actor) if actor.is_none() || is_open_to_players => {
                let game = match copy {
                    Some(ref mut game) => game,
                    None => copy.insert(self.start(call.spec, &mut context)?),
                };

                context.actor = actor
                    .map(|name| admit(game, context.people, name, signature.is_move))
                    .transpose()?;
                run(game, &bind()?, &mut context)?
            }
            _ => return Err(PlayerError::not_a_move().into()),
        };

        // Nothing can fail from here on.
        let Context { actor, now, random, library, aside, mut started, value, .. } = context;
        if let Cow::Owned(library) = library {
            self.library = library;
        }
        (self.game, self.aside, *call.random, *call.now) = (copy, aside, random, now);
        self.events = if started.is_empty() {
            events
        } else {
            started.extend(events);
            started
        };
        Ok(Played { viewer: actor.map(Viewer::Player), value })
    }

    fn expire(&mut self, until: Moment, random: &mut Random) -> bool {
        let Some(game) = &mut self.game else { return false };
        let (mut events, mut last) = (Vec::new(), None);
        // A deadline that does not move on would otherwise be met for ever.
        while let Some(due) = game.deadline().filter(|&due| due <= until && Some(due) > last) {
            events.extend(game.expire(due, random));
            last = Some(due);
        }
        if last.is_some() {
            self.events = events;
        }
        last.is_some()
    }

    fn hear(&mut self, change: RoomChange, now: Moment) -> bool {
        let events = self.game.as_mut().map(|game| game.hear(change, now));
        events.filter(|events| !events.is_empty()).map(|events| self.events = events).is_some()
    }

    fn short_form(&self, word: &str, now: Moment) -> Option<usize> {
        let situation = self.situation(Viewer::Everyone, now);
        let mut tests = self.code.iter().map(|code| code.is_short_form.as_ref());
        tests.position(|test| test.is_some_and(|is_one| is_one(&situation, word)))
    }

    fn offers(&self, command: usize, position: Position, now: Moment) -> Vec<String> {
        let found = self.code[command].offers.iter().find(|(own, _)| *own == position);
        found.map(|(_, offers)| offers(&self.situation(Viewer::Everyone, now))).unwrap_or_default()
    }

    fn describe(&self, viewer: Viewer, now: Moment, fields: &mut Fields) {
        G::describe(&self.situation(viewer, now), fields);
    }

    fn view(&self, viewer: Viewer, now: Moment, with_events: bool) -> View {
        G::view(&self.situation(viewer, now), if with_events { &self.events } else { &[] })
    }

    fn events(&self) -> Json {
        // Only a map whose keys are not text could fail, and no event has one.
        serde_json::to_value(&self.events).unwrap_or_default()
    }

    fn save(&self) -> serde_json::Result<(Json, Option<SavedAside>)> {
        let save = |game| serde_json::to_value(G::save(game, &self.library));
        let aside = (self.aside.as_ref())
            .map(|(game, time)| save(Some(game)).map(|game| SavedAside { time: *time, game }));
        Ok((save(self.game.as_ref())?, aside.transpose()?))
    }

    fn restore(
        &mut self,
        game: Json,
        aside: Option<SavedAside>,
        services: &Services,
    ) -> Result<()> {
        let restore = |saved, library: &mut G::Library| {
            let saved = serde_json::from_value(saved).map_err(Inconsistent::because)?;
            G::restore(saved, library, services)
        };
        self.game = restore(game, &mut self.library)?;
        self.aside = match aside {
            Some(SavedAside { time, game }) => {
                restore(game, &mut self.library.clone())?.map(|game| (game.into(), time))
            }
            None => None,
        };
        Ok(())
    }

    fn copy(&self, with_game: bool) -> Box<dyn AnyEngine> {
        let game = self.game.as_ref().filter(|_| with_game).cloned();
        let aside = self.aside.clone().filter(|_| with_game);
        Box::new(Self { aside, ..Self::new(Arc::clone(&self.code), self.library.clone(), game) })
    }
}

/// The player whom `as` names, if they may give the command now.
fn admit(game: &impl Standing, people: &People, name: &Arg, is_move: bool) -> Result<Player> {
    let players = game.players();
    let player = match people.player_of(&name.text, players) {
        Some(player) => player,
        None => players.find(&name.text).map_err(|error| name.fault(error))?,
    };
    let is_over = game.status().is_over();
    if is_move && (is_over || !game.may_move(player)) {
        let others = if is_over { Vec::new() } else { game.to_move() };
        let others = others.into_iter().map(|other| players[other].to_owned()).collect();
        let name = players[player].to_owned();
        let reason = if is_over { Some("the game is over") } else { game.why_not(player) };
        return Err(PlayerError::NotYourTurn { name, others, reason }.into());
    }
    Ok(player)
}
