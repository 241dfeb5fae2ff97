//! Gathers streamed lines into whole top-level statements, holding no more than one block at a time.

use super::scan::{Scanner, TokenKind};
use super::source::Source;
use crate::base::limits;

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
    scanner: Scanner,
    /// The open block was handed out as too long, and the rest of it is being passed over.
    skipping: bool,
}

impl Chunker {
    /// Whether a block or a map is waiting for its `}`.
    pub fn is_open(&self) -> bool {
        self.scanner.is_open()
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
        } else if memchr::memchr2(b';', b'{', line.as_bytes()).is_none() {
            return Some(Chunk {
                source: Source { file, first_line: number, indent: 0, text: line },
                breaks: &[],
            });
        } else {
            (self.first_line, self.skipping) = (number, false);
            self.text.clear();
            self.breaks.clear();
        }
        let mut position = 0;
        while let Some(token) = self.scanner.next(line, &mut position) {
            if token.kind == TokenKind::Semicolon && !self.is_open() {
                self.breaks.push(self.text.len() + token.span.start);
            }
        }
        self.scanner.end_line();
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
        (std::mem::take(&mut self.scanner).is_open() && !self.skipping).then(|| self.chunk(file))
    }

    fn chunk<'a>(&'a self, file: &'a str) -> Chunk<'a> {
        Chunk {
            source: Source { file, first_line: self.first_line, indent: 0, text: &self.text },
            breaks: &self.breaks,
        }
    }
}
