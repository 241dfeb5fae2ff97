//! Builds a [`Node`] tree through serde_yaml, within the limits on depth and expanded size.
//!
//! serde_yaml reports no positions, but it lends most scalars straight from the input, and the
//! address of a lent scalar gives its line.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Document, Outline, YamlError, syntax_error};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::{self, Limit};
use crate::content::text::nfc;
use crate::content::tree::{Kind, Node};

/// What a value counts for beside its text, so that aliases of empty values add up too.
const NODE_WEIGHT: usize = 4;

/// Room for this many saves most maps from growing.
const USUAL_FIELDS: usize = 8;

/// What the next value is expected to be.
#[derive(Clone, Copy)]
pub(super) enum Guide<'g> {
    Unknown,
    Scalar,
    ListOfScalars,
    /// The same value, from an earlier pass.
    Like(&'g Node),
}

/// One pass over a text.
pub(super) struct Reader<'t> {
    text: &'t str,
    outline: Outline,
    /// The furthest byte seen, and its line.
    offset: usize,
    line: usize,
    depth: usize,
    weight: usize,
    warnings: Vec<Diagnostic>,
    limit: Option<Limit>,
    lost_spelling: bool,
    misled: bool,
}

pub(super) struct Pass {
    pub result: Result<Document>,
    pub limit: Option<Limit>,
    /// A number, boolean or null was read as such, so its spelling is not in the tree.
    pub lost_spelling: bool,
    /// The pass failed where it asked for a scalar, perhaps because something else stood there.
    pub misled: bool,
    /// Where the pass failed, and where the text ends.
    failed_at: Option<usize>,
    length: usize,
}

impl Pass {
    /// Whether the pass failed for another reason than the text being cut short.
    pub fn stopped_early(&self) -> bool {
        let Err(error) = &self.result else { return false };
        let ran_out = self.failed_at.is_some_and(|index| index + 1 >= self.length);
        self.limit.is_some() || !(ran_out || error.message().contains("end of stream"))
    }
}

impl<'t> Reader<'t> {
    pub fn new(text: &'t str, outline: Outline) -> Self {
        let warnings = Vec::new();
        let (lost_spelling, misled) = (false, false);
        Self {
            text,
            outline,
            offset: 0,
            line: 1,
            depth: 0,
            weight: 0,
            warnings,
            limit: None,
            lost_spelling,
            misled,
        }
    }

    pub fn read(mut self, guide: Guide) -> Pass {
        let deserializer = serde_yaml::Deserializer::from_str(self.text);
        let root = Seed { reader: &mut self, guide }.deserialize(deserializer);
        let failed_at =
            root.as_ref().err().and_then(serde_yaml::Error::location).map(|at| at.index());
        let result = match (root, self.limit) {
            (Ok(root), _) => Ok(Document { root, warnings: self.warnings }),
            (Err(_), Some(limit)) => Err(Diagnostic::from(limit).at_line(self.line)),
            (Err(error), None) => Err(syntax_error(&error)),
        };
        let (limit, lost_spelling) = (self.limit, self.lost_spelling);
        Pass {
            result,
            limit,
            lost_spelling,
            misled: self.misled && limit.is_none(),
            failed_at,
            length: self.text.len(),
        }
    }

    fn refuse<E: de::Error>(&mut self, limit: Limit) -> E {
        self.limit = Some(limit);
        E::custom(limit)
    }

    fn node<E: de::Error>(&mut self, line: usize, kind: Kind) -> Result<Node, E> {
        self.weight += NODE_WEIGHT + if let Kind::Text(text) = &kind { text.len() } else { 0 };
        if self.weight > limits::FILE {
            Err(self.refuse(Limit::Expanded))
        } else {
            Ok(Node { line, kind })
        }
    }

