//! One registered game, idle or in play, as the console and everything above it sees a game.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::command::Command;
use super::engine::{AnyEngine, Call, Engine, Played, SavedAside, World};
use super::game::{Fields, Game};
use super::people::RoomChange;
use super::players::{Player, Players, Viewer};
use super::services::Services;
use super::spec::Spec;
use super::standing::{Action, Standing, Status};
use super::time::Moment;
use super::view::View;
use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::lang::{Arg, Position};

/// A game with its spec, its library, its random stream and its clock.
pub(crate) struct Slot {
    spec: Arc<Spec>,
    random: Random,
    now: Moment,
    engine: Box<dyn AnyEngine>,
    /// Whether the last events were those of a move or a deadline.
    has_news: bool,
}

/// A slot as a save keeps it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedSlot {
    random: Random,
    time: Moment,
    game: Json,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aside: Option<SavedAside>,
}

impl SavedSlot {
    /// Moves the game, which may be very large, where serde would build it again.
    pub fn of(mut json: Json) -> serde_json::Result<Self> {
        let game = json.get_mut("game").map(Json::take).unwrap_or_default();
        Ok(Self { game, ..serde_json::from_value(json)? })
    }

    pub(super) fn game(&self) -> &Json {
        &self.game
    }

    /// The game, and any that is put aside.
    pub fn games(&self) -> impl Iterator<Item = &Json> {
        [&self.game].into_iter().chain(self.aside.iter().map(|aside| &aside.game))
    }
}

impl Clone for Slot {
    fn clone(&self) -> Self {
        let (spec, engine) = (Arc::clone(&self.spec), self.engine.copy(true));
        Self { spec, random: self.random.clone(), now: self.now, engine, has_news: false }
    }
}

impl Slot {
    /// An idle game, whose commands must include [`Spec::START`] and [`Spec::SHOW`].
    pub fn new<G: Game>(spec: Spec, commands: Vec<Command<G>>, library: G::Library) -> Self {
        let rows = commands.into_iter().map(|command| (command.signature, command.code));
        let (commands, code): (Vec<_>, Vec<_>) = rows.unzip();
        Self {
            spec: Arc::new(Spec { commands: commands.into(), ..spec }),
            random: Random::new(0),
            now: Moment::default(),
            engine: Box::new(Engine::new(code.into(), library, None)),
            has_news: false,
        }
    }

    /// The same slot with a game in play, which must be of the slot's own type.
    pub fn with_game<G: Game>(mut self, game: Option<G>) -> Self {
        if let Some(engine) = (&mut *self.engine as &mut dyn Any).downcast_mut::<Engine<G>>() {
            engine.game = game;
        }
        self
    }

    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    pub fn name(&self) -> &str {
        &self.spec.name
    }

    /// The game in play, or nothing while it is idle.
    pub fn game(&self) -> Option<&dyn Standing> {
        self.engine.game()
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        self.random = Random::named(seed, &self.spec.name);
    }

    /// Takes over the random stream and the clock of the slot that this one replaces.
    pub(super) fn follow(&mut self, old: &Self) {
        (self.random, self.now) = (old.random.clone(), old.now);
    }

    /// Ends any game in play.
    pub(super) fn clear(&mut self) {
        (self.engine, self.now) = (self.engine.copy(false), Moment::default());
    }

    pub(super) fn parts<G: Game>(&self) -> Option<(&G::Library, Option<&G>)> {
        let engine: &dyn Any = &*self.engine;
        engine.downcast_ref::<Engine<G>>().map(|engine| (&engine.library, engine.game.as_ref()))
    }

    pub(super) fn parts_mut<G: Game>(&mut self) -> Option<(&mut G::Library, Option<&mut G>)> {
        let engine: &mut dyn Any = &mut *self.engine;
        engine.downcast_mut::<Engine<G>>().map(|engine| (&mut engine.library, engine.game.as_mut()))
    }

    /// Runs a command on the words that follow its name. If it is refused, nothing has changed.
    ///
    /// With an `actor`, only a move by a player who is to move is let through, or `show`.
    pub fn run(
        &mut self,
        command: usize,
        words: &[Arg],
        actor: Option<&Arg>,
        world: World,
    ) -> Result<Played> {
        let Self { spec, random, now, engine, has_news } = self;
        let played = engine.run(Call { spec, command, words, actor, now, random }, world)?;
        *has_news = spec.commands[command].is_move;
        Ok(played)
    }

