//! The kinds of question, and how those with several answers are split into parts.

use std::collections::{BTreeSet, HashSet};

use super::choice::Choice;
use super::flaw::{Flaw, MOST_PARTS, OPTIONS};
use super::key::{Key, OneOf};

/// What stands for a gap in a question's text. A longer line of underscores does too.
pub(crate) const GAP: &str = "___";
/// What stands for the gap that is being asked.
pub(crate) const ASKED: &str = "[ ? ]";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Kind {
    Single(Key),
    Match(Matching),
    /// A key for each gap in the text.
    Gaps(Vec<Key>),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Matching {
    pub pairs: Vec<(String, String)>,
    /// Right sides that belong to no pair.
    pub decoys: Vec<String>,
}

impl Kind {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Single(key) => key.name(),
            Self::Match(_) => "match",
            Self::Gaps(_) => "gaps",
        }
    }

    pub fn one_of(&self) -> Option<&OneOf> {
        if let Self::Single(Key::Choice(one_of)) = self { Some(one_of) } else { None }
    }

    /// The keys that it spells out. Those of pairs are made only when they are asked.
    pub fn keys(&self) -> &[Key] {
        match self {
            Self::Single(key) => std::slice::from_ref(key),
            Self::Match(_) => &[],
            Self::Gaps(keys) => keys,
        }
    }

    pub(super) fn keys_mut(&mut self) -> &mut [Key] {
        match self {
            Self::Single(key) => std::slice::from_mut(key),
            Self::Match(_) => &mut [],
            Self::Gaps(keys) => keys,
        }
    }

    /// All the right answers, to be shown.
    pub fn solution(&self) -> String {
        let solutions: Vec<String> = match self {
            Self::Match(Matching { pairs, .. }) => {
                pairs.iter().map(|(left, right)| format!("{left} → {right}")).collect()
            }
            _ => self.keys().iter().map(Key::solution).collect(),
        };
        solutions.join("; ")
    }

    pub fn for_each_text(&mut self, change: fn(&mut String)) {
        if let Self::Match(Matching { pairs, decoys }) = self {
            pairs.iter_mut().flat_map(|(left, right)| [left, right]).chain(decoys).for_each(change);
        }
        self.keys_mut().iter_mut().for_each(|key| key.for_each_text(change));
    }

    /// Keeps the first of each set of identical options, and tells whether there were any.
    pub fn merge_identical_options(&mut self) -> bool {
        self.keys_mut()
            .iter_mut()
            .map(Key::merge_identical_options)
            .filter(|&has_merged| has_merged)
            .count()
            > 0
    }

    pub(super) fn check(&self, text: &str) -> Result<(), Flaw> {
        match self {
            Self::Single(key) => key.check(),
            Self::Match(matching) => matching.check(),
            Self::Gaps(keys) => match (between_gaps(text).len() - 1, keys.len()) {
                (gaps, answers) if gaps != answers => Err(Flaw::GapCount { gaps, answers }),
                (0, _) => Err(Flaw::NoAnswer),
                (gaps, _) if gaps > MOST_PARTS => Err(Flaw::PartCount),
                _ => keys.iter().try_for_each(Key::check),
            },
        }
    }

    /// The text and key of each part.
    pub(super) fn parts(&self, text: &str) -> Vec<(String, Key)> {
        match self {
            Self::Single(key) => vec![(text.into(), key.clone())],
            Self::Match(matching) => matching.parts(text),
            Self::Gaps(keys) => {
                let pieces = between_gaps(text);
                let part = |(count, key): (usize, &Key)| {
                    let (before, after) = pieces.split_at(count.min(pieces.len()));
                    (format!("{}{ASKED}{}", before.join(GAP), after.join(GAP)), key.clone())
                };
                (1..).zip(keys).map(part).collect()
            }
        }
    }
}

impl Matching {
    /// Adds a pair, or a decoy if it has no left side.
    pub fn add(&mut self, left: String, right: String) {
        match (left.trim(), right.trim()) {
            ("", "") => {}
            ("", _) => self.decoys.push(right),
            _ => self.pairs.push((left, right)),
        }
    }

    /// The right sides in alphabetical order, which gives nothing away.
    fn sides(&self) -> Vec<&String> {
        let sides = self.pairs.iter().map(|(_, right)| right).chain(&self.decoys);
        let sorted: BTreeSet<_> = sides.map(|side| (side.to_lowercase(), side)).collect();
        sorted.into_iter().map(|(_, side)| side).collect()
    }

    fn check(&self) -> Result<(), Flaw> {
        let lefts: HashSet<&String> = self.pairs.iter().map(|(left, _)| left).collect();
        let sides = self.sides();
        if self.pairs.len().max(self.decoys.len()) > MOST_PARTS {
            Err(Flaw::PartCount)
        } else if lefts.iter().chain(&sides).any(|side| side.is_empty()) {
            Err(Flaw::EmptySide)
        } else if lefts.len() < self.pairs.len() {
            Err(Flaw::RepeatedSide)
        } else if lefts.is_empty() || sides.len() < *OPTIONS.start() {
            Err(Flaw::NothingToMatch)
        } else {
            Ok(())
        }
    }

    /// A choice for each pair. Too many right sides for one question are offered in even groups.
    fn parts(&self, text: &str) -> Vec<(String, Key)> {
        let sides = self.sides();
        let groups = sides.len().div_ceil(*OPTIONS.end());
        let part = |(left, right): &(String, String)| {
            let place = sides.iter().position(|&side| side == right).unwrap_or_default();
            let group = sides.iter().skip(place % groups).step_by(groups);
            let options = group.map(|&side| side.clone()).collect();
            let answer = Choice::at(place / groups);
            (format!("{text}\n{left}"), Key::Choice(OneOf { options, answer }))
        };
        self.pairs.iter().map(part).collect()
    }
}

/// The text before, between and after the gaps.
pub(crate) fn between_gaps(text: &str) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some((before, after)) = rest.split_once(GAP) {
        pieces.push(before);
        rest = after.trim_start_matches('_');
    }
    pieces.push(rest);
    pieces
}

impl From<Key> for Kind {
    fn from(key: Key) -> Self {
        Self::Single(key)
    }
}

impl From<OneOf> for Kind {
    fn from(one_of: OneOf) -> Self {
        Key::Choice(one_of).into()
    }
}

impl TryFrom<Kind> for Key {
    type Error = Kind;

    fn try_from(kind: Kind) -> Result<Self, Kind> {
        if let Kind::Single(key) = kind { Ok(key) } else { Err(kind) }
    }
}

impl TryFrom<Kind> for OneOf {
    type Error = Kind;

    fn try_from(kind: Kind) -> Result<Self, Kind> {
        if let Kind::Single(Key::Choice(one_of)) = kind { Ok(one_of) } else { Err(kind) }
    }
}
