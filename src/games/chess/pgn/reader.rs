//! Finds where each game of a file starts and ends.

use std::io::{self, Read};

use super::PgnError;
use super::lexer::{Lexer, Token};
use super::lexicon::Lexicon;
use super::record::{Keep, Record, Step, lossy};
use super::window::Window;
use crate::base::diagnostic::Diagnostic;
use crate::games::chess::notation::Letters;

/// How far into a game the reader is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Before,
    Tags,
    Moves,
}

pub(super) struct Reader<R> {
    lexer: Lexer<R>,
    /// The name of the game's first tag. After an empty line it starts another game, even with no moves between.
    first_tag: Vec<u8>,
    lexicon: Lexicon,
}

impl<R: Read> Reader<R> {
    pub fn new(window: Window<R>, letters: Letters) -> Self {
        Self { lexer: Lexer::new(window), first_tag: Vec::new(), lexicon: Lexicon::new(letters) }
    }

    /// The next game, which ends at its result, or failing that where another one starts.
    pub fn next(&mut self, keep: Keep) -> io::Result<Option<Record>> {
        let mut record = Record::new(keep);
        let mut part = Part::Before;
        // The line on which the outermost variation opened.
        let mut opened = 0;
        self.lexer.keeps_notes = keep == Keep::Everything;
        let mut had_gap = false;
        self.first_tag.clear();
        loop {
            let first_tag = &self.first_tag;
            let is_next_game = |name: &[u8]| match part {
                Part::Tags => had_gap && !name.is_empty() && name == first_tag,
                _ => part == Part::Moves,
            };
            let (reached, step) = match self.lexer.next(is_next_game)? {
                Token::BadTag(_) if record.is_in_variation() => continue,
                Token::Word(text) => (Part::Moves, record.read_word(text, &mut self.lexicon)),
                Token::Comment(text) => (part, record.read_comment(text)),
                Token::Glyph(digits) => (part, record.read_glyph(digits)),
                Token::Tag { name, value } => {
                    if part == Part::Before {
                        record.forget_notes();
                        self.first_tag.extend_from_slice(name);
                    }
                    (Part::Tags, record.read_tag(name, value))
                }
                Token::BadTag(text) => {
                    let reached = if part == Part::Moves { part } else { Part::Tags };
                    (reached, record.fail(|| PgnError::BadTag(lossy(text)).into()))
                }
                Token::Open => {
                    if !record.is_in_variation() {
                        opened = self.lexer.line();
                    }
                    (Part::Moves, record.open_variation())
                }
                Token::Close => (Part::Moves, record.close_variation()),
                Token::OpenComment(line) => {
                    record.fail(|| Diagnostic::from(PgnError::OpenComment).at_line(line));
                    (Part::Moves, Step::Last)
                }
                Token::Gap => {
                    had_gap = part != Part::Before;
                    if !record.is_in_variation() && record.plies > 0 && self.is_at_first_move() {
                        break;
                    }
                    continue;
                }
                Token::End if part == Part::Before => return Ok(None),
                Token::End => break,
            };
            if std::mem::replace(&mut part, reached) == Part::Before {
                record.line = self.lexer.line();
            }
            match step {
                Step::Onward => {}
                Step::Noted => record.place(self.lexer.line()),
                Step::Last => break,
            }
        }
        record.finish();
        if record.is_in_variation() {
            record.fail(|| Diagnostic::from(PgnError::OpenVariation).at_line(opened));
        }
        Ok(Some(record))
    }

    /// Whether White's first move comes next, which after an empty line starts a game that has no tags.
    fn is_at_first_move(&self) -> bool {
        let ahead = self.lexer.ahead();
        let rest = ahead[..ahead.len().min(64)].trim_ascii_start().strip_prefix(b"1.");
        rest.and_then(|rest| rest.trim_ascii_start().first()).is_some_and(u8::is_ascii_alphabetic)
    }
}
