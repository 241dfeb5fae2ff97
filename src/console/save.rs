//! Saves: a snapshot of the whole console in YAML, and the checks that it passes on the way back.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::Console;
use super::room::SavedRoom;
use super::save_parts::{name_parts, put_back};
use super::save_value;
use crate::base::bulk;
use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::base::interrupt::{Cancelled, checkpoint};
use crate::base::limits::{self, Limit};
use crate::base::random::{Digest, Random};
use crate::base::wording::quote;
use crate::content::yaml;
use crate::kernel::view::View;
use crate::kernel::{Content, FileSystem, Inconsistent, Replace, SavedSlot, Slot};
use crate::lang::{Arg, SavedDef, Value, Variables, quoted};

const FORMAT: u64 = 2;
const HEADING: &str = "# A Parlor save. `restore` goes on from it.";
/// The checksum of a save that was edited on purpose.
const UNCHECKED: &str = "none";

#[derive(Debug, thiserror::Error)]
enum SaveError {
    #[error("this is not a Parlor save")]
    NotASave,
    #[error("this save has format {0}, which is newer than this Parlor's {FORMAT}")]
    Newer(u64),
    #[error("this save is damaged: its end is missing")]
    Cut,
    #[error("this save is damaged: it has changed since it was written")]
    Altered,
}

impl Fault for SaveError {
    fn code(&self) -> &'static str {
        if let Self::Newer(_) = self { "newer_save" } else { "damaged_save" }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::NotASave => {
                "`restore` reads what `save` wrote; for questions, words and spells use `load`"
                    .into()
            }
            Self::Newer(_) => "install a newer Parlor; the games in hand are as they were".into(),
            Self::Cut => "restore an earlier save; the games in hand are as they were".into(),
            Self::Altered => {
                format!("if you edited it, make its last line `checksum: {UNCHECKED}`")
            }
        })
    }
}

/// The present format, less the `parts` and the `checksum` that end it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveFile {
    format: u64,
    seed: u64,
    in_hand: Option<String>,
    /// Each value as JSON, since it may be nested as deep as YAML itself is allowed to be.
    variables: BTreeMap<String, String>,
    #[serde(serialize_with = "bulk::serialize")]
    defs: Vec<Arc<SavedDef>>,
    /// The stream of `random` and `pick`, once they have drawn from it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    random: Option<Random>,
    pub games: Map<String, Json>,
    #[serde(default, skip_serializing_if = "SavedRoom::is_unused")]
    room: SavedRoom,
}

pub(super) fn is_save(start: &str) -> bool {
    start.starts_with(HEADING)
}

pub(crate) fn is_save_file(content: &Content) -> bool {
    is_save(String::from_utf8_lossy(&content.head()).trim_start_matches('\u{feff}'))
}

fn variable_text(value: &Value) -> String {
    let text = || save_value::write(value);
    match value {
        Value::Text(shared) => bulk::text(shared, text),
        Value::List(shared) => bulk::text(shared, text),
        Value::Map(shared) => bulk::text(shared, text),
        _ => text(),
    }
}

/// It covers the data, not the bytes, so other line ends or indentation do no harm.
pub(super) fn checksum(data: &Json) -> String {
    struct Stoppable(Digest);
    impl Write for Stoppable {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            checkpoint();
            self.0.write_str(text)
        }
    }
    let mut digest = Stoppable(Digest::default());
    // A digest takes all that it is given.
    let _ = write!(digest, "{data}");
    format!("fnv-{:016x}", digest.0.0)
}

fn inconsistent(cause: &impl std::fmt::Display) -> Diagnostic {
    Inconsistent::because(cause).into()
}

impl Console {
    /// Whether there is nothing worth saving yet.
    pub(crate) fn is_untouched(&self) -> bool {
        self.games.iter().all(|slot| slot.game().is_none())
            && self.variables.is_empty()
            && self.room.is_empty()
    }

    /// The text of a save of the console as it stands.
    pub(crate) fn save_text(&self) -> Result<String> {
        let (variables, unused) = (&self.variables, Variables::stream(self.games.seed()));
        if variables.globals().map(|(_, value)| value.size()).sum::<usize>() > limits::FILE {
            return Err(Limit::File.into());
        }
        let defs: BTreeMap<_, _> = variables.defs().map(|def| (&def.name, &def.saved)).collect();
        let game = |slot: &Slot| Ok((slot.name().into(), serde_json::to_value(slot.save()?)?));
        let games: serde_json::Result<_> = self.games.worth_saving().map(game).collect();
        let file = SaveFile {
            format: FORMAT,
            seed: self.games.seed(),
            in_hand: (self.game_in_hand().map(|slot| slot.name().to_owned()))
                .filter(|name| self.games.worth_saving().any(|slot| slot.name() == name)),
            variables: (variables.globals())
                .map(|(name, value)| (name.into(), variable_text(value)))
                .collect(),
            defs: defs.into_values().cloned().collect(),
            random: Some(variables.random.clone()).filter(|random| *random != unused),
            room: self.room.save(),
            games: games.map_err(|error| inconsistent(&error))?,
        };
        let mut json = serde_json::to_value(file).map_err(|error| inconsistent(&error))?;
        name_parts(&mut json);
        json["checksum"] = checksum(&json).into();
        yaml::write_typed(HEADING, &json)
    }

