//! The lists of moves: those that can be played, and those that have been.

use cozy_chess::Piece;

use crate::base::wording::count;
use crate::games::chess::notation::San;
use crate::games::chess::rules::{Man, Match, Side, noun};
use crate::kernel::view::{Block, Column, Role, Table, Text, View};

/// The columns that one side's move takes in the history: `Qh4xe1+` and a space.
const MOVE_WIDTH: usize = 8;

/// The legal moves, a line for each kind of piece, or those of the piece on one square.
pub(super) fn legal(view: &mut View, game: &Match, square: Option<&str>, moves: &[String]) {
    let (board, turn) = (game.position().board(), game.position().turn());
    let line = view.line();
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
        let row = |piece| {
            let own: Vec<&str> =
                moves.iter().map(String::as_str).filter(|san| mover(san) == piece).collect();
            (!own.is_empty())
                .then(|| [Text::of(Role::Dim, noun(piece)), Text::of(Role::Command, own.join(" "))])
        };
        let rows = Piece::ALL.into_iter().filter_map(row);
        view.add(Block::Table(Table::new([Column::LEFT.least(6), Column::LEFT], rows)));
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

/// The moves so far as a score sheet.
pub(super) fn history(view: &mut View, game: &Match) {
    let digits = game.position().number().to_string().len();
    let plies = game.plies();
    let turns = plies.chunk_by(|_, next| next.before.turn() == Side::Black);
    let entries: Vec<Text> = turns
        .map(|turn| {
            let by =
                |side| turn.iter().copied().find(|ply| ply.before.turn() == side).map(San::from);
            let white = by(Side::White).map_or("...".into(), |san| san.to_string());
            let black = by(Side::Black).map_or(String::new(), |san| san.to_string());
            let number = format!("{:digits$}. ", turn[0].before.number());
            Text::new().dim(number).text(format!("{white:MOVE_WIDTH$}{black}")).take()
        })
        .collect();
    if entries.is_empty() {
        view.line().text("No moves have been played");
    }
    view.add(Block::List(digits + 2 + 2 * MOVE_WIDTH, entries));
    if let Some(outcome) = game.outcome() {
        view.line().strong(format!("{outcome}")).text(format!(" · {}", outcome.verdict().text()));
    }
}
