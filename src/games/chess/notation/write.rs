//! Writes moves: standard algebraic notation for people, and UCI for programs.
//!
//! These are small values that become text only when they are shown.

use std::fmt::{self, Display, Write};

use cozy_chess::{BitBoard, Board, File, Move, Piece, Rank, Square};
use serde::{Serialize, Serializer};

use crate::games::chess::rules::{
    Ply, Position, Side, Wing, checking_squares, has_moves, reachers, victim,
};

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
            body: mv.map_or(Body::Null, |mv| {
                Body::of(before, before.piece_on(mv.from).unwrap_or(Piece::Pawn), mv)
            }),
            sign: is_check.then(|| if has_moves(after) { '+' } else { '#' }),
        }
    }

    /// No move takes more than seven characters, as `Qh4xe1+` and `exd8=Q#` do.
    #[inline]
    fn spelled(self) -> Spelled {
        let (mut bits, mut room) = (0, u64::BITS);
        let mut put = |part: Option<char>| {
            if let Some(part) = part {
                room -= 8;
                bits |= u64::from(part) << room;
            }
        };
        let letter = |piece| char::from(piece).to_ascii_uppercase();
        match self.body {
            Body::Null => "--".chars().map(Some).for_each(&mut put),
            Body::Castle(Wing::King) => "O-O".chars().map(Some).for_each(&mut put),
            Body::Castle(Wing::Queen) => "O-O-O".chars().map(Some).for_each(&mut put),
            Body::Step { piece, file, rank, captures, mv } => {
                put((piece != Piece::Pawn).then(|| letter(piece)));
                put(file.map(char::from));
                put(rank.map(char::from));
                put(captures.then_some('x'));
                put(Some(mv.to.file().into()));
                put(Some(mv.to.rank().into()));
                put(mv.promotion.map(|_| '='));
                put(mv.promotion.map(letter));
            }
        }
        put(self.sign);
        Spelled(bits)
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
    #[inline]
    fn of(board: &Board, piece: Piece, mv: Move) -> Self {
        if let Some(wing) = Wing::of(board, mv) {
            return Self::Castle(wing);
        }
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
        self.spelled().characters().try_for_each(|part| formatter.write_char(part))
    }
}

/// The text of a move, first letter highest, so that numbers sort as the texts do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spelled(u64);

impl Spelled {
    fn characters(self) -> impl Iterator<Item = char> {
        self.0.to_be_bytes().into_iter().take_while(|&byte| byte != 0).map(char::from)
    }

    /// The text, after some other text.
    #[inline]
    pub fn after(self, prefix: &str) -> String {
        let mut text = String::with_capacity(prefix.len() + size_of::<Self>());
        text.push_str(prefix);
        self.characters().for_each(|part| text.push(part));
        text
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

/// The names of some legal moves, played one after another.
pub(crate) fn sans(board: &Board, moves: impl IntoIterator<Item = Move>) -> Vec<San> {
    let mut board = board.clone();
    let name = |mv| {
        let before = board.clone();
        board.play_unchecked(mv);
        San::between(&before, Some(mv), &board)
    };
    moves.into_iter().map(name).collect()
}

/// Moves that follow a position, as a score has them: `3... a6 4. Ba4`.
pub(crate) fn numbered_sans(position: &Position, sans: &[San]) -> String {
    let (mut number, mut side) = (position.number(), position.turn());
    let mut words = Vec::new();
    for san in sans {
        if words.is_empty() || side == Side::White {
            words.push(Number(number, side).to_string());
        }
        words.push(san.to_string());
        (number, side) = (number.saturating_add((side == Side::Black).into()), !side);
    }
    words.join(" ")
}

/// The legal moves of the pieces on the squares `from`, in the order of their text.
pub(crate) fn legal_sans(board: &Board, from: BitBoard) -> Vec<String> {
    sorted_sans(board, from).into_iter().map(|san| san.after("")).collect()
}

/// The same before they become text. Agents ask at every step, so a move is played only if it may check.
pub(crate) fn sorted_sans(board: &Board, from: BitBoard) -> Vec<Spelled> {
    let checking = checking_squares(board);
    let own = board.colors(board.side_to_move());
    // A piece in line with the king may uncover a check, and so may a pawn that takes en passant.
    let mut doubtful = checking[Piece::Queen as usize];
    if board.en_passant().is_some() {
        doubtful |= board.pieces(Piece::Pawn);
    }
    let mut sans = Vec::with_capacity(64);
    board.generate_moves_for(from, |moves| {
        // A move to a square of one's own is castling.
        let targets = checking[moves.piece as usize] | own;
        for mv in moves {
            let may_check = doubtful.has(mv.from) || targets.has(mv.to) || mv.promotion.is_some();
            let quiet = || San { body: Body::of(board, moves.piece, mv), sign: None };
            sans.push(if may_check { San::of(board, Some(mv)) } else { quiet() }.spelled());
        }
        false
    });
    sans.sort_unstable();
    sans
}
