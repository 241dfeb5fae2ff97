//! A board with its true counters: cozy-chess stops its clock at 100, short of the seventy-five-move rule.

use std::sync::LazyLock;

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square};

use super::{Outcome, Side, Wing, en_passant_square, reachers};

/// All that a FEN holds. `notation::fen` reads one, and `Display` writes one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Position {
    board: Board,
    clock: u32,
    number: u32,
}

impl Position {
    /// How many starting positions Chess960 has.
    pub const CHESS960: u32 = 960;

    pub fn new(board: Board, clock: u32, number: u32) -> Self {
        Self { board, clock, number }
    }

    pub fn standard() -> Self {
        static BOARD: LazyLock<Board> = LazyLock::new(Board::startpos);
        Self::new(BOARD.clone(), 0, 1)
    }

    /// A starting position by its Scharnagl number, in which 518 is the standard one.
    pub fn chess960(number: u32) -> Self {
        Self::new(Board::chess960_startpos(number % Self::CHESS960), 0, 1)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Plies since the last capture or pawn move.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// The number of the move about to be played.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn turn(&self) -> Side {
        self.board.side_to_move().into()
    }

    pub fn is_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    /// Plays a legal move, or with `None` passes the turn, which a side in check must not do.
    #[inline]
    pub fn play(&mut self, mv: Option<Move>) {
        self.number = self.number.saturating_add((self.turn() == Side::Black).into());
        match mv {
            Some(mv) => self.board.play_unchecked(mv),
            None => self.board = self.board.null_move().unwrap_or_else(|| self.board.clone()),
        }
        let was_reset = self.board.halfmove_clock() == 0;
        self.clock = if was_reset { 0 } else { self.clock.saturating_add(1) };
    }

    /// The square on which a pawn can be taken en passant, if that capture is legal.
    pub fn en_passant(&self) -> Option<Square> {
        en_passant_square(&self.board).filter(|&to| {
            let mut pawns = reachers(&self.board, Piece::Pawn, to).into_iter();
            pawns.any(|from| self.board.is_legal(Move { from, to, promotion: None }))
        })
    }

    /// A hash that is equal for positions that the repetition rules count as the same.
    pub fn key(&self) -> u64 {
        if self.en_passant().is_some() { self.board.hash() } else { self.board.hash_without_ep() }
    }

    /// Whether no series of moves could mate: bare kings, one knight, or bishops all on one colour.
    pub fn lacks_material(&self) -> bool {
        let others = self.board.occupied() - self.board.pieces(Piece::King);
        let bishops = self.board.pieces(Piece::Bishop);
        let is_lone_knight = others == self.board.pieces(Piece::Knight) && others.len() == 1;
        let shades = [BitBoard::LIGHT_SQUARES, BitBoard::DARK_SQUARES];
        is_lone_knight || shades.into_iter().any(|shade| others == bishops & shade)
    }

    /// Whether `side` has the men to mate with, given the worst play by the other.
    pub fn can_mate(&self, side: Side) -> bool {
        let board = &self.board;
        let [own, theirs] =
            [side, !side].map(|it| board.colors(it.into()) - board.pieces(Piece::King));
        let [pawns, knights, bishops] =
            [Piece::Pawn, Piece::Knight, Piece::Bishop].map(|it| board.pieces(it));
        if own.is_empty() {
            false
        } else if own.len() == 1 && own.is_subset(knights) {
            // The king must be hemmed in by a man of its own, and a queen there could take the knight.
            !theirs.is_subset(board.pieces(Piece::Queen))
        } else if own.is_subset(bishops) {
            // A rook or a queen that hems the king in could always step in the way.
            let shades = [BitBoard::LIGHT_SQUARES, BitBoard::DARK_SQUARES];
            !(pawns | knights).is_empty()
                || !shades.into_iter().any(|shade| bishops.is_subset(shade))
        } else {
            true
        }
    }

    /// How the game has ended, if the side to move has no move.
    pub fn dead_end(&self) -> Option<Outcome> {
        let mate = Outcome::Checkmate { winner: !self.turn() };
        (!has_moves(&self.board)).then(|| if self.is_check() { mate } else { Outcome::Stalemate })
    }

    /// The position after a move, as [`Self::play`] makes it.
    pub fn after(&self, mv: Option<Move>) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// Whether a king or rook that may castle stands where the standard game never has one.
    pub fn needs_chess960(&self) -> bool {
        let standard = Self::standard().board;
        Color::ALL.into_iter().any(|color| {
            Wing::BOTH.into_iter().any(|wing| {
                wing.rook(&self.board, color).is_some_and(|rook| {
                    Some(rook) != wing.rook(&standard, color)
                        || self.board.king(color) != standard.king(color)
                })
            })
        })
    }
}

pub(crate) fn has_moves(board: &Board) -> bool {
    board.generate_moves(|_| true)
}

/// The legal moves of the pieces that stand on the squares `from`.
pub(crate) fn legal_moves(board: &Board, from: BitBoard) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves_for(from, |of_piece| {
        moves.extend(of_piece);
        false
    });
    moves
}
