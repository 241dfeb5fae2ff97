//! The rules for a command's words and for quoted text.

use std::borrow::Cow;
use std::fmt::Write;

use nom::Parser;
use nom::bytes::complete::{tag, take_till, take_till1};
use nom::character::complete::{char, hex_digit1};
use nom::combinator::map_opt;
use nom::sequence::delimited;

use super::ast::{Expr, ExprKind, Piece, Word, WordForm};
use super::error::{
    Parsed, SyntaxError, Wanted, closing, consumed, deeper, expected, fail, is_name_start, name,
    spaces,
};
use super::expression::expression;

pub(super) fn ends_word(character: char) -> bool {
    character.is_whitespace() || matches!(character, ';' | '{' | '}')
}

/// word = quoted | literal | bare
pub(super) fn word(input: &str) -> Parsed<'_, Word<'_>> {
    let (rest, form) = if input.starts_with(['"', '\'']) {
        let (rest, pieces) = text(input, 0)?;
        if rest.starts_with(|next| !ends_word(next)) {
            return expected(rest, Wanted::Space);
        }
        (rest, WordForm::Quoted(pieces))
    } else {
        bare(input)?
    };
    Ok((rest, Word { text: consumed(input, rest), form }))
}

/// bare = ( character | variable | interpolation ) { character | variable | interpolation }
fn bare(input: &str) -> Parsed<'_, WordForm<'_>> {
    let (rest, plain) = take_till1(ends_word)(input)?;
    if !plain.contains('$') {
        return Ok((rest, WordForm::Bare));
    }
    let mut pieces = Vec::new();
    let mut rest = input;
    while let Some(first) = rest.chars().next().filter(|&first| !ends_word(first)) {
        let (after, piece) = if rest.starts_with("${") {
            interpolation(rest, 0).map(|(after, value)| (after, Piece::Value(value)))?
        } else if first == '$' && rest[1..].starts_with(is_name_start) {
            variable(rest).map(|(after, value)| (after, Piece::Value(value)))?
        } else {
            let (after, _) =
                take_till(|next| ends_word(next) || next == '$')(&rest[first.len_utf8()..])?;
            (after, Piece::Text(consumed(rest, after).into()))
        };
        pieces.push(piece);
        rest = after;
    }
    Ok((rest, WordForm::Interpolated(pieces)))
}

/// variable = "$" name
pub(super) fn variable(input: &str) -> Parsed<'_, Expr<'_>> {
    let (rest, (_, name)) = (char('$'), name).parse(input)?;
    Ok((rest, Expr { text: consumed(input, rest), kind: ExprKind::Name(name) }))
}

/// interpolation = "${" expression "}"
pub(super) fn interpolation(input: &str, depth: usize) -> Parsed<'_, Expr<'_>> {
    let (inside, _) = tag("${")(input)?;
    let (rest, value) = expression(spaces(inside), deeper(input, depth)?)?;
    let (rest, ()) = closing(&input[1..], rest, "}")?;
    Ok((rest, value))
}

/// text = quoted | literal
pub(super) fn text(input: &str, depth: usize) -> Parsed<'_, Vec<Piece<'_>>> {
    if input.starts_with('\'') { literal(input) } else { quoted_text(input, depth) }
}

/// literal = "'" { character } "'"
fn literal(input: &str) -> Parsed<'_, Vec<Piece<'_>>> {
    let (rest, (_, content)) =
        (char('\''), take_till(|next| next == '\'' || next == '\n')).parse(input)?;
    let (rest, ()) = closing(input, rest, "'")?;
    Ok((rest, vec![Piece::Text(content.into())]))
}

/// quoted = '"' { character | escape | interpolation } '"'
fn quoted_text(input: &str, depth: usize) -> Parsed<'_, Vec<Piece<'_>>> {
    let (mut rest, _) = char('"')(input)?;
    let mut pieces = Vec::new();
    loop {
        let (after, piece) = match rest.chars().next() {
            None | Some('"' | '\n') => {
                return closing(input, rest, "\"").map(|(rest, ())| (rest, pieces));
            }
            Some('\\') => {
                escape(rest).map(|(after, meant)| (after, Piece::Text(meant.to_string().into())))?
            }
            Some('$') if rest.starts_with("${") => {
                interpolation(rest, depth).map(|(after, value)| (after, Piece::Value(value)))?
            }
            Some(first) => {
                let (after, _) =
                    take_till(|next| "\"\n\\$".contains(next))(&rest[first.len_utf8()..])?;
                (after, Piece::Text(consumed(rest, after).into()))
            }
        };
        pieces.push(piece);
        rest = after;
    }
}

/// escape = "\" ( "n" | "t" | "r" | "\" | '"' | "'" | "$" | "u{" hex "}" )
fn escape(input: &str) -> Parsed<'_, char> {
    let code_point = |digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?);
    let unicode: Parsed<char> =
        map_opt(delimited(tag("\\u{"), hex_digit1, char('}')), code_point).parse(input);
    unicode.or_else(|_| {
        let mut characters = input[1..].chars();
        let meant = match characters.next() {
            Some('n') => '\n',
            Some('t') => '\t',
            Some('r') => '\r',
            Some(same @ ('\\' | '"' | '\'' | '$')) => same,
            None | Some('\n') => return fail(&input[..1], SyntaxError::Escape(' ')),
            Some(other) => {
                return fail(consumed(input, characters.as_str()), SyntaxError::Escape(other));
            }
        };
        Ok((characters.as_str(), meant))
    })
}

/// Writes text as one argument that reads back unchanged, quoting it only if it needs that.
pub(crate) fn quoted(text: &str) -> Cow<'_, str> {
    let is_special =
        |next: char| ends_word(next) || next == '$' || crate::base::harmless::is_harmful(next);
    if !(text.is_empty()
        || text.starts_with(['"', '\'', '#'])
        || text.starts_with("--")
        || text.contains(is_special))
    {
        return text.into();
    }
    let mut written = String::from('"');
    for character in text.chars() {
        let _ = match character {
            '"' | '\\' | '$' => write!(written, "\\{character}"),
            '\n' => write!(written, "\\n"),
            _ if crate::base::harmless::is_harmful(character) => {
                write!(written, "{}", character.escape_unicode())
            }
            _ => write!(written, "{character}"),
        };
    }
    (written + "\"").into()
}
