//! The fields that spell a question's key in Parlor's own form, and how their answers are read.

use super::error::{Lint, RecordError};
use super::habits::{Habits, Readings};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::content::tree::{self, Fields, Node};
use crate::games::quiz::question::{
    Amount, Choice, Key, Kind, Matching, OneOf, Typed, find_option,
};
use crate::kernel::AnswerStyle;

/// Each kind with its fields. The first of them tells the kind, where `kind` does not.
const KINDS: [(&str, &[&str]); 6] = [
    ("choice", &["answer", "options"]),
    ("multi", &["answers", "options", "any"]),
    ("typed", &["accept", "patterns", "match_case"]),
    ("number", &["value", "tolerance"]),
    ("match", &["pairs", "decoys"]),
    ("gaps", &["gaps"]),
];
pub(super) const FIELDS: [&str; 13] = [
    "kind",
    "options",
    "answer",
    "answers",
    "any",
    "accept",
    "patterns",
    "match_case",
    "value",
    "tolerance",
    "pairs",
    "decoys",
    "gaps",
];

/// Reads the keys of one file.
#[derive(Default)]
pub(super) struct Keys {
    /// How answers are written, if that is known.
    pub style: Option<AnswerStyle>,
    pub habits: Habits,
    /// The lines of answers that were read as a place, but are also another option's text.
    doubts: Vec<(usize, AnswerStyle)>,
}

impl Keys {
    pub fn new(style: Option<AnswerStyle>) -> Self {
        Self { style, ..Self::default() }
    }

    /// The doubts that the file's other answers do not settle.
    pub fn doubts(&self) -> impl Iterator<Item = (usize, Lint)> {
        let is_open = |style| !self.habits.has(style) || self.habits.has(AnswerStyle::Text);
        let open = self.doubts.iter().filter(move |&&(_, style)| is_open(style));
        open.map(|&(line, style)| (line, Lint::ReadAsPlace(style)))
    }

    pub fn read(&mut self, fields: Fields) -> Result<Kind> {
        let told = KINDS.into_iter().find(|(_, own)| fields.get(own[0]).is_some());
        let (kind, own) = match fields.get("kind") {
            Some(node) => {
                let name = node.text()?.trim();
                let named = KINDS.into_iter().find(|(kind, _)| kind.eq_ignore_ascii_case(name));
                named.ok_or_else(|| node.expected("choice, multi, typed, number, match or gaps"))?
            }
            None => told.unwrap_or(KINDS[0]),
        };
        // `answer` may stand for the main field of any kind.
        let main = fields.require(own[0]).or_else(|missing| fields.get("answer").ok_or(missing));
        let is_foreign = |name: &&str| {
            !own.contains(name) && (*name != "answer" || fields.get(own[0]).is_some())
        };
        let mut foreign = FIELDS[1..].iter().copied().filter(is_foreign);
        if let Some((field, node)) = foreign.find_map(|name| Some((name, fields.get(name)?))) {
            return Err(Diagnostic::from(RecordError::Foreign { field, kind }).at_line(node.line));
        }
        let list = |name| fields.read(name, texts).map(Option::unwrap_or_default);
        Ok(match kind {
            "typed" => {
                let match_case = fields.read("match_case", Node::boolean)?.unwrap_or(false);
                Key::Typed(Typed { accept: texts(main?)?, patterns: list("patterns")?, match_case })
                    .into()
            }
            "number" => {
                let tolerance = fields.read("tolerance", amount)?.unwrap_or_default();
                Key::Number { value: amount(main?)?, tolerance }.into()
            }
            "match" => Kind::Match(Matching { pairs: pairs(main?)?, decoys: list("decoys")? }),
            "gaps" => {
                Kind::Gaps(main?.list()?.iter().map(|gap| self.gap(gap)).collect::<Result<_>>()?)
            }
            _ => {
                let options = fields.require("options")?;
                let options = options.list().and_then(|_| texts(options))?;
                let answers = items(main?).iter().map(|answer| self.choice(answer, &options));
                match answers.collect::<Result<Vec<_>>>()?[..] {
                    [answer] if kind == "choice" => OneOf { options, answer }.into(),
                    ref answers => {
                        let any = fields.read("any", Node::boolean)?.unwrap_or(false);
                        Key::multi(options, answers.into(), any).into()
                    }
                }
            }
        })
    }

    /// A gap is a map of fields, or just what may be typed in it.
    fn gap(&mut self, node: &Node) -> Result<Key> {
        if !matches!(node.kind, tree::Kind::Map(_)) {
            return Ok(Key::typed(texts(node)?));
        }
        let kind = self.read(node.fields(&FIELDS)?)?;
        kind.try_into().map_err(|_| node.expected("a choice, multi, typed or number gap"))
    }

    /// A number is always a position here, so text is taken only where it could be nothing else.
    fn choice(&mut self, node: &Node, options: &[String]) -> Result<Choice> {
        let written = node.text()?.trim();
        let readings =
            Readings::of(written, &options.iter().map(String::as_str).collect::<Vec<_>>());
        self.habits.learn(readings);
        let by_text = || find_option(options, written).filter(|_| written.parse::<i64>().is_err());
        let place = Choice::parse(written);
        let choice = match self.style {
            Some(AnswerStyle::FromZero) => {
                readings.in_style(AnswerStyle::FromZero).or_else(by_text)
            }
            Some(style) => readings.in_style(style),
            // A letter past the last option can only be an option's text.
            None => place.filter(|it| it.index() < options.len()).or_else(by_text).or(place),
        };
        if self.style.is_none() && readings.text.is_some() && readings.text != choice {
            self.doubts.push((node.line, readings.place_style()));
        }
        choice.ok_or_else(|| node.fault(RecordError::UnknownAnswer))
    }
}

/// The value under a key, if the node is a map that has it.
pub(super) fn field<'n>(node: &'n Node, name: &str) -> Option<&'n Node> {
    let tree::Kind::Map(entries) = &node.kind else { return None };
    entries.iter().find(|(key, _)| key.text().is_ok_and(|key| key == name)).map(|(_, value)| value)
}

/// The items of a list, or one value alone.
pub(super) fn items(node: &Node) -> &[Node] {
    if let tree::Kind::List(items) = &node.kind { items } else { std::slice::from_ref(node) }
}

fn texts(node: &Node) -> Result<Vec<String>> {
    items(node).iter().map(|item| item.text().map(String::from)).collect()
}

fn amount(node: &Node) -> Result<Amount> {
    node.number()?.try_into().map_err(|_| node.expected("a number"))
}

/// A list of pairs, or a map from left to right.
pub(super) fn pairs(node: &Node) -> Result<Vec<(String, String)>> {
    let sides = |left: &Node, right: &Node| Ok((left.text()?.into(), right.text()?.into()));
    if let tree::Kind::Map(entries) = &node.kind {
        return entries.iter().map(|(left, right)| sides(left, right)).collect();
    }
    let pair = |pair: &Node| match items(pair) {
        [left, right] => sides(left, right),
        _ => Err(pair.expected("a pair such as `[Hund, dog]`")),
    };
    node.list()?.iter().map(pair).collect()
}
