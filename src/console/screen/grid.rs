//! Lays out a board: coloured squares, or dots and brackets where there is no colour.

use anstyle::Ansi256Color;

use super::line::{Line, ON_A_SQUARE};
use super::page::{MARGIN, Page};
use crate::kernel::view::{Cell, Grid, Mark, Role};

const CELL: usize = 3;
/// The room that the notes need to stand beside the board.
const ROOM_BESIDE: usize = 26;

pub(super) fn grid(page: &mut Page, grid: &Grid) {
    let beside = MARGIN + 2 + CELL * (grid.column_labels.len() + 1);
    let has_room = page.look.width >= beside + ROOM_BESIDE;
    let [top, bottom] = &grid.notes;
    for (index, (row, label)) in grid.rows.iter().zip(&grid.row_labels).enumerate() {
        let mut line = page.line_at(MARGIN);
        line.add(Role::Dim, label).space(1);
        for cell in row {
            square(&mut line, cell, page.look.color);
        }
        let notes = [(0, top), (grid.rows.len() - 1, bottom)];
        if let Some((_, note)) = notes.iter().find(|(home, _)| has_room && *home == index) {
            line.pad_to(beside).push(note);
        }
        page.rigid(&line);
    }
    let mut line = page.line_at(MARGIN + 1);
    for label in &grid.column_labels {
        line.add(Role::Dim, &format!("{label:>CELL$}"));
    }
    page.rigid(&line);
    for note in grid.notes.iter().filter(|note| !has_room && !note.is_empty()) {
        page.fold(page.line_at(MARGIN).push(note), MARGIN);
    }
}

fn square(line: &mut Line, cell: &Cell, has_color: bool) {
    // Each pair of shades is for a light square and a dark one, and all are pale enough for black ink.
    let (shades, [left, right]) = match cell.mark {
        Mark::None => ([223, 173], [" ", " "]),
        // In colour the brackets would be clutter.
        Mark::Changed => ([186, 142], if has_color { [" ", " "] } else { ["[", "]"] }),
        Mark::Threatened => ([203, 203], ["!", "!"]),
    };
    let style = ON_A_SQUARE.bg_color(Some(Ansi256Color(shades[usize::from(cell.is_dark)]).into()));
    line.paint(style, left);
    if cell.content.is_empty() {
        line.paint(style, if has_color { " " } else { "." });
    }
    for (role, text) in cell.content.spans() {
        line.add_styled(role, style, text);
    }
    line.paint(style, right);
}
