//! The game in hand, with what the players know of it beyond the rules: its tags, which way it faces
//! and whether the computer plays.

use cozy_chess::BitBoard;

use super::event::Event;
use super::notation::{San, legal_sans};
use super::opponent::Computer;
use super::pgn::Tags;
use super::rules::{Match, Side};

#[derive(Debug, Clone)]
pub(super) struct Table {
    pub game: Match,
    pub tags: Tags,
    /// The side whose first rank is drawn lowest.
    pub bottom: Side,
    pub computer: Option<Computer>,
}

impl Table {
    pub fn new(game: Match) -> Self {
        Self { game, tags: Tags::default(), bottom: Side::White, computer: None }
    }

    /// Gives the computer its side, and turns the board to face the other.
    pub fn add_computer(&mut self, computer: Computer) -> Event {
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
        self.game.plies().into_iter().map(San::from).collect()
    }
}
