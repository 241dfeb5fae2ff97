//! One game in play: its position, what each viewer gets of it, and the moves that can be taken back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::error::{Flaw, LONGEST_GAME, Refusal};
use super::event::Event;
use super::referee::{Move, Position, Referee, Ruling, Turn};
use super::rules::Rules;
use super::search::{self, Level};
use super::sight::{Sight, Sights};
use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::kernel::{Action, Player, Players, Services, Standing, Status, Viewer};
use crate::sandbox::Plain;

pub(super) const MOST_UNDOS: usize = 50;
/// The lines of news that are kept.
pub(super) const MOST_NEWS: usize = 100;

#[derive(Clone)]
pub(super) struct Scripted {
    pub rules: Arc<Rules>,
    pub players: Players,
    pub computer: Option<Computer>,
    pub position: Arc<Position>,
    pub sights: Arc<Sights>,
    /// What the last command told everyone.
    pub news: Vec<String>,
    /// The state and the random stream before each of the latest moves that a person made.
    pub earlier: Vec<Arc<(Plain, Random)>>,
}

/// The computer has every place but one.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Computer {
    pub level: Level,
    pub person: usize,
}

impl Scripted {
    pub fn new(rules: &Arc<Rules>, position: Position, referee: &mut Referee) -> Result<Self> {
        Ok(Self {
            rules: Arc::clone(rules),
            players: referee.players.clone(),
            computer: None,
            sights: Sights::of(&position, referee)?.into(),
            position: position.into(),
            news: Vec::new(),
            earlier: Vec::new(),
        })
    }

    pub fn sight(&self, viewer: Viewer) -> &Sight {
        match viewer {
            Viewer::Everyone => &self.sights.everyone,
            Viewer::Player(player) | Viewer::Shared(player) => &self.sights.players[player.0],
        }
    }

    /// Whoever a command acts for if it names no one.
    pub fn mover(&self) -> Result<Player, Refusal> {
        self.to_move()
            .first()
            .copied()
            .ok_or_else(|| Refusal::Over { game: self.rules.name.clone() })
    }

    /// No command leaves the game so, but a save or new rules might.
    pub fn awaits_the_computer(&self) -> bool {
        self.computer.zip(self.mover().ok()).is_some_and(|(it, player)| it.person != player.0)
    }

    pub fn go_to(&mut self, position: Position, referee: &mut Referee) -> Result<()> {
        self.sights = Sights::of(&position, referee)?.into();
        self.position = position.into();
        Ok(())
    }

    /// Makes a person's move, which must be open to them.
    pub fn play(
        &mut self,
        player: Player,
        chosen: &Move,
        referee: &mut Referee,
        random: &mut Random,
    ) -> Result<Vec<Event>> {
        if self.rules.sees.is_none() {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS - 1));
            self.earlier.push(Arc::new((self.position.state.clone(), random.clone())));
        }
        self.news.clear();
        match referee.play(&self.position.state, player, chosen, random)? {
            Ruling::Done { next, said } => {
                self.go_to(next, referee)?;
                Ok(self.tell(player, chosen, said))
            }
            Ruling::Refused(why) => {
                let help = format!("`help {}` has the rules", self.rules.name);
                Err(Refusal::Illegal { why, help }.into())
            }
        }
    }

    /// Lets the computer move until it is the person's turn or the game is over.
    pub fn reply(
        &mut self,
        referee: &mut Referee,
        random: &mut Random,
        services: &Services,
    ) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        for _ in 0..LONGEST_GAME {
            let turn = self.computer.zip(self.mover().ok());
            let Some((computer, player)) = turn.filter(|(it, player)| it.person != player.0) else {
                events.extend(self.status().is_over().then_some(Event::Ended));
                return Ok(events);
            };
            // The search has a stream of its own, so it cannot foresee the game's chance.
            let ranked = self.ranked_moves(player, computer.level, random.draw(), services)?;
            referee.renew();
            let mut accepted = None;
            for chosen in &ranked {
                if let Ruling::Done { next, said } =
                    referee.play(&self.position.state, player, chosen, random)?
                {
                    accepted = Some((chosen, next, said));
                    break;
                }
            }
            let stuck = || self.rules.blame(Flaw::NoAction(self.players[player].into()));
            let (chosen, next, said) = accepted.ok_or_else(stuck)?;
            self.go_to(next, referee)?;
            events.extend(self.tell(player, chosen, said));
        }
        Err(self.rules.blame(Flaw::Endless))
    }

    /// A player's moves, best first, judged by what that player may know.
    pub fn ranked_moves(
        &self,
        player: Player,
        level: Level,
        seed: u64,
        services: &Services,
    ) -> Result<Vec<Move>> {
        let open = &self.sights.players[player.0].open;
        if let ([], Some(&verb)) = (&open.moves[..], open.free_text.first()) {
            return Err(Refusal::FreeText(self.rules.verbs[verb].name.clone()).into());
        }
        let mut referee = Referee::new(&self.rules, &self.players, &services.sandbox);
        let seen = referee.seen(&self.position.state, Some(player))?;
        search::rank(referee, &seen, player, &open.moves, level, seed, services)
    }

    /// The events of a move. One that says nothing of itself is announced to the other players.
    fn tell(&mut self, player: Player, chosen: &Move, said: Vec<String>) -> Vec<Event> {
        let player = self.players[player].to_owned();
        let action = self.rules.sees.is_none().then(|| chosen.written(&self.rules));
        if said.is_empty() && self.players.len() > 1 {
            self.announce(match &action {
                Some(action) => format!("{player}: {action}"),
                None => format!("{player} has played"),
            });
        }
        [Event::Played { player, action }].into_iter().chain(self.say(said)).collect()
    }

    pub fn say(&mut self, said: Vec<String>) -> Vec<Event> {
        for text in &said {
            self.announce(text.clone());
        }
        said.into_iter().map(|text| Event::Said { text }).collect()
    }

    fn announce(&mut self, line: String) {
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS - 1));
        self.news.push(line);
    }
}

impl Standing for Scripted {
    fn status(&self) -> Status {
        match self.position.turn {
            Turn::Of(_) => Status::Playing("playing"),
            Turn::Over(_) => Status::Over("over"),
        }
    }

    fn players(&self) -> &Players {
        &self.players
    }

    /// Against the computer, players who may move at once take turns, so that no one else can take its place.
    fn to_move(&self) -> Vec<Player> {
        match &self.position.turn {
            Turn::Of(players) if self.computer.is_some() => players[..1].into(),
            Turn::Of(players) => players.clone(),
            Turn::Over(_) => Vec::new(),
        }
    }

    fn payoff(&self, player: Player) -> Number {
        if let Turn::Over(payoffs) = &self.position.turn {
            payoffs[player.0].clone()
        } else {
            0.into()
        }
    }

    fn actions(&self, viewer: Viewer) -> Vec<Action> {
        let command = |open: &Move| format!("{} {}", self.rules.name, open.written(&self.rules));
        self.sight(viewer).open.moves.iter().map(command).map(Action::Move).collect()
    }

    fn brief(&self) -> Option<String> {
        Some(self.mover().map_or("over", |player| &self.players[player]).into())
    }
}
