//! Lays out a board: coloured squares, or dots and brackets where there is no colour.

use anstyle::{Ansi256Color, Color, Style};

use super::line::{Line, ON_A_SQUARE};
use super::page::{MARGIN, Page};
use crate::kernel::view::{Cell, Grid, Mark, Role};

/// The columns of one square, on an ordinary screen and on a wide one.
const CELL: usize = 3;
const LARGE_CELL: usize = 5;
/// The narrowest screen that gets the large board.
const WIDE: usize = 100;
/// The room that the notes need to stand beside the board.
const ROOM_BESIDE: usize = 26;

pub(super) fn grid(page: &mut Page, grid: &Grid) {
    let column_beside = |cell| MARGIN + 2 + cell * grid.column_labels.len() + CELL;
    let is_large = page.look.width >= WIDE.max(column_beside(LARGE_CELL) + ROOM_BESIDE);
    let cell = if is_large { LARGE_CELL } else { CELL };
    let has_room = page.look.width >= column_beside(cell) + ROOM_BESIDE;

    let mut lines = Vec::new();
    for (index, (row, label)) in grid.rows.iter().zip(&grid.row_labels).enumerate() {
        if is_large {
            let above = index.checked_sub(1).map(|above| &grid.rows[above][..]);
            lines.push(seam(page, above, Some(row)));
        }
        let line = lines.push_mut(page.line_at(MARGIN));
        line.add(Role::Dim, label).space(1);
        for content in row {
            square(line, content, cell, page.look.color);
        }
    }
    if is_large {
        lines.push(seam(page, grid.rows.last().map(Vec::as_slice), None));
    }

    // The notes stand by the first and last rows, and the aside between them.
    let (first, last) =
        (usize::from(is_large), lines.len().saturating_sub(1 + usize::from(is_large)));
    let [top, bottom] = &grid.notes;
    for (index, line) in lines.iter_mut().enumerate() {
        let beside = match index {
            _ if index == first => Some(top),
            _ if index == last => Some(bottom),
            _ if is_large && (first + 2..last - 1).contains(&index) => {
                grid.aside.get(index - first - 2)
            }
            _ => None,
        };
        if let Some(text) = beside.filter(|_| has_room) {
            line.pad_to(column_beside(cell)).push(text);
        }
        page.rigid(line);
    }
    let mut line = page.line_at(MARGIN + 2);
    for label in &grid.column_labels {
        line.add(Role::Dim, &format!("{label:^cell$}"));
    }
    page.rigid(&line);
    for note in grid.notes.iter().filter(|note| !has_room && !note.is_empty()) {
        page.fold(page.line_at(MARGIN).push(note), MARGIN);
    }
}

/// All the shades are pale enough for black ink.
fn shade(cell: &Cell) -> Color {
    let [light, dark] = match cell.mark {
        Mark::None => [223, 173],
        Mark::Changed => [186, 142],
        Mark::Threatened => [203, 203],
    };
    Ansi256Color(if cell.is_dark { dark } else { light }).into()
}

fn square(line: &mut Line, cell: &Cell, width: usize, has_color: bool) {
    let [left, right] = match cell.mark {
        // In colour the brackets would be clutter.
        Mark::Changed if !has_color => ["[", "]"],
        Mark::None | Mark::Changed => [" ", " "],
        Mark::Threatened => ["!", "!"],
    };
    let style = ON_A_SQUARE.bg_color(Some(shade(cell)));
    let padding = if width == LARGE_CELL { " " } else { "" };
    line.paint(style, padding).paint(style, left);
    if cell.content.is_empty() {
        line.paint(style, if has_color { " " } else { "." });
    }
    for (role, text) in cell.content.spans() {
        line.add_styled(role, style, text);
    }
    line.paint(style, right).paint(style, padding);
}

/// The line between two rows of large squares. Each row has half of it, which centres the pieces.
fn seam(page: &Page, above: Option<&[Cell]>, below: Option<&[Cell]>) -> Line {
    let mut line = page.line_at(MARGIN + 2);
    let columns = above.or(below).filter(|_| page.look.color).map_or(0, <[Cell]>::len);
    for column in 0..columns {
        let [upper, lower] = [above, below].map(|row| row?.get(column).map(shade));
        let (style, glyph) = match upper {
            _ if page.look.ascii => (Style::new().bg_color(lower), " "),
            Some(_) => (Style::new().fg_color(upper).bg_color(lower), "▀"),
            None => (Style::new().fg_color(lower), "▄"),
        };
        line.paint(style, &glyph.repeat(LARGE_CELL));
    }
    line
}
