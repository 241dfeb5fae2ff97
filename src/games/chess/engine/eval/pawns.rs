//! The terms for pawns: their structure, and how near a passed one is to queening.

use cozy_chess::{Piece, Rank, Square};

use super::super::terms::{
    BACKWARD, DOUBLED, ISOLATED, MATERIAL, PASSED, PASSED_BLOCKED, PASSED_ENEMY_KING,
    PASSED_MAY_RUN, PASSED_MAY_STEP, PASSED_OWN_KING, PHALANX, SUPPORTED, UNSTOPPABLE,
};
use super::{Reach, Side, Tally, beside, distance, east, forward, size, span};

impl<T: Tally, const WHITE: bool> Side<'_, T, WHITE> {
    pub(super) fn pawns(&mut self, ours: &Reach, theirs: &Reach) {
        let us = Self::US;
        let pawns = self.ours(Piece::Pawn);
        let (ahead, behind) = (span(pawns, us), span(pawns, !us));
        let opposed = span(self.theirs(Piece::Pawn), !us);
        let isolated = pawns - beside(ahead | pawns | behind);
        let backward =
            (pawns - isolated - beside(ahead | pawns)) & forward(theirs.of(Piece::Pawn), !us);

        self.add(MATERIAL, Piece::Pawn as usize, size(pawns));
        for square in pawns {
            self.place(Piece::Pawn, square);
        }
        self.add_each(DOUBLED, 0, pawns & behind);
        for (term, weak) in [(ISOLATED, isolated), (BACKWARD, backward)] {
            for square in weak {
                self.add(term, (!opposed.has(square)).into(), 1);
            }
        }
        for (term, friends) in [(PHALANX, east(pawns)), (SUPPORTED, ours.of(Piece::Pawn))] {
            for square in pawns & friends {
                self.add(term, Self::rank(square), 1);
            }
        }
        for square in pawns - behind - opposed - beside(opposed) {
            self.passed(square, theirs);
        }
    }

    fn passed(&mut self, square: Square, theirs: &Reach) {
        let (board, us) = (self.board, Self::US);
        let Some(stop) = forward(square.bitboard(), us).next_square() else { return };
        let (rank, path) = (Self::rank(square), span(square.bitboard(), us));
        self.add(PASSED, rank, 1);
        self.add(PASSED_OWN_KING, rank, distance(stop, board.king(us)) - 3);
        self.add(PASSED_ENEMY_KING, rank, distance(stop, board.king(!us)) - 3);
        if board.occupied().has(stop) {
            self.add(PASSED_BLOCKED, rank, 1);
        } else if !theirs.any.has(stop) {
            self.add(PASSED_MAY_STEP, rank, 1);
            self.add(PASSED_MAY_RUN, rank, path.is_disjoint(theirs.any | board.colors(!us)).into());
        }
        if board.colors(!us) == self.theirs(Piece::Pawn) | self.theirs(Piece::King) {
            let goal = Square::new(square.file(), Rank::Eighth.relative_to(us));
            let chase = distance(board.king(!us), goal) - i32::from(board.side_to_move() != us);
            self.add(UNSTOPPABLE, 0, (chase > distance(square, goal).min(5)).into());
        }
    }
}
