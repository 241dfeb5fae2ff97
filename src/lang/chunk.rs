//! Gathers streamed lines into whole top-level statements, holding no more than one block at a time.

use std::ops::Range;

use nom::Offset;

use super::scan::{TokenKind, tokens};
use crate::base::diagnostic::Place;
use crate::base::limits;

/// Whole lines of a script, and where they came from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Source<'a> {
    pub file: &'a str,
    pub first_line: usize,
    pub text: &'a str,
}

impl Source<'_> {
    /// The bytes that `part`, a slice of this text, covers.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = self.text.offset(part);
        start..start + part.len()
    }

    pub fn place(&self, span: &Range<usize>) -> Place {
        Place::of_span(self.file, self.first_line, self.text, span)
    }
}

/// One line, or the lines from the opening of a block to its end.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Chunk<'a> {
    pub source: Source<'a>,
    /// The offsets of the top-level semicolons.
    breaks: &'a [usize],
}

impl<'a> Chunk<'a> {
    /// The text of each top-level statement. Some may be blank.
    pub fn statements(self) -> impl Iterator<Item = &'a str> {
        let text = self.source.text;
        let mut start = 0;
        let ends = self.breaks.iter().copied().chain([text.len()]);
        ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
    }
}

#[derive(Debug, Default)]
pub(crate) struct Chunker {
    text: String,
    breaks: Vec<usize>,
    first_line: usize,
    /// Blocks that are open.
    depth: usize,
    /// The open block was handed out as too long, and the rest of it is being passed over.
    skipping: bool,
}

impl Chunker {
    /// Whether a block is waiting for its `}`.
    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Takes the next line, and gives a chunk if that completes one.
    pub fn push<'a>(
        &'a mut self,
        file: &'a str,
        number: usize,
        line: &'a str,
    ) -> Option<Chunk<'a>> {
        if self.is_open() {
            self.text.push('\n');
        } else if !line.bytes().any(|byte| matches!(byte, b';' | b'{')) {
            return Some(Chunk {
                source: Source { file, first_line: number, text: line },
                breaks: &[],
            });
        } else {
            (self.first_line, self.skipping) = (number, false);
            self.text.clear();
            self.breaks.clear();
        }
        for token in tokens(line) {
            match token.kind {
                TokenKind::Open => self.depth += 1,
                TokenKind::Close => self.depth = self.depth.saturating_sub(1),
                TokenKind::Semicolon if self.depth == 0 => {
                    self.breaks.push(self.text.len() + token.span.start)
                }
                _ => {}
            }
        }
        if self.skipping {
            self.text.clear();
            return None;
        }
        self.text += line;
        let last_statement = self.text.len() - self.breaks.last().unwrap_or(&0);
        self.skipping = self.is_open()
            && (last_statement > 2 * limits::STATEMENT || self.text.len() > limits::FILE);
        (self.skipping || !self.is_open()).then(|| self.chunk(file))
    }

    /// At the end of the input: the block that was never closed, for the parser to refuse.
    pub fn finish<'a>(&'a mut self, file: &'a str) -> Option<Chunk<'a>> {
        (std::mem::take(&mut self.depth) > 0 && !self.skipping).then(|| self.chunk(file))
    }

    fn chunk<'a>(&'a self, file: &'a str) -> Chunk<'a> {
        Chunk {
            source: Source { file, first_line: self.first_line, text: &self.text },
            breaks: &self.breaks,
        }
    }
}
