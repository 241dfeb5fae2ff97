//! Who plays, and who looks on.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::Arc;

use caseless::Caseless;
use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::Fault;
use crate::base::wording::{either, quote, single_spaced, suggest};

/// A player, by their place among a game's [`Players`], counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Player(pub usize);

/// Whom a view or a state is made for. It holds nothing that they may not know.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Viewer {
    Everyone,
    /// One player, on a screen of their own.
    Player(Player),
    /// The one screen of a prompt or a script, which is handed to whoever is to move.
    Shared(Player),
}

impl From<Option<Player>> for Viewer {
    fn from(player: Option<Player>) -> Self {
        player.map_or(Self::Everyone, Self::Player)
    }
}

/// Names that differ by more than their case. Clones share them.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct Players(Arc<Names>);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Names {
    written: Vec<String>,
    /// Each name in lower case, and as [`loosely`] has it.
    by_key: HashMap<String, Player>,
}

/// How many names a game takes, and how many characters in each.
#[derive(Debug, Clone, Copy)]
pub(crate) struct NameLimits {
    pub most: usize,
    pub longest: usize,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum NameError {
    #[error("a name is missing")]
    Missing,
    #[error("{} is named twice", quote(.0))]
    Repeated(String),
    #[error("a name is longer than the limit of {0} characters")]
    TooLong(usize),
    #[error("there are more names than the limit of {0}")]
    TooMany(usize),
}

impl Fault for NameError {
    fn code(&self) -> &'static str {
        "bad_names"
    }

    fn help(&self) -> Option<String> {
        Some(
            "write different names with only commas between, as in `Ann,Bo` or `\"Ann Lee,Bo\"`"
                .into(),
        )
    }
}

impl Players {
    /// The name of someone who plays alone and has given none.
    pub const SOLO: &str = "Player";

    /// Names that are known to be sound, such as `white` and `black`.
    pub fn fixed(names: &[&str]) -> Self {
        names.iter().map(ToString::to_string).collect::<Vec<_>>().try_into().unwrap_or_default()
    }

    /// Reads `Ann,Bo`.
    pub fn parse(list: &str, limits: NameLimits) -> Result<Self, NameError> {
        let names: Vec<String> = list.split(',').map(|name| name.trim().into()).collect();
        limits.check(&names)?;
        names.try_into()
    }

    pub fn names(&self) -> &[String] {
        &self.0.written
    }

    pub fn len(&self) -> usize {
        self.names().len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Player, &str)> {
        (0..).map(Player).zip(self.names().iter().map(String::as_str))
    }

    /// The player of a name, whatever its case, spacing, style of apostrophe or invisible characters.
    pub fn get(&self, name: &str) -> Option<Player> {
        let by_key = &self.0.by_key;
        by_key.get(&name.to_lowercase()).or_else(|| by_key.get(&loosely(name))).copied()
    }

    /// As [`Self::get`], for a name that must be there.
    pub fn find(&self, name: &str) -> Result<Player, PlayerError> {
        self.get(name).ok_or_else(|| PlayerError::Unknown {
            name: name.into(),
            help: suggest(name, self.names()),
        })
    }

    /// Adds a player, whose name must not pass for another's.
    pub fn push(&mut self, name: &str) -> Result<Player, NameError> {
        self.check_free(name, None)?;
        let (player, names) = (Player(self.len()), Arc::make_mut(&mut self.0));
        names.written.push(name.into());
        names.by_key.extend([(name.to_lowercase(), player), (loosely(name), player)]);
        Ok(player)
    }

    pub fn rename(&mut self, player: Player, name: &str) -> Result<(), NameError> {
        self.check_free(name, Some(player))?;
        let mut written = self.names().to_vec();
        written[player.0] = name.into();
        written.try_into().map(|renamed| *self = renamed)
    }

    /// Takes a player out. Those after them move down by one.
    pub fn remove(&mut self, player: Player) {
        let mut written = self.names().to_vec();
        written.remove(player.0);
        // Fewer of the same names are still distinct.
        *self = written.try_into().unwrap_or_default();
    }

    fn check_free(&self, name: &str, owner: Option<Player>) -> Result<(), NameError> {
        match self.get(name) {
            _ if loosely(name).is_empty() => Err(NameError::Missing),
            Some(other) if Some(other) != owner => Err(NameError::Repeated(name.into())),
            _ => Ok(()),
        }
    }
}

impl NameLimits {
    pub fn check(self, names: &[String]) -> Result<(), NameError> {
        if names.len() > self.most {
            Err(NameError::TooMany(self.most))
        } else if names.is_empty() {
            Err(NameError::Missing)
        } else if names.iter().any(|name| name.chars().count() > self.longest) {
            Err(NameError::TooLong(self.longest))
        } else {
            Ok(())
        }
    }
}

impl TryFrom<Vec<String>> for Players {
    type Error = NameError;

    fn try_from(written: Vec<String>) -> Result<Self, NameError> {
        let mut by_key = HashMap::with_capacity(written.len());
        for (index, name) in written.iter().enumerate() {
            if name.is_empty() {
                return Err(NameError::Missing);
            }
            if by_key.insert(name.to_lowercase(), Player(index)).is_some() {
                return Err(NameError::Repeated(name.clone()));
            }
        }
        for (index, name) in written.iter().enumerate() {
            by_key.entry(loosely(name)).or_insert(Player(index));
        }
        Ok(Self(Arc::new(Names { written, by_key })))
    }
}

impl Index<Player> for Players {
    type Output = str;

    fn index(&self, player: Player) -> &str {
        &self.names()[player.0]
    }
}

impl Serialize for Players {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.names().serialize(serializer)
    }
}

/// What all the ways of typing a name have in common.
fn loosely(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return name.to_ascii_lowercase();
    }
    let is_invisible = |character| {
        matches!(character, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}')
            || matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(character, '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
            || matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
    };
    // An empty Braille cell looks like a space.
    let visible = name.replace(is_invisible, "").replace('\u{2800}', " ");
    // Phones type the curly apostrophe, and class lists have the straight one.
    let visible = visible.replace(['’', '‘', 'ʼ', '`', '´'], "'").replace(['‐', '‑', '–'], "-");
    let visible: String = visible.nfkd().default_case_fold().nfkc().collect();
    single_spaced(&visible)
}

/// Why `as` did not let a command through.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PlayerError {
    #[error("there is no player {}", quote(.name))]
    Unknown { name: String, help: String },
    #[error("it is not {name}'s turn")]
    NotYourTurn { name: String, others: Vec<String>, reason: Option<&'static str> },
    #[error("{0}")]
    NotAnAction(&'static str),
}

impl PlayerError {
    pub fn not_a_move() -> Self {
        Self::NotAnAction("this is not a move of the game")
    }
}

impl Fault for PlayerError {
    fn code(&self) -> &'static str {
        match self {
            Self::Unknown { .. } => "unknown_player",
            Self::NotYourTurn { .. } => "not_your_turn",
            Self::NotAnAction(_) => "not_an_action",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Unknown { help, .. } => help.clone(),
            Self::NotYourTurn { reason: Some(reason), .. } => (*reason).into(),
            Self::NotYourTurn { others, .. } if others.is_empty() => {
                "no one may move until the game goes on".into()
            }
            Self::NotYourTurn { others, .. } => format!("wait for {}", either(others)),
            Self::NotAnAction(_) => "a player may make one move, or `show` the game".into(),
        })
    }
}
