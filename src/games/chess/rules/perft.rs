//! Counts the leaves of the tree of legal moves, by which move generators are compared.

use cozy_chess::Board;

use crate::base::interrupt::{Cancelled, Interrupt};

/// The number of different series of `depth` plies. Draws that are not stalemate do not end a series.
pub(crate) fn perft(board: &Board, depth: u8, interrupt: &Interrupt) -> Result<u64, Cancelled> {
    let nodes = if depth == 0 { 1 } else { branches(board, depth, interrupt) };
    interrupt.check().map(|()| nodes)
}

fn branches(board: &Board, depth: u8, interrupt: &Interrupt) -> u64 {
    if depth == 1 {
        return leaves(board);
    }
    let mut nodes = 0;
    board.generate_moves(|moves| {
        for mv in moves {
            let mut child = board.clone();
            child.play_unchecked(mv);
            nodes +=
                if depth == 2 { leaves(&child) } else { branches(&child, depth - 1, interrupt) };
        }
        interrupt.is_raised()
    });
    nodes
}

/// The last ply is counted without being played.
#[inline]
fn leaves(board: &Board) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        nodes += moves.len() as u64;
        false
    });
    nodes
}
