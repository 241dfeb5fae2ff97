//! Builds a [`Node`] tree from libyaml's events in one pass, within the limits on depth and memory.

use std::collections::HashMap;
use std::io::{BufReader, Chain, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use libyaml_safer::{Encoding, Event, EventData, Mark, Parser, ScalarStyle};

use super::error::{YamlError, syntax};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::{self, Limit};
use crate::content::text::nfc;
use crate::content::tree::{Kind, Node};

/// What an anchor takes beside its name and value.
const ANCHOR_BYTES: usize = 256;
/// More warnings than this would only repeat the others.
const MOST_WARNINGS: usize = 1000;
/// The parser compares each `%TAG` directive with all those before it.
const MOST_DIRECTIVES: usize = 1000;
/// Ends a last line that has no end, on which the parser panics in a `|` block or after a `\`.
/// Unlike `\n` it is never folded, so it can be taken off the value again.
const LAST_BREAK: &str = "\u{2028}";
const TAGGED: &str = "text that starts with `!` needs quotes";

pub(crate) struct Document {
    pub root: Node,
    pub warnings: Vec<Diagnostic>,
}

/// A key of the top-level map, and who takes the items of its list in place of the tree.
pub(super) type Taker<'a> = (&'a str, &'a mut dyn FnMut(Node));

struct Builder<'a, 't> {
    text: &'a str,
    parser: Parser<BufReader<Chain<&'a [u8], &'a [u8]>>>,
    taker: Option<Taker<'t>>,
    /// The line of the last thing that was written.
    line: usize,
    /// The bytes that the tree may still take.
    room: usize,
    /// An anchor has nothing while its value is still being read.
    anchors: HashMap<String, Option<Anchored>>,
    /// The greatest depth that the value being read has reached.
    deepest: usize,
    warnings: Vec<Diagnostic>,
}

struct Anchored {
    kind: Kind,
    bytes: usize,
    height: usize,
}

/// The bytes that the tree of a text may take.
pub(super) fn room_for(text: &str) -> usize {
    limits::FILE.max(limits::YAML_GROWTH * text.len())
}

pub(super) fn build(text: &str, taker: Option<Taker>) -> Result<Document> {
    // The parser refuses these too, but names no line.
    let is_forbidden = |next: char| {
        next.is_control() && !"\t\n\r\u{85}".contains(next)
            || matches!(next, '\u{fffe}' | '\u{ffff}')
    };
    if let Some(at) = text.find(is_forbidden) {
        return Err(syntax("control characters are not allowed", text[..at].split('\n').count()));
    }
    if text.matches("%TAG").count() > MOST_DIRECTIVES {
        return Err(syntax("there are too many `%TAG` directives", 1));
    }
    let end = if text.ends_with('\n') { "" } else { LAST_BREAK };
    let mut parser = Parser::new();
    parser.set_encoding(Encoding::Utf8);
    // The parser widens all that it is handed to four bytes a character, so it gets a little at a time.
    parser.set_input(BufReader::new(text.as_bytes().chain(end.as_bytes())));
    let mut builder = Builder {
        text,
        parser,
        taker,
        line: 1,
        room: room_for(text),
        anchors: HashMap::new(),
        deepest: 0,
        warnings: Vec::new(),
    };
    let mut root = None;
    loop {
        let Event { data, start_mark, .. } = builder.event()?;
        match data {
            EventData::StreamEnd => break,
            EventData::DocumentStart { .. } if root.is_some() => {
                return Err(syntax("a file may hold only one document", line_of(start_mark)));
            }
            EventData::DocumentStart { .. } => root = builder.node(0, false)?,
            _ => {}
        }
    }
    let root = root.unwrap_or(Node { line: 1, kind: Kind::Null("") });
    Ok(Document { root, warnings: builder.warnings })
}

fn line_of(mark: Mark) -> usize {
    mark.line as usize + 1
}

impl Builder<'_, '_> {
    fn event(&mut self) -> Result<Event> {
        // libyaml-safer 0.3 panics at a tag that a comma follows in brackets, as in `[!a, b]`.
        let parsed = catch_unwind(AssertUnwindSafe(|| self.parser.parse()));
        parsed.map_err(|_| syntax(TAGGED, self.line))?.map_err(|error| {
            // What is still open at the end of the text is reported where it was opened.
            let inside = error.problem_mark().filter(|mark| mark.index < self.text.len() as u64);
            syntax(error.problem(), inside.or(error.context_mark()).map_or(self.line, line_of))
        })
    }

    /// The next value, or nothing at the end of the list or map that it would be in.
    fn node(&mut self, depth: usize, is_taken: bool) -> Result<Option<Node>> {
        let Event { mut data, start_mark, end_mark, .. } = self.event()?;
        let (anchor, tag) = match &mut data {
            EventData::SequenceEnd | EventData::MappingEnd => return Ok(None),
            EventData::Scalar { anchor, tag, .. }
            | EventData::SequenceStart { anchor, tag, .. }
            | EventData::MappingStart { anchor, tag, .. } => (anchor.take(), tag.take()),
            _ => (None, None),
        };
        let (room, deepest, line) = (self.room, self.deepest, line_of(start_mark));
        (self.deepest, self.line) = (depth, line);
        match tag {
            Some(tag) if tag.starts_with('!') => return Err(syntax(TAGGED, line)),
            // A `%TAG` directive repeats its text as an alias does.
            Some(tag) => self.spend(tag.len())?,
            None => {}
        }
        if let Some(name) = &anchor {
            self.anchors.insert(name.clone(), None);
        }
        let kind = match data {
            EventData::Scalar { value, style, .. } => self.scalar(&value, style, end_mark)?,
            EventData::SequenceStart { .. } => {
                self.list(depth + 1, is_taken && anchor.is_none())?
            }
            EventData::MappingStart { .. } => self.map(depth + 1)?,
            EventData::Alias { anchor } => self.alias(&anchor, depth)?,
            _ => return Err(syntax("a value is missing", line)),
        };
        self.spend(size_of::<Node>())?;
        if let Some(name) = anchor {
            let (bytes, height) = (room - self.room, self.deepest - depth);
            self.spend(bytes + name.len() + ANCHOR_BYTES)?;
            // An anchor of the same name inside the value is the later one, and stays.
            let slot = self.anchors.entry(name).or_default();
            slot.get_or_insert_with(|| Anchored { kind: kind.clone(), bytes, height });
        }
        self.deepest = self.deepest.max(deepest);
        Ok(Some(Node { line, kind }))
    }

    fn scalar(&mut self, mut text: &str, style: ScalarStyle, end: Mark) -> Result<Kind> {
        if end.index > self.text.len() as u64 {
            text = text.strip_suffix(LAST_BREAK).unwrap_or(text);
        }
        self.spend(text.len())?;
        if style != ScalarStyle::Plain {
            // An escape can spell a decomposed accent, which the decoder had no way to see.
            return Ok(Kind::Text(nfc(text).into()));
        }
        if !text.is_empty() {
            self.look_for_comment(end);
        }
        let null = ["", "~", "null", "Null", "NULL"].into_iter().find(|&null| null == text);
        Ok(null.map_or_else(|| Kind::Text(text.into()), Kind::Null))
    }

    /// Warns of text such as `We are #1`, whose writer meant no comment.
    fn look_for_comment(&mut self, end: Mark) {
        let rest = self.text.get(end.index as usize..).unwrap_or_default();
        if let Some(comment) = rest.strip_prefix(" #")
            && comment.starts_with(|next: char| !next.is_whitespace())
            && self.warnings.len() < MOST_WARNINGS
        {
            let comment = format!("#{}", comment.lines().next().unwrap_or_default());
            let warning = Diagnostic::from(YamlError::CutByComment(comment));
            self.warnings.push(warning.at_line(line_of(end)));
        }
    }

    fn list(&mut self, depth: usize, is_taken: bool) -> Result<Kind> {
        self.reach(depth)?;
        let mut items = Vec::new();
        while let Some(item) = self.node(depth, false)? {
            match &mut self.taker {
                Some((_, take)) if is_taken => take(item),
                _ => items.push(item),
            }
        }
        Ok(Kind::List(exact(items)))
    }

    fn map(&mut self, depth: usize) -> Result<Kind> {
        self.reach(depth)?;
        let mut entries = Vec::new();
        while let Some(key) = self.node(depth, false)? {
            let name = key.text().map_err(|_| syntax("a key must be text", key.line))?;
            let is_taken = depth == 1 && self.taker.as_ref().is_some_and(|taker| taker.0 == name);
            let value = self.node(depth, is_taken)?;
            entries.extend(value.map(|value| (key, value)));
        }
        Ok(Kind::Map(exact(entries)))
    }

    fn alias(&mut self, name: &str, depth: usize) -> Result<Kind> {
        let (kind, bytes, height) = match self.anchors.get(name) {
            Some(Some(Anchored { kind, bytes, height })) => (kind.clone(), *bytes, *height),
            // The value would hold itself.
            Some(None) => return Err(self.refuse(Limit::Nesting)),
            None => return Err(syntax("unknown anchor", self.line)),
        };
        self.reach(depth + height)?;
        self.spend(bytes)?;
        Ok(kind)
    }

    fn reach(&mut self, depth: usize) -> Result<()> {
        self.deepest = depth;
        if depth > limits::NESTING { Err(self.refuse(Limit::Nesting)) } else { Ok(()) }
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.room = self.room.checked_sub(bytes).ok_or_else(|| self.refuse(Limit::Expanded))?;
        Ok(())
    }

    fn refuse(&self, limit: Limit) -> Diagnostic {
        Diagnostic::from(limit).at_line(self.line)
    }
}

/// A short list is moved, since shrinking it in place leaves a gap that no later list fits.
fn exact<T>(mut items: Vec<T>) -> Box<[T]> {
    if items.len() < 64 { items.drain(..).collect() } else { items.into() }
}