    fn descend<E: de::Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > limits::NESTING { Err(self.refuse(Limit::Nesting)) } else { Ok(()) }
    }

    /// Moves on to a scalar that was lent from the input, and says whether it stands unquoted.
    fn pass_over(&mut self, scalar: &str) -> bool {
        let start = (scalar.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        let Some(before) = self.text.get(..start) else { return true };
        let after = self.text.get(start + scalar.len()..).unwrap_or_default();
        let is_quoted = before.ends_with(['"', '\'']) && after.starts_with(['"', '\'']);
        // An alias lends the text at its anchor, which has been passed already.
        if start >= self.offset {
            self.line += memchr::memchr_iter(b'\n', &before.as_bytes()[self.offset..]).count();
            self.offset = start;
            let comment = after
                .strip_prefix(" #")
                .filter(|rest| rest.starts_with(|next: char| !next.is_whitespace()));
            if let Some(rest) = comment.filter(|_| !scalar.is_empty()) {
                let cut = YamlError::CutByComment(format!(
                    "#{}",
                    rest.lines().next().unwrap_or_default()
                ));
                self.warnings.push(Diagnostic::from(cut).at_line(self.line));
            }
        }
        !is_quoted
    }
}

struct Seed<'r, 't, 'g> {
    reader: &'r mut Reader<'t>,
    guide: Guide<'g>,
}

impl Seed<'_, '_, '_> {
    fn unspelled<E: de::Error>(self) -> Result<Node, E> {
        self.reader.lost_spelling = true;
        self.reader.node(self.reader.line, Kind::Null("".into()))
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_, '_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        let Self { reader, guide } = self;
        match guide {
            Guide::Scalar | Guide::Like(Node { kind: Kind::Text(_) | Kind::Null(_), .. })
                if reader.depth > 0 =>
            {
                let node = deserializer.deserialize_str(Seed { reader, guide });
                reader.misled |= node.is_err();
                node
            }
            _ => deserializer.deserialize_any(Seed { reader, guide }),
        }
    }
}

impl<'de> Visitor<'de> for Seed<'_, '_, '_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("text, a list or a map (text that starts with `!` needs quotes)")
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        let is_null =
            self.reader.pass_over(text) && matches!(text, "" | "~" | "null" | "Null" | "NULL");
        let kind = if is_null { Kind::Null(text.into()) } else { Kind::Text(text.into()) };
        self.reader.node(self.reader.line, kind)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        let kind =
            if text.is_empty() { Kind::Null(text.into()) } else { Kind::Text(nfc(text).into()) };
        self.reader.node(self.reader.line, kind)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let Self { reader, guide } = self;
        reader.descend()?;
        let line = reader.line;
        let mut items = Vec::new();
        loop {
            let guide = match guide {
                Guide::ListOfScalars => Guide::Scalar,
                Guide::Like(Node { kind: Kind::List(like), .. }) => {
                    like.get(items.len()).map_or(Guide::Unknown, Guide::Like)
                }
                _ => Guide::Unknown,
            };
            let Some(item) = access.next_element_seed(Seed { reader, guide })? else { break };
            items.push(item);
        }
        reader.depth -= 1;
        reader.node(items.first().map_or(line, |first| first.line), Kind::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let Self { reader, guide } = self;
        reader.descend()?;
        let mut entries = Vec::with_capacity(USUAL_FIELDS);
        while let Some(key) = access.next_key_seed(Seed { reader, guide: Guide::Scalar })? {
            let guide = match (guide, &key.kind) {
                (Guide::Like(Node { kind: Kind::Map(like), .. }), _) => {
                    like.get(entries.len()).map_or(Guide::Unknown, |(_, value)| Guide::Like(value))
                }
                (_, Kind::Text(key)) if reader.outline.scalars.contains(&&**key) => Guide::Scalar,
                (_, Kind::Text(key)) if reader.outline.lists_of_scalars.contains(&&**key) => {
                    Guide::ListOfScalars
                }
                _ => Guide::Unknown,
            };
            entries.push((key, access.next_value_seed(Seed { reader, guide })?));
        }
        reader.depth -= 1;
        reader.node(
            entries.first().map_or(reader.line, |(key, _)| key.line),
            Kind::Map(entries.into()),
        )
    }

    fn visit_bool<E: de::Error>(self, _: bool) -> Result<Node, E> {
        self.unspelled()
    }

    fn visit_i64<E: de::Error>(self, _: i64) -> Result<Node, E> {
        self.unspelled()
    }

    fn visit_u64<E: de::Error>(self, _: u64) -> Result<Node, E> {
        self.unspelled()
    }

    fn visit_i128<E: de::Error>(self, _: i128) -> Result<Node, E> {
        self.unspelled()
    }

    fn visit_u128<E: de::Error>(self, _: u128) -> Result<Node, E> {
        self.unspelled()
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Result<Node, E> {
        self.unspelled()
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.unspelled()
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.unspelled()
    }
}
