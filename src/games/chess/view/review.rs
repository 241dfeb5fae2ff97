//! A review: each side's accuracy, a graph of who was ahead, and each error with the better move.

use crate::base::wording::count;
use crate::games::chess::review::{Judgement, Review, Reviewed, Summary, win_percent};
use crate::games::chess::rules::Side;
use crate::games::chess::tree::Tree;
use crate::kernel::view::{Block, Column, Graph, Narrow, Role, Table, Text, View};

pub(super) fn draw(view: &mut View, review: &Review, tree: &Tree) {
    view.line()
        .add(Role::Title, "Review")
        .text(format!(" · {}", count(review.moves.len().div_ceil(2), "move")));
    for (side, summary) in [(Side::White, &review.white), (Side::Black, &review.black)] {
        let &Summary { accuracy: Some(accuracy), inaccuracies, mistakes, blunders } = summary
        else {
            continue;
        };
        let slips =
            format!("{inaccuracies} inaccurac{}", if inaccuracies == 1 { "y" } else { "ies" });
        let line = view.line().text(format!("{side} ")).strong(format!("{accuracy:3.0}% accuracy"));
        line.text(format!(
            " · {slips} · {} · {}",
            count(mistakes, "mistake"),
            count(blunders, "blunder")
        ));
    }
    view.gap();

    let leads: Vec<i32> =
        std::iter::once(review.start).chain(review.moves.iter().map(|it| it.centipawns)).collect();
    let is_labelled = |it: &&Reviewed| {
        it.number.1 == Side::White && (it.ply <= 2 || it.number.0.is_multiple_of(5))
    };
    view.add(Block::Graph(Graph {
        leads: leads.iter().map(|&lead| win_percent(lead) / 50.0 - 1.0).collect(),
        players: ["White", "Black"],
        ticks: review
            .moves
            .iter()
            .filter(is_labelled)
            .map(|it| (it.ply, it.number.0.to_string()))
            .collect(),
    }));
    view.gap();

    if !tree.is_on_main_line() {
        view.hint()
            .prose("This is the main line. To review the one on the board, `promote` it first.");
    }
    // `goto` follows the cursor's line, and `first` puts the cursor back on the main one.
    let goto = if tree.is_on_main_line() { "goto" } else { "first; goto" };
    // A lead is held to ten pawns, so that figure stands for any greater lead, and for a mate.
    let pawns = |lead: i32| match lead {
        1000.. => "+10 or more".into(),
        ..=-1000 => "-10 or less".into(),
        _ => format!("{:+.1}", f64::from(lead) / 100.0),
    };
    let row = |it: &Reviewed| {
        let judgement = it.judgement?;
        let role = match judgement {
            Judgement::Inaccuracy => Role::Plain,
            Judgement::Mistake => Role::Warn,
            Judgement::Blunder => Role::Bad,
        };
        Some([
            Text::of(Role::Strong, format!("{} {}{}", it.number, it.san, judgement.glyph())),
            Text::of(role, judgement.name().to_lowercase()),
            Text::of(Role::Dim, format!("{} → {}", pawns(leads[it.ply - 1]), pawns(it.centipawns))),
            format!("{} was best", it.best).into(),
            Text::of(Role::Command, format!("{goto} {}", it.ply)),
        ])
    };
    let rows: Vec<_> = review.moves.iter().filter_map(row).collect();
    if rows.is_empty() {
        view.line().text("No errors were found");
        view.hint()
            .command("export FILE")
            .dim(" keeps the game, and ")
            .command("start")
            .dim(" begins another");
        return;
    }
    let optional = Column { narrow: Narrow::IsLeftOut, ..Column::LEFT };
    view.add(Block::Table(Table::new(
        [Column::LEFT, optional, optional, Column::LEFT, Column::LEFT],
        rows,
    )));
    view.gap();
    view.hint().command("history").dim(" and ").command("export").dim(" now have the better lines");
}
