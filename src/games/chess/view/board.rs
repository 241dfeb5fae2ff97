//! Draws the board: figurines on coloured squares, or letters where there is no colour.

use anstyle::{Ansi256Color, Style};
use cozy_chess::{BitBoard, Color, File, Piece, Rank, Square};

use crate::base::screen::{Line, Look, Role, Screen};
use crate::games::chess::notation::{Uci, fen};
use crate::games::chess::rules::{Match, Side};
use crate::games::chess::table::Table;

/// The column at which each side's captures stand beside the board, if the screen has room for them.
const BESIDE: usize = 31;
const ROOM_BESIDE: usize = 26;

/// Squares have both their colours fixed, so they read the same on dark and light terminals.
/// Each pair is for a light square and a dark one, and all are pale enough for black ink.
const INK: Ansi256Color = Ansi256Color(16);
const WOOD: [u8; 2] = [223, 173];
const LAST_MOVE: [u8; 2] = [186, 142];
const CHECK: [u8; 2] = [203, 203];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    LastMove,
    Check,
}

pub(super) fn draw(screen: &mut Screen, table: &Table, look: Look) {
    let game = &table.game;
    let (mut ranks, mut files) = (Rank::ALL, File::ALL);
    match table.bottom {
        Side::White => ranks.reverse(),
        Side::Black => files.reverse(),
    }
    let last =
        game.plies().last().map(|ply| Uci::of(ply.before.board(), ply.mv, game.is_chess960()));
    let moved = last
        .and_then(Uci::squares)
        .map_or(BitBoard::EMPTY, |(from, to)| from.bitboard() | to.bitboard());
    let has_room = look.width >= BESIDE + ROOM_BESIDE;

    for (row, rank) in ranks.into_iter().enumerate() {
        let line = screen.line().rigid().dim(format!("  {rank} "));
        for file in files {
            draw_square(line, game, Square::new(file, rank), moved, look);
        }
        let owner =
            [(0, !table.bottom), (7, table.bottom)].into_iter().find(|(home, _)| *home == row);
        if let Some((_, side)) = owner.filter(|&(_, side)| has_room && has_captures(game, side)) {
            draw_captures(line.pad_to(BESIDE), game, side, look);
        }
    }
    let letters: String = files.into_iter().flat_map(|file| [' ', ' ', file.into()]).collect();
    screen.line().rigid().dim(format!("   {letters}"));

    let sides = [!table.bottom, table.bottom].into_iter();
    for side in sides.filter(|&side| !has_room && has_captures(game, side)) {
        draw_captures(screen.line().text("  "), game, side, look);
    }
}

fn draw_square(line: &mut Line, game: &Match, square: Square, moved: BitBoard, look: Look) {
    let board = game.position().board();
    let mark = if game.position().is_check() && square == board.king(board.side_to_move()) {
        Mark::Check
    } else if moved.has(square) {
        Mark::LastMove
    } else {
        Mark::None
    };
    let man = board.piece_on(square).zip(board.color_on(square));
    let vacant = if look.color { ' ' } else { '.' };
    let glyph = man.map_or(vacant, |(piece, color)| glyph(piece, color, look));
    let (shades, [left, right]) = match mark {
        Mark::None => (WOOD, [' ', ' ']),
        // In colour the brackets would be clutter, and the heading names the move.
        Mark::LastMove => (LAST_MOVE, if look.color { [' ', ' '] } else { ['[', ']'] }),
        Mark::Check => (CHECK, ['!', '!']),
    };
    let shade = shades[usize::from(BitBoard::DARK_SQUARES.has(square))];
    line.add(paint(shade), String::from_iter([left, glyph, right]));
}

fn paint(shade: u8) -> Role {
    Role::Paint(Style::new().fg_color(Some(INK.into())).bg_color(Some(Ansi256Color(shade).into())))
}

/// Outlined figurines are White's only in dark ink on a pale ground, so they need colour.
fn glyph(piece: Piece, color: Color, look: Look) -> char {
    const FIGURINES: [[char; Piece::NUM]; Color::NUM] =
        [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']];
    if look.color && !look.ascii {
        FIGURINES[color as usize][piece as usize]
    } else {
        fen::letter(piece.into(), color)
    }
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

fn has_captures(game: &Match, side: Side) -> bool {
    game.taken_by(side).next().is_some()
}

fn draw_captures(line: &mut Line, game: &Match, side: Side, look: Look) {
    let taken: Vec<Piece> = game.taken_by(side).collect();
    let mut text = String::new();
    for kind in taken.chunk_by(PartialEq::eq) {
        text.extend([' ', glyph(kind[0], (!side).into(), look)]);
        text.extend(char::from_digit(kind.len() as u32, 10).filter(|_| kind.len() > 1));
    }
    line.dim(format!("{side} took"));
    if look.color {
        line.text(" ").add(paint(WOOD[0]), text + " ");
    } else {
        line.text(text);
    }
    if let ahead @ 1.. = lead(game, side) {
        line.strong(format!(" +{ahead}"));
    }
}
