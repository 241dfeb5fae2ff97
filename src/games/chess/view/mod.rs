//! Chess's screens: what has just happened, the board, and what to type next.

mod board;
mod lists;

use cozy_chess::BitBoard;

use super::event::Event;
use super::notation::{self, Number, San, Word, numbered};
use super::opponent::{self, Computer};
use super::rules::{Match, Outcome, Position, legal_moves};
use super::table::Table;
use crate::base::wording::{count, shorten, thousands};
use crate::kernel::view::{Role, Style, View};
use crate::lang::quoted;

/// The most plies that a heading names.
const NAMED: usize = 12;
/// The most characters of a tag that a heading shows.
const TAG_WIDTH: usize = 60;

pub(super) fn draw(table: &Table, events: &[Event]) -> View {
    let mut view = View::new();
    match events.last() {
        // FEN and PGN stand at the margin and unfolded, to be copied or piped as they are.
        Some(Event::Fen { fen }) => {
            view.paragraph(Style::Verbatim).text(fen.to_string());
        }
        Some(Event::Exported { file: None, pgn }) => {
            view.paragraph(Style::Verbatim).text(pgn.strip_suffix('\n').unwrap_or(pgn));
        }
        Some(Event::Exported { file: Some(file), .. }) => {
            let line = view.line().text(format!("Wrote {file} · "));
            line.command(format!("chess import {}", quoted(file))).text(" reads it back");
        }
        Some(Event::Counted { depth, nodes }) => {
            view.line().text(format!("Perft {depth}: ")).strong(thousands(*nodes));
        }
        Some(Event::Listed { square, moves }) => {
            lists::legal(&mut view, &table.game, square.as_deref(), moves);
        }
        Some(Event::History { .. }) => lists::history(&mut view, &table.game),
        Some(&Event::Hinted { san, uci }) => {
            opponent::view::hint(&mut view, table.game.position(), san, uci);
        }
        Some(Event::Analysed(found)) => {
            opponent::view::analysis(&mut view, table.game.position(), found);
        }
        Some(&Event::DrawDeclined { ahead }) => opponent::view::declined(&mut view, ahead),
        _ => {
            heading(&mut view, table, events);
            view.gap();
            board::draw(&mut view, table);
            view.gap();
            standing(&mut view, &table.game);
            next_steps(&mut view, table, events);
        }
    }
    view
}

/// What the command did, or failing that the last move.
fn heading(view: &mut View, table: &Table, events: &[Event]) {
    let game = &table.game;

    let played = events.iter().filter(|event| matches!(event, Event::Moved(_))).count();
    if let Some(Event::Imported { file, game: number, .. }) = imported(events) {
        let length = count(game.length().div_ceil(2), "move");
        view.line()
            .add(Role::Title, format!("Game {number} of {file}"))
            .text(format!(" · {length}"));
        introduce(view, table);
    }
    let is_new = events.iter().any(|event| matches!(event, Event::ComputerJoined(_)));
    if is_new {
        title(view, table);
    } else if let Some(Event::ComputerLeft) = events.last() {
        view.line().text("The computer is not playing: both sides are yours");
    }
    match events.last() {
        Some(Event::Undone(moved)) => {
            let line = view.line().text("Took back ");
            line.strong(format!("{} {}", Number(moved.number, moved.side), moved.san));
            if let [.., Event::Undone(reply), _] = events {
                line.text(" and the reply ").strong(reply.san.to_string());
            }
        }
        Some(Event::Resumed) => {
            view.line().text("The game goes on");
        }
        _ if played > 0 => {
            let named: Vec<String> = numbered(game.last_plies(played.min(NAMED))).collect();
            let more = if played > NAMED { "... " } else { "" };
            view.line().dim(more).strong(named.join(" "));
        }
        _ if let Some(last) = numbered(game.last_plies(1)).next() => {
            view.line().text("Last move: ").strong(last);
        }
        _ if is_new => {}
        _ => title(view, table),
    }
}

