//! The lists of moves: those that can be played, and those that have been.

use cozy_chess::Piece;

use crate::base::screen::{Look, Screen};
use crate::base::wording::count;
use crate::games::chess::notation::San;
use crate::games::chess::rules::{Man, Match, Side, noun};

/// The columns that one side's move takes in the history: `Qh4xe1+` and a space.
const MOVE_WIDTH: usize = 8;

/// The legal moves, a line for each kind of piece, or those of the piece on one square.
pub(super) fn legal(screen: &mut Screen, game: &Match, square: Option<&str>, moves: &[String]) {
    let (board, turn) = (game.position().board(), game.position().turn());
    let line = screen.line().text("  ");
    if let Some(outcome) = game.outcome() {
        line.prose(&format!("{outcome}, so there are no moves · `chess start` plays again"));
    } else if let Some(square) = square.and_then(|name| name.parse().ok()) {
        match Man::on(board, square) {
            None => line.text(format!("There is no piece on {square}")),
            Some(man) if board.color_on(square) != Some(turn.into()) => {
                line.text(format!("The {man} is {}'s, and it is {turn}'s turn", !turn))
            }
            Some(man) if moves.is_empty() => line.text(format!("The {man} cannot move")),
            Some(man) => line.text(format!("The {man} can play ")).command(moves.join(" ")),
        };
    } else {
        line.strong(format!("{turn} has {}", count(moves.len(), "move")));
        for piece in Piece::ALL {
            let own: Vec<&str> =
                moves.iter().map(String::as_str).filter(|san| mover(san) == piece).collect();
            if !own.is_empty() {
                screen.line().dim(format!("  {:8}", noun(piece))).command(own.join(" ")).hang(10);
            }
        }
    }
}

/// The kind of piece that makes a move written in SAN.
fn mover(san: &str) -> Piece {
    match san.chars().next() {
        Some('O') => Piece::King,
        Some(letter @ 'A'..='Z') => letter.to_ascii_lowercase().try_into().unwrap_or(Piece::Pawn),
        _ => Piece::Pawn,
    }
}

/// The moves so far as a score sheet, in as many columns as a long game needs and the screen holds.
pub(super) fn history(screen: &mut Screen, game: &Match, look: Look) {
    let digits = game.position().number().to_string().len();
    let turns = game.plies().chunk_by(|_, next| next.before.turn() == Side::Black);
    let entries: Vec<(u32, String)> = turns
        .map(|turn| {
            let by = |side| turn.iter().find(|ply| ply.before.turn() == side).map(San::from);
            let white = by(Side::White).map_or("...".into(), |san| san.to_string());
            let black = by(Side::Black).map_or(String::new(), |san| san.to_string());
            (turn[0].before.number(), format!("{white:MOVE_WIDTH$}{black}"))
        })
        .collect();
    if entries.is_empty() {
        screen.line().text("  No moves have been played");
    }
    let width = digits + 4 + 2 * MOVE_WIDTH;
    let rows = entries.len().div_ceil((look.width / width).max(1)).max(entries.len().min(10));
    for row in 0..rows {
        let line = screen.line().rigid();
        for (column, (number, moves)) in entries.iter().skip(row).step_by(rows).enumerate() {
            line.pad_to(column * width).dim(format!("  {number:digits$}. ")).text(moves);
        }
    }
    if let Some(outcome) = game.outcome() {
        screen
            .line()
            .strong(format!("  {outcome}"))
            .text(format!(" · {}", outcome.verdict().text()));
    }
}
