//! What the search has learnt about which moves tend to work, and where the evaluation tends to err.

use cozy_chess::{Board, Color, Move, Piece};

use super::exchange::victim;

/// No counter leaves the range from minus this to this.
const CEILING: i32 = 16_384;
const CORRECTIONS: usize = 1 << 14;

/// A coloured piece arriving on a square, which is how moves are told apart here.
#[derive(Debug, Clone, Copy)]
pub(super) struct Arrival(usize);

impl Arrival {
    const COUNT: usize = 2 * 6 * 64;

    pub fn of(board: &Board, mv: Move) -> Self {
        let piece = board.piece_on(mv.from).map_or(0, |piece| piece as usize);
        Self((board.side_to_move() as usize * 6 + piece) * 64 + mv.to as usize)
    }
}

/// The last two moves before a position, latest first.
pub(super) type Recent = [Option<Arrival>; 2];

pub(super) struct History {
    /// By side, origin and destination.
    quiet: Vec<i16>,
    /// By an earlier arrival and this one.
    continuation: Vec<i16>,
    /// By arrival and victim.
    capture: Vec<i16>,
    /// By a hash of some of the men: how far searches have ended from the static evaluation.
    correction: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self {
            quiet: vec![0; 2 * 64 * 64],
            continuation: vec![0; Arrival::COUNT * Arrival::COUNT],
            capture: vec![0; Arrival::COUNT * 6],
            correction: vec![0; 3 * 2 * CORRECTIONS],
        }
    }

    pub fn of_quiet(&self, board: &Board, mv: Move, recent: Recent) -> i32 {
        let follows = continuations(board, mv, recent).map(|at| i32::from(self.continuation[at]));
        i32::from(self.quiet[quiet_index(board, mv)]) + follows.sum::<i32>()
    }

    pub fn of_capture(&self, board: &Board, mv: Move) -> i32 {
        self.capture[capture_index(board, mv)].into()
    }

    pub fn reward_quiet(&mut self, board: &Board, mv: Move, recent: Recent, bonus: i32) {
        nudge(&mut self.quiet[quiet_index(board, mv)], bonus);
        for at in continuations(board, mv, recent) {
            nudge(&mut self.continuation[at], bonus);
        }
    }

    pub fn reward_capture(&mut self, board: &Board, mv: Move, bonus: i32) {
        nudge(&mut self.capture[capture_index(board, mv)], bonus);
    }

    /// What to add to the static evaluation, going by positions like this one.
    pub fn correction(&self, board: &Board) -> i32 {
        likenesses(board).map(|at| i32::from(self.correction[at])).iter().sum::<i32>() / 300
    }

    pub fn correct(&mut self, board: &Board, error: i32, depth: i32) {
        for at in likenesses(board) {
            nudge(&mut self.correction[at], (error * depth * 2).clamp(-CEILING / 4, CEILING / 4));
        }
    }
}

/// The nearer a counter is to the ceiling the less it gains, so old lessons fade.
fn nudge(counter: &mut i16, bonus: i32) {
    let old = i32::from(*counter);
    *counter = (old + bonus - old * bonus.abs() / CEILING) as i16;
}

fn quiet_index(board: &Board, mv: Move) -> usize {
    (board.side_to_move() as usize * 64 + mv.from as usize) * 64 + mv.to as usize
}

fn capture_index(board: &Board, mv: Move) -> usize {
    Arrival::of(board, mv).0 * 6 + victim(board, mv).unwrap_or(Piece::King) as usize
}

fn continuations(board: &Board, mv: Move, recent: Recent) -> impl Iterator<Item = usize> {
    let arrival = Arrival::of(board, mv);
    recent.into_iter().flatten().map(move |earlier| earlier.0 * Arrival::COUNT + arrival.0)
}

/// The counters of positions with the same pawns, the same white pieces and the same black pieces.
fn likenesses(board: &Board) -> [usize; 3] {
    let pawns = board.pieces(Piece::Pawn);
    let men = [pawns, board.colors(Color::White) - pawns, board.colors(Color::Black) - pawns];
    std::array::from_fn(|kind| {
        let hash = (men[kind].0 ^ men[kind].0 >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - CORRECTIONS.ilog2())) as usize;
        (kind * 2 + board.side_to_move() as usize) * CORRECTIONS + slot
    })
}
