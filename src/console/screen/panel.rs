//! Lays out a panel: a label on each row, then its bars or its track, then its notes.

use unicode_width::UnicodeWidthStr;

use super::line::{Line, Look, width_of};
use super::page::{MARGIN, Page};
use crate::kernel::view::{Gauge, Glyph, Meter, PanelRow, Role};

const NARROWEST_LABEL: usize = 8;

pub(super) fn panel(page: &mut Page, rows: &[PanelRow]) {
    let (column, look) = (gauge_column(rows), page.look);
    for row in rows {
        let mut line = page.line_at(MARGIN);
        line.push(&row.label);
        match &row.gauge {
            Gauge::Track(track) => {
                let start = track_column(column, &track.places, look);
                if line.width() > start {
                    page.rigid(&line);
                    line = page.line_at(0);
                }
                draw_track(line.pad_to(start), &track.places, look);
                if !row.notes.is_empty() && line.width() + notes_width(row) > look.width {
                    page.rigid(&line);
                    page.fold(draw_notes(&mut page.line_at(start + 1), row), start + 1);
                } else {
                    page.rigid(draw_notes(line.space(2), row));
                }
            }
            Gauge::Meters(meters) => {
                draw_meters(line.pad_to(column), meters, look);
                let notes = notes_width(row);
                let hang = if look.is_narrow() { 2 * MARGIN } else { column };
                if notes > 0 && line.width() + notes > look.width {
                    page.fold(&line, column);
                    line = page.line_at(hang);
                } else {
                    line.space(3);
                }
                page.fold(draw_notes(&mut line, row), hang);
            }
            Gauge::None => {
                let hang = if look.is_narrow() { 2 * MARGIN } else { column };
                page.fold(draw_notes(line.pad_to(column - 1).space(1), row), hang)
            }
        }
    }
}

pub(super) fn frames(rows: &[PanelRow], look: Look) -> Vec<String> {
    let frames = rows.iter().flat_map(|row| match &row.gauge {
        Gauge::Track(track) => &track.frames[..],
        _ => &[],
    });
    let draw = |places: &Vec<Glyph>| {
        let mut page = Page::new(look);
        let mut line = page.line_at(track_column(gauge_column(rows), places, look));
        page.rigid(draw_track(&mut line, places, look));
        page.finish()
    };
    frames.map(draw).collect()
}

/// The column at which the bars start.
fn gauge_column(rows: &[PanelRow]) -> usize {
    let with_bars = rows.iter().filter(|row| matches!(row.gauge, Gauge::Meters(_)));
    with_bars.map(|row| width_of(&row.label)).max().unwrap_or(0).max(NARROWEST_LABEL) + 2 * MARGIN
}

/// A track's first cell stands over the start of the bars, or as near to that as the page allows.
fn track_column(bars: usize, places: &[Glyph], look: Look) -> usize {
    (bars - 1).min(look.width.saturating_sub(places.len())).max(1)
}

fn notes_width(row: &PanelRow) -> usize {
    row.notes.iter().map(|note| width_of(note) + 3).sum()
}

fn draw_track<'a>(line: &'a mut Line, places: &[Glyph], look: Look) -> &'a mut Line {
    let mut places = places.iter();
    while let Some(Glyph { role, text, ascii }) = places.next() {
        if look.ascii && !text.is_ascii() {
            line.add(*role, ascii.encode_utf8(&mut [0; 4]));
        } else {
            line.add(*role, text);
            if text.width() == 2 {
                places.next();
            }
        }
    }
    line
}

fn draw_meters(line: &mut Line, meters: &[Meter], look: Look) {
    for (index, &Meter { name, value, most, role }) in meters.iter().enumerate() {
        let (cells, before, after) = match (look.is_narrow(), index) {
            (true, 0) => (5, 0, 0),
            (true, _) => (0, 1, 0),
            (false, 0) => (10, 0, 0),
            (false, _) => (10, 3, 1),
        };
        // A bar is empty only at nothing, and full only at the maximum.
        let filled = match value {
            ..=0 => 0,
            _ if value >= most || cells == 0 => cells,
            _ => ((value * cells + most / 2) / most).clamp(1, cells - 1),
        };
        line.space(before).add(Role::Plain, name).space(after);
        line.add(role, &"█".repeat(filled as usize));
        line.add(Role::Dim, &"░".repeat((cells - filled) as usize));
        line.add(Role::Plain, &format!(" {value:>4}"));
    }
}

fn draw_notes<'a>(line: &'a mut Line, row: &PanelRow) -> &'a mut Line {
    for (index, note) in row.notes.iter().enumerate() {
        line.add(Role::Dim, if index > 0 { " · " } else { "" }).push(note);
    }
    line
}
