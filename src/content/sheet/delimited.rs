//! Reads CSV and its kin, finding the separator from the text itself.
//!
//! The `csv` crate would drop the quotes from `"Hamlet" is by whom?`, and would let one unclosed
//! quote take in the rest of the file. Here a cell is quoted only if it also ends as one.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::formula::unguard;
use super::table::Tables;
use super::{Sheet, SheetError};
use crate::base::diagnostic::{Diagnostic, Result};

/// In rising order of preference, for when the text gives no reason to choose.
const SEPARATORS: [u8; 4] = *b"|,;\t";
/// Bytes of the text from which the separator is judged.
const SAMPLE: usize = 32 * 1024;
/// Warnings about quotes that one file may have. The rest would only repeat them.
const MOST_WARNINGS: usize = 1000;

/// Reads text whose cells are parted by commas, semicolons, tabs or pipes.
pub(crate) fn delimited(text: &str) -> Result<Sheet> {
    let mut cells = match declared_separator(text) {
        Some((separator, rest)) => Cells::new(rest, separator, 2),
        None => Cells::new(text, likeliest_separator(text), 1),
    };
    let (mut tables, mut warnings) = (Tables::default(), Vec::new());
    let mut width_above = 0;
    while let Some(cell) = cells.next() {
        tables.put(cell.row, cell.column, unguard(&cell.text()))?;
        if warnings.len() < MOST_WARNINGS {
            let doubt = cell.doubt(cells.separator, width_above);
            warnings.extend(doubt.map(|doubt| Diagnostic::from(doubt).at_line(cell.line)));
        }
        if cell.ends_row && cell.column > 0 {
            width_above = cell.column + 1;
        }
    }
    Ok(Sheet { warnings, ..tables.take("") })
}

/// The separator that a first line such as `sep=;` names, and the text after that line.
fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let (key, value) = first.trim_matches(['"', ' ']).split_once('=')?;
    let separator = value.bytes().next().filter(u8::is_ascii)?;
    let is_alone = value.bytes().all(|byte| byte == separator);
    (key.eq_ignore_ascii_case("sep") && is_alone).then_some((separator, rest))
}

fn likeliest_separator(text: &str) -> u8 {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let scored = SEPARATORS.into_iter().filter_map(|one| Some((score(sample, one)?, one)));
    scored.max_by_key(|(score, _)| *score).map_or(b',', |(_, separator)| separator)
}

/// How well a separator explains the text: first by how many rows it splits, and how evenly, and
/// then by how often no space follows it, as one does after the commas of prose.
fn score(sample: &str, separator: u8) -> Option<(usize, usize)> {
    let mut rows_of_width = BTreeMap::<usize, usize>::new();
    let (mut rows, mut stray_quotes, mut tight, mut has_heading) = (0, 0, 0, false);
    for cell in Cells::new(sample, separator, 1) {
        stray_quotes += usize::from(!cell.is_quoted && cell.raw.contains('"'));
        tight += usize::from(cell.column > 0 && !cell.raw.starts_with(' '));
        // Three cells or more, set close on the first line, are hardly a title with commas in it.
        has_heading |= cell.row == 1 && cell.column > 1 && tight == cell.column;
        if cell.ends_row && cell.column > 0 {
            *rows_of_width.entry(cell.column).or_default() += 1;
        }
        rows += usize::from(cell.ends_row);
    }
    let split: usize = rows_of_width.values().sum();
    let weight = (split + rows_of_width.values().max()?) * if has_heading { 4 } else { 2 };
    // A single semicolon in a long column of words is punctuation.
    (split > 1 || rows <= 3).then_some((weight.saturating_sub(stray_quotes.min(rows)), tight))
}

struct Cell<'a> {
    /// Without its enclosing quotes, but with those inside still doubled.
    raw: &'a str,
    is_quoted: bool,
    /// The lines on which its row and the cell itself start.
    row: usize,
    line: usize,
    column: usize,
    ends_row: bool,
}

impl Cell<'_> {
    fn text(&self) -> Cow<'_, str> {
        if self.is_quoted && self.raw.contains('"') {
            self.raw.replace("\"\"", "\"").into()
        } else {
            self.raw.into()
        }
    }

    /// Why a quote here looks like a slip, in a table whose rows have `width` cells.
    fn doubt(&self, separator: u8, width: usize) -> Option<SheetError> {
        if !self.is_quoted {
            let rest = self.raw.trim_start().strip_prefix('"')?;
            return (!rest.contains('"')).then_some(SheetError::UnclosedQuote);
        }
        // Two stray quotes pair up, and then each line break between them hides a row's separators.
        let breaks = occurrences(b'\n', self.raw);
        let hides_rows = breaks > 0 && width > 1 && {
            let hidden = occurrences(separator, self.raw);
            hidden >= breaks * (width - 1) && hidden > 1
        };
        hides_rows.then_some(SheetError::SwallowedRows(self.line + breaks))
    }
}

fn occurrences(byte: u8, text: &str) -> usize {
    memchr::memchr_iter(byte, text.as_bytes()).count()
}

/// The cells of a text, in order.
struct Cells<'a> {
    rest: &'a str,
    separator: u8,
    row: usize,
    line: usize,
    column: usize,
}

impl<'a> Cells<'a> {
    fn new(text: &'a str, separator: u8, line: usize) -> Self {
        Self { rest: text, separator, row: line, line, column: 0 }
    }

    /// The inside of the quoted cell that comes next, and the text from its separator on.
    fn quoted(&self) -> Option<(&'a str, &'a str)> {
        let is_padding = |character| character == ' ' && self.separator != b' ';
        let inside = self.rest.trim_start_matches(is_padding).strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end + 1..].starts_with('"') {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let after = inside[end + 1..].trim_start_matches(is_padding);
        let next = after.bytes().next().unwrap_or(b'\n');
        (next == b'\n' || next == self.separator).then_some((&inside[..end], after))
    }

    fn bare(&self) -> (&'a str, &'a str) {
        let end = memchr::memchr2(self.separator, b'\n', self.rest.as_bytes());
        self.rest.split_at(end.unwrap_or(self.rest.len()))
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        if self.rest.is_empty() && self.column == 0 {
            return None;
        }
        let quoted = self.quoted();
        let (raw, after) = quoted.unwrap_or_else(|| self.bare());
        let ends_row = after.bytes().next() != Some(self.separator);
        let Self { row, line, column, .. } = *self;
        self.rest = after.get(1..).unwrap_or_default();
        self.line += quoted.map_or(0, |_| occurrences(b'\n', raw)) + usize::from(ends_row);
        (self.row, self.column) = if ends_row { (self.line, 0) } else { (row, column + 1) };
        Some(Cell { raw, is_quoted: quoted.is_some(), row, line, column, ends_row })
    }
}
