//! Unzips a workbook within the limit, counting the bytes that come out and not those it declares.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::error::SheetError;
use crate::base::diagnostic::Result;
use crate::base::limits::{self, Limit};

/// The parts of a zip archive, by name.
pub(super) struct Archive(BTreeMap<String, Vec<u8>>);

impl Archive {
    pub fn unpack(bytes: &[u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut parts = BTreeMap::new();
        let mut room = limits::FILE;
        for index in 0..zip.len() {
            let mut file = zip.by_index(index).map_err(unreadable)?;
            if file.size() > room as u64 {
                return Err(Limit::Expanded.into());
            }
            let mut part = Vec::new();
            let mut within_limit = file.by_ref().take(room as u64 + 1);
            within_limit.read_to_end(&mut part).map_err(SheetError::damaged)?;
            room = room.checked_sub(part.len()).ok_or(Limit::Expanded)?;
            parts.insert(String::from_utf8_lossy(file.name_raw()).into_owned(), part);
        }
        Ok(Self(parts))
    }

    pub fn part(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    pub fn parts_ending(&self, ending: &str) -> impl Iterator<Item = &[u8]> {
        let named = self.0.iter().filter(move |(name, _)| name.to_lowercase().ends_with(ending));
        named.map(|(_, part)| part.as_slice())
    }

    /// The same archive without compression, so that what a reader takes from it can be counted.
    pub fn stored(&self) -> ZipResult<Vec<u8>> {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, part) in &self.0 {
            zip.start_file(name, options)?;
            zip.write_all(part)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

fn unreadable(cause: ZipError) -> SheetError {
    match cause {
        ZipError::UnsupportedArchive(_) => SheetError::OtherArchive,
        cause => SheetError::damaged(cause),
    }
}
