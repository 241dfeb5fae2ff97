//! Reads FEN, X-FEN and Shredder-FEN, and says what is wrong with a position that no game could reach.
//!
//! cozy-chess's own reader takes seven ranks and touching kings, and gives no reasons.

mod error;
mod write;

use cozy_chess::{
    BitBoard, Board, BoardBuilder, Color, File, Piece, Rank, Square, get_between_rays,
    get_king_moves,
};

use crate::games::chess::rules::{Position, Wing};
pub(crate) use error::FenError;
use error::Impossible;

pub(crate) fn read(text: &str) -> Result<Position, FenError> {
    let (position, dropped) = read_leniently(text)?;
    match (dropped.rights.chars().next(), dropped.en_passant) {
        (Some(right), _) => Err(Impossible::Castling(right).into()),
        (None, Some(square)) => Err(Impossible::EnPassant(square).into()),
        (None, None) => Ok(position),
    }
}

/// What a FEN said that did not fit its board.
pub(crate) struct Dropped {
    /// Castling rights with no king or rook to go with them, as in games at odds.
    pub rights: String,
    pub en_passant: Option<Square>,
}

/// Reads a FEN that a program wrote, which may have been left stale by the setting up of its board.
pub(crate) fn read_leniently(text: &str) -> Result<(Position, Dropped), FenError> {
    let fields: Vec<&str> = text.split_whitespace().take(7).collect();
    let (&[placement, turn, rights, passed], counters @ ([] | [_] | [_, _])) =
        fields.split_first_chunk().ok_or(FenError::Fields(fields.len()))?
    else {
        return Err(FenError::Fields(text.split_whitespace().count()));
    };
    let mut builder = place(placement)?;
    builder.side_to_move = field(&turn.to_ascii_lowercase(), "the side to move, `w` or `b`")?;
    let counter = |index: usize, wanted| counters.get(index).map(|text| field::<u32>(text, wanted));
    let clock = counter(0, "a number of half-moves").transpose()?.unwrap_or(0);
    // Many programs write 0 for a move number that they do not know.
    let number = counter(1, "a move number").transpose()?.unwrap_or(1).max(1);
    builder.halfmove_clock = clock.min(100) as u8;

    let bare = build_bare(&builder)?;
    let rights = grant(&mut builder, &bare, rights)?;
    if passed != "-" {
        builder.en_passant = Some(field(passed, "an en-passant square or `-`")?);
    }
    // Only the en-passant square is still unchecked.
    let mut en_passant = None;
    let board = builder.build().or_else(|_| {
        en_passant = builder.en_passant.take();
        builder.build()
    });
    Ok((Position::new(board.unwrap_or(bare), clock, number), Dropped { rights, en_passant }))
}

fn field<T: std::str::FromStr>(text: &str, wanted: &'static str) -> Result<T, FenError> {
    text.parse().map_err(|_| FenError::Field { text: text.into(), wanted })
}

/// A letter in the case of its side: capital for White.
pub(crate) fn letter(letter: char, color: Color) -> char {
    if color == Color::White { letter.to_ascii_uppercase() } else { letter }
}

fn color_of(letter: char) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

fn place(placement: &str) -> Result<BoardBuilder, FenError> {
    let ranks = placement.split('/').count();
    if ranks != Rank::NUM {
        return Err(FenError::Ranks(ranks));
    }
    let mut builder = BoardBuilder::empty();
    for (row, rank) in placement.split('/').zip(Rank::ALL.into_iter().rev()) {
        let mut squares = 0;
        for letter in row.chars() {
            if let Some(empty @ 1..) = letter.to_digit(10) {
                squares += empty as usize;
                continue;
            }
            let piece =
                letter.to_ascii_lowercase().try_into().map_err(|_| FenError::Piece(letter))?;
            if let Some(file) = File::try_index(squares) {
                *builder.square_mut(Square::new(file, rank)) = Some((piece, color_of(letter)));
            }
            squares += 1;
        }
        if squares != File::NUM {
            return Err(FenError::RankLength { rank: rank as usize + 1, squares });
        }
    }
    Ok(builder)
}

