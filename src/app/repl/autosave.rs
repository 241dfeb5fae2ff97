//! Saves after every command, before its reply is shown, and finds that save again for `--resume`.

use std::hash::{BuildHasher, RandomState};

use crate::app::live::{Companion, KeptSave, Series};
use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::console::{Console, Earlier, Output, files};

const AUTOSAVES: Series = Series { prefix: "autosave-", kept: 20 };

pub(super) const STATE_HELP: &str =
    "play goes on; set XDG_STATE_HOME to a folder that you can write to";

#[derive(Debug, thiserror::Error)]
#[error("the automatic save failed: {0}")]
struct Failed(String);

impl Fault for Failed {
    fn code(&self) -> &'static str {
        "autosave"
    }

    fn help(&self) -> Option<String> {
        Some(format!("{STATE_HELP}, or use `save FILE`"))
    }
}

pub(super) struct Autosave {
    save: KeptSave,
    has_warned: bool,
    replacements: usize,
}

impl Autosave {
    pub fn start() -> Self {
        // The history goes there too, so it must be private first. The first save reports a failure.
        let _ = files::make_state_folder();
        let id = format!("{:016x}", RandomState::new().hash_one(std::process::id()));
        Self { save: KeptSave::new(AUTOSAVES, &id), has_warned: false, replacements: 0 }
    }
}

impl Companion for Autosave {
    /// Once this returns, the console as it stands will outlive a kill.
    fn settle(&mut self, console: &mut Console, output: &mut dyn Output) {
        // A prompt that was only looked at must not hide the save of one that was played.
        if console.is_untouched() {
            return;
        }
        // What `resume` has replaced keeps its file.
        if console.earlier.replacements() != self.replacements {
            *self = Self { replacements: console.earlier.replacements(), ..Self::start() };
        }
        if let Err(cause) = self.save.write(console, "")
            && !std::mem::replace(&mut self.has_warned, true)
        {
            output.warn(&Failed(cause).into());
        }
    }
}

pub(super) fn earlier() -> Earlier {
    Earlier::new(AUTOSAVES.newest_first())
}

/// Carries out `--resume`.
pub(crate) fn resume(console: &mut Console, warnings: &mut Vec<Diagnostic>) -> Result<()> {
    console.earlier = earlier();
    console.resume_newest(warnings).map(drop)
}
