//! Finds the one legal move that a written move means.

use cozy_chess::{BitBoard, Board, File, Move, Piece};

use super::step::{castling_towards, promotes, written_origins};
use super::syntax::Step;
use super::{NotationError, Refusal, Word, Written, explain, word};
use crate::base::diagnostic::Diagnostic;
use crate::base::wording::quote;
use crate::games::chess::rules::{Wing, en_passant_square, reachers};

#[inline]
pub(crate) fn resolve(board: &Board, written: Written) -> Result<Move, Refusal> {
    let step = match written {
        Written::Castle(wing) => return castle(board, wing),
        Written::Step(step) => step,
    };
    let piece = mover(board, step);
    if piece == Piece::King
        && let Some(wing) = castling_by_squares(board, step)
    {
        return castle(board, wing);
    }
    let origins = legal_origins(board, piece, step);
    if origins.is_empty() && means_bishop(board, step) {
        return resolve(board, Written::Step(as_bishop(step)));
    }
    let Some(from) = origins.next_square() else { return Err(explain::step(board, piece, step)) };
    let mv = Move { from, to: step.to, promotion: step.promotion };
    let is_promotion_right = match step.promotion {
        None => !promotes(piece, step),
        Some(new) => promotes(piece, step) && !matches!(new, Piece::Pawn | Piece::King),
    };
    if origins != from.bitboard() {
        Err(explain::ambiguity(board, piece, origins, step))
    } else if is_promotion_right {
        Ok(mv)
    } else {
        Err(explain::promotion(board, mv, promotes(piece, step)))
    }
}

/// The piece that is named, or else the one on a square given in full, or else a pawn.
fn mover(board: &Board, step: Step) -> Piece {
    step.piece.or_else(|| board.piece_on(step.from()?)).unwrap_or(Piece::Pawn)
}

#[inline]
fn legal_origins(board: &Board, piece: Piece, step: Step) -> BitBoard {
    let promotion = promotes(piece, step).then_some(Piece::Queen);
    let candidates = reachers(board, piece, step.to) & written_origins(step);
    // Most moves cannot expose the king, and need no further test.
    let is_safe = (board.checkers() | (board.pinned() & candidates)).is_empty();
    if is_safe && piece != Piece::King && en_passant_square(board) != Some(step.to) {
        return candidates;
    }
    candidates
        .into_iter()
        .filter(|&from| board.is_legal(Move { from, to: step.to, promotion }))
        .collect()
}

/// Whether the `b` of a move such as `bc4`, which no pawn can play, is a bishop.
/// If no bishop can play it either, the refusal is about whichever came closer.
fn means_bishop(board: &Board, step: Step) -> bool {
    let is_doubtful =
        matches!(step, Step { piece: None, file: Some(File::B), rank: None, promotion: None, .. });
    is_doubtful
        && (!legal_origins(board, Piece::Bishop, as_bishop(step)).is_empty()
            || reachers(board, Piece::Pawn, step.to).is_disjoint(File::B.bitboard()))
}

fn as_bishop(step: Step) -> Step {
    Step { piece: Some(Piece::Bishop), file: None, ..step }
}

/// Castling as engines write it: from the king's square to where it lands, or to its own rook.
fn castling_by_squares(board: &Board, step: Step) -> Option<Wing> {
    let is_plain = !step.says_capture && step.promotion.is_none();
    let king = step.from().filter(|&from| is_plain && from == board.king(board.side_to_move()))?;
    castling_towards(board, king.file(), step)
}

fn castle(board: &Board, wing: Wing) -> Result<Move, Refusal> {
    let color = board.side_to_move();
    let mv =
        wing.rook(board, color).map(|to| Move { from: board.king(color), to, promotion: None });
    mv.filter(|&mv| board.is_legal(mv)).ok_or_else(|| explain::castle(board, wing))
}

/// The move that one word of a table names, such as a word of an opening or of a puzzle's solution.
pub(crate) fn read_move(board: &Board, text: &str) -> Result<Move, Diagnostic> {
    match word(text.as_bytes()) {
        Some(Word::Move(written)) => {
            resolve(board, written).map_err(|refusal| Diagnostic::from(refusal).during(quote(text)))
        }
        _ => Err(NotationError::Unreadable(text.into()).into()),
    }
}
