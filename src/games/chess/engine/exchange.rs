//! Static exchange evaluation: what a move wins once both sides have finished capturing on its square.

use cozy_chess::{
    BitBoard, Board, Color, Move, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

/// Round figures, so that trading a bishop for a knight counts as even.
pub(super) fn worth(piece: Piece) -> i32 {
    [100, 320, 320, 500, 950, 0][piece as usize]
}

/// What a move captures. Castling is written as the king taking its own rook, and captures nothing.
pub(super) fn victim(board: &Board, mv: Move) -> Option<Piece> {
    if board.colors(!board.side_to_move()).has(mv.to) {
        return board.piece_on(mv.to);
    }
    let en_passant = board.pieces(Piece::Pawn).has(mv.from) && mv.from.file() != mv.to.file();
    en_passant.then_some(Piece::Pawn)
}

/// Whether the exchange that a move begins is worth at least `threshold`. Pins are not seen.
pub(super) fn gains(board: &Board, mv: Move, threshold: i32) -> bool {
    let us = board.side_to_move();
    let promotion = mv.promotion.map_or(0, |piece| worth(piece) - worth(Piece::Pawn));
    let mut balance = victim(board, mv).map_or(0, worth) + promotion - threshold;
    if balance < 0 {
        return false;
    }
    balance -= mv.promotion.or(board.piece_on(mv.from)).map_or(0, worth);
    if balance >= 0 {
        return true;
    }
    let mut occupied = board.occupied() ^ mv.from.bitboard();
    let mut side = !us;
    // The side that is to capture is the one that loses if the exchange stops here.
    loop {
        let all = attackers(board, mv.to, occupied);
        let own = all & board.colors(side);
        let cheapest = |piece| Some((piece, (own & board.pieces(piece)).next_square()?));
        let Some((piece, from)) = Piece::ALL.into_iter().find_map(cheapest) else {
            return side != us;
        };
        if piece == Piece::King {
            return (side == us) == (all == own);
        }
        balance = -balance - 1 - worth(piece);
        if balance >= 0 {
            return side == us;
        }
        occupied ^= from.bitboard();
        side = !side;
    }
}

fn attackers(board: &Board, square: Square, occupied: BitBoard) -> BitBoard {
    let queens = board.pieces(Piece::Queen);
    let pawns =
        |side: Color| get_pawn_attacks(square, !side) & board.colored_pieces(side, Piece::Pawn);
    occupied
        & (pawns(Color::White)
            | pawns(Color::Black)
            | get_knight_moves(square) & board.pieces(Piece::Knight)
            | get_bishop_moves(square, occupied) & (board.pieces(Piece::Bishop) | queens)
            | get_rook_moves(square, occupied) & (board.pieces(Piece::Rook) | queens)
            | get_king_moves(square) & board.pieces(Piece::King))
}

#[cfg(test)]
mod tests {
    use super::gains;

    #[test]
    fn an_exchange_is_worth_what_is_left_after_the_last_good_capture() {
        for (fen, mv, worth) in [
            ("6k1/8/8/3p4/8/8/3R4/6K1 w - - 0 1", "d2d5", 100),
            ("6k1/8/4p3/3p4/8/8/3R4/6K1 w - - 0 1", "d2d5", -400),
            ("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - - 0 1", "d2d5", 100),
            ("8/8/4k3/3p4/8/8/3R4/3R2K1 w - - 0 1", "d2d5", 100),
            ("8/8/4k3/3p4/8/8/3R4/6K1 w - - 0 1", "d2d5", -400),
            ("6k1/8/8/3pP3/8/8/8/6K1 w - d6 0 2", "e5d6", 100),
        ] {
            let (board, mv) = (fen.parse().unwrap(), mv.parse().unwrap());
            assert!(gains(&board, mv, worth) && !gains(&board, mv, worth + 1), "{fen}");
        }
    }
}
