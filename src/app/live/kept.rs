//! A save in the state folder that is written again after every change, for `--resume` to find.

use std::path::{Path, PathBuf};

use crate::base::bulk::{self, Parts};
use crate::base::limits::{self, Limit};
use crate::console::Console;
use crate::console::files::{self, write_private};

const SUFFIX: &str = ".yaml";

/// The saves of one kind. Each run has a file of its own, and only the newest are kept.
#[derive(Clone, Copy)]
pub(crate) struct Series {
    /// What their names start with.
    pub prefix: &'static str,
    pub kept: usize,
}

/// One run's save. Its large parts have files of their own, which are written once.
pub(crate) struct KeptSave {
    series: Series,
    stem: String,
    parts: Parts,
    has_pruned: bool,
}

impl Series {
    pub fn newest_first(self) -> Vec<PathBuf> {
        let is_save = |name: &str| name.starts_with(self.prefix) && name.ends_with(SUFFIX);
        let saves = state_files().filter(|entry| entry.file_name().to_str().is_some_and(is_save));
        let mut saves: Vec<PathBuf> = saves.map(|entry| entry.path()).collect();
        let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
        saves.sort_by_cached_key(|path| std::cmp::Reverse(modified(path)));
        saves
    }

    /// Removes the oldest saves, and whatever belongs to no save.
    fn prune(self, folder: &Path) {
        self.newest_first().iter().skip(self.kept).for_each(|old| remove(old));
        files::clear_stale_drafts(folder);
        for entry in state_files() {
            if let Some(owner) = entry.file_name().to_str().and_then(bulk::owner_of)
                && owner.starts_with(self.prefix)
                && !folder.join([owner, SUFFIX].concat()).exists()
                && entry.metadata().is_ok_and(|metadata| files::is_old(&metadata))
            {
                remove(&entry.path());
            }
        }
    }
}

impl KeptSave {
    /// `id` tells it from the others of its series.
    pub fn new(series: Series, id: &str) -> Self {
        let stem = [series.prefix, id].concat();
        Self { series, parts: Parts::new(&stem), stem, has_pruned: false }
    }

    /// Saves the console with `trailer` after it, or says why that failed.
    /// Once this has returned, the save outlives the process being killed.
    pub fn write(&mut self, console: &Console, trailer: &str) -> Result<(), String> {
        let unwritable = |cause| {
            let folder = files::state_folder().map(|folder| format!("{}: ", folder.display()));
            folder.unwrap_or_default() + files::describe(&cause).as_str()
        };
        let folder = files::make_state_folder().map_err(unwritable)?;
        self.parts.retain(|name| folder.join(name).exists());
        let text = self.parts.gather(|| console.save_text()).map_err(|it| it.summary())?;

        // New parts come before the save that names them, and old ones go only after it.
        for (name, json) in self.parts.take_unwritten() {
            if json.len() > limits::FILE {
                return Err(Limit::File.to_string());
            }
            write_private(&folder.join(name), &json).map_err(unwritable)?;
        }
        write_private(&self.path(&folder), (text + trailer).as_bytes()).map_err(unwritable)?;
        self.parts.take_spare().iter().for_each(|name| remove(&folder.join(name)));

        // A run that is only looked at must not push out one that was played.
        if !console.is_untouched() && !std::mem::replace(&mut self.has_pruned, true) {
            self.series.prune(&folder);
        }
        Ok(())
    }

    pub fn remove(&self) {
        if let Some(folder) = files::state_folder() {
            remove(&self.path(&folder));
        }
    }

    fn path(&self, folder: &Path) -> PathBuf {
        folder.join([&self.stem, SUFFIX].concat())
    }
}

fn state_files() -> impl Iterator<Item = std::fs::DirEntry> {
    files::state_folder().into_iter().flat_map(std::fs::read_dir).flatten().flatten()
}

/// An old file that cannot be removed does no harm.
fn remove(path: &Path) {
    let _ = std::fs::remove_file(path);
}
