//! The rules for a command's words.

use std::borrow::Cow;
use std::fmt::Write;

use nom::bytes::complete::{take_till, take_till1};

use super::ast::{Piece, Word, WordForm};
use super::error::{Parsed, Wanted, consumed, expected, is_name_start};
use super::expression::{interpolation, text, variable};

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
