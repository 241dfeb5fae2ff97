//! Functions on text. Positions count characters, as in Rhai's own library.

use std::ops::{Range, RangeInclusive};

use rhai::{Array, Dynamic, ImmutableString as Text, Module};

use super::offer::{found, offer, offer_action, offset, position, section};
use super::values::show;
use crate::sandbox::error::Outcome;
use crate::sandbox::meter;

/// Bytes that a piece of split text takes beside its own.
const PIECE: usize = 80;

pub(super) fn register(module: &mut Module) {
    joining(module);
    searching(module);
    slicing(module);
    changing(module);
}

/// Charges for one pass over the text and for a copy of it.
fn scanned(text: &str) -> Outcome<&str> {
    meter::afford(text.len(), text.len()).map(|()| text)
}

fn joined(left: &str, right: &str) -> Outcome<Text> {
    let length = left.len() + right.len();
    meter::afford(length / 16, length).map(|()| [left, right].concat().into())
}

fn joining(module: &mut Module) {
    offer!(module, "+", |text: &str, value: Dynamic| joined(text, &show(&value)?));
    offer!(module, "+", |value: Dynamic, text: &str| joined(&show(&value)?, text));
    for name in ["+=", "append"] {
        offer!(module, name, |text: &mut Text, value: Dynamic| -> Outcome<()> {
            let more = show(&value)?;
            meter::afford(more.len() / 16, text.len() + more.len()).map(|()| *text += more)
        });
    }
    offer!(module, "min", |a: Text, b: Text| Ok(a.min(b)));
    offer!(module, "max", |a: Text, b: Text| Ok(a.max(b)));
}

fn searching(module: &mut Module) {
    for name in ["len", "get$len"] {
        offer!(module, name, |text: &str| meter::afford(text.len() / 16, 0)
            .map(|()| text.chars().count() as i64));
    }
    for name in ["is_empty", "get$is_empty"] {
        offer!(module, name, |text: &str| Ok(text.is_empty()));
    }
    offer!(module, "contains", |text: &str, part: Dynamic| Ok(
        scanned(text)?.contains(&*show(&part)?)
    ));
    offer!(module, "starts_with", |text: &str, part: Dynamic| Ok(
        text.starts_with(scanned(&show(&part)?)?)
    ));
    offer!(module, "ends_with", |text: &str, part: Dynamic| Ok(
        text.ends_with(scanned(&show(&part)?)?)
    ));
    offer!(module, "index_of", |text: &str, part: Dynamic| index_of(text, &part, 0));
    offer!(module, "index_of", |text: &str, part: Dynamic, start: i64| index_of(
        text, &part, start
    ));
    offer!(module, "get", |text: &str, index: i64| {
        let index = position(index, scanned(text)?.chars().count());
        Ok(index.and_then(|index| text.chars().nth(index)).map_or(Dynamic::UNIT, Dynamic::from))
    });
}

fn index_of(text: &str, part: &Dynamic, start: i64) -> Outcome<i64> {
    let skipped = offset(start, scanned(text)?.chars().count());
    let rest = &text[text.char_indices().nth(skipped).map_or(text.len(), |(byte, _)| byte)..];
    Ok(found(rest.find(&*show(part)?).map(|byte| skipped + rest[..byte].chars().count())))
}

fn slicing(module: &mut Module) {
    offer!(module, "sub_string", |text: &str, start: i64, count: i64| sub_string(
        text, start, count
    ));
    offer!(module, "sub_string", |text: &str, start: i64| sub_string(text, start, i64::MAX));
    offer!(module, "sub_string", |text: &str, range: Range<i64>| {
        sub_string(text, range.start.max(0), range.end.saturating_sub(range.start.max(0)))
    });
    offer!(module, "sub_string", |text: &str, range: RangeInclusive<i64>| {
        let start = *range.start().max(&0);
        sub_string(text, start, range.end().saturating_sub(start).saturating_add(1))
    });
    for name in ["to_chars", "chars", "get$chars"] {
        offer!(module, name, |text: &str| -> Outcome<Array> {
            meter::afford(text.len(), text.len() * size_of::<Dynamic>())?;
            Ok(text.chars().map(Dynamic::from).collect())
        });
    }
    offer!(module, "split", |text: &str| pieces(scanned(text)?.split_whitespace()));
    offer!(module, "split", |text: &str, at: Dynamic| match at.as_int() {
        Ok(index) => {
            let first = sub_string(text, 0, offset(index, text.chars().count()) as i64)?;
            pieces([&first, &text[first.len()..]].into_iter())
        }
        Err(_) => pieces(scanned(text)?.split(&*show(&at)?)),
    });
    offer!(module, "split", |text: &str, at: Dynamic, most: i64| {
        pieces(scanned(text)?.splitn(most.max(1) as usize, &*show(&at)?))
    });
}

fn sub_string(text: &str, start: i64, count: i64) -> Outcome<Text> {
    let range = section(start, count, scanned(text)?.chars().count());
    Ok(text.chars().skip(range.start).take(range.len()).collect())
}

fn pieces<'a>(pieces: impl Iterator<Item = &'a str>) -> Outcome<Array> {
    pieces.map(|piece| meter::afford(0, piece.len() + PIECE).map(|()| piece.into())).collect()
}

fn changing(module: &mut Module) {
    let cases = [
        ("to_upper", "make_upper", str::to_uppercase as fn(&str) -> String),
        ("to_lower", "make_lower", str::to_lowercase),
    ];
    for (copying, in_place, change) in cases {
        // Changing case is slow for its size, and can make text three times as long.
        let changed =
            move |text: &str| meter::afford(4 * text.len(), 3 * text.len()).map(|()| change(text));
        offer!(module, copying, changed);
        offer!(module, copying, move |letter: char| {
            Ok(change(&letter.to_string()).parse::<char>().unwrap_or(letter))
        });
        offer!(module, in_place, move |text: &mut Text| changed(text)
            .map(|changed| *text = changed.into()));
    }
    offer!(module, "trim", |text: &mut Text| scanned(text)
        .map(|all| all.trim().into())
        .map(|kept| *text = kept));
    offer_action!(module, "clear", |text: &mut Text| *text = Text::new());
    offer!(module, "truncate", |text: &mut Text, count: i64| sub_string(text, 0, count)
        .map(|kept| *text = kept));
    offer!(module, "crop", |text: &mut Text, start: i64| sub_string(text, start, i64::MAX)
        .map(|kept| *text = kept));
    offer!(module, "crop", |text: &mut Text, start: i64, count: i64| {
        sub_string(text, start, count).map(|kept| *text = kept)
    });
    offer!(module, "remove", |text: &mut Text, part: Dynamic| replace(text, &show(&part)?, ""));
    offer!(module, "replace", |text: &mut Text, part: Dynamic, with: Dynamic| {
        replace(text, &show(&part)?, &show(&with)?)
    });
    offer!(module, "pad", |text: &mut Text, length: i64, with: Dynamic| -> Outcome<()> {
        let missing = (length.max(0) as usize).saturating_sub(scanned(text)?.chars().count());
        meter::afford(missing, missing.saturating_mul(8))?;
        *text += show(&with)?.chars().cycle().take(missing).collect::<String>();
        Ok(())
    });
}

fn replace(text: &mut Text, part: &str, with: &str) -> Outcome<()> {
    let matches = scanned(text)?.matches(part).count();
    let length = matches.saturating_mul(with.len()).saturating_add(text.len());
    meter::afford(matches.saturating_add(length / 16), length.saturating_mul(2))?;
    *text = text.replace(part, with).into();
    Ok(())
}
