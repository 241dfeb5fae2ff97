//! The game in hand, with what the players know of it beyond the rules: its tags, which way it faces
//! and whether the computer plays.

use cozy_chess::BitBoard;
use serde_json::{Value as Json, json};

use super::event::Event;
use super::notation::{San, legal_sans};
use super::opponent::Computer;
use super::pgn::Tags;
use super::rules::{Match, Outcome, Position, Side};

#[derive(Debug, Clone)]
pub(super) struct Table {
    pub game: Match,
    pub tags: Tags,
    /// The side whose first rank is drawn lowest.
    pub bottom: Side,
    pub computer: Option<Computer>,
}

impl Default for Table {
    fn default() -> Self {
        Self::new(Match::new(Position::standard(), false))
    }
}

impl Table {
    pub fn new(game: Match) -> Self {
        Self { game, tags: Tags::default(), bottom: Side::White, computer: None }
    }

    /// Gives the computer its side, and turns the board to face the other.
    pub fn seat(&mut self, computer: Computer) -> Event {
        (self.computer, self.bottom) = (Some(computer), !computer.side);
        Event::ComputerJoined(computer)
    }

    pub fn computer_to_move(&self) -> Option<Computer> {
        let is_playing = self.game.outcome().is_none();
        self.computer.filter(|computer| is_playing && computer.side == self.game.position().turn())
    }

    /// The tags, with the computer named if nobody else is in its place.
    pub fn tags_to_export(&self) -> Tags {
        match self.computer {
            Some(Computer { side, level }) => {
                self.tags.or_known(&side.to_string(), format!("Computer, level {}", level.number()))
            }
            None => self.tags.clone(),
        }
    }

    /// The moves of the pieces on the squares `from` that would be accepted now.
    pub fn legal(&self, from: BitBoard) -> Vec<String> {
        match self.game.outcome() {
            None => legal_sans(self.game.position().board(), from),
            Some(_) => Vec::new(),
        }
    }

    pub fn history(&self) -> Vec<San> {
        self.game.plies().iter().map(San::from).collect()
    }
}

/// The game's state. An idle game has the same fields, with no position.
pub(super) fn state(table: Option<&Table>) -> Json {
    let game = table.map(|table| &table.game);
    let (position, outcome) = (game.map(Match::position), game.and_then(Match::outcome));
    let legal = table.map(|table| table.legal(BitBoard::FULL)).unwrap_or_default();
    let can_claim_draw = game.and_then(Match::claim).is_some();
    let verbs = [(game.is_none(), "start"), (can_claim_draw, "draw")];
    let verbs = verbs.into_iter().filter_map(|(is_open, verb)| is_open.then_some(verb));
    let actions = legal.iter().map(String::as_str).chain(verbs).map(|word| format!("chess {word}"));
    let computer = table.and_then(|table| table.computer);
    json!({
        "status": outcome.map_or(if game.is_some() { "playing" } else { "idle" }, Outcome::status),
        "over": outcome.is_some(),
        "result": game.map_or("*", |game| game.verdict().text()),
        "reason": outcome.map(Outcome::reason),
        "turn": position.map(Position::turn),
        "check": position.is_some_and(Position::is_check),
        "fen": position,
        "chess960": game.is_some_and(Match::is_chess960),
        "computer": computer.map(|computer| computer.side),
        "level": computer.map(|computer| computer.level),
        "moves": table.map(Table::history).unwrap_or_default(),
        "legal": legal,
        "can_claim_draw": can_claim_draw,
        "actions": actions.collect::<Vec<_>>(),
    })
}
