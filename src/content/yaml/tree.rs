//! Builds a [`Node`] tree from saphyr's events in one pass, within the limits on depth and memory.

use std::cell::Cell;
use std::collections::HashMap;
use std::str::Chars;

use saphyr_parser::{Event, Parser, ScalarStyle, ScanError, Span};

use super::error::{YamlError, syntax};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::{self, Limit};
use crate::base::memory;
use crate::content::text::nfc;
use crate::content::tree::{Kind, Node};

/// What an anchor takes beside its value, here and in the parser.
const ANCHOR_BYTES: usize = 256;
/// More warnings than this would only repeat the others.
const MOST_WARNINGS: usize = 1000;
/// How saphyr reports brackets that are too deep for it, which it may see before we do.
const TOO_DEEP: &str = "recursion limit exceeded";

pub(crate) struct Document {
    pub root: Node,
    pub warnings: Vec<Diagnostic>,
}

/// A key of the top-level map, and who takes the items of its list in place of the tree.
pub(super) type Taker<'a> = (&'a str, &'a mut dyn FnMut(Node));

struct Builder<'a, 't, I> {
    events: I,
    taker: Option<Taker<'t>>,
    /// The text that is still to be looked at for comments, and the characters before it.
    rest: Chars<'a>,
    passed: usize,
    /// The line of the last thing that was written.
    line: usize,
    /// The bytes that the tree may still take.
    room: usize,
    /// The reading of `memory::held` at which the parser is given no more text.
    ceiling: &'a Cell<isize>,
    anchors: HashMap<usize, Anchored>,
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
    let is_forbidden = |next: char| next.is_control() && !"\t\n\r\u{85}".contains(next);
    if let Some(at) = text.find(is_forbidden) {
        return Err(syntax("control characters are not allowed", text[..at].split('\n').count()));
    }
    // saphyr holds back all that is in brackets for as long as they could be a key, at some 150 bytes
    // a value. After `---` they cannot be one; elsewhere it is stopped when it runs out of room.
    let lead = if text.starts_with(['[', '{']) { "--- " } else { "" };
    let ceiling = Cell::new(isize::MAX);
    let has_room = |_: &char| memory::held() <= ceiling.get();
    let mut builder = Builder {
        events: Parser::new_from_iter(lead.chars().chain(text.chars().take_while(has_room))),
        taker,
        rest: text.chars(),
        passed: lead.len(),
        line: 1,
        room: room_for(text),
        ceiling: &ceiling,
        anchors: HashMap::new(),
        deepest: 0,
        warnings: Vec::new(),
    };
    let mut root = None;
    loop {
        match builder.event()? {
            (Event::StreamEnd, _) => break,
            (Event::DocumentStart(_), span) if root.is_some() => {
                return Err(syntax("a file may hold only one document", span.start.line()));
            }
            (Event::DocumentStart(_), _) => root = builder.node(0, false)?,
            _ => {}
        }
    }
    let root = root.unwrap_or(Node { line: 1, kind: Kind::Null("") });
    Ok(Document { root, warnings: builder.warnings })
}

impl<'e, I: Iterator<Item = Result<(Event<'e>, Span), ScanError>>> Builder<'_, '_, I> {
    fn event(&mut self) -> Result<(Event<'e>, Span)> {
        self.ceiling.set(memory::held().saturating_add_unsigned(self.room));
        match self.events.next() {
            _ if memory::held() > self.ceiling.get() => Err(self.refuse(Limit::Expanded)),
            Some(Ok(event)) => Ok(event),
            Some(Err(error)) if error.info() == TOO_DEEP => {
                Err(Diagnostic::from(Limit::Nesting).at_line(error.marker().line()))
            }
            Some(Err(error)) => Err(syntax(error.info(), error.marker().line())),
            None => Err(syntax("it ends too soon", self.line)),
        }
    }

    /// The next value, or nothing at the end of the list or map that it would be in.
    fn node(&mut self, depth: usize, is_taken: bool) -> Result<Option<Node>> {
        let (event, span) = self.event()?;
        let (room, deepest) = (self.room, self.deepest);
        match &event {
            Event::SequenceEnd | Event::MappingEnd => return Ok(None),
            // A value that was left out is placed at whatever follows it, perhaps lines later.
            Event::Scalar(text, ScalarStyle::Plain, ..) if text.is_empty() => {}
            _ => self.line = span.start.line(),
        }
        self.deepest = depth;
        let line = self.line;
        let (kind, anchor) = match event {
            Event::Scalar(.., Some(tag))
            | Event::SequenceStart(_, Some(tag))
            | Event::MappingStart(_, Some(tag))
                if !tag.is_yaml_core_schema() =>
            {
                return Err(syntax("text that starts with `!` needs quotes", line));
            }
            Event::Scalar(text, style, anchor, _) => (self.scalar(&text, style, span)?, anchor),
            Event::SequenceStart(anchor, _) => {
                (self.list(depth + 1, is_taken && anchor == 0)?, anchor)
            }
            Event::MappingStart(anchor, _) => (self.map(depth + 1)?, anchor),
            Event::Alias(anchor) => (self.alias(anchor, depth)?, 0),
            _ => return Err(syntax("a value is missing", line)),
        };
        self.spend(size_of::<Node>())?;
        if anchor > 0 {
            let (bytes, height) = (room - self.room, self.deepest - depth);
            self.spend(bytes + ANCHOR_BYTES)?;
            self.anchors.insert(anchor, Anchored { kind: kind.clone(), bytes, height });
        }
        self.deepest = self.deepest.max(deepest);
        Ok(Some(Node { line, kind }))
    }

    fn scalar(&mut self, text: &str, style: ScalarStyle, span: Span) -> Result<Kind> {
        self.spend(text.len())?;
        if style != ScalarStyle::Plain {
            // An escape can spell a decomposed accent, which the decoder had no way to see.
            return Ok(Kind::Text(nfc(text).into()));
        }
        if !text.is_empty() {
            self.look_for_comment(span);
        }
        let null = ["", "~", "null", "Null", "NULL"].into_iter().find(|&null| null == text);
        Ok(null.map_or_else(|| Kind::Text(text.into()), Kind::Null))
    }

    /// Warns of text such as `We are #1`, whose writer meant no comment.
    fn look_for_comment(&mut self, Span { end, .. }: Span) {
        if end.index() > self.passed {
            self.rest.nth(end.index() - self.passed - 1);
            self.passed = end.index();
        }
        if let Some(comment) = self.rest.as_str().strip_prefix(" #")
            && comment.starts_with(|next: char| !next.is_whitespace())
            && self.warnings.len() < MOST_WARNINGS
        {
            let comment = format!("#{}", comment.lines().next().unwrap_or_default());
            let warning = Diagnostic::from(YamlError::CutByComment(comment));
            self.warnings.push(warning.at_line(end.line()));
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

    fn alias(&mut self, anchor: usize, depth: usize) -> Result<Kind> {
        // The parser knows the anchor, so if we do not, its value is still open and would hold itself.
        let Some(&Anchored { bytes, height, .. }) = self.anchors.get(&anchor) else {
            return Err(self.refuse(Limit::Nesting));
        };
        self.reach(depth + height)?;
        self.spend(bytes)?;
        Ok(self.anchors[&anchor].kind.clone())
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
