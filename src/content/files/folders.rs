//! The user's own folders, and the files below any folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::FileError;

/// Where the user's own content lives.
pub(crate) fn data_folder() -> Option<PathBuf> {
    user_folder("XDG_DATA_HOME", ".local/share")
}

/// Where the REPL keeps its history and automatic saves.
pub(crate) fn state_folder() -> Option<PathBuf> {
    user_folder("XDG_STATE_HOME", ".local/state")
}

fn user_folder(variable: &str, below_home: &str) -> Option<PathBuf> {
    let named = std::env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
    Some(named.or_else(|| Some(std::env::home_dir()?.join(below_home)))?.join("parlor"))
}

/// Every regular file below `root`, sorted. Hidden entries and `target` folders are left out,
/// and a folder that links lead to twice is read once.
pub(crate) fn walk(root: &Path) -> Result<Vec<PathBuf>, FileError> {
    let mut files = Vec::new();
    let mut visited = HashSet::new();
    let mut waiting = vec![root.to_path_buf()];
    while let Some(folder) = waiting.pop() {
        let unreadable = |cause| FileError::reading(&folder.display().to_string(), &folder, cause);
        if !visited.insert(folder.canonicalize().map_err(unreadable)?) {
            continue;
        }
        let entries: Result<Vec<_>, _> = folder.read_dir().map_err(unreadable)?.collect();
        let mut entries = entries.map_err(unreadable)?;
        entries.sort_by_key(std::fs::DirEntry::file_name);
        for entry in entries.iter().rev() {
            let (name, path) = (entry.file_name(), entry.path());
            if name.as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if path.is_file() {
                files.push(path);
            } else if path.is_dir() && name != "target" {
                waiting.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}
