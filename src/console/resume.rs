//! Goes back to what earlier prompts saved by themselves: to all of it, or to one game.

use std::collections::HashSet;
use std::path::PathBuf;

use super::save::{checksum, read};
use super::{Console, files};
use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::base::interrupt::Cancelled;
use crate::base::wording::{quote, suggest};
use crate::kernel::view::View;
use crate::kernel::{Content, SavedSlot, Slot};
use crate::lang::Arg;

/// The automatic saves that there were when this run began.
#[derive(Debug, Default)]
pub(crate) struct Earlier {
    newest_first: Vec<PathBuf>,
    /// The checksums of the games that have been resumed, so that each `resume` goes further back.
    visited: HashSet<String>,
    /// A save of all that the last whole `resume` brought.
    resumed: Option<String>,
    /// Saves of what each `resume` replaced. They are the last to be tried.
    left: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
enum ResumeError {
    #[error("there is no automatic save to resume")]
    NoSave,
    #[error("no automatic save has an earlier game of {}", quote(.name))]
    NoGame { name: String, help: String },
}

impl Fault for ResumeError {
    fn code(&self) -> &'static str {
        "autosave"
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::NoSave => {
                "the prompt makes one as you play, for the next prompt to resume".into()
            }
            Self::NoGame { help, .. } => help.clone(),
        })
    }
}

impl Earlier {
    pub fn new(newest_first: Vec<PathBuf>) -> Self {
        Self { newest_first, ..Self::default() }
    }

    /// How often `resume` has replaced something that no earlier save has.
    pub fn replacements(&self) -> usize {
        self.left.len()
    }

    pub fn is_empty(&self) -> bool {
        self.newest_first.is_empty()
    }
}

impl Console {
    /// Carries out `resume`, which keeps what it replaces.
    pub(super) fn resume_all(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<View> {
        let left = (!self.is_untouched()).then(|| self.save_text()).transpose()?;
        let view = self.resume_newest(warnings)?;
        let last = self.earlier.resumed.take();
        self.earlier.left.extend(left.filter(|left| Some(left) != last.as_ref()));
        self.earlier.resumed = self.save_text().ok();
        Ok(view)
    }

    /// Restores the newest save that opens. Newer ones that do not are warned of.
    pub(crate) fn resume_newest(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<View> {
        let mut refusal: Option<Diagnostic> = None;
        for save in self.earlier_saves() {
            warnings.extend(refusal.take().map(|it| it.during("passed over for an older save")));
            match self.resume(&save) {
                Err(error) if error.code() != Cancelled::CODE => refusal = Some(error),
                resumed => return resumed,
            }
        }
        Err(refusal.unwrap_or_else(|| ResumeError::NoSave.into()))
    }

    /// Restores a save that an earlier run made by itself.
    pub(crate) fn resume(&mut self, save: &Content) -> Result<View> {
        self.restore(save).inspect(|_| self.journal.note_unrepeatable("resuming"))
    }

    /// Takes one game from the newest save that has it, and not as it has been seen here.
    pub(super) fn resume_game(&mut self, name: &Arg) -> Result<View> {
        let known = self.games.find(&name.text).map(|game| &self.games[game]);
        let name = known.map_or(&*name.text, Slot::name).to_owned();
        let left = known.and_then(mark_of);
        for save in self.earlier_saves() {
            let read = || Ok::<_, Cancelled>(read(&save).ok());
            let saved = self
                .services
                .interrupt
                .watch(read)?
                .and_then(|mut file| SavedSlot::of(file.games.remove(&name)?).ok());
            let Some(saved) = saved else { continue };
            let (mark, mut games) = (mark(&saved), self.games.clone());
            if Some(&mark) != left.as_ref()
                && !self.earlier.visited.contains(&mark)
                && let Ok(game) = games.restore_one(&name, saved, &self.services)
                && games[game].game().is_some()
            {
                if left.is_some_and(|left| !self.earlier.visited.contains(&left)) {
                    self.earlier.left.push(self.save_text()?);
                }
                self.earlier.visited.extend([mark].into_iter().chain(mark_of(&games[game])));
                self.journal.note_unrepeatable("resuming");
                (self.games, self.in_hand) = (games, Some(game));
                let mut view = View::new();
                view.line().prose(&format!(
                    "Restored. `{name}` shows where you were, and `resume {name}` goes further back."
                ));
                return Ok(view);
            }
        }
        let help = match self.games.find(&name) {
            Some(_) => format!("`{name}` shows the present one, or starts one"),
            None => suggest(&name, self.games.names()),
        };
        Err(ResumeError::NoGame { name, help }.into())
    }

    fn earlier_saves(&self) -> impl Iterator<Item = Content> + use<> {
        let (paths, decoding) = (self.earlier.newest_first.clone(), self.files.decoding);
        let left =
            self.earlier.left.clone().into_iter().map(|text| Content::of_bytes("save", text));
        paths.into_iter().map(move |path| files::content_at(&path, decoding)).chain(left)
    }
}

/// What tells a saved game, with any that is aside, from every other.
fn mark(saved: &SavedSlot) -> String {
    saved.games().map(checksum).collect()
}

/// The same for a game in play.
fn mark_of(slot: &Slot) -> Option<String> {
    slot.game()?;
    slot.save().ok().as_ref().map(mark)
}
