//! Keeps a room on disk for `--resume`: an ordinary save, with a last line that has its address and keys.
//! One file holds both, so that no kill can leave them out of step.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::error::HostError;
use super::venue::{Secret, Venue};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::console::room::Ticket;
use crate::console::{Console, files};

const PREFIX: &str = "room-";
const SUFFIX: &str = ".yaml";
/// To a save, the line is a comment.
const MARK: &str = "\n# room: ";
/// Rooms hold people's names, so only the newest few are kept.
const KEPT: usize = 5;

#[derive(Serialize, Deserialize)]
struct Keys {
    venue: Venue,
    /// One for each person, in order.
    people: Vec<Access>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Access {
    Phone(Secret),
    /// The host typed them in, and no phone may take their place.
    Prompt,
    /// The next phone to give their name becomes them.
    Awaited,
}

pub(crate) struct Resumed {
    pub(super) venue: Venue,
    pub(super) keys: Vec<(Ticket, Secret)>,
}

pub(super) struct Store {
    venue: Venue,
    has_pruned: bool,
}

impl Store {
    pub fn new(venue: Venue) -> Self {
        Self { venue, has_pruned: false }
    }

    fn path(&self, folder: &Path) -> PathBuf {
        folder.join([PREFIX, self.venue.code.as_str(), SUFFIX].concat())
    }

    /// Once this has returned, the room outlives the process being killed.
    pub fn write(
        &mut self,
        console: &Console,
        key_of: impl Fn(Ticket) -> Option<Secret>,
    ) -> Result<(), HostError> {
        let people = console.room.everyone().map(|(_, ticket)| match ticket {
            Some(ticket) => key_of(ticket).map_or(Access::Prompt, Access::Phone),
            None => Access::Awaited,
        });
        let keys = Keys { venue: self.venue.clone(), people: people.collect() };
        let save = console.draft().into_text().map_err(|it| HostError::Unsaved(it.summary()))?;
        let write = || {
            let text = format!("{save}{MARK}{}\n", serde_json::to_string(&keys)?);
            files::write_private(&self.path(&files::make_state_folder()?), text.as_bytes())
        };
        write().map_err(|cause| HostError::Unsaved(files::describe(&cause)))?;
        if !console.is_untouched() && !std::mem::replace(&mut self.has_pruned, true) {
            // An old room that cannot be removed does no harm.
            newest_first().iter().skip(KEPT).for_each(|old| drop(std::fs::remove_file(old)));
        }
        Ok(())
    }

    /// Removes the file, so that a room that was only looked at does not hide one that was played in.
    pub fn discard(&self) {
        let _ = files::state_folder().map(|folder| std::fs::remove_file(self.path(&folder)));
    }
}

fn newest_first() -> Vec<PathBuf> {
    let entries = files::state_folder().into_iter().flat_map(std::fs::read_dir).flatten().flatten();
    let rooms = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
    let dated =
        rooms.filter_map(|room| Some((room.metadata().ok()?.modified().ok()?, room.path())));
    let mut dated: Vec<_> = dated.collect();
    dated.sort();
    dated.into_iter().rev().map(|(_, path)| path).collect()
}

/// Goes on from the room that was last played in.
pub(crate) fn resume(console: &mut Console) -> Result<Resumed> {
    let path = newest_first().into_iter().next().ok_or(HostError::NothingToResume)?;
    let content = files::content(&path.to_string_lossy(), path.clone(), console.files.decoding);
    console.resume(&content)?;
    let names: Vec<String> = console.room.everyone().map(|(name, _)| name.into()).collect();
    let text = String::from_utf8_lossy(content.bytes()?);
    let keys = text.rsplit_once(MARK).and_then(|(_, line)| serde_json::from_str::<Keys>(line).ok());
    let Keys { venue, people } = keys
        .filter(|keys| keys.people.len() == names.len())
        .ok_or_else(|| Diagnostic::from(HostError::DamagedKeys).in_file(&content.name))?;
    let mut keys = Vec::new();
    for (name, access) in names.iter().zip(people) {
        match access {
            Access::Phone(key) => keys.extend(console.room.claim(name).map(|ticket| (ticket, key))),
            Access::Prompt => _ = console.room.claim(name),
            Access::Awaited => {}
        }
    }
    Ok(Resumed { venue, keys })
}
