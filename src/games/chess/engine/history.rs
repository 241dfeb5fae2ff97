//! What the search has learnt about which moves tend to work.

use cozy_chess::{Board, Move, Piece};

use super::exchange::victim;

/// No counter leaves the range from minus this to this.
const CEILING: i32 = 16_384;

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
}

impl History {
    pub fn new() -> Self {
        Self {
            quiet: vec![0; 2 * 64 * 64],
            continuation: vec![0; Arrival::COUNT * Arrival::COUNT],
            capture: vec![0; Arrival::COUNT * 6],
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