    /// Carries out `save`.
    pub(super) fn save(&self, file: &Arg, force: bool) -> Result<View> {
        let (text, replace) = (self.save_text()?, Replace::own_unless(force, is_save));
        self.files
            .write(&file.text, text.as_bytes(), replace)
            .map_err(|error| file.fault(error))?;
        let mut view = View::new();
        view.line()
            .text("Saved. To come back to it: ")
            .command(format!("restore {}", quoted(&file.text)));
        Ok(view)
    }

    /// Replaces the games, variables and `def`s, or refuses and leaves them all.
    pub(crate) fn restore(&mut self, content: &Content) -> Result<View> {
        let read = || read(content).map_err(|fault| content.place(fault));
        let file = self.services.interrupt.watch(read)?;
        let version = |slot: &Slot| (slot.name().to_owned(), slot.spec().version);
        let before: Vec<(String, u64)> = self.games.iter().map(version).collect();
        self.adopt(file).map_err(|fault| match fault.code() {
            Cancelled::CODE => fault,
            _ => fault.during(format!("the save {} cannot be used", quote(&content.name))),
        })?;
        let mut view = View::new();
        let line = view.line().text("Restored.");
        let in_play = self.games.iter().filter(|slot| slot.game().is_some());
        for (index, slot) in in_play.enumerate() {
            line.text(if index == 0 { " To see a game: " } else { " · " }).command(slot.name());
        }
        for (name, version) in before {
            if self.games.get(&name).is_some_and(|it| it.spec().version != version) {
                let name = quote(&name);
                view.line().prose(&format!(
                    "{name} now has the rules that were saved with it; if you loaded a file, `reload` brings that back."
                ));
            }
        }
        Ok(view)
    }

    fn adopt(&mut self, file: SaveFile) -> Result<()> {
        let read =
            |(name, saved)| Ok((name, SavedSlot::of(saved).map_err(|it| inconsistent(&it))?));
        let saved = file.games.into_iter().map(read).collect::<Result<_>>()?;
        let restore = || self.games.restore(file.seed, saved, &self.services);
        let games = self.services.interrupt.watch(restore)?;
        let unknown_game = |name: &str| inconsistent(&format!("there is no game {}", quote(name)));
        let in_hand = file
            .in_hand
            .map(|name| games.find(&name).ok_or_else(|| unknown_game(&name)))
            .transpose()?;
        let (mut globals, mut defs) = (Vec::new(), Vec::new());
        let mut size = 0;
        for (name, json) in file.variables {
            if games.reserved().any(|slot| slot.name() == name) {
                return Err(inconsistent(&format!(
                    "the variable {} would hide a game",
                    quote(&name)
                )));
            }
            let value = self.services.interrupt.watch(|| save_value::read(&json))?;
            size += value.size();
            if size > limits::FILE {
                return Err(Limit::Expanded.into());
            }
            globals.push((name, value));
        }
        for saved in &file.defs {
            self.services.interrupt.check()?;
            let def = self.variables.revive(saved).filter(|def| !games.is_reserved(&def.name));
            let refusal = || inconsistent(&format!("{} is not a `def`", quote(&saved.text)));
            defs.push(def.ok_or_else(refusal)?);
        }
        self.room.adopt(file.room.open()?);
        (self.games, self.in_hand) = (games, in_hand);
        self.variables.replace(globals, defs);
        self.variables.random = file.random.unwrap_or_else(|| Variables::stream(file.seed));
        Ok(())
    }
}

pub(super) fn read(content: &Content) -> Result<SaveFile> {
    // Decoding would compose any variable that was not in NFC, so it is kept for files that need it.
    let text = match std::str::from_utf8(content.bytes()?) {
        Ok(text) => text.trim_start_matches('\u{feff}'),
        Err(_) => content.text()?,
    };
    let mut json = yaml::read_typed(text).map_err(|fault| match fault.code() {
        Limit::CODE => fault,
        _ if is_save(text) => inconsistent(&fault.message()).during("this save is damaged"),
        _ => SaveError::NotASave.into(),
    })?;
    let format = match json.get("format").and_then(Json::as_u64) {
        Some(known @ 1..=FORMAT) => known,
        Some(newer @ 1..) => return Err(SaveError::Newer(newer).into()),
        _ => return Err(SaveError::NotASave.into()),
    };
    let given = json
        .as_object_mut()
        .and_then(|fields| fields.shift_remove("checksum"))
        .ok_or(SaveError::Cut)?;
    if given != UNCHECKED && given != checksum(&json) {
        return Err(SaveError::Altered.into());
    }
    put_back(&mut json).map_err(|fault| fault.during("this save is damaged"))?;
    if format == 1 {
        migrate_from_1(&mut json);
    }
    // The games may be very large, and serde would build them again.
    let games = json.get_mut("games").and_then(Json::as_object_mut).map(std::mem::take);
    let file = serde_json::from_value(json)
        .map_err(|error| inconsistent(&error).during("this save is damaged"))?;
    Ok(SaveFile { games: games.unwrap_or_default(), ..file })
}

/// Format 2 gave each game a clock.
fn migrate_from_1(save: &mut Json) {
    let games = save.get_mut("games").and_then(Json::as_object_mut).into_iter().flatten();
    for game in games.filter_map(|(_, game)| game.as_object_mut()) {
        game.insert("time".into(), 0.into());
    }
}
