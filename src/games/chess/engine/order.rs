//! Hands out a position's moves, likeliest first, and generates none until they are needed.

use cozy_chess::{BitBoard, Board, Move, Piece, Rank, Square};

use super::exchange::{gains, victim, worth};
use super::history::{History, Recent};

/// Moves with their priorities. The search lends these out, so that no node allocates.
pub(super) type MoveList = Vec<(Move, i32)>;

/// Sets killers above, and losing captures below, anything that history can give.
const APART: i32 = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListCaptures,
    Captures,
    Rest,
}

pub(super) struct Picker {
    stage: Stage,
    /// The table's move, which goes first.
    remembered: Option<Move>,
    /// The quiet move that last refuted a sibling of this position.
    killer: Option<Move>,
    recent: Recent,
    wants_quiets: bool,
    list: MoveList,
}

/// Whether a move neither captures nor makes a queen.
pub(super) fn is_quiet(board: &Board, mv: Move) -> bool {
    mv.promotion != Some(Piece::Queen) && victim(board, mv).is_none()
}

impl Picker {
    pub fn new(
        mut list: MoveList,
        remembered: Option<Move>,
        killer: Option<Move>,
        recent: Recent,
    ) -> Self {
        list.clear();
        Self { stage: Stage::Remembered, remembered, killer, recent, wants_quiets: true, list }
    }

    pub fn into_list(self) -> MoveList {
        self.list
    }

    /// Gives no more quiet moves. If none has been listed yet, losing captures are dropped too.
    pub fn skip_quiets(&mut self, board: &Board) {
        if std::mem::take(&mut self.wants_quiets) && self.stage == Stage::Rest {
            self.list.retain(|&(mv, _)| !is_quiet(board, mv));
        }
    }

    pub fn next(&mut self, board: &Board, history: &History) -> Option<Move> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::ListCaptures;
            let wanted = |&mv: &Move| self.wants_quiets || !is_quiet(board, mv);
            if let Some(mv) = self.remembered.filter(wanted).filter(|&mv| board.is_legal(mv)) {
                return Some(mv);
            }
        }
        if self.stage == Stage::ListCaptures {
            self.stage = Stage::Captures;
            self.list_captures(board, history);
        }
        if self.stage == Stage::Captures {
            while let Some(at) = self.likeliest().filter(|&at| self.list[at].1 > -APART / 2) {
                if gains(board, self.list[at].0, 0) {
                    return Some(self.list.swap_remove(at).0);
                }
                self.list[at].1 -= APART;
            }
            if !self.wants_quiets {
                return None;
            }
            self.stage = Stage::Rest;
            self.list_quiets(board, history);
        }
        self.likeliest().map(|at| self.list.swap_remove(at).0)
    }

    fn likeliest(&self) -> Option<usize> {
        self.list.iter().enumerate().max_by_key(|(_, listed)| listed.1).map(|(at, _)| at)
    }

    fn list_captures(&mut self, board: &Board, history: &History) {
        let us = board.side_to_move();
        let enemies = board.colors(!us);
        let en_passant = board.en_passant().map_or(BitBoard::EMPTY, |file| {
            Square::new(file, Rank::Sixth.relative_to(us)).bitboard()
        });
        let pawn_targets = enemies | en_passant | Rank::Eighth.relative_to(us).bitboard();
        board.generate_moves(|mut batch| {
            batch.to &= if batch.piece == Piece::Pawn { pawn_targets } else { enemies };
            for mv in batch {
                if Some(mv) != self.remembered && !is_quiet(board, mv) {
                    let prize = victim(board, mv).map_or(0, worth) + mv.promotion.map_or(0, worth);
                    let priority = 32 * prize - batch.piece as i32 + history.of_capture(board, mv);
                    self.list.push((mv, priority));
                }
            }
            false
        });
    }

    fn list_quiets(&mut self, board: &Board, history: &History) {
        board.generate_moves(|batch| {
            for mv in batch {
                if Some(mv) != self.remembered && is_quiet(board, mv) {
                    let killer = if Some(mv) == self.killer { APART } else { 0 };
                    self.list.push((mv, killer + history.of_quiet(board, mv, self.recent)));
                }
            }
            false
        });
    }
}
