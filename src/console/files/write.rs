//! Atomic writes: a reader sees the old file or the new one, never a part of either.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::error::folder_of;
use super::read::peek;
use crate::kernel::Replace;

/// Enough of a file to tell which command wrote it.
const SIGNED_PART: usize = 8192;

pub(super) fn may_replace(path: &Path, rule: Replace) -> bool {
    match rule {
        // A folder is left for the write itself to refuse, since `--force` would not help.
        Replace::Own(is_own) if path.exists() && !path.is_dir() => {
            is_own(String::from_utf8_lossy(&peek(path, SIGNED_PART)).trim_start_matches('\u{feff}'))
        }
        Replace::Never => !path.is_file(),
        _ => true,
    }
}

/// What a write must survive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Durability {
    /// The process being killed. This does not wait for the disk.
    Kill,
    PowerLoss,
}

/// Writes beside `path`, then renames. A link is followed, and a file keeps its permissions.
pub(crate) fn write_atomically(
    path: &Path,
    bytes: &[u8],
    durability: Durability,
) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // Renaming would put a file in the place of a device or a pipe.
        return fs::OpenOptions::new().write(true).open(path)?.write_all(bytes);
    }
    if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let create = |path: &Path| fs::File::create_new(path);
    let mut draft =
        tempfile::Builder::new().prefix(".parlor-").make_in(folder_of(&path), create)?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    if durability == Durability::PowerLoss {
        draft.as_file().sync_all()?;
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
