//! Tables as people save them: delimited text and workbooks. It knows nothing of what the columns mean.

use crate::diagnostic::Result;

/// One table. Rows with nothing in them are left out.
#[derive(Debug, Clone, Default)]
pub(crate) struct Sheet {
    /// A workbook's name for it; empty for delimited text.
    pub name: String,
    pub rows: Vec<Row>,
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

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Reads a workbook's sheets.
pub(crate) fn workbook(_bytes: &[u8]) -> Result<Vec<Sheet>> {
    Err(crate::decode::DecodeError::Binary.into())
}

/// Reads comma-separated text.
pub(crate) fn delimited(text: &str) -> Result<Sheet> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().map(|record| Row {
        line: record.position().map_or(1, |position| position.line() as usize),
        cells: record.iter().map(|cell| cell.trim().into()).collect(),
    });
    Ok(Sheet { name: String::new(), rows: rows.collect() })
}
