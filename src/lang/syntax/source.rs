//! The text of a script, and positions in it.

use std::ops::Range;

use nom::Offset;

use crate::base::diagnostic::{Diagnostic, Place};

/// Whole lines of a script, and where they came from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Source<'a> {
    pub file: &'a str,
    pub first_line: usize,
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
        Place::of_span(self.file, self.first_line, self.text, span)
    }

    /// Places a fault where its caret points, or else at the whole of `statement`, a slice of this text.
    pub fn locate(&self, statement: &str, fault: Diagnostic) -> Diagnostic {
        fault.in_command(|span| self.place(&span.unwrap_or_else(|| self.span(statement))))
    }
}
