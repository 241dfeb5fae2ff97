//! Draws how everyone did: the results, the review of answers, and the totals over several games.

use std::cmp::Reverse;

use crate::base::wording::{all, count, shorten, thousands};
use crate::games::quiz::event::{Results, Reviewed, Total};
use crate::games::quiz::game::Quiz;
use crate::kernel::Standing;
use crate::kernel::view::{Block, Column, Role, Style, Table, Text, View};

/// The longest name that the others are lined up with.
pub(super) const WIDEST_NAME: usize = 24;
/// How many questions the screen lists. A file has them all.
const HARDEST: usize = 50;
/// How many names the totals list. `quiz.totals` has them all.
const TOTALS: usize = 10;

pub(super) fn results(view: &mut View, Results { players, answered, questions }: &Results) {
    if questions.is_empty() {
        view.line().text("No question has been marked yet.");
        return;
    }
    let mark = |total: Total| {
        let percent = total.percent().map(|percent| format!("{percent}%")).unwrap_or_default();
        (Text::from(format!("{} of {}", total.right, total.asked)), Text::of(Role::Strong, percent))
    };
    let sum = |sum: Total, (_, total): &(String, Total)| Total {
        right: sum.right + total.right,
        asked: sum.asked + total.asked,
    };
    let line = view.line().add(Role::Title, "Results");
    if let (2.., Some(percent)) =
        (players.len(), players.iter().fold(Total::default(), sum).percent())
    {
        line.dim(" · ").text(format!("{percent}% right in all"));
    }
    view.gap();
    let rows = players.iter().zip(answered).map(|((name, total), &answered)| {
        let (mark, percent) = mark(*total);
        let is_absent = answered == 0 && total.asked > 0;
        [name.into(), mark, if is_absent { Text::of(Role::Dim, "no answers") } else { percent }]
    });
    let columns = [Column::LEFT.most(WIDEST_NAME), Column::RIGHT.gap(3), Column::RIGHT];
    view.add(Block::Table(Table { is_detail: true, ..Table::new(columns, rows) }));
    view.gap();
    view.line().add(Role::Title, "Hardest first");
    view.gap();
    let rows = questions.iter().take(HARDEST).map(|question| {
        let (mark, percent) = mark(question.total());
        [mark, percent, shorten(&question.text.replace('\n', " "), 120).into()]
    });
    let columns = [Column::RIGHT, Column::RIGHT, Column::LEFT];
    view.add(Block::Table(Table { is_detail: true, ..Table::new(columns, rows) }));
    if let Some(more @ 1..) = questions.len().checked_sub(HARDEST) {
        view.paragraph(Style::Detail)
            .prose(&format!("and {more} more in `quiz results FILE.xlsx`"));
    }
}

pub(super) fn review(view: &mut View, quiz: &Quiz, answers: &[Reviewed], wrong_only: bool) {
    if answers.is_empty() {
        let nothing = if wrong_only { "missed" } else { "answered" };
        view.line().text(format!("No question has been {nothing}."));
        return;
    }
    let questions: Vec<&[Reviewed]> =
        answers.chunk_by(|one, other| one.turn == other.turn).collect();
    for answers in &questions {
        reviewed(view, answers, quiz.is_solo());
        view.gap();
    }
    let right = answers.iter().filter(|answer| answer.right).count();
    view.line().text(if wrong_only {
        format!("{} missed.", count(questions.len(), "question"))
    } else {
        format!("{right} of {} right.", answers.len())
    });
}

/// One question, with a line for each different answer that it got.
fn reviewed(view: &mut View, answers: &[Reviewed], is_solo: bool) {
    let Some(first) = answers.first() else { return };
    let is_right = answers.iter().all(|answer| answer.right);
    let (role, mark) = if is_right { (Role::Good, "✓ ") } else { (Role::Bad, "✗ ") };
    view.paragraph(Style::Item).add(role, mark).strong(&first.question);
    let mut sorted: Vec<&Reviewed> = answers.iter().collect();
    sorted.sort_by_key(|answer| (!answer.right, answer.chose.is_none(), &answer.chose));
    let groups: Vec<_> =
        sorted.chunk_by(|a, b| (a.right, &a.chose) == (b.right, &b.chose)).collect();
    for (number, group) in (1..).zip(&groups) {
        let who = if is_solo { "You".into() } else { all(group.iter().map(|it| &it.player)) };
        let line = view.paragraph(Style::Detail);
        if group[0].right && !is_right {
            line.add(Role::Good, "✓ ");
        }
        line.text(match &group[0].chose {
            Some(chose) => format!("{who} chose {chose}"),
            None => format!("{who} gave no answer"),
        });
        if !is_right && number == groups.len() {
            line.dim(" · ").text("the answer is ").strong(&first.correct);
        }
    }
    if let Some(explanation) = &first.explanation {
        view.paragraph(Style::Detail).text(explanation);
    }
}

/// The running totals, once `again` has made a series of games.
pub(super) fn totals(view: &mut View, quiz: &Quiz) {
    let is_practice = quiz.lesson().is_some_and(|lesson| lesson.plan.is_practice());
    if quiz.series.earlier_games == 0 || is_practice || quiz.players().len() == 0 {
        return;
    }
    let mut totals: Vec<(&str, u64)> = quiz.totals().collect();
    totals.sort_by_key(|&(_, total)| Reverse(total));
    let amount = |total| match quiz.contest() {
        Some(contest) => contest.setup.ladder.money(total),
        None => thousands(total),
    };
    view.gap();
    let games = quiz.series.earlier_games as usize + 1;
    view.line().add(Role::Title, format!("After {}", count(games, "game")));
    view.gap();
    let row = |&(name, total)| {
        [Text::from(if quiz.is_solo() { "You" } else { name }), amount(total).into()]
    };
    let rows = Table::new(
        [Column::LEFT.most(WIDEST_NAME), Column::RIGHT.gap(3)],
        totals.iter().take(TOTALS).map(row),
    );
    view.add(Block::Table(Table { is_detail: true, ..rows }));
}
