//! Saves after every command, on a thread of its own, and finds that save again for `--resume`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::console::files::{self, Durability, write_atomically};
use crate::console::{Console, Draft, Output};

/// How long the prompt waits for a save. An ordinary one is done well within it; a huge one goes on behind.
const PATIENCE: Duration = Duration::from_millis(15);
/// Each prompt has a file of its own, and only the newest are kept.
const KEPT: usize = 20;
const PREFIX: &str = "autosave-";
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
    drafts: Sender<Draft>,
    /// One result for each draft.
    results: Receiver<Result<(), AutosaveError>>,
    unanswered: usize,
    has_warned: bool,
}

impl Autosave {
    pub fn start() -> Self {
        let (drafts, inbox) = channel();
        let (outbox, results) = channel();
        // If there is no thread to be had, sending fails, and that is reported like any other failure.
        let _ = std::thread::Builder::new().spawn(move || write_all(&inbox, &outbox));
        Self { drafts, results, unanswered: 0, has_warned: false }
    }

    pub fn save(&mut self, console: &Console, output: &mut dyn Output) {
        // A prompt that was only looked at must not hide the save of one that was played.
        if console.is_untouched() {
            return;
        }
        match self.drafts.send(console.draft()) {
            Ok(()) => self.unanswered += 1,
            Err(_) => {
                self.report(AutosaveError::Failed("it has no thread to run on".into()), output)
            }
        }
        self.wait(PATIENCE, output);
    }

    /// Waits for the last save to be written.
    pub fn finish(&mut self, output: &mut dyn Output) {
        self.wait(Duration::MAX, output);
    }

    fn wait(&mut self, patience: Duration, output: &mut dyn Output) {
        while self.unanswered > 0
            && let Ok(result) = self.results.recv_timeout(patience)
        {
            self.unanswered -= 1;
            if let Err(error) = result {
                self.report(error, output);
            }
        }
    }

    fn report(&mut self, error: AutosaveError, output: &mut dyn Output) {
        if !std::mem::replace(&mut self.has_warned, true) {
            output.warn(&error.into());
        }
    }
}

fn write_all(inbox: &Receiver<Draft>, outbox: &Sender<Result<(), AutosaveError>>) {
    let name = format!("{PREFIX}{:016x}.yaml", RandomState::new().hash_one(std::process::id()));
    let mut has_pruned = false;
    while let Ok(mut draft) = inbox.recv() {
        // Only the latest of the drafts that have piled up is worth writing.
        for newer in inbox.try_iter() {
            draft = newer;
            let _ = outbox.send(Ok(()));
        }
        let written = write(draft, &name);
        let is_written = written.is_ok();
        let _ = outbox.send(written);
        if is_written && !std::mem::replace(&mut has_pruned, true) {
            // An old save that cannot be removed does no harm.
            newest_first().iter().skip(KEPT).for_each(|old| drop(std::fs::remove_file(old)));
        }
    }
}

fn write(draft: Draft, name: &str) -> Result<(), AutosaveError> {
    let folder = files::state_folder()
        .ok_or_else(|| AutosaveError::Failed("there is no home folder".into()))?;
    let text = draft.into_text().map_err(|error| AutosaveError::Failed(error.summary()))?;
    std::fs::create_dir_all(&folder)
        .and_then(|()| write_atomically(&folder.join(name), text.as_bytes(), Durability::Kill))
        .map_err(|cause| {
            AutosaveError::Failed(format!("{}: {}", folder.display(), files::describe(&cause)))
        })
}

fn newest_first() -> Vec<PathBuf> {
    let entries = files::state_folder()
        .and_then(|folder| folder.read_dir().ok())
        .into_iter()
        .flatten()
        .flatten();
    let saves = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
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
