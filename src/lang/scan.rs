//! Splits one line into tokens without judging it. It accepts anything, so it can find the end of a
//! statement that does not parse, and can colour a line that is still being typed.

use std::ops::Range;

use super::error::is_name_part;
use super::statement::keyword;
use super::word::ends_word;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Keyword,
    /// An unquoted word of a command.
    Word,
    /// A name, number or sign in an expression.
    Term,
    Text,
    Comment,
    Semicolon,
    Open,
    Close,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Start,
    Command,
    Expression,
}

/// The tokens of a text. Nothing but a block spans lines, so any line can be scanned alone.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut rest = text;
    let mut mode = Mode::Start;
    std::iter::from_fn(move || {
        let trimmed = rest.trim_start();
        if rest[..rest.len() - trimmed.len()].contains('\n') {
            mode = Mode::Start;
        }
        let first = trimmed.chars().next()?;
        let (kind, length) = match (first, keyword(trimmed).filter(|_| mode == Mode::Start)) {
            (';', _) => (TokenKind::Semicolon, 1),
            ('{', _) => (TokenKind::Open, 1),
            ('}', _) => (TokenKind::Close, 1),
            ('#', _) => (TokenKind::Comment, trimmed.find('\n').unwrap_or(trimmed.len())),
            ('"' | '\'', _) => (TokenKind::Text, enclosed(trimmed)),
            (_, Some((keyword, _))) => (TokenKind::Keyword, keyword.len()),
            _ if mode == Mode::Expression => (TokenKind::Term, term(trimmed, first)),
            _ => (TokenKind::Word, word(trimmed)),
        };
        let (token, after) = trimmed.split_at(length);
        mode = match kind {
            TokenKind::Semicolon | TokenKind::Open | TokenKind::Close => Mode::Start,
            TokenKind::Keyword
                if ["fails", "else"].iter().any(|word| word.eq_ignore_ascii_case(token)) =>
            {
                Mode::Start
            }
            TokenKind::Keyword => Mode::Expression,
            _ if mode == Mode::Start => Mode::Command,
            _ => mode,
        };
        rest = after;
        let end = text.len() - after.len();
        Some(Token { kind, span: end - length..end })
    })
}

fn term(input: &str, first: char) -> usize {
    let in_path = |next| is_name_part(next) || next == '.';
    match first {
        '$' if input.starts_with("${") => enclosed(input),
        _ if in_path(first) => input.find(|next| !in_path(next)).unwrap_or(input.len()),
        _ => first.len_utf8(),
    }
}

fn word(input: &str) -> usize {
    let mut end = 0;
    loop {
        let start = end;
        end += input[end..].find(ends_word).unwrap_or(input.len() - end);
        if !(input[start..end].ends_with('$') && input[end..].starts_with('{')) {
            return end;
        }
        end += enclosed(&input[end - 1..]) - 1;
    }
}

/// The length of the quoted text or `${...}` that `input` starts with, or of the line if it never closes.
fn enclosed(input: &str) -> usize {
    let mut closers = Vec::new();
    let mut bytes = input.bytes().enumerate().peekable();
    while let Some((index, byte)) = bytes.next() {
        match (closers.last().copied(), byte) {
            (_, b'\n') => return index,
            (Some(closer), _) if closer == byte => drop(closers.pop()),
            (Some(b'"'), b'\\') => drop(bytes.next_if(|&(_, next)| next != b'\n')),
            (None | Some(b'"' | b'}'), b'$')
                if bytes.next_if(|&(_, next)| next == b'{').is_some() =>
            {
                closers.push(b'}')
            }
            (None | Some(b'}'), b'"' | b'\'') => closers.push(byte),
            _ => {}
        }
        if closers.is_empty() {
            return index + 1;
        }
    }
    input.len()
}
