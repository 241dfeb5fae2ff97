//! Lays out a graph as bars that rise or fall from a middle line.

use super::page::{MARGIN, Page};
use crate::kernel::view::{Graph, Role};

/// The rows on each side of the middle line. A bar grows by half a row at a time.
const ROWS: i32 = 3;
/// The most columns that one point takes.
const WIDEST_BAR: usize = 3;

pub(super) fn graph(page: &mut Page, graph: &Graph) {
    let left = MARGIN + graph.players.iter().map(|name| name.len()).max().unwrap_or(0) + 1;
    let (points, room) = (graph.leads.len(), page.look.width.saturating_sub(left + 1).max(1));
    let stretch = (room / points.max(1)).clamp(1, WIDEST_BAR);
    let columns = room.min(points * stretch);
    let height =
        |column: usize| (graph.leads[column * points / columns] * f64::from(2 * ROWS)).round();
    let heights: Vec<i32> = (0..columns).map(|column| height(column) as i32).collect();

    for row in (-ROWS..=ROWS).rev() {
        let glyph = |height: &i32| match height * row.signum() - 2 * row.abs() {
            _ if row == 0 => '─',
            0.. => '█',
            -1 if row > 0 => '▄',
            -1 => '▀',
            _ => ' ',
        };
        let mut line = page.line_at(MARGIN);
        if row.abs() == ROWS {
            line.add(Role::Dim, graph.players[usize::from(row < 0)]);
        }
        let role = if row > 0 { Role::Plain } else { Role::Dim };
        page.rigid(line.pad_to(left).add(role, &heights.iter().map(glyph).collect::<String>()));
    }
    let mut line = page.line_at(0);
    for (point, label) in &graph.ticks {
        let column = left + point * columns / points.max(1);
        if column > line.width() + 1 && column + label.len() <= page.look.width {
            line.pad_to(column).add(Role::Dim, label);
        }
    }
    page.rigid(&line);
}
