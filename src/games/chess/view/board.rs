//! The board: its squares, the moves that start from each, and what stands beside it.

use cozy_chess::{BitBoard, Color, File, Move, Piece, Rank, Square};

use crate::games::chess::clock::face;
use crate::games::chess::notation::Uci;
use crate::games::chess::rules::{Match, Side, legal_moves, noun};
use crate::games::chess::table::Table;
use crate::kernel::Moment;
use crate::kernel::view::{Block, Cell, Grid, Mark, Pick, Role, Text, View};

/// The milliseconds below which a clock is shown as a warning.
const SHORT_OF_TIME: u64 = 10_000;

pub(super) fn draw(view: &mut View, table: &Table, now: Moment) {
    let (game, board) = (table.game(), table.game().position().board());
    let (mut ranks, mut files) = (Rank::ALL, File::ALL);
    match table.bottom {
        Side::White => ranks.reverse(),
        Side::Black => files.reverse(),
    }
    let last = game.last_ply().map(|ply| Uci::of(ply.before.board(), ply.mv, game.is_chess960()));
    let moved = last
        .and_then(Uci::squares)
        .map_or(BitBoard::EMPTY, |(from, to)| from.bitboard() | to.bitboard());
    let moves =
        if game.outcome().is_none() { legal_moves(board, BitBoard::FULL) } else { Vec::new() };
    let cell = |square: Square| Cell {
        content: (board.piece_on(square).zip(board.color_on(square)))
            .map(|(piece, color)| Text::of(Role::Pieces, figurine(piece, color)))
            .unwrap_or_default(),
        is_dark: BitBoard::DARK_SQUARES.has(square),
        mark: if game.position().is_check() && square == board.king(board.side_to_move()) {
            Mark::Threatened
        } else if moved.has(square) {
            Mark::Changed
        } else {
            Mark::None
        },
        picks: moves.iter().filter(|mv| mv.from == square).map(|&mv| pick(table, mv)).collect(),
    };
    view.add(Block::Grid(Grid {
        rows: ranks.map(|rank| files.map(|file| cell(Square::new(file, rank))).into()).into(),
        row_labels: ranks.map(|rank| rank.to_string()).into(),
        column_labels: files.map(|file| file.to_string()).into(),
        notes: [!table.bottom, table.bottom].map(|side| note(table, side, now)),
        aside: super::score::around_cursor(&table.tree),
    }));
}

fn pick(table: &Table, mv: Move) -> Pick {
    let uci = Uci::of(table.game().position().board(), Some(mv), table.game().is_chess960());
    let place = |(_, to): (Square, Square)| match table.bottom {
        Side::White => (to.rank().flip() as usize, to.file() as usize),
        Side::Black => (to.rank() as usize, to.file().flip() as usize),
    };
    Pick {
        then: uci.squares().map(place),
        label: mv.promotion.map_or("", noun),
        command: format!("chess {uci}"),
    }
}

fn figurine(piece: Piece, color: Color) -> char {
    const FIGURINES: [[char; Piece::NUM]; Color::NUM] =
        [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']];
    FIGURINES[color as usize][piece as usize]
}

/// How far ahead `side` is in pawns, by the pieces on the board.
fn lead(game: &Match, side: Side) -> u32 {
    let worth = |color| -> u32 {
        let values = Piece::ALL.into_iter().zip([1, 3, 3, 5, 9, 0]);
        values
            .map(|(piece, value)| {
                game.position().board().colored_pieces(color, piece).len() * value
            })
            .sum()
    };
    worth(side.into()).saturating_sub(worth((!side).into()))
}

/// A side's time, and what it has taken.
fn note(table: &Table, side: Side, now: Moment) -> Text {
    let (game, mut note) = (table.game(), Text::new());
    if let Some(clock) = table.clock {
        let role = match clock.left(side, now) {
            ..SHORT_OF_TIME => Role::Bad,
            _ if clock.running() == Some(side) => Role::Strong,
            _ => Role::Plain,
        };
        note.dim(format!("{side} ")).add(role, face(clock.left(side, now)));
    }
    let taken: Vec<Piece> = game.taken_by(side).collect();
    if taken.is_empty() {
        return note;
    }
    note.dim(if table.clock.is_some() { " · took".into() } else { format!("{side} took") });
    for kind in taken.chunk_by(PartialEq::eq) {
        let count = if kind.len() > 1 { kind.len().to_string() } else { String::new() };
        note.add(Role::Pieces, format!(" {}{count}", figurine(kind[0], (!side).into())));
    }
    if let ahead @ 1.. = lead(game, side) {
        note.strong(format!(" +{ahead}"));
    }
    note
}
