//! Reads an Excel workbook with calamine, a cell at a time, since its ranges hold every empty cell.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{Reader, SheetType, Xlsx};

use super::archive::Archive;
use super::error::SheetError;
use super::shown::Formats;
use super::table::{Sheet, Tables};
use crate::base::diagnostic::Result;
use crate::base::limits::{self, Limit};

/// calamine finds each sheet by searching through them all.
const MOST_SHEETS: usize = 1000;

pub(super) fn read(archive: &Archive) -> Result<Vec<Sheet>> {
    if archive.parts_ending("styles.xml").any(|styles| most_copied(styles) > limits::FILE) {
        return Err(Limit::Expanded.into());
    }
    let stored = archive.stored().map_err(SheetError::damaged)?;
    // Many sheets may name one part, which then counts each time that it is read.
    let room = Cell::new(Some(stored.len() + limits::FILE));
    let sheets = sheets(Metered { bytes: Cursor::new(&stored), room: &room });
    if room.get().is_none() { Err(Limit::Expanded.into()) } else { sheets }
}

/// The most that calamine could copy, as it gives each cell style its own font name and format.
fn most_copied(styles: &[u8]) -> usize {
    let longest_tag = styles.split(|&byte| byte == b'<').skip(3).map(<[u8]>::len).max();
    longest_tag.unwrap_or(0).saturating_mul(memchr::memmem::find_iter(styles, "xf ").count())
}

fn sheets(source: Metered) -> Result<Vec<Sheet>> {
    let mut workbook = Xlsx::new(source).map_err(SheetError::damaged)?;
    let listed =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = listed.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MOST_SHEETS {
        return Err(SheetError::TooManySheets(MOST_SHEETS).into());
    }
    let (mut tables, mut formats) = (Tables::default(), Formats::new(workbook.has_1904_epoch()));
    let read_sheet = |name: &String| {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(SheetError::damaged)?;
        while let Some((cell, style)) =
            cells.next_cell_with_style_id().map_err(SheetError::damaged)?
        {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let text =
                formats.shown(cell.get_value(), format.map_or("", |format| &format.format_code));
            let (row, column) = cell.get_position();
            tables.put(row as usize + 1, column as usize, &text)?;
        }
        Ok(tables.take(name))
    };
    names.iter().map(read_sheet).collect()
}

/// Bytes that fail to be read once there is no room left.
struct Metered<'a> {
    bytes: Cursor<&'a [u8]>,
    room: &'a Cell<Option<usize>>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.bytes.read(buffer)?;
        self.room.set(self.room.get().and_then(|room| room.checked_sub(read)));
        self.room.get().map(|_| read).ok_or_else(|| io::ErrorKind::FileTooLarge.into())
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(position)
    }
}
