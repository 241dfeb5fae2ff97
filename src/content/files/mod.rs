//! Finds, reads and writes the files that commands name.

mod folders;
mod paths;
mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::base::limits::{self, Limit};
use crate::base::wording::{nearest, quote};
pub(crate) use folders::{data_folder, state_folder, walk};
pub(crate) use paths::Files;
pub(crate) use write::{Durability, Replace, write_atomically};

#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("there is no file {}", quote(.name))]
    Missing { name: String, similar: Option<String> },
    #[error("cannot read {}: {}", quote(.name), describe(.cause))]
    Unreadable { name: String, cause: io::Error },
    #[error("cannot write {}: {}", quote(.name), describe(.cause))]
    Unwritable { name: String, cause: io::Error },
    #[error("{} already exists, and this command did not write it", quote(.name))]
    NotOurs { name: String },
}

impl FileError {
    pub const EXISTS: &str = "file_exists";
    pub const UNWRITABLE: &str = "file_unwritable";

    /// The error for a failed read, with a neighbour of a similar name if the file is missing.
    pub fn reading(name: &str, path: &Path, cause: io::Error) -> Self {
        if cause.kind() != io::ErrorKind::NotFound {
            return Self::Unreadable { name: name.into(), cause };
        }
        let similar = path.file_name().and_then(|wanted| {
            let entries = folder_of(path).read_dir().ok()?.flatten();
            let mut names: Vec<String> =
                entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
            names.sort();
            let found = nearest(&wanted.to_string_lossy(), names)?;
            Some(Path::new(name).with_file_name(found).display().to_string())
        });
        Self::Missing { name: name.into(), similar }
    }
}

impl Fault for FileError {
    fn code(&self) -> &'static str {
        match self {
            Self::Missing { .. } => "file_not_found",
            Self::Unreadable { .. } => "file_unreadable",
            Self::Unwritable { .. } => Self::UNWRITABLE,
            Self::NotOurs { .. } => Self::EXISTS,
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Missing { similar: Some(name), .. } => format!("did you mean {}?", quote(name)),
            Self::Missing { .. } => {
                "check the path; in a script it starts from the script's folder".into()
            }
            Self::Unreadable { .. } => "check that it is a file, and that you may read it".into(),
            Self::Unwritable { .. } => {
                "choose a folder that exists, has room and lets you write".into()
            }
            Self::NotOurs { .. } => "choose another name, or add `--force` to replace it".into(),
        })
    }
}

/// The system's own words for an error, without its number or the path of a temporary file.
pub(crate) fn describe(cause: &io::Error) -> String {
    let text = cause.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// The folder that holds `path`, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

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
        let _ = File::open(path).and_then(|file| file.take(8192).read_to_end(&mut bytes));
    }
    bytes
}

/// A path's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
