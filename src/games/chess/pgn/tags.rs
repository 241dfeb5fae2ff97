//! A game's tags: the players, the event and whatever else a file said of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::PgnError;
use super::lexer::is_name_byte;
use super::limits::{LONGEST_TAG, MOST_TAGS};
use crate::base::diagnostic::Diagnostic;
use crate::content::text::{Decoding, nfc};

/// Tags that follow from the game itself. They are written afresh, so that none can go stale.
const DERIVED: [&str; 5] = ["Result", "SetUp", "FEN", "Variant", "Generator"];

/// Tags that tell how a game ended, which further play makes untrue.
const OF_THE_ENDING: [&str; 9] = [
    "Termination",
    "TerminationDetails",
    "WhiteRatingDiff",
    "BlackRatingDiff",
    "CurrentPosition",
    "EndDate",
    "EndTime",
    "GameEndTime",
    "GameDuration",
];

/// The tags that open every game, before `Result`, and what stands for each when it is not known.
pub(super) const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// A tag as it stands in a file, still escaped and in the file's code page.
pub(super) struct RawTag {
    pub name: String,
    pub value: Vec<u8>,
}

/// Names and values in the order of their file. Each name is one that PGN allows, and comes once.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(String, String)>")]
pub(crate) struct Tags(Option<Arc<[(String, String)]>>);

impl Tags {
    /// Takes the decoded value of each tag from `values`. The later of two tags with one name is kept.
    pub(super) fn decoded<'a>(raw: &[RawTag], values: impl Iterator<Item = &'a str>) -> Self {
        let mut tags: Vec<(String, String)> = Vec::new();
        for (tag, value) in raw.iter().zip(values) {
            tags.retain(|(name, _)| *name != tag.name);
            if !is_derived(&tag.name) {
                tags.push((tag.name.clone(), unescape(value)));
            }
        }
        Self::of(tags)
    }

    fn of(tags: Vec<(String, String)>) -> Self {
        Self((!tags.is_empty()).then(|| tags.into()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().flat_map(|tags| tags.iter()).map(|(name, value)| (&**name, &**value))
    }

    pub fn get(&self, wanted: &str) -> Option<&str> {
        self.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value)
    }

    /// These tags, with `value` for one that is missing or says nothing.
    pub fn or_known(&self, name: &str, value: String) -> Self {
        let value = self.known(name).map_or(value, String::from);
        let others = self.iter().filter(|&(other, _)| other != name);
        Self::of(
            others
                .map(|(name, value)| (name.into(), value.into()))
                .chain([(name.into(), value)])
                .collect(),
        )
    }

    /// Gives a tag a value, or with none removes it, and returns the tag's name as it is written.
    pub fn set(&mut self, name: &str, value: &str) -> Result<String, PgnError> {
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        {
            return Err(PgnError::TagName(name.into()));
        } else if is_derived(name) || name.eq_ignore_ascii_case("PlyCount") {
            return Err(PgnError::DerivedTag(name.into()));
        } else if name.len() + value.chars().count() > LONGEST_TAG {
            return Err(PgnError::LongTag);
        }
        let known = self.iter().chain(ROSTER).find(|(own, _)| own.eq_ignore_ascii_case(name));
        let name = known.map_or(name, |(own, _)| own).to_owned();
        let mut tags = self.0.as_deref().unwrap_or_default().to_vec();
        match tags.iter().position(|(own, _)| *own == name) {
            Some(index) if value.is_empty() => drop(tags.remove(index)),
            Some(index) => tags[index].1 = value.into(),
            None if value.is_empty() => {}
            None if tags.len() == MOST_TAGS => return Err(PgnError::TooManyTags),
            None => tags.push((name.clone(), value.into())),
        }
        *self = Self::of(tags);
        Ok(name)
    }

    /// Drops what the tags say of how the game ended.
    #[inline]
    pub fn forget_ending(&mut self) {
        let is_stale = |(name, _): &(String, String)| {
            OF_THE_ENDING.iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        if let Some(tags) = self.0.as_ref().filter(|tags| tags.iter().any(is_stale)) {
            *self = Self::of(tags.iter().filter(|tag| !is_stale(tag)).cloned().collect());
        }
    }

    /// A tag that says something, which `?` and `????.??.??` do not.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| !value.trim_matches(['?', '.', '-', ' ']).is_empty())
    }
}

impl TryFrom<Vec<(String, String)>> for Tags {
    type Error = &'static str;

    fn try_from(tags: Vec<(String, String)>) -> Result<Self, Self::Error> {
        let is_sound = |(index, (name, _)): (usize, &(String, String))| {
            let is_new = tags[..index].iter().all(|(earlier, _)| earlier != name);
            is_new && !name.is_empty() && name.bytes().all(is_name_byte) && !is_derived(name)
        };
        if tags.len() <= MOST_TAGS && tags.iter().enumerate().all(is_sound) {
            Ok(Self::of(tags))
        } else {
            Err("the chess game has tags that no PGN file could have given it")
        }
    }
}

fn is_derived(name: &str) -> bool {
    DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name))
}

/// Decodes values of one line each. Those that are not UTF-8 are decoded together, since one alone
/// is too short to guess a code page from.
pub(super) fn decode_lines(lines: &[&[u8]], decoding: Decoding) -> (String, Option<Diagnostic>) {
    let foreign: Vec<_> = lines.iter().copied().filter(|it| str::from_utf8(it).is_err()).collect();
    let foreign = foreign.join(&b'\n');
    let (decoded, warning) =
        if foreign.is_empty() { Default::default() } else { decoding.legacy(&foreign) };
    let mut decoded = decoded.split('\n');
    let text = |line: &&'_ [u8]| {
        nfc(str::from_utf8(line).ok().or_else(|| decoded.next()).unwrap_or_default()).into_owned()
    };
    (lines.iter().map(text).collect::<Vec<_>>().join("\n"), warning.map(Diagnostic::from))
}

/// A backslash before anything but a quote or a backslash was meant as itself.
fn unescape(value: &str) -> String {
    let mut characters = value.chars().peekable();
    std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next_if(|next| matches!(next, '"' | '\\')).or(Some('\\')),
        other => Some(other),
    })
    .collect()
}
