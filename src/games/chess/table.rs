//! The game in hand, with what the players know of it beyond its moves: its tags, its clock, which way
//! it faces, and whether the computer plays or it is a puzzle.

use std::sync::Arc;

use cozy_chess::{BitBoard, Move};

use super::clock::Clock;
use super::notation::{Letters, San, legal_sans};
use super::opponent::Computer;
use super::pgn::Tags;
use super::puzzle::{Attempt, Puzzle};
use super::rules::{Ending, Match, Ply, RuleError, Side};
use super::tree::Tree;
use crate::kernel::{Context, Moment};

#[derive(Debug, Clone)]
pub(super) struct Table {
    pub tree: Tree,
    pub tags: Tags,
    /// The side whose first rank is drawn lowest.
    pub bottom: Side,
    pub computer: Option<Computer>,
    /// The language in which moves are typed.
    pub letters: Letters,
    /// It follows the end of the main line, wherever the cursor is.
    pub clock: Option<Clock>,
    pub attempt: Option<Attempt>,
    /// Whether a game was put aside for this one, and nothing has been played or noted in it since.
    pub is_newcomer: bool,
}

impl Table {
    pub fn new(game: Match) -> Self {
        Self::of(Tree::new(game))
    }

    pub fn of(tree: Tree) -> Self {
        Self {
            tree,
            tags: Tags::default(),
            bottom: Side::White,
            computer: None,
            letters: Letters::default(),
            clock: None,
            attempt: None,
            is_newcomer: false,
        }
    }

    /// The game as far as the cursor.
    pub fn game(&self) -> &Match {
        self.tree.game()
    }

    /// Puts this game in play, and the last one with anything in it aside.
    pub fn replace<'s>(
        self,
        slot: &'s mut Option<Self>,
        context: &mut Context<Self>,
    ) -> &'s mut Self {
        // One who looks through a file's games has not been playing them.
        let is_passed_over =
            |old: &Self| old.is_newcomer && (old.is_as_dealt() || !self.is_as_dealt());
        let is_newcomer =
            slot.as_ref().is_some_and(is_passed_over) || context.put_aside(slot.take());
        slot.insert(Self { is_newcomer, ..self })
    }

    /// Whether it has no moves but those that `start` or `puzzle` would have made.
    pub fn is_as_dealt(&self) -> bool {
        self.attempt.is_some() || self.tree.line_length() <= usize::from(self.computer.is_some())
    }

    /// Whether the cursor is in a variation of a game that has yet to end.
    pub fn is_astray(&self) -> bool {
        !self.tree.is_on_main_line() && self.tree.live().game().outcome().is_none()
    }

    /// Gives the computer its side, and turns the board to face the other.
    pub fn add_computer(&mut self, computer: Computer) {
        (self.computer, self.bottom) = (Some(computer), !computer.side);
    }

    pub fn computer_to_move(&self) -> Option<Computer> {
        let game = self.game();
        self.computer.filter(|it| game.outcome().is_none() && it.side == game.position().turn())
    }

    /// The puzzle that moves are taken as answers to.
    pub fn open_puzzle(&self) -> Option<&Arc<Puzzle>> {
        self.attempt.as_ref().filter(|it| it.stage.takes_answers()).map(|it| &it.puzzle)
    }

    /// Plays a legal move at the cursor.
    pub fn play(&mut self, mv: Move, now: Moment) {
        let was_live = self.tree.is_live();
        self.tree.play(Some(mv));
        if was_live {
            self.clock.iter_mut().for_each(Clock::reward);
            self.follow_main_line(now);
        }
    }

    pub fn end(&mut self, ending: Ending, now: Moment) -> Result<(), RuleError> {
        if self.is_astray() {
            return Err(RuleError::LookingBack);
        }
        self.tree.end(ending)?;
        self.run_clock(now);
        Ok(())
    }

    /// Takes back a resignation, a draw or a flag, or else deletes the move that it returns.
    pub fn undo(&mut self, now: Moment) -> Result<Option<Ply>, RuleError> {
        let (was_main, was_live) = (self.tree.is_on_main_line(), self.tree.is_live());
        // With no time left the flag would fall again at once, so the game goes on without a clock.
        self.clock.take_if(|_| matches!(self.tree.game().ending(), Some(Ending::Flagged(_))));
        let deleted = self.tree.undo()?;
        if let Some(clock) = self.clock.as_mut().filter(|_| was_live && deleted.is_some())
            && let Some(side) = on_the_clock(&self.tree)
        {
            clock.take_back(side);
        }
        if was_main {
            self.follow_main_line(now);
        }
        Ok(deleted)
    }

    /// Brings the tags and the clock up to date after the main line has changed.
    pub fn follow_main_line(&mut self, now: Moment) {
        self.tags.forget_ending();
        self.run_clock(now);
    }

    fn run_clock(&mut self, now: Moment) {
        if let Some(clock) = &mut self.clock {
            clock.run(on_the_clock(&self.tree), now);
        }
    }

    /// The tags, with what is known of the computer and the clock where they say nothing.
    pub fn tags_to_export(&self) -> Tags {
        let mut tags = self.tags.clone();
        if let Some(Computer { side, level }) = self.computer {
            tags = tags.or_known(&side.to_string(), format!("Computer, level {}", level.number()));
        }
        if let Some(clock) = self.clock {
            tags = tags.or_known("TimeControl", clock.tag());
            if let Some(Ending::Flagged(_)) = self.tree.live().game().ending() {
                tags = tags.or_known("Termination", "time forfeit".into());
            }
        }
        tags
    }

    /// The moves of the pieces on the squares `from` that would be accepted now.
    pub fn legal(&self, from: BitBoard) -> Vec<String> {
        let from = if self.game().outcome().is_none() { from } else { BitBoard::EMPTY };
        let sans = legal_sans(self.game().position().board(), from);
        sans.into_iter().map(|san| self.letters.spell(san)).collect()
    }

    /// A move as it is typed in this game.
    pub fn spell(&self, san: San) -> String {
        self.letters.spell(san.to_string())
    }

    /// The moves as far as the cursor.
    pub fn history(&self) -> Vec<San> {
        self.game().plies().into_iter().map(San::from).collect()
    }

    /// The whole line that the cursor is on.
    pub fn line(&self) -> Vec<San> {
        self.tree.at(usize::MAX).game().plies().into_iter().map(San::from).collect()
    }
}

/// The side whose time should be running: the one to move, once it has made its first move.
pub(super) fn on_the_clock(tree: &Tree) -> Option<Side> {
    let live = tree.live();
    let game = live.game();
    (game.length() >= 2 && game.outcome().is_none()).then(|| game.position().turn())
}