/// The board before castling and en passant are added, if its men and checks are possible.
fn build_bare(builder: &BoardBuilder) -> Result<Board, Impossible> {
    for color in Color::ALL {
        let men = || builder.board.iter().flatten().filter(|(_, owner)| *owner == color);
        let count = |kind| men().filter(|(piece, _)| *piece == kind).count();
        match (count(Piece::King), count(Piece::Pawn), men().count()) {
            (kings @ (0 | 2..), ..) => return Err(Impossible::Kings(color.into(), kings)),
            (_, 9.., _) => return Err(Impossible::Pawns(color.into())),
            (.., 17..) => return Err(Impossible::Pieces(color.into())),
            _ => {}
        }
    }
    let mut edges = (Rank::First.bitboard() | Rank::Eighth.bitboard()).into_iter();
    if let Some(square) = edges.find(|&edge| matches!(builder.square(edge), Some((Piece::Pawn, _))))
    {
        return Err(Impossible::PawnOnEdge(square));
    }
    let color = builder.side_to_move;
    let board = builder.build().map_err(|_| Impossible::WaitingInCheck((!color).into()))?;
    if get_king_moves(board.king(color)).has(board.king(!color)) {
        return Err(Impossible::KingsTouch);
    }
    if are_checks_possible(&board) { Ok(board) } else { Err(Impossible::Checks(color.into())) }
}

/// A move gives at most two checks. One of two is uncovered, and never from behind the king.
fn are_checks_possible(board: &Board) -> bool {
    let mut checkers = board.checkers().into_iter();
    let (Some(first), Some(second)) = (checkers.next(), checkers.next()) else { return true };
    let sliders = board.checkers() - board.pieces(Piece::Pawn) - board.pieces(Piece::Knight);
    let are_opposite = get_between_rays(first, second).has(board.king(board.side_to_move()));
    checkers.next().is_none() && !sliders.is_empty() && !are_opposite
}

/// Gives the builder each castling right that has its king and rook, and returns the others.
fn grant(builder: &mut BoardBuilder, board: &Board, rights: &str) -> Result<String, FenError> {
    let malformed = || FenError::Field {
        text: rights.into(),
        wanted: "a set of castling rights, such as `KQkq`, or `-`",
    };
    let mut dropped = String::new();
    if rights.len() > 4 {
        return Err(malformed());
    }
    for right in rights.chars().filter(|&right| right != '-') {
        let color = color_of(right);
        let rook = match right.to_ascii_lowercase() {
            'k' => outermost_rook(board, color, Wing::King),
            'q' => outermost_rook(board, color, Wing::Queen),
            file => {
                let file = File::try_from(file).map_err(|_| malformed())?;
                (home_rooks(board, color) & file.bitboard()).next_square()
            }
        };
        let Some(rook) = rook else {
            dropped.push(right);
            continue;
        };
        let granted = builder.castle_rights_mut(color);
        let slot = match Wing::towards(board.king(color).file(), rook.file()) {
            Wing::King => &mut granted.short,
            Wing::Queen => &mut granted.long,
        };
        if slot.replace(rook.file()).is_some() {
            return Err(malformed());
        }
    }
    Ok(dropped)
}

/// The rooks that share their first rank with their king.
fn home_rooks(board: &Board, color: Color) -> BitBoard {
    let home = Rank::First.relative_to(color).bitboard();
    board.colored_pieces(color, Piece::Rook) & home & board.king(color).rank().bitboard()
}

/// The rook that `K` or `Q` stands for.
fn outermost_rook(board: &Board, color: Color, wing: Wing) -> Option<Square> {
    let king = board.king(color).file();
    let rooks = home_rooks(board, color).into_iter();
    let on_wing = rooks.filter(|rook| Wing::towards(king, rook.file()) == wing);
    on_wing.max_by_key(|rook| (rook.file() as u8).abs_diff(king as u8))
}
