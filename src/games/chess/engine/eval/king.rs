//! The terms for kings: the pawns that shelter one's own, and the attack on the other.

use cozy_chess::{
    BitBoard, File, Piece, Rank, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_rook_moves,
};

use super::super::terms::{
    CASTLING_RIGHTS, KING_ATTACKERS, KING_EXPOSURE, KING_HOLES, SAFE_CHECK, SHELTER, STORM,
};
use super::{Reach, Side, Tally, size, span};

/// The nine squares round a king, moved in from the edge of the board.
pub(super) fn zone(king: Square) -> BitBoard {
    let file = File::index((king.file() as usize).clamp(1, 6));
    let centre = Square::new(file, Rank::index((king.rank() as usize).clamp(1, 6)));
    get_king_moves(centre) | centre.bitboard()
}

impl<T: Tally, const WHITE: bool> Side<'_, T, WHITE> {
    pub(super) fn shelter(&mut self) {
        let (board, us) = (self.board, Self::US);
        let king = board.king(us);
        let front = king.rank().bitboard() | span(king.rank().bitboard(), us);
        let centre = (king.file() as usize).clamp(1, 6);
        for &file in &File::ALL[centre - 1..=centre + 1] {
            let nearest = |pawns: BitBoard| {
                let pawns = pawns & front & file.bitboard();
                let seen_from_home = if WHITE { pawns } else { pawns.flip_ranks() };
                seen_from_home.next_square().map_or(0, |square| square.rank() as usize)
            };
            let (own, enemy) = (nearest(self.ours(Piece::Pawn)), nearest(self.theirs(Piece::Pawn)));
            self.add(SHELTER, 8 * usize::from(file == king.file()) + own, 1);
            self.add(STORM, 8 * usize::from(own > 0 && enemy == own + 1) + enemy, 1);
        }
        if !self.theirs(Piece::Queen).is_empty() {
            let cover = board.colors(us) | board.pieces(Piece::Pawn);
            let lines = get_bishop_moves(king, cover) | get_rook_moves(king, cover);
            self.add(KING_EXPOSURE, 0, size(lines) - 6);
        }
        let rights = board.castle_rights(us);
        self.add(CASTLING_RIGHTS, 0, (rights.short.is_some() || rights.long.is_some()).into());
    }

    pub(super) fn siege(&mut self, ours: &Reach, theirs: &Reach) {
        let board = self.board;
        let king = board.king(!Self::US);
        let queen = usize::from(!self.ours(Piece::Queen).is_empty());
        let weak = (ours.any - theirs.twice) & (!theirs.any | theirs.of(Piece::King));
        self.add(KING_ATTACKERS, 5 * queen + ours.besiegers.min(4), 1);
        self.add(KING_HOLES, 6 * queen + ((weak & zone(king)).len() as usize).min(5), 1);

        let safe = (!theirs.any | (weak & ours.twice)) - board.colors(Self::US);
        let diagonal = get_bishop_moves(king, board.occupied());
        let straight = get_rook_moves(king, board.occupied());
        for (piece, checks) in [
            (Piece::Knight, get_knight_moves(king)),
            (Piece::Bishop, diagonal),
            (Piece::Rook, straight),
            (Piece::Queen, diagonal | straight),
        ] {
            self.add_each(SAFE_CHECK, 5 * queen + piece as usize, checks & safe & ours.of(piece));
        }
    }
}
