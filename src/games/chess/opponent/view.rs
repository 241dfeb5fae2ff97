//! What the computer has to say: a hint, an analysis, and no to a draw.

use crate::base::wording::thousands;
use crate::games::chess::event::Analysed;
use crate::games::chess::notation::{Number, San, Uci};
use crate::games::chess::rules::{Position, Side, noun};
use crate::games::chess::table::Table;
use crate::kernel::view::View;

/// The command for another game like this one.
pub(crate) fn rematch(table: &Table) -> String {
    let variant = if table.game.is_chess960() { " --960" } else { "" };
    let Some(computer) = table.computer else { return format!("chess start{variant}") };
    let side = if computer.side == Side::White { " --as black" } else { "" };
    format!("chess start{variant} --vs {}{side}", computer.level.number())
}

pub(crate) fn declined(view: &mut View, is_ahead: bool) {
    let why = if is_ahead { "it likes its position" } else { "there is plenty of play left" };
    view.line().strong("The computer declines the draw").text(format!(": {why}"));
    view.hint().dim("type a move · ").command("hint").dim(" · ").command("resign");
}

pub(crate) fn hint(view: &mut View, position: &Position, san: San, uci: Uci) {
    let line = view.line().text("Try ").command(san.to_string());
    if san.to_string().starts_with("O-O") {
        line.text(", which castles");
    } else if let Some((from, to)) = uci.squares()
        && let Some(piece) = position.board().piece_on(from)
    {
        line.text(format!(", the {} from {from} to {to}", noun(piece)));
    }
}

pub(crate) fn analysis(view: &mut View, position: &Position, found: &Analysed) {
    let leader = |lead: i32| if lead > 0 { Side::White } else { Side::Black };
    let line = view.line();
    if let Some(moves) = found.mate {
        line.strong(format!("{} mates in {}", leader(moves), moves.unsigned_abs()));
    } else if let Some(lead) = found.centipawns {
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

    let line = view.line().text("Best line:");
    let (mut number, mut side) = (position.number(), position.turn());
    for (index, san) in found.line.iter().enumerate() {
        if index == 0 || side == Side::White {
            line.dim(format!(" {}", Number(number, side)));
        }
        line.text(format!(" {san}"));
        (number, side) = (number.saturating_add((side == Side::Black).into()), !side);
    }
    if let Some(best) = found.line.first() {
        view.hint().command(best.to_string()).dim(" plays the first move");
    }
}
