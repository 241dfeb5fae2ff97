//! The computer as a player: Parlor's engine or an outside one at the console, and UCI in both directions.

mod adviser;
mod contest;
mod outside;
mod question;
mod server;

use std::io::{self, BufRead, Read};

use cozy_chess::{Board, Move};
use serde::{Deserialize, Serialize};

pub(super) use self::adviser::{Adviser, lead};
pub(super) use self::contest::play_out;
pub(super) use self::outside::Outside;
pub(super) use self::question::{Effort, Line, position};
pub(crate) use self::server::serve;
use super::engine::{Level, legal_moves};
use super::notation::Uci;
use super::rules::Side;
use crate::base::limits;

/// The computer's place in a game. No command leaves it to move at the end of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Computer {
    pub side: Side,
    pub level: Level,
}

/// The legal move that UCI text names. The king taking its rook is always understood as castling.
fn legal_move(board: &Board, text: &str, is_chess960: bool) -> Option<Move> {
    let named: Move = text.to_ascii_lowercase().parse().ok()?;
    if !text.eq_ignore_ascii_case(&named.to_string()) {
        return None;
    }
    let is_castling = |&mv: &Move| {
        Uci::of(board, Some(mv), is_chess960).squares() == Some((named.from, named.to))
            && mv.promotion == named.promotion
    };
    board
        .is_legal(named)
        .then_some(named)
        .or_else(|| legal_moves(board).into_iter().find(is_castling))
}

/// The next line from another program, or `None` at the end. One past the limit is read as empty.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.by_ref().take(limits::STATEMENT as u64).read_until(b'\n', &mut line)?;
    if length == limits::STATEMENT && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.clear();
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}
