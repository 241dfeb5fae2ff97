//! The user's own folders, and the files below any folder.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, Xdg};
use walkdir::{DirEntry, WalkDir};

use super::error::FileError;

/// Where the user's own content lives. It is the XDG folder on every system.
pub(crate) fn data_folder() -> Option<PathBuf> {
    Some(Xdg::new().ok()?.data_dir().join("parlor"))
}

/// Where the REPL keeps its history and automatic saves.
pub(crate) fn state_folder() -> Option<PathBuf> {
    Some(Xdg::new().ok()?.state_dir()?.join("parlor"))
}

/// Makes the state folder, which only its user may open: a save holds answers and secret words.
pub(crate) fn make_state_folder() -> io::Result<PathBuf> {
    let folder = state_folder().ok_or_else(|| io::Error::other("there is no home folder"))?;
    std::fs::create_dir_all(&folder)?;
    // Some file systems have no permissions, and the games are worth keeping there too.
    #[cfg(unix)]
    let _ = std::fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Ok(folder)
}

/// Every regular file below `root`, sorted. Hidden entries and `target` folders are left out,
/// and a folder that links lead to twice is read once.
pub(crate) fn walk(root: &Path) -> Result<Vec<PathBuf>, FileError> {
    let mut visited = HashSet::new();
    let is_wanted = |entry: &DirEntry| {
        let is_folder = entry.file_type().is_dir();
        let is_left_out = entry.is_hidden() || (is_folder && entry.file_name() == "target");
        (entry.depth() == 0 || !is_left_out)
            && (!is_folder || visited.insert(entry.path().canonicalize().ok()))
    };
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                // A link that leads nowhere, or back up, hides no file.
                if let Some(cause) = error.into_io_error().filter(|_| path.is_dir()) {
                    return Err(FileError::reading(&path.display().to_string(), &path, cause));
                }
            }
        }
    }
    Ok(files)
}
