//! Chess's screens: what has just happened, the board, and what to type next.

mod advice;
mod board;
mod footing;
mod heading;
mod lists;
mod review;
mod score;

use super::event::Event;
use super::rules::Side;
use super::table::Table;
use crate::base::wording::{shorten, thousands};
use crate::kernel::view::{Style, View};
use crate::kernel::{Situation, Viewer};
use crate::lang::quoted;

pub(super) fn draw(situation: &Situation<Table>, events: &[Event]) -> View {
    let mut view = View::new();
    match (events.last(), situation.game) {
        (Some(Event::Games { file, games, unlisted }), _) => {
            lists::games(&mut view, file, games, *unlisted)
        }
        (Some(Event::MatchPlayed(result)), _) => advice::match_result(&mut view, result),
        (_, None) => {}
        (Some(event), Some(table)) if report(&mut view, table, event) => {}
        (_, Some(table)) => {
            // A player with a screen of their own sees the board from their own side.
            let bottom = match situation.viewer {
                Viewer::Player(player) => [Side::White, Side::Black][player.0],
                Viewer::Everyone | Viewer::Shared(_) => table.bottom,
            };
            heading::draw(&mut view, table, events);
            view.gap();
            board::draw(&mut view, &Table { bottom, ..table.clone() }, situation.now);
            view.gap();
            footing::draw(&mut view, table, situation.library, events);
        }
    }
    view
}

/// Shows an event that needs no board, and says whether it was one.
fn report(view: &mut View, table: &Table, event: &Event) -> bool {
    match event {
        // FEN and PGN stand at the margin and unfolded, to be copied or piped as they are.
        Event::Fen { fen } => {
            view.paragraph(Style::Verbatim).text(fen.to_string());
        }
        Event::Exported { file: None, pgn, .. } => {
            view.paragraph(Style::Verbatim).text(pgn.strip_suffix('\n').unwrap_or(pgn));
        }
        Event::Exported { file: Some(file), replaced: true, .. } => {
            let line = view.line().text(format!("Wrote {file}, in place of what it held · "));
            line.command("--append").text(" adds a game to a file");
        }
        Event::Exported { file: Some(file), .. } => {
            let line = view.line().text(format!("Wrote {file} · "));
            line.command(format!("chess import {}", quoted(file))).text(" reads it back");
        }
        Event::Appended { file } => {
            let line = view.line().text(format!("Added the game to {file} · "));
            line.command(format!("chess games {}", quoted(file))).text(" lists them");
        }
        Event::Counted { depth, nodes } => {
            view.line().text(format!("Perft {depth}: ")).strong(thousands(*nodes));
        }
        Event::Tagged { name, value } if value.is_empty() => {
            view.line().text(format!("Removed the tag {name}"));
        }
        Event::Tagged { name, value } => {
            view.line().text(format!("{name}: ")).strong(shorten(value, 200));
        }
        Event::PuzzleHinted { piece, square } => {
            view.line().text("Move the ").strong(format!("{piece} on {square}"));
        }
        Event::Listed { square, moves } => lists::legal(view, table, square.as_deref(), moves),
        Event::Variations { variations } => lists::variations(view, variations),
        Event::History { .. } => score::history(view, &table.tree),
        Event::Reviewed(found) => review::draw(view, found, &table.tree),
        &Event::Hinted { san, uci } => advice::hint(view, table, san, uci),
        Event::Analysed(found) => advice::analysis(view, table, found),
        &Event::DrawDeclined { ahead } => advice::declined(view, ahead),
        _ => return false,
    }
    true
}
