//! How hard a question is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::choice::whole_number;

/// The hardest level. The easiest is 1.
pub(crate) const TOP_LEVEL: usize = 15;

/// How hard a question is: one level, or a third of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    #[serde(untagged)]
    Exactly(u8),
}

impl Level {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let bands = [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];
        let band = bands.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        let number = || whole_number(text)?.try_into().ok().map(Self::Exactly);
        band.map(|(_, band)| band).or_else(number).filter(|level| level.exists())
    }

    /// The first and last step that it suits.
    pub fn span(self) -> (usize, usize) {
        match self {
            Self::Easy => (1, 5),
            Self::Medium => (6, 10),
            Self::Hard => (11, TOP_LEVEL),
            Self::Exactly(level) => (level.into(), level.into()),
        }
    }

    pub(super) fn exists(self) -> bool {
        (1..=TOP_LEVEL).contains(&self.span().0)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Easy => formatter.write_str("easy"),
            Self::Medium => formatter.write_str("medium"),
            Self::Hard => formatter.write_str("hard"),
            Self::Exactly(level) => level.fmt(formatter),
        }
    }
}
