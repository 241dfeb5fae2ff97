//! What stands below the board: the opening, any comment, how things stand, and what to type next.

use cozy_chess::BitBoard;

use super::score;
use crate::base::wording::shorten;
use crate::games::chess::event::Event;
use crate::games::chess::library::Library;
use crate::games::chess::notation::{self, Number, San};
use crate::games::chess::puzzle::{Attempt, Stage};
use crate::games::chess::rules::{Match, Outcome, legal_moves};
use crate::games::chess::table::Table;
use crate::kernel::view::{Role, View};
use crate::lang::quoted;

/// The most characters of a name or of some themes, and of a comment. `history` has the whole.
const NAME_WIDTH: usize = 120;
const COMMENT_WIDTH: usize = 1000;

pub(super) fn draw(view: &mut View, table: &Table, library: &Library, events: &[Event]) {
    if let Some(opening) = library.openings.name(table.game()).filter(|_| table.attempt.is_none()) {
        view.line().dim(shorten(&format!("{} {}", opening.eco, opening.name), NAME_WIDTH));
    }
    if let Some(notes) = table.tree.notes() {
        let comment = score::readable(&notes.comment);
        if !comment.is_empty() {
            view.line().text(format!("{{{}}}", shorten(&comment, COMMENT_WIDTH)));
        }
    }
    let ended = events.iter().find(|event| matches!(event, Event::PuzzleEnded { .. }));
    match (&table.attempt, ended) {
        (Some(attempt), Some(&Event::PuzzleEnded { streak, shown, .. })) => {
            puzzle_ended(view, attempt, streak, shown)
        }
        _ if table.open_puzzle().is_some() && table.tree.is_live() => {
            puzzle_open(view, table, library.training.streak, events)
        }
        _ => {
            standing(view, table);
            next_steps(view, table, events);
        }
    }
}

fn offer(view: &mut View, lead: &str, verbs: &[&str]) {
    let line = view.hint().dim(lead);
    for (index, verb) in verbs.iter().enumerate() {
        line.dim(if index == 0 && lead.is_empty() { "" } else { " · " }).command(verb);
    }
}

fn puzzle_open(view: &mut View, table: &Table, streak: u32, events: &[Event]) {
    let line = view.line();
    match events {
        [.., Event::PuzzleMissed { san }] => {
            line.add(Role::Bad, format!("✗ {san} is not it")).text(" · try again")
        }
        [Event::Moved(_), ..] => line.add(Role::Good, "✓ Right").text(" · keep going"),
        _ => line.strong(format!("Find the best move for {}", table.game().position().turn())),
    };
    if streak > 0 {
        line.dim(format!(" · streak {streak}"));
    }
    offer(view, "type a move", &["hint", "solution", "puzzle"]);
}

fn puzzle_ended(view: &mut View, attempt: &Attempt, streak: u32, was_shown: bool) {
    let line = view.line();
    match attempt.stage {
        Stage::Solved => line.add(Role::Good, "✓ Solved").text(format!(" · streak {streak}")),
        _ if was_shown => line.strong("That is the solution"),
        _ => line.strong("That is it, though not at the first try"),
    };
    if !attempt.puzzle.row.themes.is_empty() {
        line.dim(format!(" · {}", shorten(&attempt.puzzle.row.themes, NAME_WIDTH)));
    }
    view.hint().command("puzzle").dim(" sets the next · ").command("prev").dim(" steps back");
}

/// Whose turn it is or how the game ended, and where in the game the cursor is.
fn standing(view: &mut View, table: &Table) {
    let (tree, game, line) = (&table.tree, table.game(), view.line());
    if let Some(outcome) = game.outcome() {
        let role =
            if matches!(outcome, Outcome::Checkmate { .. }) { Role::Good } else { Role::Strong };
        line.add(role, outcome.to_string()).text(format!(" · {}", outcome.verdict().text()));
    } else {
        line.strong(format!("{} to move", game.position().turn()));
        if game.position().is_check() {
            line.text(" · ").add(Role::Bad, "check");
        }
    }
    if let Some(claim) = game.claim().filter(|_| tree.ahead().is_empty()) {
        line.text(" · ").command("draw").text(format!(" claims a draw by {claim}"));
    }
    if !tree.is_live() {
        let place = if tree.is_on_main_line() { "" } else { " in a variation" };
        line.dim(format!(" · ply {} of {}{place}", game.length(), tree.line_length()));
    }
    let position = game.position();
    for (index, branch) in tree.ahead().iter().enumerate() {
        match index {
            0 => line.dim(format!(" · next {} ", Number(position.number(), position.turn()))),
            _ => line.dim(" or "),
        };
        line.command(table.spell(San::of(position.board(), branch.mv)))
            .text(score::signs(branch.notes()));
    }
}

fn next_steps(view: &mut View, table: &Table, events: &[Event]) {
    let (tree, game) = (&table.tree, table.game());
    if !tree.is_on_main_line() {
        if table.is_astray() && (table.computer.is_some() || table.clock.is_some()) {
            view.line()
                .add(Role::Warn, "The game itself is waiting")
                .text(" · ")
                .command("main")
                .text(" returns to it");
        }
        return offer(
            view,
            "type a move",
            &["prev", "next", "main", "analyse", "variations", "promote"],
        );
    } else if !tree.is_live() {
        return offer(view, "", &["prev", "next", "first", "last", "analyse", "history"]);
    }
    let line = view.hint();
    let has_moves = game.length() > 0;
    let verbs: &[&str] = if let Some(example) = example(game) {
        line.dim("type a move, such as ").command(table.spell(example));
        match table.computer {
            Some(_) if game.length() > 1 => &["hint", "undo", "draw", "resign"],
            Some(_) => &["hint", "moves", "help chess"],
            None if has_moves => &["moves", "undo", "draw", "resign"],
            None => &["moves", "flip", "help chess"],
        }
    } else {
        line.command(if table.attempt.is_some() { "chess puzzle" } else { "rematch" })
            .dim(" plays again");
        if has_moves { &["review", "prev", "history", "export"] } else { &[] }
    };
    for verb in verbs {
        line.dim(" · ").command(verb);
    }
    match events {
        [_, Event::Imported { file, game: number, has_next }, ..] => {
            if tree.is_annotated() {
                view.hint().command("history").dim(" shows the game with its notes");
            }
            if *has_next {
                let next = format!("chess import {} --game {}", quoted(file), number + 1);
                view.hint().command(next).dim(" is the next game");
            }
            if table.is_newcomer {
                view.hint().command("recall").dim(" brings back the game that this replaced");
            }
        }
        [Event::Started { .. }, ..] if table.computer.is_none() && game.outcome().is_none() => {
            view.hint()
                .command("chess start --vs 3")
                .dim(" plays the computer, at a level from 1 to 8");
        }
        _ => {}
    }
}

/// A legal move that shows how moves are typed: a familiar one, if one can be played.
fn example(game: &Match) -> Option<San> {
    game.ensure_playing().ok()?;
    let board = game.position().board();
    let moves = legal_moves(board, BitBoard::FULL);
    let familiar = ["Nf3", "Nf6", "Nc3", "Nc6", "e4", "e5"]
        .into_iter()
        .find_map(|text| notation::read_move(board, text).ok());
    Some(San::of(board, Some(familiar.or(moves.last().copied())?)))
}