    /// How long it is until something happens by itself, if the game is timed.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.game()?.deadline()?.since(self.now))
    }

    /// Lets time pass if the game is timed, and says whether anything happened.
    pub fn elapse(&mut self, time: Duration) -> bool {
        if self.time_left().is_none() {
            return false;
        }
        self.now = self.now.after(time);
        let has_happened = self.engine.expire(self.now, &mut self.random);
        self.has_news |= has_happened;
        has_happened
    }

    /// Tells the game in play of a change in the room, and says whether anything came of it.
    pub fn hear(&mut self, change: RoomChange) -> bool {
        self.engine.hear(change, self.now)
    }

    /// The command that takes `word` as its first argument, if the word is a short form.
    pub fn short_form(&self, word: &str) -> Option<usize> {
        self.engine.short_form(word, self.now)
    }

    /// The command that a word names or is the short form of, and how many words that uses: 1 or 0.
    pub fn command_for(&self, word: &str) -> Option<(usize, usize)> {
        let short = || Some((self.short_form(word)?, 0));
        match self.spec.find(word) {
            Some(command) if self.spec.commands[command].gives_way => {
                short().or(Some((command, 1)))
            }
            Some(command) => Some((command, 1)),
            None => short(),
        }
    }

    /// What the game could put at a position of a command right now, unquoted.
    pub fn offers(&self, command: usize, position: Position) -> Vec<String> {
        self.engine.offers(command, position, self.now)
    }

    pub fn status(&self) -> Status {
        self.game().map_or(Status::Idle, Standing::status)
    }

    pub fn players(&self) -> &Players {
        self.game().map_or(&self.spec.players, Standing::players)
    }

    pub fn to_move(&self) -> Vec<Player> {
        self.game().filter(|game| !game.status().is_over()).map_or_else(Vec::new, Standing::to_move)
    }

    pub fn payoffs(&self) -> Map<String, Json> {
        let ended = self.game().filter(|game| game.status().is_over());
        let payoff = |player| ended.map_or(0.into(), |game| game.payoff(player).into());
        self.players().iter().map(|(player, name)| (name.into(), payoff(player))).collect()
    }

    pub fn actions(&self, viewer: Viewer) -> Vec<Action> {
        match (self.game(), viewer) {
            (None, _) => vec![Action::Other(format!("{} {}", self.name(), Spec::START))],
            _ if self.must_wait(viewer) => Vec::new(),
            (Some(game), Viewer::Player(_)) => game
                .actions(viewer)
                .into_iter()
                .filter(|it| matches!(it, Action::Move(_)))
                .collect(),
            (Some(game), _) => game.actions(viewer),
        }
    }

    /// The game's state, as far as the viewer may know it.
    pub fn state(&self, viewer: Viewer) -> Json {
        self.describe(viewer, None).into()
    }

    /// One field of the state that everyone may know, at the cost of that field alone.
    pub fn field(&self, name: &str) -> Option<Json> {
        self.describe(Viewer::Everyone, Some(name)).into_values().next()
    }

    fn describe(&self, viewer: Viewer, wanted: Option<&str>) -> Map<String, Json> {
        let (mut fields, players) = (Fields::new(wanted), self.players());
        fields.add("status", || self.status().word());
        fields.add("over", || self.status().is_over());
        self.engine.describe(viewer, self.now, &mut fields);
        fields.add("actions", || {
            self.actions(viewer).into_iter().map(Action::into_command).collect::<Vec<_>>()
        });
        fields.add("players", || players);
        fields.add("to_move", || {
            self.to_move().into_iter().map(|player| &players[player]).collect::<Vec<_>>()
        });
        fields.add("payoffs", || self.payoffs());
        fields.finish()
    }

    /// Whom the reply to the last command is for.
    pub fn viewer_of(&self, played: &Played) -> Viewer {
        let to_move = || self.to_move().first().copied().map(Viewer::Shared);
        played.viewer.or_else(to_move).unwrap_or(Viewer::Everyone)
    }

    /// What the viewer is shown of the last command.
    pub fn reply(&self, viewer: Viewer) -> View {
        self.draw(viewer, true)
    }

    /// What everyone is told of the last move or deadline, unless another command has come since.
    pub fn news(&self) -> Option<View> {
        self.has_news.then(|| self.reply(Viewer::Everyone))
    }

    /// The game as it stands.
    pub fn view(&self, viewer: Viewer) -> View {
        self.draw(viewer, false)
    }

    fn draw(&self, viewer: Viewer, with_events: bool) -> View {
        let view = self.engine.view(viewer, self.now, with_events);
        if self.must_wait(viewer) { view.without_commands() } else { view }
    }

    fn must_wait(&self, viewer: Viewer) -> bool {
        matches!(viewer, Viewer::Player(player) if !self.may_move(player))
    }

    pub fn may_move(&self, player: Player) -> bool {
        self.game().is_some_and(|game| !game.status().is_over() && game.may_move(player))
    }

    /// The events of the last command.
    pub fn events(&self) -> Json {
        self.engine.events()
    }

    pub fn save(&self) -> serde_json::Result<SavedSlot> {
        let (game, aside) = self.engine.save()?;
        Ok(SavedSlot { random: self.random.clone(), time: self.now, game, aside })
    }

    pub(super) fn restore(&mut self, saved: SavedSlot, services: &Services) -> Result<()> {
        (self.random, self.now) = (saved.random, saved.time);
        self.engine.restore(saved.game, saved.aside, services)
    }
}
