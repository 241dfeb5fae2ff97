//! A question as packs and saves spell it: one flat map, whose fields depend on its kind.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Question;
use super::amount::Amount;
use super::choice::Choice;
use super::key::{Key, OneOf};
use super::kind::{Kind, Matching};
use super::level::Level;
use super::typed::Typed;

/// A gap is spelled in the same way, with no kind or text.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Spelling {
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passage: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    options: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Choice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answers: Vec<Choice>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    any: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    accept: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    patterns: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    match_case: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Amount>,
    #[serde(skip_serializing_if = "Amount::is_zero")]
    tolerance: Amount,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pairs: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    decoys: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gaps: Vec<Self>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    category: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shuffle: Option<bool>,
}

impl From<Kind> for Spelling {
    fn from(kind: Kind) -> Self {
        let blank = Self::default();
        match kind {
            Kind::Single(Key::Choice(OneOf { options, answer })) => {
                Self { options, answer: Some(answer), ..blank }
            }
            Kind::Single(Key::Multi { options, answers, any }) => {
                Self { options, answers, any, ..blank }
            }
            Kind::Single(Key::Typed(Typed { accept, patterns, match_case })) => {
                Self { accept, patterns, match_case, ..blank }
            }
            Kind::Single(Key::Number { value, tolerance }) => {
                Self { value: Some(value), tolerance, ..blank }
            }
            Kind::Match(Matching { pairs, decoys }) => Self { pairs, decoys, ..blank },
            Kind::Gaps(keys) => {
                Self { gaps: keys.into_iter().map(|key| Kind::from(key).into()).collect(), ..blank }
            }
        }
    }
}

impl<K: Clone + Into<Kind>> Serialize for Question<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Question { text, passage, key, explanation, level, category, shuffle } =
            self.clone().widened();
        let kind = key.one_of().is_none().then(|| key.name().into());
        Spelling { kind, passage, text, explanation, level, category, shuffle, ..key.into() }
            .serialize(serializer)
    }
}

impl Spelling {
    /// Takes out the key that the fields spell.
    fn take_kind(&mut self) -> Option<Kind> {
        use std::mem::take;
        let options = take(&mut self.options);
        Some(if let Some(answer) = self.answer {
            OneOf { options, answer }.into()
        } else if let Some(value) = self.value {
            Key::Number { value, tolerance: self.tolerance }.into()
        } else if !self.answers.is_empty() {
            Key::multi(options, take(&mut self.answers), self.any).into()
        } else if !self.accept.is_empty() {
            let (accept, patterns) = (take(&mut self.accept), take(&mut self.patterns));
            Key::Typed(Typed { accept, patterns, match_case: self.match_case }).into()
        } else if !self.pairs.is_empty() {
            Kind::Match(Matching { pairs: take(&mut self.pairs), decoys: take(&mut self.decoys) })
        } else {
            let keys = self.gaps.iter_mut().map(|gap| gap.take_kind()?.try_into().ok());
            Kind::Gaps(keys.collect::<Option<_>>()?)
        })
    }
}

impl<'de, K: TryFrom<Kind>> Deserialize<'de> for Question<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut spelling = Spelling::deserialize(deserializer)?;
        let key = spelling.take_kind();
        let Spelling { kind, passage, text, explanation, level, category, shuffle, .. } = spelling;
        let key = key.filter(|key| key.name() == kind.as_deref().unwrap_or("choice"));
        let key = key.ok_or_else(|| D::Error::custom("a question lacks the fields of its kind"))?;
        let key = key
            .try_into()
            .map_err(|_| D::Error::custom("this kind of question is not asked in this game"))?;
        Ok(Self { text, passage, key, explanation, level, category, shuffle })
    }
}
