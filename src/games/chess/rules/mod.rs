//! The laws of chess. cozy-chess generates the moves; clocks, repetition, draws and FEN are ours.

mod game;
mod outcome;
mod perft;
mod position;
mod squares;

pub(crate) use game::{LONGEST_GAME, Match, Ply, RuleError};
pub(crate) use outcome::{Draw, Ending, Outcome, Verdict};
pub(crate) use perft::perft;
pub(crate) use position::{Position, has_moves, legal_moves};
pub(crate) use squares::{
    Occupant, Side, Wing, attackers, checking_squares, en_passant_square, noun, reachers, victim,
};
