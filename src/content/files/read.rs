//! Reads a file, whole or only its start.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::error::FileError;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::{self, Limit};

/// The bytes by which a file is recognised.
const HEAD: usize = 8192;

/// Opens `path`, which errors call `name`.
pub(crate) fn open(name: &str, path: &Path) -> Result<File> {
    let opened =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    Ok(opened.map_err(|cause| FileError::reading(name, path, cause))?)
}

/// Reads a whole file, up to the limit.
pub(crate) fn read(name: &str, path: &Path) -> Result<Vec<u8>> {
    let file = open(name, path)?;
    let too_large = || Diagnostic::from(Limit::File).in_file(name);
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    if size > limits::FILE as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    let read = file.take(limits::FILE as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| FileError::reading(name, path, cause))?;
    if bytes.len() > limits::FILE { Err(too_large()) } else { Ok(bytes) }
}

/// The first few kilobytes of a regular file; nothing of a pipe, which could be read only once.
pub(crate) fn head(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.is_file() {
        // Whoever goes on to read the whole file reports why it cannot be read.
        let _ =
            File::open(path).and_then(|file| file.take(HEAD as u64 + 1).read_to_end(&mut bytes));
    }
    start(&bytes).into()
}

/// The first few kilobytes. They end with a whole character, or UTF-8 would pass for something else.
pub(crate) fn start(bytes: &[u8]) -> &[u8] {
    let is_inside_character = |end: usize| bytes.get(end).is_some_and(|byte| byte & 0xc0 == 0x80);
    let end = (HEAD - 3..=HEAD).rfind(|&end| !is_inside_character(end));
    &bytes[..end.unwrap_or(HEAD).min(bytes.len())]
}

/// A path's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
