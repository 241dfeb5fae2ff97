//! Lays out how a contest stands: the time left, how far it has got, and who leads.

use std::time::Duration;

use super::page::{MARGIN, Page};
use super::table::table;
use crate::base::wording::thousands;
use crate::kernel::view::{Column, Rank, Role, Table, Text};

pub(super) fn countdown(page: &mut Page, left: Duration) {
    let seconds = left.as_millis().div_ceil(1000);
    page.fold(page.line_at(MARGIN).add(Role::Warn, &format!("{seconds} s left")), MARGIN);
}

pub(super) fn progress(page: &mut Page, done: usize, total: usize, label: &str) {
    page.fold(page.line_at(MARGIN).add(Role::Dim, &format!("{done} of {total} {label}")), MARGIN);
}

pub(super) fn ranks(page: &mut Page, ranks: &[Rank]) {
    let points = |points: i64, plus| {
        format!("{}{}", if points < 0 { "-" } else { plus }, thousands(points.unsigned_abs()))
    };
    let rows = ranks.iter().map(|rank| {
        let role = if rank.is_viewer { Role::Strong } else { Role::Plain };
        let gain = if rank.gain == 0 { String::new() } else { points(rank.gain, "+") };
        [
            Text::of(Role::Dim, format!("{}.", rank.place)),
            Text::of(role, &rank.name),
            Text::of(role, points(rank.score, "")),
            Text::of(Role::Good, gain),
        ]
    });
    let columns = [Column::RIGHT, Column::LEFT.gap(1), Column::RIGHT, Column::RIGHT];
    table(page, &Table { is_detail: true, ..Table::new(columns, rows) });
}
