//! One game from its first position to its end: the moves, what they took, and who won.

use cozy_chess::{Move, Piece};
use rpds::ListSync;

use super::{Draw, Ending, Outcome, Position, Side, Verdict, victim};
use crate::base::diagnostic::Fault;

/// The most plies that a file or a save may put on the board. The draw rules end play by 17,697.
pub(crate) const LONGEST_GAME: usize = 500_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RuleError {
    #[error("the game is over ({})", .0.verdict().text())]
    Over(Outcome),
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("the board is showing an earlier position")]
    LookingBack,
}

impl Fault for RuleError {
    fn code(&self) -> &'static str {
        match self {
            Self::Over(_) => "game_over",
            Self::NothingToUndo => "nothing_to_undo",
            Self::LookingBack => "looking_back",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Over(outcome) => {
                format!("{outcome}. `chess start` begins a new game, and `chess undo` goes back")
            }
            Self::NothingToUndo => "play a move first; `chess moves` lists them".into(),
            Self::LookingBack => "`chess main` goes to the game's last move".into(),
        })
    }
}

/// One side's move, with the position in which it was played.
#[derive(Debug, Clone)]
pub(crate) struct Ply {
    pub before: Position,
    /// `None` is the null move of an imported game.
    pub mv: Option<Move>,
}

