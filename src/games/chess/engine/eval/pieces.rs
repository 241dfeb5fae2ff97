//! The terms for pieces: where they stand, where they can go and what they threaten.

use cozy_chess::{
    BitBoard, Piece, Rank, Square, get_bishop_moves, get_knight_moves, get_rook_moves,
};

use super::super::terms::{
    BISHOP_MOBILITY, BISHOP_PAIR, BISHOP_PAWNS, CONTESTED, HANGING, KING_PRESSURE, KNIGHT_MOBILITY,
    MATERIAL, MINOR_BEHIND_PAWN, MINOR_THREAT, NEAR_ENEMY_KING, NEAR_OWN_KING, OUTPOST,
    PAWN_COMPANY, PAWN_THREAT, PINNED, PLACEMENT, PUSH_THREAT, QUEEN_MOBILITY, ROOK_FILE,
    ROOK_MOBILITY, ROOK_THREAT, Term,
};
use super::{Reach, Side, Tally, beside, distance, forward, king, size, span};

impl<T: Tally, const WHITE: bool> Side<'_, T, WHITE> {
    /// Counts each piece, and adds what it attacks to `ours`.
    pub(super) fn pieces(&mut self, ours: &mut Reach, theirs: &Reach) {
        let (board, us) = (self.board, Self::US);
        let pawns = self.ours(Piece::Pawn);
        let blocked = pawns & forward(board.occupied(), !us);
        let roomy = !(theirs.of(Piece::Pawn) | blocked | self.ours(Piece::King));
        let zone = king::zone(board.king(!us));
        let company = size(pawns) - 5;
        // Pieces that move along the same lines back each other up, and so see through each other.
        let diagonal = board.occupied() ^ self.ours(Piece::Queen);
        let straight = diagonal ^ self.ours(Piece::Rook);

        let mut count =
            |side: &mut Self, piece: Piece, square, mobility: Term, attacks: BitBoard| {
                side.place(piece, square);
                side.add(MATERIAL, piece as usize, 1);
                side.add(PAWN_COMPANY, piece as usize, company);
                side.add(NEAR_OWN_KING, piece as usize, distance(square, board.king(us)) - 3);
                side.add(NEAR_ENEMY_KING, piece as usize, distance(square, board.king(!us)) - 5);
                side.add(mobility, ((attacks & roomy).len() as usize).min(mobility.len - 1), 1);
                side.add_each(KING_PRESSURE, piece as usize, attacks & zone);
                ours.besiegers += usize::from(!attacks.is_disjoint(zone));
                ours.include(piece, attacks);
            };
        for square in self.ours(Piece::Knight) {
            count(self, Piece::Knight, square, KNIGHT_MOBILITY, get_knight_moves(square));
        }
        for square in self.ours(Piece::Bishop) {
            count(self, Piece::Bishop, square, BISHOP_MOBILITY, get_bishop_moves(square, diagonal));
            let dark = BitBoard::DARK_SQUARES;
            let colour = if dark.has(square) { dark } else { !dark };
            self.add(BISHOP_PAWNS, 0, size(pawns & colour));
            self.add(BISHOP_PAWNS, 1, size(blocked & colour));
        }
        for square in self.ours(Piece::Rook) {
            count(self, Piece::Rook, square, ROOK_MOBILITY, get_rook_moves(square, straight));
            let file = square.file().bitboard();
            if file.is_disjoint(pawns) {
                self.add(ROOK_FILE, file.is_disjoint(self.theirs(Piece::Pawn)).into(), 1);
            }
        }
        for square in self.ours(Piece::Queen) {
            let attacks = get_bishop_moves(square, board.occupied())
                | get_rook_moves(square, board.occupied());
            count(self, Piece::Queen, square, QUEEN_MOBILITY, attacks);
        }
        self.place(Piece::King, board.king(us));
        self.minors(ours, theirs);
    }

    pub(super) fn place(&mut self, piece: Piece, square: Square) {
        let file = square.file() as usize;
        self.add(PLACEMENT, piece as usize * 32 + Self::rank(square) * 4 + file.min(7 - file), 1);
    }

    fn minors(&mut self, ours: &Reach, theirs: &Reach) {
        let (knights, bishops) = (self.ours(Piece::Knight), self.ours(Piece::Bishop));
        let exposed = theirs.of(Piece::Pawn) | span(theirs.of(Piece::Pawn), !Self::US);
        for square in (knights | bishops) - exposed {
            if (3..6).contains(&Self::rank(square)) {
                let supported = usize::from(ours.of(Piece::Pawn).has(square));
                self.add(OUTPOST, 2 * usize::from(bishops.has(square)) + supported, 1);
            }
        }
        let behind_pawns = forward(self.board.pieces(Piece::Pawn), !Self::US);
        self.add_each(MINOR_BEHIND_PAWN, 0, (knights | bishops) & behind_pawns);
        self.add(BISHOP_PAIR, 0, (bishops.len() > 1).into());
    }

    pub(super) fn threats(&mut self, ours: &Reach, theirs: &Reach) {
        let (board, us) = (self.board, Self::US);
        let on_move = board.side_to_move() == us;
        let targets = board.colors(!us) - board.pieces(Piece::King);
        let firm = theirs.of(Piece::Pawn) | (theirs.twice - ours.twice);
        let pawns = board.pieces(Piece::Pawn);
        for (term, victims) in [
            (PAWN_THREAT, ours.of(Piece::Pawn)),
            (MINOR_THREAT, (ours.of(Piece::Knight) | ours.of(Piece::Bishop)) - (firm & pawns)),
            (ROOK_THREAT, ours.of(Piece::Rook) - (firm - board.pieces(Piece::Queen))),
            (HANGING, ours.any - theirs.any),
        ] {
            for victim in (victims & targets).into_iter().filter_map(|at| board.piece_on(at)) {
                self.add(term, 5 * usize::from(on_move) + victim as usize, 1);
            }
        }

        let step = forward(self.ours(Piece::Pawn), us) - board.occupied();
        let leap = forward(step & Rank::Third.relative_to(us).bitboard(), us) - board.occupied();
        let safe = ((step | leap) - theirs.of(Piece::Pawn)) & (ours.any | !theirs.any);
        self.add_each(PUSH_THREAT, 0, beside(forward(safe, us)) & (targets - pawns));
        self.add(CONTESTED, 0, size((ours.any & theirs.any) - firm));
        if on_move {
            self.add_each(PINNED, 0, board.pinned() & (board.colors(us) - pawns));
        }
    }
}
