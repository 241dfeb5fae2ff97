//! Reads JSON into the tree that YAML gives, with every value's line and every number's spelling.

use std::fmt;

use nom::Offset;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::error::BankError;
use super::lines::LineCounter;
use super::opentdb;
use super::tree::Reader;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::checkpoint;
use crate::base::json::commas;
use crate::base::limits::{self, Limit};
use crate::content::tree::{Kind, Node};

/// No bank has values deeper than this. Each level is another pass, so deeper ones are left empty.
const DEEPEST: usize = 24;
/// A value takes far more memory than the two bytes that can spell it.
const MOST_VALUES: usize = limits::FILE / 8;
/// The memory of a value: its node, and its place among its neighbours while they are read.
const VALUE_BYTES: usize = size_of::<Node>() + size_of::<&RawValue>();

/// Whether the text opens as an object, or as a list of them.
pub(super) fn starts(text: &str) -> bool {
    let mut marks = text.chars().filter(|mark| !mark.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), Some('"')) | (Some('['), Some('{')))
}

/// Reads JSON of any shape. Unless it `must_be_json`, it may be YAML that looks like it.
pub(super) fn read(text: &str, must_be_json: bool, reader: &mut Reader) -> Result<()> {
    let most = MOST_VALUES.min(limits::room_for(text.len()) / VALUE_BYTES);
    if commas(text) >= most {
        return Err(Limit::Expanded.into());
    }
    let mut builder = Builder { text, lines: LineCounter::new(text), values: 0, most };
    // Downloads that were appended to one file stand one after another.
    let documents = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let roots: serde_json::Result<Vec<Node>> = documents.map(|raw| builder.node(raw?, 0)).collect();
    match roots {
        Ok(roots) => roots.into_iter().try_for_each(|root| {
            if opentdb::is_download(&root) {
                opentdb::read(&root, reader.bank)
            } else {
                reader.root(root)
            }
        }),
        Err(_) if builder.values > most => Err(Limit::Expanded.into()),
        Err(_) if !must_be_json => reader.yaml(text),
        Err(error) => {
            let line = error.line().max(builder.lines.line_at(0));
            Err(Diagnostic::from(cause(text, &error)).at_line(line))
        }
    }
}

/// Names the two habits of JavaScript that JSON lacks, of which serde_json says "expected value".
fn cause(text: &str, error: &serde_json::Error) -> BankError {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let at = (!line.is_empty()).then(|| text.offset(line) + error.column().saturating_sub(1));
    match at.and_then(|at| text.split_at_checked(at)).filter(|_| error.is_syntax()) {
        Some((_, rest)) if rest.starts_with("//") || rest.starts_with("/*") => {
            BankError::LooseJson("comment")
        }
        Some((before, rest))
            if rest.starts_with([']', '}']) && before.trim_end().ends_with(',') =>
        {
            BankError::LooseJson("comma before a closing bracket")
        }
        _ => {
            BankError::Json(error.to_string().split(" at line ").next().unwrap_or_default().into())
        }
    }
}

/// Visits values in the order written, counting the lines between them.
struct Builder<'t> {
    text: &'t str,
    lines: LineCounter<'t>,
    values: usize,
    most: usize,
}

impl<'t> Builder<'t> {
    fn node(&mut self, raw: &'t RawValue, depth: usize) -> serde_json::Result<Node> {
        checkpoint();
        self.values += 1;
        if self.values > self.most {
            return Err(serde::de::Error::custom(Limit::Expanded));
        }
        let source = raw.get();
        let line = self.lines.line_at(self.text.offset(source));
        let kind = match source.as_bytes().first() {
            Some(b'[' | b'{') if depth == DEEPEST => Kind::List([].into()),
            Some(b'[') => {
                let items: Vec<&RawValue> = serde_json::from_str(source)?;
                let items = items.into_iter().map(|item| self.node(item, depth + 1));
                Kind::List(items.collect::<Result<_, _>>()?)
            }
            Some(b'{') => {
                let Members(members) = serde_json::from_str(source)?;
                let entries = members.into_iter().map(|(key, value)| {
                    Ok((self.node(key, depth + 1)?, self.node(value, depth + 1)?))
                });
                Kind::Map(entries.collect::<serde_json::Result<_>>()?)
            }
            Some(b'"') => Kind::Text(serde_json::from_str::<String>(source)?.into()),
            Some(b'n') => Kind::Null(""),
            _ => Kind::Text(source.into()),
        };
        Ok(Node { line, kind })
    }
}

/// An object's members, unparsed, in order and with any repeats.
#[derive(Default)]
struct Members<'t>(Vec<(&'t RawValue, &'t RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut access: A) -> Result<Self, A::Error> {
        while let Some(member) = access.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
