//! Small pieces of English that messages share: counts, lists and suggestions.

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

/// The most choices that a message lists.
const LISTED: usize = 12;
/// The most characters of a user's text that a message repeats.
const QUOTED: usize = 60;

/// `1 word`, `2,000 words`, `3 misses`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with(['s', 'x']) || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", thousands(number as u64))
}

/// `1,500,000`.
pub(crate) fn thousands(number: u64) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `a, b or c`.
pub(crate) fn either(items: impl IntoIterator<Item: Display>) -> String {
    join(items, "or")
}

/// `a, b and c`.
pub(crate) fn all(items: impl IntoIterator<Item: Display>) -> String {
    join(items, "and")
}

fn join(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(LISTED).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("{more} more")),
    }
    match shown.split_last() {
        None => "nothing".into(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// A user's text in backticks, cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", shorten(text, QUOTED))
}

/// At most `most` characters of the text, and `...` if there were more.
pub(crate) fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// The known name that `typed` is most likely a slip for.
pub(crate) fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let length = typed.chars().count();
    if length > QUOTED {
        return None;
    }
    let typed = typed.to_lowercase();
    let allowed = match length {
        0..=1 => 0,
        2..=5 => 1,
        6..=8 => 2,
        _ => 3,
    };
    let scored = known.into_iter().filter(|name| name.as_ref().len() <= 4 * QUOTED).map(|name| {
        let lower = name.as_ref().to_lowercase();
        let distance = strsim::osa_distance(&typed, &lower);
        let is_start = length >= 3 && lower.starts_with(&typed);
        (if is_start { distance.min(allowed) } else { distance }, name)
    });
    scored
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

/// Where a word first stands in a text, and not as part of a longer one.
pub(crate) fn find_word(text: &str, word: &str) -> Option<Range<usize>> {
    let joins = |character: char| character.is_alphanumeric() || character == '_';
    let mut spans = text.match_indices(word).map(|(start, _)| start..start + word.len());
    spans.find(|span| !text[..span.start].ends_with(joins) && !text[span.end..].starts_with(joins))
}

/// The way out of an unknown name: the nearest one, or else all of them.
pub(crate) fn suggest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> String {
    let (mut known, mut seen): (Vec<T>, _) = (known.into_iter().collect(), HashSet::new());
    known.retain(|name| seen.insert(name.as_ref().to_owned()));
    match nearest(typed, &known) {
        Some(name) => format!("did you mean {}?", quote(name.as_ref())),
        None if known.is_empty() => "there are none to choose from".into(),
        None => format!("choose from {}", either(known.iter().map(|name| quote(name.as_ref())))),
    }
}

/// `eq_ignore_ascii_case` for short words. Every statement compares its first word with many, and
/// this rules most of them out in line.
#[inline]
pub(crate) fn is_same_word(one: &str, other: &str) -> bool {
    one.len() == other.len()
        && one.bytes().zip(other.bytes()).all(|(a, b)| a.eq_ignore_ascii_case(&b))
}

/// The words of a text, with one space between each two.
pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a text fits a pattern in which `wildcard` stands for anything.
pub(crate) fn fits_pattern(text: &str, pattern: &str, wildcard: &str) -> bool {
    let Some((first, others)) = pattern.split_once(wildcard) else { return pattern == text };
    let (middle, last) = others.rsplit_once(wildcard).unwrap_or(("", others));
    let inside = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    let found = |inside| {
        middle.split(wildcard).try_fold(inside, |rest: &str, part| Some(rest.split_once(part)?.1))
    };
    inside.and_then(found).is_some()
}

/// A path's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::{count, either, nearest};

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!([count(1, "word"), count(1200, "miss")], ["1 word", "1,200 misses"]);
        assert_eq!(either(["a", "b", "c"]), "a, b or c");
    }

    #[test]
    fn a_slip_finds_its_name_and_a_stranger_finds_none() {
        assert_eq!(nearest("chses", ["quiz", "chess"]), Some("chess"));
        assert_eq!(nearest("Paris", ["pass"]), None);
        assert_eq!(nearest("banana", ["quiz", "chess"]), None);
    }
}
