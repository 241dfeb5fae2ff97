//! The static evaluation: counts the terms in a position, and blends their opening and ending weights.

mod ending;
mod king;
mod pawns;
mod pieces;

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square, get_king_moves};

pub use self::ending::{FULL_SCALE, mop_up, scale};
use super::terms::{TEMPO, Term};
use super::weights::WEIGHTS;

/// The phase of a board with all its pieces. Kings and pawns alone have phase 0.
pub const OPENING: i32 = 24;

/// Receives what is counted. The search adds up weights, and the tuner keeps the counts.
pub trait Tally {
    /// One entry of a term occurs `times` for White, or minus that for Black.
    fn add(&mut self, term: Term, entry: usize, times: i32);
}

#[derive(Default)]
struct Sum {
    opening: i32,
    ending: i32,
}

impl Tally for Sum {
    fn add(&mut self, term: Term, entry: usize, times: i32) {
        let (opening, ending) = WEIGHTS[term.start + entry];
        self.opening += i32::from(opening) * times;
        self.ending += i32::from(ending) * times;
    }
}

/// Centipawns for the side to move.
pub fn evaluate(board: &Board) -> i32 {
    let for_white = mop_up(board).unwrap_or_else(|| {
        let mut sum = Sum::default();
        count(board, &mut sum);
        let phase = phase(board);
        let blend = (sum.opening * phase + sum.ending * (OPENING - phase)) / OPENING;
        blend * scale(board, if blend > 0 { Color::White } else { Color::Black }) / FULL_SCALE
    });
    (for_white * sign(board.side_to_move())).clamp(-20_000, 20_000)
}

pub fn phase(board: &Board) -> i32 {
    let minors = board.pieces(Piece::Knight) | board.pieces(Piece::Bishop);
    let majors = 2 * size(board.pieces(Piece::Rook)) + 4 * size(board.pieces(Piece::Queen));
    (size(minors) + majors).min(OPENING)
}

/// Tells the tally of every term in the position.
pub fn count(board: &Board, tally: &mut impl Tally) {
    tally.add(TEMPO, 0, sign(board.side_to_move()));
    let mut white = Reach::of_pawns_and_king(board, Color::White);
    let mut black = Reach::of_pawns_and_king(board, Color::Black);
    Side::<_, true> { board, tally }.pieces(&mut white, &black);
    Side::<_, false> { board, tally }.pieces(&mut black, &white);
    Side::<_, true> { board, tally }.relations(&white, &black);
    Side::<_, false> { board, tally }.relations(&black, &white);
}

/// A fixed misjudgement of each position, which is what makes a level err, and seeds differ.
#[derive(Debug, Clone, Copy)]
pub(super) struct Blur {
    pub seed: u64,
    pub centipawns: u16,
}

impl Blur {
    pub const NONE: Self = Self { seed: 0, centipawns: 0 };

    pub fn of(self, key: u64) -> i32 {
        let fraction = (key ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48;
        let reach = u64::from(self.centipawns);
        ((fraction * (2 * reach + 1)) >> 16) as i32 - reach as i32
    }
}

/// The squares that one side attacks.
struct Reach {
    by: [BitBoard; Piece::NUM],
    any: BitBoard,
    twice: BitBoard,
    /// How many pieces bear on the enemy king.
    besiegers: usize,
}

impl Reach {
    fn of_pawns_and_king(board: &Board, side: Color) -> Self {
        let none = BitBoard::EMPTY;
        let mut reach = Self { by: [none; Piece::NUM], any: none, twice: none, besiegers: 0 };
        let ahead = forward(board.colored_pieces(side, Piece::Pawn), side);
        reach.include(Piece::Pawn, west(ahead));
        reach.include(Piece::Pawn, east(ahead));
        reach.include(Piece::King, get_king_moves(board.king(side)));
        reach
    }

    fn include(&mut self, piece: Piece, squares: BitBoard) {
        self.by[piece as usize] |= squares;
        self.twice |= self.any & squares;
        self.any |= squares;
    }

    fn of(&self, piece: Piece) -> BitBoard {
        self.by[piece as usize]
    }
}

/// Counts one side's terms. The colour is a constant so that each side gets code without branches on it.
struct Side<'a, T, const WHITE: bool> {
    board: &'a Board,
    tally: &'a mut T,
}

impl<T: Tally, const WHITE: bool> Side<'_, T, WHITE> {
    const US: Color = if WHITE { Color::White } else { Color::Black };

    /// The terms that depend on what both sides attack.
    fn relations(&mut self, ours: &Reach, theirs: &Reach) {
        self.pawns(ours, theirs);
        self.shelter();
        self.siege(ours, theirs);
        self.threats(ours, theirs);
    }

    fn add(&mut self, term: Term, entry: usize, times: i32) {
        debug_assert!(entry < term.len, "{} has no entry {entry}", term.name);
        self.tally.add(term, entry, times * sign(Self::US));
    }

    /// Adds an entry once for each of the squares, of which there are seldom any.
    fn add_each(&mut self, term: Term, entry: usize, squares: BitBoard) {
        for _ in squares {
            self.add(term, entry, 1);
        }
    }

    fn ours(&self, piece: Piece) -> BitBoard {
        self.board.colored_pieces(Self::US, piece)
    }

    fn theirs(&self, piece: Piece) -> BitBoard {
        self.board.colored_pieces(!Self::US, piece)
    }

    fn rank(square: Square) -> usize {
        square.rank().relative_to(Self::US) as usize
    }
}

fn sign(side: Color) -> i32 {
    if side == Color::White { 1 } else { -1 }
}

fn size(squares: BitBoard) -> i32 {
    squares.len() as i32
}

/// King steps between two squares.
fn distance(from: Square, to: Square) -> i32 {
    let files = from.file() as i32 - to.file() as i32;
    files.abs().max((from.rank() as i32 - to.rank() as i32).abs())
}

fn forward(squares: BitBoard, side: Color) -> BitBoard {
    BitBoard(if side == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

/// Every square in front of any of these.
fn span(squares: BitBoard, side: Color) -> BitBoard {
    let spread =
        |bits: u64, by: u32| bits | if side == Color::White { bits << by } else { bits >> by };
    BitBoard([8, 16, 32].into_iter().fold(forward(squares, side).0, spread))
}

fn west(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1)
}

fn east(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::H.bitboard()).0 << 1)
}

fn beside(squares: BitBoard) -> BitBoard {
    west(squares) | east(squares)
}
