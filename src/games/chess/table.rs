//! The game in hand, with what the players know of it beyond the rules: its tags and which way it faces.

use cozy_chess::BitBoard;
use serde_json::{Value as Json, json};

use super::notation::{San, legal_sans};
use super::pgn::Tags;
use super::rules::{Match, Outcome, Position, Side};

#[derive(Debug, Clone)]
pub(super) struct Table {
    pub game: Match,
    pub tags: Tags,
    /// The side whose first rank is drawn lowest.
    pub bottom: Side,
}

impl Default for Table {
    fn default() -> Self {
        Self::new(Match::new(Position::standard(), false))
    }
}

impl Table {
    pub fn new(game: Match) -> Self {
        Self { game, tags: Tags::default(), bottom: Side::White }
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
    json!({
        "status": outcome.map_or(if game.is_some() { "playing" } else { "idle" }, Outcome::status),
        "over": outcome.is_some(),
        "result": game.map_or("*", |game| game.verdict().text()),
        "reason": outcome.map(Outcome::reason),
        "turn": position.map(Position::turn),
        "check": position.is_some_and(Position::is_check),
        "fen": position,
        "chess960": game.is_some_and(Match::is_chess960),
        "moves": table.map(Table::history).unwrap_or_default(),
        "legal": legal,
        "can_claim_draw": can_claim_draw,
        "actions": actions.collect::<Vec<_>>(),
    })
}
