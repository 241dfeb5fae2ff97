//! What the computer has to say: a hint, an analysis, no to a draw, and the score of a match.

use crate::base::wording::{count, thousands};
use crate::games::chess::engine::Level;
use crate::games::chess::event::{Analysed, MatchResult, Scored};
use crate::games::chess::notation::{San, Uci, numbered_sans};
use crate::games::chess::rules::{Side, noun};
use crate::games::chess::table::Table;
use crate::kernel::view::{self, Block, Column, Role, Text, View};
use crate::lang::quoted;

/// The most plies of each line that are shown when there are several.
const OF_SEVERAL: usize = 8;

pub(super) fn level(level: Level) -> String {
    format!("level {} (about {})", level.number(), level.rating())
}

pub(super) fn match_result(view: &mut View, result: &MatchResult) {
    let &MatchResult { wins, draws, losses, levels: [first, second], ref file } = result;
    view.line().add(Role::Title, "Match").text(format!(
        " · {} against {}",
        level(first),
        level(second)
    ));
    let points = |wins: usize| wins as f64 + draws as f64 / 2.0;
    let line = view.line().strong(format!("{} to {}", points(wins), points(losses)));
    line.text(format!(
        " · {}, {} and {}",
        count(wins, "win"),
        count(draws, "draw"),
        count(losses, "loss")
    ));
    if let Some(file) = file {
        view.hint().command(format!("chess games {}", quoted(file))).dim(" lists the games");
    }
}

pub(super) fn declined(view: &mut View, is_ahead: bool) {
    let why = if is_ahead { "it likes its position" } else { "there is plenty of play left" };
    view.line().strong("The computer declines the draw").text(format!(": {why}"));
    view.hint().dim("type a move · ").command("hint").dim(" · ").command("resign");
}

pub(super) fn hint(view: &mut View, table: &Table, san: San, uci: Uci) {
    let line = view.line().text("Try ").command(table.spell(san));
    if san.to_string().starts_with("O-O") {
        line.text(", which castles");
    } else if let Some((from, to)) = uci.squares()
        && let Some(piece) = table.game().position().board().piece_on(from)
    {
        line.text(format!(", the {} from {from} to {to}", noun(piece)));
    }
}

pub(super) fn analysis(view: &mut View, table: &Table, found: &Analysed) {
    let leader = |lead: i32| if lead > 0 { Side::White } else { Side::Black };
    let line = view.line();
    if let Some(moves) = found.best.mate {
        line.strong(format!("{} mates in {}", leader(moves), moves.unsigned_abs()));
    } else if let Some(lead) = found.best.centipawns {
        let verdict = match lead.unsigned_abs() {
            0..40 => "The game is about even".into(),
            40..100 => format!("{} is slightly better", leader(lead)),
            100..250 => format!("{} is better", leader(lead)),
            _ => format!("{} is winning", leader(lead)),
        };
        line.strong(verdict).text(format!(" · score {:+.2}", f64::from(lead) / 100.0));
    } else {
        line.text("The engine gave no score");
    }
    if let Some(depth) = found.depth {
        line.dim(format!(" · depth {depth}"));
    }
    if let Some(nodes) = found.nodes {
        line.dim(format!(" · {} nodes", thousands(nodes)));
    }

    let position = table.game().position();
    if found.lines.len() > 1 {
        let row = |it: &Scored| {
            let moves = numbered_sans(position, &it.line[..it.line.len().min(OF_SEVERAL)]);
            [Text::of(Role::Strong, score(it)), moves.into()]
        };
        view.add(Block::Table(view::Table::new(
            [Column::RIGHT, Column::LEFT],
            found.lines.iter().map(row),
        )));
    } else {
        view.line().text("Best line: ").text(numbered_sans(position, &found.best.line));
    }
    if let Some(&best) = found.best.line.first().filter(|_| table.game().outcome().is_none()) {
        view.hint().command(table.spell(best)).dim(" plays the first move");
    }
}

fn score(scored: &Scored) -> String {
    match (scored.mate, scored.centipawns) {
        (Some(moves), _) => format!("#{moves}"),
        (_, Some(lead)) => format!("{:+.2}", f64::from(lead) / 100.0),
        (None, None) => "?".into(),
    }
}
