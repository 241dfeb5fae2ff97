//! What stands where and what reaches what: the questions about a board that cozy-chess does not answer.

use std::fmt;

use cozy_chess::{
    BitBoard, Board, Color, File, Move, Piece, Rank, Square, get_between_rays, get_bishop_moves,
    get_bishop_rays, get_king_moves, get_knight_moves, get_pawn_attacks, get_pawn_quiets,
    get_rook_moves, get_rook_rays,
};
use serde::{Deserialize, Serialize};

/// A player, as messages, state and saves name one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    White,
    Black,
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        if side == Side::White { Self::White } else { Self::Black }
    }
}

impl std::ops::Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(if *self == Self::White { "White" } else { "Black" })
    }
}

/// The side of the board towards which a king castles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const BOTH: [Self; 2] = [Self::King, Self::Queen];

    /// The wing on which `file` lies, seen from the king's file.
    pub fn towards(king: File, file: File) -> Self {
        if file > king { Self::King } else { Self::Queen }
    }

    /// The wing of a castling move, which cozy-chess gives as the king taking its own rook.
    pub fn of(board: &Board, mv: Move) -> Option<Self> {
        let is_castling = board.colors(board.side_to_move()).has(mv.to);
        is_castling.then(|| Self::towards(mv.from.file(), mv.to.file()))
    }

    /// The rook with which `color` still has the right to castle on this wing.
    pub fn rook(self, board: &Board, color: Color) -> Option<Square> {
        let rights = board.castle_rights(color);
        let file = if self == Self::King { rights.short } else { rights.long };
        Some(Square::new(file?, Rank::First.relative_to(color)))
    }

    /// Where the king and the rook end, in Chess960 as in the standard game.
    pub fn destinations(self, rank: Rank) -> [Square; 2] {
        let files = if self == Self::King { [File::G, File::F] } else { [File::C, File::D] };
        files.map(|file| Square::new(file, rank))
    }
}

impl fmt::Display for Wing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(if *self == Self::King { "kingside" } else { "queenside" })
    }
}

/// A piece on its square, shown as "knight on f3".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Occupant {
    pub piece: Piece,
    pub square: Square,
}

impl Occupant {
    pub fn on(board: &Board, square: Square) -> Option<Self> {
        board.piece_on(square).map(|piece| Self { piece, square })
    }

    /// Any one of those that stand on these squares.
    pub fn among(board: &Board, squares: BitBoard) -> Option<Self> {
        Self::on(board, (squares & board.occupied()).next_square()?)
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} on {}", noun(self.piece), self.square)
    }
}

pub(crate) fn noun(piece: Piece) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][piece as usize]
}

/// The squares from which a piece of this kind and colour attacks `target`.
fn attacking(piece: Piece, color: Color, target: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Bishop => get_bishop_moves(target, occupied),
        Piece::Rook => get_rook_moves(target, occupied),
        Piece::Queen => get_bishop_moves(target, occupied) | get_rook_moves(target, occupied),
        _ => lines_to(piece, color, target),
    }
}

/// The same on an empty board.
#[inline]
fn lines_to(piece: Piece, color: Color, target: Square) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(target, !color),
        Piece::Knight => get_knight_moves(target),
        Piece::Bishop => get_bishop_rays(target),
        Piece::Rook => get_rook_rays(target),
        Piece::Queen => get_bishop_rays(target) | get_rook_rays(target),
        Piece::King => get_king_moves(target),
    }
}

/// The pieces of `color` that would attack `target` if just the `occupied` squares were taken.
pub(crate) fn attackers(
    board: &Board,
    color: Color,
    target: Square,
    occupied: BitBoard,
) -> BitBoard {
    Piece::ALL.into_iter().fold(BitBoard::EMPTY, |found, piece| {
        found | (attacking(piece, color, target, occupied) & board.colored_pieces(color, piece))
    }) & occupied
}

/// The mover's pieces of one kind that could go to `to` if their king's safety did not matter.
#[inline]
pub(crate) fn reachers(board: &Board, piece: Piece, to: Square) -> BitBoard {
    let (color, occupied) = (board.side_to_move(), board.occupied());
    let pieces = board.colored_pieces(color, piece);
    if board.colors(color).has(to) {
        BitBoard::EMPTY
    } else if piece == Piece::Pawn && !occupied.has(to) && en_passant_square(board) != Some(to) {
        let on_file = (pieces & to.file().bitboard()).into_iter();
        on_file.filter(|&from| get_pawn_quiets(from, color, occupied).has(to)).collect()
    } else {
        // The tables behind `attacking` are too large to stay in the cache, and few pieces are in line.
        let in_line = pieces & lines_to(piece, color, to);
        in_line
            .into_iter()
            .filter(|&from| get_between_rays(from, to).is_disjoint(occupied))
            .collect()
    }
}

/// For each kind of the mover's pieces, the squares from which it would attack the other king.
pub(crate) fn checking_squares(board: &Board) -> [BitBoard; Piece::NUM] {
    let color = board.side_to_move();
    Piece::ALL.map(|piece| attacking(piece, color, board.king(!color), board.occupied()))
}

/// The square that a pawn has just passed over, whether or not it can be taken there.
pub(crate) fn en_passant_square(board: &Board) -> Option<Square> {
    Some(Square::new(board.en_passant()?, Rank::Sixth.relative_to(board.side_to_move())))
}

/// What a move takes, which en passant does not stand where the move ends.
#[inline]
pub(crate) fn victim(board: &Board, mv: Move) -> Option<Occupant> {
    if board.colors(!board.side_to_move()).has(mv.to) {
        return Occupant::on(board, mv.to);
    }
    let is_en_passant =
        en_passant_square(board) == Some(mv.to) && board.pieces(Piece::Pawn).has(mv.from);
    is_en_passant
        .then(|| Occupant { piece: Piece::Pawn, square: Square::new(mv.to.file(), mv.from.rank()) })
}