impl Ply {
    pub fn captured(&self) -> Option<Piece> {
        Some(victim(self.before.board(), self.mv?)?.piece)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Match {
    /// The latest first. Clones share them, so a copy of a long game costs no more than one of a short game.
    plies: ListSync<Ply>,
    position: Position,
    is_chess960: bool,
    /// How many pieces of each kind each side has taken.
    taken: [[u8; Piece::NUM]; 2],
    /// How the board itself ends the game, kept so that each position is judged once.
    forced: Option<Outcome>,
    /// How the players ended it.
    declared: Option<Outcome>,
}

impl Match {
    /// A position whose castling rights need Chess960 makes it that, whatever `is_chess960` says.
    pub fn new(start: Position, is_chess960: bool) -> Self {
        let mut game = Self {
            plies: ListSync::new_sync(),
            is_chess960: is_chess960 || start.needs_chess960(),
            position: start,
            taken: Default::default(),
            forced: None,
            declared: None,
        };
        game.forced = game.judge();
        game
    }

    pub fn start(&self) -> &Position {
        self.plies.last().map_or(&self.position, |ply| &ply.before)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of plies played.
    pub fn length(&self) -> usize {
        self.plies.len()
    }

    /// From the latest back to the first.
    pub fn plies_back(&self) -> impl Iterator<Item = &Ply> {
        self.plies.iter()
    }

    pub fn last_ply(&self) -> Option<&Ply> {
        self.plies.first()
    }

    /// The last so many plies, in the order played.
    pub fn last_plies(&self, count: usize) -> Vec<&Ply> {
        let mut plies: Vec<&Ply> = self.plies_back().take(count).collect();
        plies.reverse();
        plies
    }

    /// All of them, in the order played.
    pub fn plies(&self) -> Vec<&Ply> {
        self.last_plies(self.length())
    }

    pub fn is_chess960(&self) -> bool {
        self.is_chess960
    }

    /// The pieces that `side` has taken, the greatest first.
    pub fn taken_by(&self, side: Side) -> impl Iterator<Item = Piece> {
        let counts = Piece::ALL.into_iter().zip(self.taken[side as usize]).rev();
        counts.flat_map(|(piece, count)| std::iter::repeat_n(piece, count.into()))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or(self.forced)
    }

    /// The ending that the players chose or a file recorded, which the moves alone do not show.
    pub fn ending(&self) -> Option<Ending> {
        Some(match self.declared? {
            Outcome::Resignation { by, .. } => Ending::Resigned(by),
            Outcome::Timeout { by, .. } => Ending::Flagged(by),
            recorded @ Outcome::Recorded { .. } => Ending::Recorded(recorded.verdict()),
            _ => Ending::Drawn,
        })
    }

    pub fn verdict(&self) -> Verdict {
        self.outcome().map_or(Verdict::Open, Outcome::verdict)
    }

    pub fn ensure_playing(&self) -> Result<(), RuleError> {
        self.outcome().map_or(Ok(()), |outcome| Err(RuleError::Over(outcome)))
    }

    /// Plays as [`Position::play`] does, even past an automatic draw, as recorded games may.
    pub fn push(&mut self, mv: Option<Move>) {
        let ply = Ply { before: self.position.clone(), mv };
        if let Some(piece) = ply.captured() {
            self.taken[self.position.turn() as usize][piece as usize] += 1;
        }
        self.plies.push_front_mut(ply);
        self.position.play(mv);
        self.forced = self.judge();
    }

    /// Takes back the last move, and any ending with it.
    pub fn pop(&mut self) -> Option<Ply> {
        let ply = self.last_ply()?.clone();
        self.plies.drop_first_mut();
        self.position = ply.before.clone();
        if let Some(piece) = ply.captured() {
            self.taken[self.position.turn() as usize][piece as usize] -= 1;
        }
        (self.forced, self.declared) = (self.judge(), None);
        Some(ply)
    }

    /// Takes back the last thing that a player did: a resignation or draw, or else the move it returns.
    pub fn undo(&mut self) -> Result<Option<Ply>, RuleError> {
        let was_played = !matches!(self.declared, None | Some(Outcome::Recorded { .. }));
        if !was_played && let Some(ply) = self.pop() {
            return Ok(Some(ply));
        }
        self.declared.take().map(|_| None).ok_or(RuleError::NothingToUndo)
    }

    /// Ends the game by something other than a move. A file's result outranks an automatic draw,
    /// which its players may not have noticed, but never a mate or a stalemate.
    pub fn end(&mut self, ending: Ending) -> Result<(), RuleError> {
        let is_drawn = |by: Side| !self.position.can_mate(!by);
        let outcome = match ending {
            Ending::Recorded(verdict) => return self.record(verdict),
            Ending::Resigned(by) => Outcome::Resignation { by, is_drawn: is_drawn(by) },
            Ending::Flagged(by) => Outcome::Timeout { by, is_drawn: is_drawn(by) },
            Ending::Drawn => Outcome::Draw(self.claim().unwrap_or(Draw::Agreement)),
        };
        self.ensure_playing()?;
        self.declared = Some(outcome);
        Ok(())
    }

    fn record(&mut self, verdict: Verdict) -> Result<(), RuleError> {
        let winner = match verdict {
            Verdict::Open => return Ok(()),
            _ if verdict == self.verdict() => return Ok(()),
            _ if let Some(outcome) = self.position.dead_end() => {
                return Err(RuleError::Over(outcome));
            }
            Verdict::WhiteWins => Some(Side::White),
            Verdict::BlackWins => Some(Side::Black),
            Verdict::Drawn => None,
        };
        self.declared = Some(Outcome::Recorded { winner });
        Ok(())
    }

    /// The draw that may be claimed in the position as it stands.
    pub fn claim(&self) -> Option<Draw> {
        if self.outcome().is_some() {
            None
        } else if self.has_stood(3) {
            Some(Draw::Threefold)
        } else {
            (self.position.clock() >= 100).then_some(Draw::FiftyMoves)
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let position = &self.position;
        if let Some(outcome) = position.dead_end() {
            Some(outcome)
        } else if position.lacks_material() {
            Some(Outcome::Draw(Draw::InsufficientMaterial))
        } else if position.clock() >= 150 {
            Some(Outcome::Draw(Draw::SeventyFiveMoves))
        } else {
            self.has_stood(5).then_some(Outcome::Draw(Draw::Fivefold))
        }
    }

    /// Whether this position has now stood on the board so many times.
    /// None from before the last capture or pawn move can match, which keeps the search short.
    fn has_stood(&self, times: usize) -> bool {
        let reversible = self.position.clock() as usize;
        if reversible < 2 * (times - 1) {
            return false;
        }
        let key = self.position.key();
        let same_turn = self.plies_back().take(reversible).skip(1).step_by(2);
        same_turn.filter(|ply| ply.before.key() == key).count() + 1 >= times
    }
}
