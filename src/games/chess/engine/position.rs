//! A board with as much of its past as repetition needs.

use cozy_chess::{BitBoard, Board, Move, Piece, Rank, Square, get_pawn_attacks};

/// What the engine is asked about.
#[derive(Debug, Clone)]
pub struct Position {
    board: Board,
    /// The keys of the boards since the last capture or pawn move, oldest first.
    earlier: Vec<u64>,
}

impl Position {
    pub fn new(board: Board) -> Self {
        Self { board, earlier: Vec::new() }
    }

    /// A board that was reached through `earlier` ones, oldest first.
    pub fn after<'a>(earlier: impl Iterator<Item = &'a Board>, board: Board) -> Self {
        Self { board, earlier: earlier.map(key).collect() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Plays a move, which must be legal.
    pub fn play(&mut self, legal: Move) {
        self.earlier.push(key(&self.board));
        self.board.play_unchecked(legal);
        if self.board.halfmove_clock() == 0 {
            self.earlier.clear();
        }
    }

    pub fn earlier(&self) -> &[u64] {
        &self.earlier
    }

    /// Whether repetition, fifty moves or a lack of material lets either side have a draw.
    pub fn is_drawn(&self) -> bool {
        let now = key(self.board());
        self.earlier().iter().filter(|&&then| then == now).count() >= 2 || is_spent(self.board())
    }
}

pub fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|batch| {
        moves.extend(batch);
        false
    });
    moves
}

/// The board after a move, which must be legal.
pub fn after(board: &Board, legal: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(legal);
    next
}

/// A hash that counts an en-passant square only when a pawn can capture on it.
pub fn key(board: &Board) -> u64 {
    let us = board.side_to_move();
    let capturable = board.en_passant().is_some_and(|file| {
        let to = Square::new(file, Rank::Sixth.relative_to(us));
        let pawns = get_pawn_attacks(to, !us) & board.colored_pieces(us, Piece::Pawn);
        pawns.into_iter().any(|from| board.is_legal(Move { from, to, promotion: None }))
    });
    if capturable { board.hash() } else { board.hash_without_ep() }
}

/// Whether fifty moves have passed without a mate, or too little is left to give one.
pub fn is_spent(board: &Board) -> bool {
    if board.halfmove_clock() >= 100 {
        return board.checkers().is_empty() || board.generate_moves(|_| true);
    }
    let men = board.occupied() ^ board.pieces(Piece::King);
    let bishops = board.pieces(Piece::Bishop);
    men.is_subset(bishops & BitBoard::DARK_SQUARES)
        || men.is_subset(bishops & BitBoard::LIGHT_SQUARES)
        || (men == board.pieces(Piece::Knight) && men.len() == 1)
}
