//! Lays out what stands in columns: tables, commands with their meanings, and long lists.

use super::line::width_of;
use super::page::{MARGIN, Page};
use crate::kernel::view::{Align, Grid, Narrow, Role, Table, Text};

/// The widest column of commands. A longer command puts its meaning on the next line.
const TERM_COLUMN: usize = 28;
/// A list this short stays in one column.
const SHORT_LIST: usize = 10;

pub(super) fn table(page: &mut Page, table: &Table) {
    let is_narrow = page.look.is_narrow();
    let indent = if table.is_detail { 2 * MARGIN } else { MARGIN };
    let widest = |index| table.rows.iter().filter_map(|row| row.get(index)).map(width_of).max();
    let widths = table.columns.iter().enumerate().map(|(index, column)| {
        let least = if is_narrow && column.align == Align::Right { 0 } else { column.least };
        widest(index).unwrap_or(0).min(column.most).max(least)
    });
    let widths: Vec<usize> = widths.collect();
    for row in &table.rows {
        let (mut line, mut hang, mut underneath) = (page.line_at(indent), indent, None);
        for (index, (cell, column)) in row.iter().zip(&table.columns).enumerate() {
            match column.narrow {
                Narrow::GoesUnderneath if is_narrow => underneath = Some(cell),
                Narrow::IsLeftOut if is_narrow => {}
                _ => {
                    let spare = widths[index].saturating_sub(width_of(cell));
                    let before = if column.align == Align::Right { spare } else { 0 };
                    hang = line.space(if index > 0 { column.gap } else { 0 }).width();
                    line.space(before).push(cell);
                    line.space(if index + 1 < row.len() { spare - before } else { 0 });
                }
            }
        }
        page.fold(&line, hang);
        if let Some(cell) = underneath {
            page.fold(page.line_at(indent + MARGIN).push(cell), indent + MARGIN);
        }
    }
}

/// A grid that is no board: each cell in the middle of its column.
pub(super) fn cells(page: &mut Page, grid: &Grid) {
    let mut widths = Vec::new();
    for row in &grid.rows {
        widths.resize(widths.len().max(row.len()), 1);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = width_of(&cell.content).max(*width);
        }
    }
    for row in &grid.rows {
        let mut line = page.line_at(MARGIN);
        for (width, cell) in widths.iter().zip(row) {
            let spare = width - width_of(&cell.content);
            line.space(MARGIN + spare / 2).push(&cell.content).space(spare - spare / 2);
        }
        page.rigid(&line);
    }
}

/// Side by side, or stacked where that does not fit.
pub(super) fn terms(page: &mut Page, terms: &[(String, Text)]) {
    let widths = terms.iter().map(|(term, _)| term.chars().count() + 2 * MARGIN);
    let column = widths.filter(|&width| width <= TERM_COLUMN).max().unwrap_or(TERM_COLUMN);
    let column = if page.look.width < 2 * column + 10 { 2 * MARGIN } else { column };
    for (term, meaning) in terms {
        let mut line = page.line_at(MARGIN);
        if line.add(Role::Command, term).width() + MARGIN > column {
            page.fold(&line, MARGIN);
            line = page.line_at(0);
        }
        page.fold(line.pad_to(column).push(meaning), column);
    }
}

/// Down the page, in as many columns as the list needs and the page holds.
pub(super) fn list(page: &mut Page, width: usize, entries: &[Text]) {
    let width = width + MARGIN;
    let columns = (page.look.width / width).max(1);
    let rows = entries.len().div_ceil(columns).max(entries.len().min(SHORT_LIST));
    for row in 0..rows {
        let mut line = page.line_at(0);
        for (column, entry) in entries.iter().skip(row).step_by(rows).enumerate() {
            line.pad_to(MARGIN + column * width).push(entry);
        }
        page.rigid(&line);
    }
}
