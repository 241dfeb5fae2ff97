//! Endings that counting terms gets wrong: leads that cannot win, and mates against a bare king.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::{distance, sign, size};

/// The scale of a lead that counts in full.
pub const FULL_SCALE: i32 = 64;

/// How much of the leader's advantage can be turned into a win.
pub fn scale(board: &Board, leader: Color) -> i32 {
    if board.occupied().len() > 18 {
        return FULL_SCALE;
    }
    let (ours, theirs) = (force(board, leader), force(board, !leader));
    let pawns = board.colored_pieces(leader, Piece::Pawn);
    let bishops = board.pieces(Piece::Bishop);
    if pawns.is_empty() {
        let two_knights = ours == 6 && board.colored_pieces(leader, Piece::Knight).len() == 2;
        return match ours - theirs {
            _ if ours <= 3 || two_knights => 2,
            ..=3 => 12,
            _ => FULL_SCALE,
        };
    }
    if ours <= 3 && holds_the_corner(board, leader) {
        return 2;
    }
    let opposite = bishops.len() == 2 && (bishops & BitBoard::DARK_SQUARES).len() == 1;
    if ours == 3 && theirs == 3 && opposite {
        return (16 + 5 * size(pawns)).min(FULL_SCALE);
    }
    (42 + 6 * size(pawns)).min(FULL_SCALE)
}

/// Whether the defending king stops rook's pawns in a corner from which nothing can drive it.
fn holds_the_corner(board: &Board, leader: Color) -> bool {
    let pawns = board.colored_pieces(leader, Piece::Pawn);
    let helpers = board.colors(leader) - pawns - board.pieces(Piece::King);
    [File::A, File::H].into_iter().any(|file| {
        let corner = Square::new(file, Rank::Eighth.relative_to(leader));
        let dark = BitBoard::DARK_SQUARES;
        let other_colour = if dark.has(corner) { !dark } else { dark };
        pawns.is_subset(file.bitboard())
            && helpers.is_subset(board.pieces(Piece::Bishop) & other_colour)
            && distance(board.king(!leader), corner) <= 1
    })
}

/// White's value when one side has a bare king and the other has the pieces to mate it.
/// It grows as the king is driven to a corner and the other comes near.
pub fn mop_up(board: &Board) -> Option<i32> {
    let loser = Color::ALL.into_iter().find(|&side| board.colors(side).len() == 1)?;
    let bishops = board.pieces(Piece::Bishop);
    let (dark, light) = (bishops & BitBoard::DARK_SQUARES, bishops & BitBoard::LIGHT_SQUARES);
    let majors = board.pieces(Piece::Rook) | board.pieces(Piece::Queen);
    let (king, hunter) = (board.king(loser), board.king(!loser));
    let (file, rank) = (king.file() as i32, king.rank() as i32);
    let cornered = if !majors.is_empty() || !(dark.is_empty() || light.is_empty()) {
        10 * ((2 * file - 7).abs() + (2 * rank - 7).abs())
    } else if !bishops.is_empty() && !board.pieces(Piece::Knight).is_empty() {
        // A bishop and a knight can mate only in a corner of the bishop's colour.
        40 * (if light.is_empty() { file + rank - 7 } else { file - rank }).abs()
    } else {
        return None;
    };
    if board.side_to_move() == loser && !board.generate_moves(|_| true) {
        return Some(0);
    }
    let apart = (file - hunter.file() as i32).abs() + (rank - hunter.rank() as i32).abs();
    let material = 150 * force(board, !loser) + 150 * size(board.pieces(Piece::Pawn));
    Some((800 + material + cornered - 12 * apart) * sign(!loser))
}

/// A side's pieces, counted in pawns as a beginner would.
fn force(board: &Board, side: Color) -> i32 {
    let values = [(Piece::Knight, 3), (Piece::Bishop, 3), (Piece::Rook, 5), (Piece::Queen, 9)];
    values.into_iter().map(|(piece, value)| value * size(board.colored_pieces(side, piece))).sum()
}