fn title(view: &mut View, table: &Table) {
    let name = if table.game.is_chess960() { "Chess960" } else { "Chess" };
    let line = view.line().add(Role::Title, name);
    if let Some(number) = scharnagl_number(&table.game) {
        line.text(format!(" · position {number}"));
    }
    if let Some(Computer { side, level }) = table.computer {
        line.text(format!(" · you are {}, against level {}", !side, level.number()));
    }
}

fn imported(events: &[Event]) -> Option<&Event> {
    events.iter().find(|event| matches!(event, Event::Imported { .. }))
}

/// The number by which `--960` would start this game again.
fn scharnagl_number(game: &Match) -> Option<u32> {
    let numbers = 0..if game.is_chess960() { Position::CHESS960 } else { 0 };
    numbers.into_iter().find(|&number| Position::chess960(number) == *game.start())
}

/// The players and the occasion, as far as the tags know them.
fn introduce(view: &mut View, table: &Table) {
    let tag = |name| table.tags.known(name).map(|value| shorten(value, TAG_WIDTH));
    let players = tag("White").zip(tag("Black")).map(|(white, black)| format!("{white} v {black}"));
    let date = tag("Date").map(|date| date.trim_end_matches(['?', '.']).to_owned());
    let known: Vec<String> = [players, tag("Event"), date].into_iter().flatten().collect();
    if !known.is_empty() {
        view.line().text(known.join(" · "));
    }
}

/// Whose turn it is, or how the game ended.
fn standing(view: &mut View, game: &Match) {
    let line = view.line();
    if let Some(outcome) = game.outcome() {
        let role =
            if matches!(outcome, Outcome::Checkmate { .. }) { Role::Good } else { Role::Strong };
        line.add(role, outcome.to_string()).text(format!(" · {}", outcome.verdict().text()));
        return;
    }
    line.strong(format!("{} to move", game.position().turn()));
    if game.position().is_check() {
        line.text(" · ").add(Role::Bad, "check");
    }
    if let Some(claim) = game.claim() {
        line.text(" · ").command("draw").text(format!(" claims a draw by {claim}"));
    }
}

fn next_steps(view: &mut View, table: &Table, events: &[Event]) {
    let game = &table.game;
    let line = view.hint();
    let has_moves = game.length() > 0;
    let verbs: &[&str] = if let Some(example) = example(game) {
        line.dim("type a move, such as ").command(example.to_string());
        match table.computer {
            Some(_) if game.length() > 1 => &["hint", "undo", "draw", "resign"],
            Some(_) => &["hint", "moves", "help chess"],
            None if has_moves => &["moves", "undo", "draw", "resign"],
            None => &["moves", "flip", "help chess"],
        }
    } else {
        line.command(opponent::view::rematch(table)).dim(" plays again");
        if has_moves { &["undo", "history", "export"] } else { &[] }
    };
    for verb in verbs {
        line.dim(" · ").command(verb);
    }
    let is_first_screen =
        matches!(events.first(), Some(Event::Started { .. })) && imported(events).is_none();
    if is_first_screen && table.computer.is_none() && game.outcome().is_none() {
        view.hint()
            .command("chess start --vs 3")
            .dim(" plays the computer, at a level from 1 to 8");
    }
    if let Some(Event::Imported { file, game: number, has_next: true }) = imported(events) {
        let next = format!("chess import {} --game {}", quoted(file), number + 1);
        view.hint().command(next).dim(" is the next game");
    }
}

/// A legal move that shows how moves are typed: a familiar one, if one can be played.
fn example(game: &Match) -> Option<San> {
    game.ensure_playing().ok()?;
    let board = game.position().board();
    let familiar = ["Nf3", "Nf6", "Nc3", "Nc6", "e4", "e5"].into_iter().find_map(|text| {
        let Word::Move(written) = notation::word(text.as_bytes())? else { return None };
        notation::resolve(board, written).ok()
    });
    let mv = familiar.or_else(|| legal_moves(board, BitBoard::FULL).pop())?;
    Some(San::of(board, Some(mv)))
}
