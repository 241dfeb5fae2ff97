//! The choices made at `hang start`, which hold for every word that follows.

use std::ops::RangeInclusive;

use super::guessed::Guessed;
use super::letters::{Accents, Alphabet};
use super::word::{LONGEST, tidy};
use crate::base::diagnostic::Result;
use crate::kernel::{NameLimits, Players};
use crate::lang::{Arg, Args};

pub(super) const MISSES: RangeInclusive<usize> = 1..=99;
const USUAL_MISSES: usize = 4;
const CLASSIC_MISSES: usize = 6;
pub(super) const NAMES: NameLimits = NameLimits { most: 100, longest: usize::MAX };

/// Who chooses each word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Chooser {
    /// It is drawn from the list.
    Chance,
    /// Someone types it unseen.
    Friend,
    /// No one does, for as long as that can be put off.
    Evil,
}

#[derive(Debug, Clone)]
pub(super) struct Options {
    pub chooser: Chooser,
    /// Whether a word starts with its first and last letters shown.
    pub shows_ends: bool,
    /// The miss that loses.
    pub max_misses: usize,
    pub alphabet: Alphabet,
    pub category: Option<String>,
    /// How many letters a drawn word may have.
    pub length: Option<RangeInclusive<usize>>,
    /// Empty for someone who plays alone.
    pub players: Players,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            chooser: Chooser::Chance,
            shows_ends: true,
            max_misses: USUAL_MISSES,
            alphabet: Alphabet::default(),
            category: None,
            length: None,
            players: Players::default(),
        }
    }
}

impl Options {
    pub fn of(args: &Args) -> Result<Self> {
        args.at_most_one(&["word", "ask", "evil"])?;
        let chooser = match (args.has("ask"), args.has("evil")) {
            (true, _) => Chooser::Friend,
            (_, true) => Chooser::Evil,
            _ => Chooser::Chance,
        };
        let usual = if args.has("classic") { CLASSIC_MISSES } else { USUAL_MISSES };
        let accents = if args.has("fold-accents") { Accents::Folded } else { Accents::Distinct };
        Ok(Self {
            chooser,
            shows_ends: !args.has("classic"),
            max_misses: args.value("misses").map_or(Ok(usual), Arg::number)?,
            alphabet: Alphabet { accents, joins_forms: true },
            category: args.value("category").map(|arg| tidy(&arg.text)),
            length: args.value("length").map(length).transpose()?,
            players: args.value("players").map(players).transpose()?.unwrap_or_default(),
        })
    }

    pub fn players_or_solo(&self) -> Players {
        if self.players.names().is_empty() {
            Players::fixed(&[Players::SOLO])
        } else {
            self.players.clone()
        }
    }

    /// The letters that a word starts with on show, or nothing if they would solve it.
    pub fn opening(&self, word: &str) -> Option<Guessed> {
        self.opening_in(self.alphabet, word)
    }

    /// The opening by which words are drawn. It joins no forms, since what a seed draws must never change.
    pub fn opening_for_draw(&self, word: &str) -> Option<Guessed> {
        self.opening_in(Alphabet { joins_forms: false, ..self.alphabet }, word)
    }

    fn opening_in(&self, alphabet: Alphabet, word: &str) -> Option<Guessed> {
        if !self.shows_ends {
            return Some(Guessed::nothing(alphabet));
        }
        Some(Guessed::ends_of(word, alphabet)).filter(|ends| !ends.solves(word))
    }
}

/// Reads `5-8`, `5`, `5-` or `-8`.
fn length(arg: &Arg) -> Result<RangeInclusive<usize>> {
    let (least, most) = arg.text.split_once('-').unwrap_or((&arg.text, &arg.text));
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = bound(least, 1).zip(bound(most, LONGEST)).map(|(least, most)| least..=most);
    range
        .filter(|range| {
            !range.is_empty() && arg.text.contains(|digit: char| digit.is_ascii_digit())
        })
        .ok_or_else(|| arg.invalid("a number of letters, such as `6`, or a range, such as `5-8`"))
}

fn players(arg: &Arg) -> Result<Players> {
    Players::parse(&tidy(&arg.text), NAMES).map_err(|_| {
        arg.invalid(format!("a list of up to {} different names, such as `Ana,Bo`", NAMES.most))
    })
}
