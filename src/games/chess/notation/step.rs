//! What a written step says of itself, which both resolving and explaining need.

use cozy_chess::{BitBoard, Board, File, Piece, Rank};

use super::syntax::Step;
use crate::games::chess::rules::Wing;

pub(super) fn promotes(piece: Piece, step: Step) -> bool {
    piece == Piece::Pawn && matches!(step.to.rank(), Rank::First | Rank::Eighth)
}

/// The squares that fit as much of the origin as was written.
pub(super) fn written_origins(step: Step) -> BitBoard {
    step.file.map_or(BitBoard::FULL, File::bitboard)
        & step.rank.map_or(BitBoard::FULL, Rank::bitboard)
}

/// The wing on which a king that went from `king` to the step's target would be castling.
pub(super) fn castling_towards(board: &Board, king: File, step: Step) -> Option<Wing> {
    let color = board.side_to_move();
    let home = Rank::First.relative_to(color);
    let wing = Wing::towards(king, step.to.file());
    let is_leap = (king as u8).abs_diff(step.to.file() as u8) > 1;
    let lands = is_leap && step.to == wing.destinations(home)[0];
    let is_castling = lands || wing.rook(board, color) == Some(step.to);
    (is_castling && board.king(color).rank() == home).then_some(wing)
}
