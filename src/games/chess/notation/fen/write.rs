//! Writes a position as FEN, with Chess960 castling rights as X-FEN has them.
//! The alternate form, `{:#}`, is Shredder-FEN, which names every rook by its file.

use std::fmt::{self, Display, Write};

use cozy_chess::{Color, File, Rank, Square};
use serde::{Serialize, Serializer};

use super::{letter, outermost_rook};
use crate::games::chess::rules::{Position, Wing};

impl Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let board = self.board();
        for rank in Rank::ALL.into_iter().rev() {
            let mut empty = 0;
            for square in File::ALL.map(|file| Square::new(file, rank)) {
                let Some((piece, color)) = board.piece_on(square).zip(board.color_on(square))
                else {
                    empty += 1;
                    continue;
                };
                write_gap(formatter, std::mem::take(&mut empty))?;
                formatter.write_char(letter(piece.into(), color))?;
            }
            write_gap(formatter, empty)?;
            formatter.write_char(if rank == Rank::First { ' ' } else { '/' })?;
        }

        let is_shredder = formatter.alternate();
        let right = |color, wing: Wing| {
            let rook = wing.rook(board, color)?;
            let name = match wing {
                _ if is_shredder || outermost_rook(board, color, wing) != Some(rook) => {
                    rook.file().into()
                }
                Wing::King => 'k',
                Wing::Queen => 'q',
            };
            Some(letter(name, color))
        };
        let rights = Color::ALL.map(|color| Wing::BOTH.map(|wing| right(color, wing)));
        let rights: String = rights.into_iter().flatten().flatten().collect();
        let rights = if rights.is_empty() { "-" } else { &rights };
        let passed = self.en_passant().map_or("-".into(), |square| square.to_string());
        let (turn, clock, number) = (board.side_to_move(), self.clock(), self.number());
        write!(formatter, "{turn} {rights} {passed} {clock} {number}")
    }
}

fn write_gap(formatter: &mut fmt::Formatter, empty: u8) -> fmt::Result {
    if empty == 0 { Ok(()) } else { formatter.write_char(char::from(b'0' + empty)) }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
