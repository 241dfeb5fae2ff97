//! Saves after every command, before its reply is shown, and finds that save again for `--resume`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use crate::base::bulk::{self, Parts};
use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::base::limits::{self, Limit};
use crate::console::files::{self, write_private};
use crate::console::{Console, Draft, Output};

/// Each prompt has a file of its own, and only the newest are kept.
const KEPT: usize = 20;
const PREFIX: &str = "autosave-";
const SUFFIX: &str = ".yaml";
pub(super) const STATE_HELP: &str =
    "play goes on; set XDG_STATE_HOME to a folder that you can write to";

#[derive(Debug, thiserror::Error)]
enum AutosaveError {
    #[error("the automatic save failed: {0}")]
    Failed(String),
    #[error("there is no automatic save to resume")]
    Nothing,
}

impl Fault for AutosaveError {
    fn code(&self) -> &'static str {
        "autosave"
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Failed(_) => format!("{STATE_HELP}, or use `save FILE`"),
            Self::Nothing => "the prompt makes one as you play; start without `--resume`".into(),
        })
    }
}

pub(super) struct Autosave {
    name: String,
    parts: Parts,
    has_pruned: bool,
    has_warned: bool,
}

impl Autosave {
    pub fn start() -> Self {
        // The history goes there too, so it must be private first. The first save reports a failure.
        let _ = files::make_state_folder();
        let stem = format!("{PREFIX}{:016x}", RandomState::new().hash_one(std::process::id()));
        let parts = Parts::new(&stem);
        Self { name: stem + SUFFIX, parts, has_pruned: false, has_warned: false }
    }

    /// Once this returns, the console as it stands will outlive a kill.
    pub fn save(&mut self, console: &Console, output: &mut dyn Output) {
        // A prompt that was only looked at must not hide the save of one that was played.
        if console.is_untouched() {
            return;
        }
        if let Err(error) = self.write(console.draft())
            && !std::mem::replace(&mut self.has_warned, true)
        {
            output.warn(&error.into());
        }
    }

    /// Writes the new parts, then the save that names them, and only then removes the old ones.
    fn write(&mut self, draft: Draft) -> Result<(), AutosaveError> {
        let unwritable = |cause| {
            let folder = files::state_folder().map(|folder| format!("{}: ", folder.display()));
            AutosaveError::Failed(folder.unwrap_or_default() + files::describe(&cause).as_str())
        };
        let folder = files::make_state_folder().map_err(unwritable)?;
        self.parts.retain(|name| folder.join(name).exists());
        let text = self.parts.gather(|| draft.into_text());
        let text = text.map_err(|error| AutosaveError::Failed(error.summary()))?;
        for (name, json) in self.parts.take_unwritten() {
            if json.len() > limits::FILE {
                return Err(AutosaveError::Failed(Limit::File.to_string()));
            }
            write_private(&folder.join(name), &json).map_err(unwritable)?;
        }
        write_private(&folder.join(&self.name), text.as_bytes()).map_err(unwritable)?;
        self.parts.take_spare().iter().for_each(|name| discard(&folder.join(name)));
        if !std::mem::replace(&mut self.has_pruned, true) {
            prune(&folder);
        }
        Ok(())
    }
}

/// Removes the oldest saves, and whatever belongs to no save.
fn prune(folder: &Path) {
    newest_first().iter().skip(KEPT).for_each(|old| discard(old));
    files::clear_stale_drafts(folder);
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if let Some(owner) = entry.file_name().to_str().and_then(bulk::owner_of)
            && owner.starts_with(PREFIX)
            && !folder.join(format!("{owner}{SUFFIX}")).exists()
            && entry.metadata().is_ok_and(|metadata| files::is_old(&metadata))
        {
            discard(&entry.path());
        }
    }
}

/// An old file that cannot be removed does no harm.
fn discard(path: &Path) {
    let _ = std::fs::remove_file(path);
}

fn newest_first() -> Vec<PathBuf> {
    let entries = files::state_folder().and_then(|folder| folder.read_dir().ok());
    let is_save = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    let saves = entries.into_iter().flatten().flatten();
    let saves = saves.filter(|entry| entry.file_name().to_str().is_some_and(is_save));
    let mut saves: Vec<PathBuf> = saves.map(|entry| entry.path()).collect();
    let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    saves.sort_by_cached_key(|path| std::cmp::Reverse(modified(path)));
    saves
}

pub(super) fn exists() -> bool {
    !newest_first().is_empty()
}

/// Goes on from the newest automatic save that opens. Newer ones that do not are warned of.
pub(crate) fn resume(console: &mut Console, warnings: &mut Vec<Diagnostic>) -> Result<()> {
    let mut refusal: Option<Diagnostic> = None;
    for path in newest_first() {
        warnings.extend(refusal.take().map(|error| error.during("passed over for an older save")));
        match console.resume(&files::content(
            &path.to_string_lossy(),
            path.clone(),
            console.files.decoding,
        )) {
            Ok(()) => return Ok(()),
            Err(error) => refusal = Some(error),
        }
    }
    Err(refusal.unwrap_or_else(|| AutosaveError::Nothing.into()))
}
