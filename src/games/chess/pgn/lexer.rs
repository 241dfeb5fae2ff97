//! Splits PGN into tags, words and brackets, and comments and glyphs if they are wanted.

use std::io::{self, Read};

use memchr::{memchr, memchr2, memchr3, memmem, memrchr};
use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, space0};
use nom::sequence::delimited;

use super::limits::MOST_COMMENT;
use super::window::{SIGHT, Window};

#[derive(Debug)]
pub(super) enum Token<'a> {
    /// The value still has its escapes.
    Tag {
        name: &'a [u8],
        value: &'a [u8],
    },
    /// The rest of a line that opens like a tag, but is none.
    BadTag(&'a [u8]),
    Word(&'a [u8]),
    Open,
    Close,
    Comment(&'a [u8]),
    /// The digits after a `$`.
    Glyph(&'a [u8]),
    /// A comment from this line that runs into the next game or the end of the file.
    OpenComment(usize),
    /// An empty line.
    Gap,
    End,
}

/// The characters beyond ASCII that count as blanks: a byte-order mark and a no-break space.
const WIDE_BLANKS: [&[u8]; 2] = ["\u{feff}".as_bytes(), "\u{a0}".as_bytes()];

/// Which bytes end a word. The first bytes of [`WIDE_BLANKS`] only may.
const ENDS_WORD: [bool; 256] = {
    let (mut table, mut index) = ([false; 256], 0);
    let ends = b" \t\n\x0b\x0c\x1a{}()[;$*\xc2\xef";
    while index < ends.len() {
        table[ends[index] as usize] = true;
        index += 1;
    }
    table
};

pub(super) struct Lexer<R> {
    window: Window<R>,
    /// The line ends since anything but a blank.
    breaks: usize,
    /// Whether comments and glyphs are tokens, or are read past.
    pub keeps_notes: bool,
    /// The last comment, as far as just past [`MOST_COMMENT`].
    comment: Vec<u8>,
}

impl<R: Read> Lexer<R> {
    pub fn new(window: Window<R>) -> Self {
        Self { window, breaks: 1, keeps_notes: false, comment: Vec::new() }
    }

    /// The line of the last token.
    pub fn line(&mut self) -> usize {
        self.window.line()
    }

    /// What follows, as far as can be seen.
    pub fn ahead(&self) -> &[u8] {
        self.window.view()
    }

    /// The next token. A tag is left unread, and `End` given, if `is_next_game` says so of its name.
    /// A malformed tag is asked about with an empty name.
    #[inline]
    pub fn next(&mut self, is_next_game: impl Fn(&[u8]) -> bool) -> io::Result<Token<'_>> {
        loop {
            self.window.fill()?;
            let view = self.window.view();
            let Some(&first) = view.first() else { return Ok(Token::End) };
            // Ctrl-Z ends a file from DOS.
            if matches!(first, b' ' | b'\t' | b'\x0b' | b'\x0c' | b'\x1a') {
                self.window.advance(1);
                continue;
            }
            let breaks = std::mem::take(&mut self.breaks);
            match first {
                b'\n' => {
                    self.window.advance(1);
                    self.breaks = breaks.saturating_add(1);
                    if self.breaks == 2 {
                        return Ok(Token::Gap);
                    }
                }
                b'{' => {
                    if let Some(line) = self.skip_comment()? {
                        return Ok(Token::OpenComment(line));
                    } else if self.keeps_notes {
                        return Ok(Token::Comment(&self.comment));
                    }
                }
                b';' => {
                    self.skip_line()?;
                    if self.keeps_notes {
                        return Ok(Token::Comment(&self.comment));
                    }
                }
                b'%' if breaks > 0 => self.skip_line()?,
                b'$' if view.get(1).is_some_and(u8::is_ascii_digit) => {
                    let digits = view[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                    if self.keeps_notes {
                        return Ok(Token::Glyph(&self.window.take(1 + digits)[1..]));
                    }
                    self.window.advance(1 + digits);
                }
                b'(' | b')' => {
                    self.window.advance(1);
                    return Ok(if first == b'(' { Token::Open } else { Token::Close });
                }
                b'[' => return Ok(self.take_tag(breaks > 0, is_next_game)),
                0x80.. if let Some(length) = wide_blank(view) => {
                    self.window.advance(length);
                    self.breaks = breaks;
                }
                _ => return Ok(self.take_word()),
            }
        }
    }

    #[inline]
    fn take_word(&mut self) -> Token<'_> {
        let view = self.window.view();
        let ends_at = |&index: &usize| {
            ENDS_WORD[usize::from(view[index])]
                && (view[index].is_ascii() || wide_blank(&view[index..]).is_some())
        };
        let length = (1..view.len()).find(ends_at).unwrap_or(view.len());
        Token::Word(self.window.take(length))
    }

    fn take_tag(&mut self, opens_line: bool, is_next_game: impl Fn(&[u8]) -> bool) -> Token<'_> {
        let view = self.window.view();
        let view = &view[..view.len().min(SIGHT)];
        match tag(view) {
            Some(tag) if is_next_game(&view[tag.name.clone()]) => Token::End,
            Some(tag) => {
                let text = self.window.take(tag.length);
                Token::Tag { name: &text[tag.name], value: &text[tag.value] }
            }
            None if opens_line && is_next_game(b"") && opening(view).is_some() => {
                self.breaks = 1;
                Token::End
            }
            None if opens_line || opening(view).is_some() => {
                let length = memchr(b'\n', view).unwrap_or(view.len());
                Token::BadTag(self.window.take(length))
            }
            None => self.take_word(),
        }
    }

    /// Passes the character that opens a comment.
    fn open_comment(&mut self) {
        self.window.advance(1);
        self.comment.clear();
    }

    #[inline]
    fn pass_comment_text(&mut self, length: usize) {
        let text = self.window.take(length);
        if self.keeps_notes && self.comment.len() <= MOST_COMMENT {
            self.comment.extend_from_slice(text);
        }
    }

    fn skip_line(&mut self) -> io::Result<()> {
        self.open_comment();
        loop {
            let view = self.window.view();
            let end = memchr(b'\n', view);
            self.pass_comment_text(end.unwrap_or(view.len()));
            if end.is_some() || self.window.is_drained() {
                return Ok(());
            }
            self.window.fill()?;
        }
    }

    /// Passes a comment, and returns its line if it was left open.
    ///
    /// A comment may hold anything, even tags. But if a line of it is a tag and no `}` is the next
    /// brace in sight, that line is taken for the next game, which a missing `}` should not swallow.
    #[inline]
    fn skip_comment(&mut self) -> io::Result<Option<usize>> {
        self.open_comment();
        let mut opened = None;
        loop {
            self.window.fill()?;
            let view = self.window.view();
            let brace = memchr2(b'{', b'}', view);
            if let Some(index) = brace.filter(|&index| view[index] == b'}') {
                self.pass_comment_text(index);
                self.window.advance(1);
                return Ok(None);
            }
            let line = *opened.get_or_insert_with(|| self.window.line());
            let view = self.window.view();
            let is_last = brace.is_none() && self.window.is_drained();
            let stretch = match brace {
                Some(index) => index + 1,
                None if is_last => view.len(),
                None => memrchr(b'\n', view).filter(|&index| index > 0).unwrap_or(view.len()),
            };
            let mut lines = memmem::find_iter(&view[..stretch], b"\n[");
            let next_game = lines.find(|&index| tag(&view[index + 1..]).is_some());
            self.pass_comment_text(next_game.unwrap_or(stretch));
            if next_game.is_some() || is_last {
                return Ok(Some(line));
            }
        }
    }
}

fn wide_blank(text: &[u8]) -> Option<usize> {
    WIDE_BLANKS.into_iter().find(|blank| text.starts_with(blank)).map(<[u8]>::len)
}

/// Where the parts of a tag lie in the text that starts with it.
pub(super) struct TagSpans {
    name: std::ops::Range<usize>,
    value: std::ops::Range<usize>,
    length: usize,
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-')
}

/// `[Name "`, giving the name and what follows the quote.
fn opening(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let parsed: nom::IResult<_, _, ()> =
        delimited((char('['), space0), take_while1(is_name_byte), (space0, char('"'))).parse(text);
    parsed.ok().map(|(rest, name)| (name, rest))
}

/// `[Name "value"]`. People forget to escape, so the value ends at the first quote that a `]` follows,
/// and at an escaped one only if the line has no other.
pub(super) fn tag(text: &[u8]) -> Option<TagSpans> {
    let (name, rest) = opening(text)?;
    let name_start = nom::Offset::offset(text, name);
    let start = text.len() - rest.len();
    let ending_at = |quote: usize| {
        let blanks =
            text[quote + 1..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let length = quote + blanks + 2;
        let name = name_start..name_start + name.len();
        (text.get(length - 1) == Some(&b']')).then_some(TagSpans {
            name,
            value: start..quote,
            length,
        })
    };
    let (mut index, mut escaped) = (start, None);
    while let Some(found) = memchr3(b'"', b'\\', b'\n', &text[index..]) {
        index += found + 1;
        match (text[index - 1], text.get(index)) {
            (b'\n', _) => break,
            (b'"', _) if let Some(tag) = ending_at(index - 1) => return Some(tag),
            (b'\\', Some(b'\\')) => index += 1,
            (b'\\', Some(b'"')) => {
                escaped = ending_at(index).or(escaped);
                index += 1;
            }
            _ => {}
        }
    }
    escaped
}
