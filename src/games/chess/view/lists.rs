//! Lists: the legal moves, the variations of a line, and the games of a file.

use cozy_chess::Piece;

use crate::base::wording::{count, shorten, thousands};
use crate::games::chess::notation::numbered_sans;
use crate::games::chess::pgn::Entry;
use crate::games::chess::rules::{Occupant, noun};
use crate::games::chess::table;
use crate::games::chess::tree::Variation;
use crate::kernel::view::{Block, Column, Narrow, Role, Table, Text, View};
use crate::lang::quoted;

/// The most characters of a name that a list of games shows.
const NAME_WIDTH: usize = 20;

/// The legal moves, a line for each kind of piece, or those of the piece on one square.
pub(super) fn legal(view: &mut View, table: &table::Table, square: Option<&str>, moves: &[String]) {
    let game = table.game();
    let (board, turn) = (game.position().board(), game.position().turn());
    let line = view.line();
    if let Some(outcome) = game.outcome() {
        line.prose(&format!("{outcome}, so there are no moves · `chess start` plays again"));
    } else if let Some(square) = square.and_then(|name| name.parse().ok()) {
        match Occupant::on(board, square) {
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
            let own: Vec<&str> = moves
                .iter()
                .map(String::as_str)
                .filter(|san| mover(&table.letters.read(san.as_bytes())) == piece)
                .collect();
            (!own.is_empty())
                .then(|| [Text::of(Role::Dim, noun(piece)), Text::of(Role::Command, own.join(" "))])
        };
        let rows = Piece::ALL.into_iter().filter_map(row);
        view.add(Block::Table(Table::new([Column::LEFT.least(6), Column::LEFT], rows)));
    }
}

/// The kind of piece that makes a move written in SAN.
fn mover(san: &[u8]) -> Piece {
    match san.first().copied().map(char::from) {
        Some('O') => Piece::King,
        Some(letter @ 'A'..='Z') => letter.to_ascii_lowercase().try_into().unwrap_or(Piece::Pawn),
        _ => Piece::Pawn,
    }
}

pub(super) fn variations(view: &mut View, variations: &[Variation]) {
    if variations.is_empty() {
        view.line().text("This line has no variations");
        view.hint().command("prev").dim(" and another move starts one");
        return;
    }
    let row = |(number, it): (usize, &Variation)| {
        let mut moves = Text::from(numbered_sans(&it.from, &it.moves));
        moves.dim(if it.plies > it.moves.len() { " ..." } else { "" }).dim(if it.main {
            " · the main line"
        } else {
            ""
        });
        [Text::of(Role::Command, number.to_string()), moves]
    };
    view.line().strong(count(variations.len(), "variation"));
    view.add(Block::Table(Table::new(
        [Column::RIGHT, Column::LEFT],
        (1..).zip(variations).map(row),
    )));
    let line = view.hint().command("variation 1").dim(" goes into one · ");
    line.command("promote").dim(" makes the line that you are on the main one");
}

pub(super) fn games(view: &mut View, file: &str, games: &[Entry], unlisted: usize) {
    let Some(first) = games.first() else {
        view.line().text(format!("No game of {file} has that player"));
        return;
    };
    view.line()
        .add(Role::Title, file)
        .text(format!(" · {}", count(games.len() + unlisted, "game")));
    let row = |entry: &Entry| {
        let name = |tag: &Option<String>| shorten(tag.as_deref().unwrap_or("?"), NAME_WIDTH);
        let length = entry.plies.map(|plies| Text::of(Role::Dim, count(plies.div_ceil(2), "move")));
        [
            Text::of(Role::Command, entry.game.to_string()),
            name(&entry.white).into(),
            name(&entry.black).into(),
            Text::of(Role::Strong, entry.result.text()),
            length.unwrap_or(Text::of(Role::Warn, "unreadable")),
            Text::of(
                Role::Dim,
                shorten(entry.date.as_deref().unwrap_or("").trim_end_matches(['?', '.']), 10),
            ),
        ]
    };
    let optional = |column| Column { narrow: Narrow::IsLeftOut, ..column };
    let columns = [
        Column::RIGHT,
        Column::LEFT,
        Column::LEFT,
        Column::LEFT,
        optional(Column::RIGHT),
        optional(Column::LEFT),
    ];
    view.add(Block::Table(Table::new(columns, games.iter().map(row))));
    if unlisted > 0 {
        view.line().prose(&format!(
            "and {} more · `--player NAME` narrows the list",
            thousands(unlisted as u64)
        ));
    }
    view.hint()
        .command(format!("chess import {} --game {}", quoted(file), first.game))
        .dim(" opens one");
}
