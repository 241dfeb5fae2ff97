//! Atomic writes: a reader sees the old file or the new one, never a part of either.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::folder_of;
use super::read::peek;
use crate::kernel::Replace;

/// Enough of a file to tell which command wrote it.
const SIGNED_PART: usize = 8192;
/// How the name of a file that is still being written starts and ends.
const DRAFT: (&str, &str) = (".parlor-", ".draft");
/// The most links that are followed, as on Linux.
const MOST_LINKS: usize = 40;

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

/// Writes beside `path`, then renames. A link is followed, and a file keeps its permissions.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // Renaming would put a file in the place of a device or a pipe.
        return fs::OpenOptions::new().write(true).open(path)?.write_all(bytes);
    }
    if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = follow_links(path)?;
    clear_stale_drafts(folder_of(&path));
    let mut draft = drafts().make_in(folder_of(&path), |path| fs::File::create_new(path))?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    fill(draft.as_file_mut(), bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Writes a file of Parlor's own, which only its user may read. It outlives a kill, but does not
/// wait for the disk.
pub(crate) fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = drafts().tempfile_in(folder_of(path))?;
    fill(draft.as_file_mut(), bytes)?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

fn drafts() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(DRAFT.0).suffix(DRAFT.1);
    builder
}

fn fill(draft: &mut fs::File, bytes: &[u8]) -> io::Result<()> {
    // The lock marks it as in use. Where there are no locks, no draft passes for stale either.
    let _ = draft.lock();
    draft.write_all(bytes)
}

/// Where a path leads, even if nothing is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Removes what was left by a Parlor that was killed as it wrote.
pub(crate) fn clear_stale_drafts(folder: &Path) {
    let is_stale = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        name.to_str()?.strip_prefix(DRAFT.0)?.strip_suffix(DRAFT.1)?;
        let metadata = entry.metadata().ok().filter(fs::Metadata::is_file)?;
        // A draft that is new and still empty may be about to be locked.
        let is_settled = metadata.len() > 0 || is_old(&metadata);
        Some(is_settled && fs::File::open(entry.path()).ok()?.try_lock().is_ok())
    };
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if is_stale(&entry) == Some(true) {
            // One that cannot be removed does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether a file was written too long ago to belong to a save that is still under way.
pub(crate) fn is_old(metadata: &fs::Metadata) -> bool {
    let age = metadata.modified().ok().and_then(|time| time.elapsed().ok());
    age > Some(Duration::from_mins(1))
}

/// Makes a write past `ulimit -f` an error like any other, where it would end the program by a signal.
/// Threads inherit this, so it comes before any is started.
pub(crate) fn survive_size_limit() {
    // If it fails, the signal has its usual effect.
    #[cfg(unix)]
    let _ = nix::sys::signal::SigSet::from(nix::sys::signal::Signal::SIGXFSZ).thread_block();
}
