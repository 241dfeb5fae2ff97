//! Tables as people save them: delimited text and workbooks. It knows nothing of what the columns mean.

mod archive;
mod delimited;
mod formula;
mod ods;
mod shown;
mod table;
mod xlsx;

use crate::base::diagnostic::{Diagnostic, Fault, Result};
use archive::Archive;
pub(crate) use delimited::delimited;
pub(crate) use formula::guard;

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls` files, and of any Office file that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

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

#[derive(Debug, thiserror::Error)]
enum SheetError {
    #[error("this is an old Office file, such as .xls, or one that is locked with a password")]
    OldOrLocked,
    #[error("this is a zip archive, but not an xlsx or ods workbook")]
    OtherArchive,
    #[error("this workbook is damaged: {0}")]
    Damaged(String),
    #[error("the workbook has more sheets than the limit of {}", xlsx::MOST_SHEETS)]
    TooManySheets,
    #[error("a quote opens a cell and is never closed, so it was read as part of the text")]
    UnclosedQuote,
    #[error("a quoted cell runs on to line {0}, over what look like rows of their own")]
    SwallowedRows(usize),
}

impl SheetError {
    fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(crate::base::wording::shorten(&cause.to_string(), 120))
    }
}

impl Fault for SheetError {
    fn code(&self) -> &'static str {
        match self {
            Self::OldOrLocked | Self::OtherArchive => "unsupported_workbook",
            Self::Damaged(_) => "damaged_workbook",
            Self::TooManySheets => "limit",
            Self::UnclosedQuote | Self::SwallowedRows(_) => "unclosed_quote",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::OldOrLocked => "open it and save it as xlsx or CSV, without a password",
            Self::OtherArchive => "unpack it, or save the table in it as xlsx or CSV",
            Self::Damaged(_) => "open it in a spreadsheet program and save it again",
            Self::TooManySheets => "copy the sheets to be played into a new workbook",
            Self::UnclosedQuote | Self::SwallowedRows(_) => {
                "close the quote where the cell ends, or take it out"
            }
        };
        Some(help.into())
    }
}

/// Whether a file starts as a workbook does, even one of a kind that [`workbook`] refuses.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Reads the sheets of an xlsx or ods workbook.
pub(crate) fn workbook(bytes: &[u8]) -> Result<Vec<Sheet>> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(SheetError::OldOrLocked.into());
    }
    let archive = Archive::unpack(bytes)?;
    if archive.part("mimetype").is_some_and(|kind| kind.starts_with(ods::MEDIA_TYPE)) {
        ods::read(archive.part("content.xml").unwrap_or_default())
    } else if archive.parts_ending("workbook.xml").next().is_some() {
        xlsx::read(&archive)
    } else {
        Err(SheetError::OtherArchive.into())
    }
}

#[cfg(test)]
mod tests;
