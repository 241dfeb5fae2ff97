//! Draws the quiz's lists: the ladder, the scoreboard and the packs.

use super::marks::WIDEST_NAME;
use crate::base::wording::{all, count, shorten};
use crate::games::quiz::contest::{Contest, Mode, Stage, Turn};
use crate::games::quiz::event::{Listing, Score};
use crate::games::quiz::ladder::Ladder;
use crate::games::quiz::library;
use crate::kernel::view::{Block, Column, Role, Table, Text, View};

pub(super) fn ladder(view: &mut View, contest: Option<&Contest>) {
    let default = Ladder::default();
    let ladder = contest.map_or(&default, |contest| &contest.setup.ladder);

    let has_safe_steps = contest.is_none_or(|contest| contest.setup.mode != Mode::Teams);
    let places = contest.map(places).unwrap_or_default();
    let playing_for = contest
        .filter(|contest| contest.stage() == Stage::Asking)
        .map(|contest| contest.current().level);
    let row = |step: usize| {
        let is_safe = has_safe_steps && ladder.is_safe(step);
        let role = if is_safe { Role::Strong } else { Role::Plain };
        let here: Vec<_> =
            places.iter().filter(|(won, _)| *won == step).map(|(_, name)| name).collect();
        let is_played = playing_for == Some(step);
        [
            Text::of(Role::Title, if is_played { "▸" } else { " " }),
            Text::of(role, step.to_string()),
            Text::of(role, ladder.money(ladder.prize(step))),
            if is_safe { "safe" } else { "" }.into(),
            match &here[..] {
                [] => if is_played { "this question" } else { "" }.into(),
                _ => Text::of(Role::Good, format!("◂ {}", all(here))),
            },
        ]
    };
    let columns = [
        Column::LEFT,
        Column::RIGHT.gap(0).least(3),
        Column::RIGHT,
        Column::LEFT.least(4),
        Column::LEFT,
    ];
    view.add(Block::Table(Table::new(columns, (1..=ladder.steps()).rev().map(row))));
}

pub(super) fn scoreboard(view: &mut View, contest: &Contest) {
    if contest.setup.mode == Mode::Solo {
        return;
    }
    let (ranking, ladder) = (contest.ranking(), &contest.setup.ladder);
    let best = ranking.first().map_or(0, |score| score.winnings);
    view.line().add(Role::Title, "Final scores");
    view.gap();
    let row = |score: &Score| {
        let rank = 1 + ranking.iter().filter(|other| other.winnings > score.winnings).count();
        let role = if rank == 1 { Role::Strong } else { Role::Plain };
        [
            rank.to_string().into(),
            Text::of(role, &score.player),
            Text::of(role, ladder.money(score.winnings)),
            Text::of(Role::Dim, format!("{} right", score.right)),
        ]
    };
    let columns = [
        Column::RIGHT.least(3),
        Column::LEFT.most(WIDEST_NAME),
        Column::RIGHT.gap(3),
        Column::LEFT.gap(3),
    ];
    view.add(Block::Table(Table::new(columns, ranking.iter().map(row))));
    let winners: Vec<_> =
        ranking.iter().filter(|score| score.winnings == best).map(|score| &score.player).collect();
    if ranking.len() > 1 {
        let verb = if winners.len() == 1 { "wins!" } else { "tie." };
        view.gap();
        view.line().add(Role::Good, format!("{} {verb}", all(winners)));
    }
}

pub(super) fn packs(view: &mut View, packs: &[Listing]) {
    let mut rows = Vec::new();
    for pack in packs {
        let size = pack.questions.map(|questions| count(questions, "question"));
        let mut about = Text::from(size.as_deref().unwrap_or("new questions each game"));
        about.dim(if pack.name == library::DEFAULT { " · the default" } else { "" });
        rows.push([Text::of(Role::Command, &pack.name), about]);
        if !pack.categories.is_empty() {
            let categories = pack.categories.iter().map(|category| shorten(category, 40));
            rows.push([Text::new(), Text::of(Role::Dim, all(categories))]);
        }
    }
    view.add(Block::Table(Table::new([Column::LEFT.most(WIDEST_NAME), Column::LEFT], rows)));
}

/// The highest step won by each contestant who has begun, and what to call them.
fn places(contest: &Contest) -> Vec<(usize, &str)> {
    let place = |turn: &Turn| {
        let name = if contest.setup.mode == Mode::Solo { "you" } else { contest.name(turn) };
        (contest.steps_won(turn), name)
    };
    (0..contest.setup.names.len()).filter_map(|index| contest.latest(index)).map(place).collect()
}
