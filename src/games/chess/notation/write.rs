//! Writes moves: standard algebraic notation for people, and UCI for programs.
//!
//! These are small values that become text only when they are shown.

use std::fmt::{self, Display, Write};

use cozy_chess::{BitBoard, Board, File, Move, Piece, Rank, Square};
use serde::{Serialize, Serializer};

use crate::games::chess::rules::{Ply, Side, Wing, has_moves, legal_moves, reachers, victim};

/// A move in standard algebraic notation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct San {
    body: Body,
    /// `+` or `#`.
    sign: Option<char>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Body {
    Null,
    Castle(Wing),
    Step { piece: Piece, file: Option<File>, rank: Option<Rank>, captures: bool, mv: Move },
}

impl San {
    /// The name of a legal move, or with `None` of a null move.
    pub fn of(board: &Board, mv: Option<Move>) -> Self {
        let mut after = board.clone();
        if let Some(mv) = mv {
            after.play_unchecked(mv);
        }
        Self::between(board, mv, &after)
    }

    /// The same, for a caller that has played the move already.
    pub fn between(before: &Board, mv: Option<Move>, after: &Board) -> Self {
        let is_check = !after.checkers().is_empty();
        Self {
            body: mv.map_or(Body::Null, |mv| Body::of(before, mv)),
            sign: is_check.then(|| if has_moves(after) { '+' } else { '#' }),
        }
    }

    pub(super) fn castling(wing: Wing) -> Self {
        Self { body: Body::Castle(wing), sign: None }
    }
}

impl From<&Ply> for San {
    fn from(ply: &Ply) -> Self {
        Self::of(ply.before.board(), ply.mv)
    }
}

impl Body {
    fn of(board: &Board, mv: Move) -> Self {
        if let Some(wing) = Wing::of(board, mv) {
            return Self::Castle(wing);
        }
        let piece = board.piece_on(mv.from).unwrap_or(Piece::Pawn);
        let captures = victim(board, mv).is_some();
        let (file, rank) = (mv.from.file(), mv.from.rank());
        let (needs_file, needs_rank) = if piece == Piece::Pawn {
            (captures, false)
        } else {
            let others = (reachers(board, piece, mv.to) - mv.from.bitboard()).into_iter();
            let rivals: BitBoard =
                others.filter(|&from| board.is_legal(Move { from, ..mv })).collect();
            let needs_rank = !rivals.is_disjoint(file.bitboard());
            let shares_rank = !rivals.is_disjoint(rank.bitboard());
            (!rivals.is_empty() && (shares_rank || !needs_rank), needs_rank)
        };
        let (file, rank) = (needs_file.then_some(file), needs_rank.then_some(rank));
        Self::Step { piece, file, rank, captures, mv }
    }
}

impl Display for San {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let letter = |piece| char::from(piece).to_ascii_uppercase();
        match self.body {
            Body::Null => formatter.write_str("--")?,
            Body::Castle(Wing::King) => formatter.write_str("O-O")?,
            Body::Castle(Wing::Queen) => formatter.write_str("O-O-O")?,
            Body::Step { piece, file, rank, captures, mv } => {
                let characters = [
                    (piece != Piece::Pawn).then(|| letter(piece)),
                    file.map(char::from),
                    rank.map(char::from),
                    captures.then_some('x'),
                    Some(mv.to.file().into()),
                    Some(mv.to.rank().into()),
                    mv.promotion.map(|_| '='),
                    mv.promotion.map(letter),
                ];
                characters.into_iter().flatten().try_for_each(|part| formatter.write_char(part))?;
            }
        }
        self.sign.map_or(Ok(()), |sign| formatter.write_char(sign))
    }
}

impl Serialize for San {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A move as its two squares and any promotion, such as `e7e8q`. A null move is `0000`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Uci(Option<Move>);

impl Uci {
    /// Castling is the king's two steps, except in Chess960, where the king goes to its rook.
    pub fn of(board: &Board, mv: Option<Move>, is_chess960: bool) -> Self {
        Self(mv.map(|mv| match Wing::of(board, mv) {
            Some(wing) if !is_chess960 => Move { to: wing.destinations(mv.from.rank())[0], ..mv },
            _ => mv,
        }))
    }

    /// The squares that the move leaves and reaches.
    pub fn squares(self) -> Option<(Square, Square)> {
        self.0.map(|mv| (mv.from, mv.to))
    }
}

impl Display for Uci {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(mv) => mv.fmt(formatter),
            None => formatter.write_str("0000"),
        }
    }
}

impl Serialize for Uci {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What stands before a move: `12.` for White's, and `12...` for Black's.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Number(pub u32, pub Side);

impl Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.0, if self.1 == Side::White { "." } else { "..." })
    }
}

/// Consecutive moves as a score has them: `1. e4`, `e5`, `2. Nf3`.
pub(crate) fn numbered(plies: Vec<&Ply>) -> impl Iterator<Item = String> {
    plies.into_iter().enumerate().map(|(index, ply)| {
        let (side, san) = (ply.before.turn(), San::from(ply));
        if index == 0 || side == Side::White {
            format!("{} {san}", Number(ply.before.number(), side))
        } else {
            san.to_string()
        }
    })
}

/// The legal moves of the pieces on the squares `from`, in the order of their text.
pub(crate) fn legal_sans(board: &Board, from: BitBoard) -> Vec<String> {
    let moves = legal_moves(board, from).into_iter();
    let mut sans: Vec<String> = moves.map(|mv| San::of(board, Some(mv)).to_string()).collect();
    sans.sort_unstable();
    sans
}
