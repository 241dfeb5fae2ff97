//! The text of a script, and positions in it.

use std::ops::Range;

use nom::Offset;

use crate::base::diagnostic::{Diagnostic, Place};

/// The most columns by which an excerpt is moved to where it stood.
const WIDEST_INDENT: usize = 80;

/// Whole lines of a script, or one `def`, and where they came from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Source<'a> {
    pub file: &'a str,
    pub first_line: usize,
    /// The characters of its first line that came before it.
    pub indent: usize,
    pub text: &'a str,
}

/// Some bytes of a [`Source`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// The bytes that `part`, a slice of `whole`, covers.
    pub(super) fn of(whole: &str, part: &str) -> Self {
        let start = whole.offset(part);
        Self { start: start as u32, end: (start + part.len()) as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// A fault with the caret under these bytes.
    #[cold]
    pub fn blame(self, fault: impl Into<Diagnostic>) -> Diagnostic {
        fault.into().at_span(self.range())
    }
}

impl<'a> Source<'a> {
    /// The bytes that `part`, a slice of this text, covers.
    pub fn span(&self, part: &str) -> Range<usize> {
        Span::of(self.text, part).range()
    }

    #[inline]
    pub fn at(&self, span: Span) -> &'a str {
        self.text.get(span.range()).unwrap_or_default()
    }

    pub fn place(&self, span: &Range<usize>) -> Place {
        let mut place = Place::of_span(self.file, self.first_line, self.text, span);
        if place.line == Some(self.first_line) {
            place.column = place.column.map(|column| column.saturating_add(self.indent));
            if let Some((text, marked)) = &mut place.excerpt {
                let indent = self.indent.min(WIDEST_INDENT);
                text.insert_str(0, &" ".repeat(indent));
                *marked = marked.start + indent..marked.end + indent;
            }
        }
        place
    }

    /// A part of this source, such as a `def`, as a source of its own.
    pub fn part(&self, span: Span) -> Self {
        let before = self.text.get(..span.range().start).unwrap_or_default();
        let lines = memchr::memchr_iter(b'\n', before.as_bytes()).count();
        let indent = match memchr::memrchr(b'\n', before.as_bytes()) {
            Some(end) => before[end + 1..].chars().count(),
            None => self.indent.saturating_add(before.chars().count()),
        };
        Self { file: self.file, first_line: self.first_line + lines, indent, text: self.at(span) }
    }

    /// Places a fault where its caret points, or else at the whole of `statement`, a slice of this text.
    pub fn locate(&self, statement: &str, fault: Diagnostic) -> Diagnostic {
        fault.in_command(|span| self.place(&span.unwrap_or_else(|| self.span(statement))))
    }
}
