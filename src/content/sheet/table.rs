//! Gathers cells into sheets, and holds all that one file expands to within the limit.

use crate::base::diagnostic::Diagnostic;
use crate::base::limits::{self, Limit};
use crate::content::text::nfc;

/// The least that a cell counts for, since even an empty one takes room.
const CELL_COST: usize = 8;

/// One table. Rows with nothing in them are left out.
#[derive(Debug, Clone, Default)]
pub(crate) struct Sheet {
    /// A workbook's name for it; empty for delimited text.
    pub name: String,
    pub rows: Vec<Row>,
    /// Doubts about how it was split into cells, to be reported by whoever takes it as a table.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Debug, Clone)]
pub(crate) struct Row {
    /// The line on which it starts, or its row number in a workbook, counted from 1.
    pub line: usize,
    /// Trimmed and in NFC, as the spreadsheet would show them, without the empty ones at the end.
    pub cells: Vec<String>,
}

impl Row {
    /// A cell, which is empty if the row is too short to have it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The sheets of one file, as they are being read.
#[derive(Default)]
pub(super) struct Tables {
    rows: Vec<Row>,
    spent: usize,
}

impl Tables {
    /// Puts text in a cell of the sheet being read. Lines count from 1, and columns from 0.
    pub fn put(&mut self, line: usize, column: usize, text: &str) -> Result<(), Limit> {
        let trimmed = text.trim();
        if !trimmed.is_empty() && self.rows.last().is_none_or(|row| row.line != line) {
            let usual_width = self.rows.last().map_or(1, |row| row.cells.len().min(16));
            self.rows.push(Row { line, cells: Vec::with_capacity(usual_width) });
        }
        let Some(row) = self.rows.last_mut().filter(|_| !trimmed.is_empty()) else {
            // Blanks are not kept, but a long one that is used again and again still takes time.
            return spend(&mut self.spent, text.len());
        };
        let gap = column.saturating_sub(row.cells.len());
        spend(&mut self.spent, gap.saturating_mul(CELL_COST))?;
        spend(&mut self.spent, text.len().max(CELL_COST))?;
        if row.cells.len() <= column {
            row.cells.resize(column + 1, String::new());
        }
        row.cells[column] = if trimmed.contains('\r') {
            nfc(trimmed).replace("\r\n", "\n").replace('\r', "\n")
        } else {
            nfc(trimmed).into_owned()
        };
        Ok(())
    }

    /// Ends the sheet being read.
    pub fn take(&mut self, name: &str) -> Sheet {
        Sheet { name: nfc(name).into(), rows: std::mem::take(&mut self.rows), warnings: Vec::new() }
    }
}

fn spend(spent: &mut usize, bytes: usize) -> Result<(), Limit> {
    *spent = spent.saturating_add(bytes);
    if *spent > limits::FILE { Err(Limit::Expanded) } else { Ok(()) }
}
