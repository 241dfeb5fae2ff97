//! What is written around an option: its label, and any mark that says that it is the right one.

use super::verdicts::verdict;
use crate::games::quiz::question::{Choice, is_among};

/// What is written before or after a right option, and can be no part of its text.
const TICKS: [&str; 17] = [
    "✅",
    "✓",
    "✔",
    "☑",
    "(correct)",
    "(correct answer)",
    "[correct]",
    "(answer)",
    " - correct",
    "<- correct",
    "← correct",
    "(correcta)",
    "(correta)",
    "(richtig)",
    "(*)",
    "[x]",
    "[*]",
];
const CROSSES: [&str; 7] = ["❌", "✗", "✘", "(incorrect)", "(wrong)", "[ ]", "( )"];
/// What marks a right option, if some of a question's options have it and the rest do not.
const SIGNS: [(&str, &str); 10] = [
    ("**", "**"),
    ("*", ""),
    ("", "*"),
    ("+", ""),
    ("=", ""),
    ("#", ""),
    ("", "+"),
    (">", ""),
    ("[", "]"),
    ("", " R"),
];

/// Whether a text has a tick, and the text without it or a cross.
pub(super) fn unticked(text: &str) -> (bool, &str) {
    let end = text.trim_end_matches('\u{fe0f}');
    let without = |mark: &str| {
        let after = end.split_at_checked(end.len().saturating_sub(mark.len()));
        let after = after.filter(|(_, last)| last.eq_ignore_ascii_case(mark)).map(|it| it.0);
        // `a[x]` is code, and no ticked box.
        let after = after.filter(|it| !mark.is_ascii() || mark.len() > 3 || it.ends_with(' '));
        let rest = after.or_else(|| text.strip_prefix(mark))?;
        Some(rest.trim_matches([' ', '\u{fe0f}'])).filter(|rest| !rest.is_empty())
    };
    if text.starts_with(|it: char| it.is_ascii_alphanumeric())
        && text.ends_with(|it: char| it.is_ascii_alphanumeric())
        && !text.ends_with("orrect")
    {
        return (false, text);
    }
    match TICKS.into_iter().find_map(without) {
        Some(rest) => (true, rest),
        None => (false, CROSSES.into_iter().find_map(without).unwrap_or(text)),
    }
}

/// Options without their marks, and the right ones.
pub(super) type Told<'t> = (Vec<&'t str>, Vec<Choice>);

/// What ticks or signs say, if they tell some options from the rest.
pub(super) fn among<'t>(options: &[&'t str]) -> Option<Told<'t>> {
    ticked(options).or_else(|| SIGNS.into_iter().find_map(|sign| signed(options, sign)))
}

/// What ticks alone say. Unlike signs, they need no other question to bear them out.
pub(super) fn ticked<'t>(options: &[&'t str]) -> Option<Told<'t>> {
    told(&options.iter().map(|option| unticked(option)).collect::<Vec<_>>())
}

fn signed<'t>(options: &[&'t str], (before, after): (&str, &str)) -> Option<Told<'t>> {
    // Beside `<7` or `(1,)`, the signs of `>8` and `[1]` are their own.
    let kin: &[char] = match before {
        ">" => &['<', '≤', '≥', '='],
        "[" => &['(', '{', '<'],
        _ => &[],
    };
    if options.iter().any(|option| option.starts_with(kin)) {
        return None;
    }
    // A doubled sign is part of the text, as in `C++` and `==`.
    let is_text = |inside: &&str| {
        !inside.is_empty()
            && (before.is_empty() || !inside.starts_with(before))
            && (after.is_empty() || !inside.ends_with(after))
    };
    let marked = options.iter().map(|&option| {
        let inside = option.strip_prefix(before).and_then(|it| it.strip_suffix(after));
        inside.filter(is_text).map_or((false, option), |inside| (true, inside.trim()))
    });
    let (mut texts, right) = told(&marked.collect::<Vec<_>>())?;
    // The wrong ones may all have a sign of their own.
    let wrong = (0..texts.len()).filter(|&at| !right.contains(&Choice::at(at)));
    let is_sign = |text: &str| {
        text.starts_with('~') || text.starts_with(if before == "+" { "-" } else { "- " })
    };
    if wrong.clone().all(|at| texts[at].is_empty() || is_sign(texts[at])) {
        wrong.for_each(|at| texts[at] = texts[at].get(1..).unwrap_or_default().trim_start());
    }
    Some((texts, right))
}

fn told<'t>(marked: &[(bool, &'t str)]) -> Option<Told<'t>> {
    let filled = marked.iter().filter(|(_, text)| !text.is_empty()).count();
    let right: Vec<Choice> = (0..marked.len()).filter(|&at| marked[at].0).map(Choice::at).collect();
    (1..filled).contains(&right.len()).then(|| (marked.iter().map(|it| it.1).collect(), right))
}

/// What a cell beside an option says of it. An empty one says that it is wrong.
pub(super) fn flag(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        word if is_among(word, "1 100 x * y correct right ✓ ✔ ✅") => Some(true),
        word if word.is_empty() || is_among(word, "0 - n incorrect wrong") => Some(false),
        word => verdict(word).map(|(_, choice)| choice.index() == 0),
    }
}

/// `labelled = [ "(" ] ( letter | number ) ( ")" | "." | ":" ) text`
pub(super) fn labelled(option: &str) -> Option<(Choice, &str)> {
    let option = option.trim_start_matches('(');
    let (label, rest) = option.split_at_checked(1)?;
    let text = rest.strip_prefix([')', '.', ':', '）', '．', '、'])?;
    // `1.5` is a number, and `a.length` is code.
    let is_tight = rest.starts_with(['.', ':'])
        && text.starts_with(|next: char| match label.as_bytes() {
            [b'A'..=b'Z'] => false,
            [b'a'..=b'z'] => next.is_ascii_graphic(),
            _ => next.is_ascii_digit(),
        });
    Some((Choice::parse(label)?, text.trim())).filter(|(_, text)| !is_tight && !text.is_empty())
}

/// Whether an option starts with the letter or number of the place `index`, counted from 0.
pub(super) fn has_label(option: &str, index: usize) -> bool {
    labelled(option).is_some_and(|(choice, _)| choice.index() == index)
}

pub(super) fn unlabelled(option: &str) -> &str {
    labelled(option).map_or(option, |(_, text)| text)
}

/// The options without the `a)` and `b)` before them, if all that are filled have those.
pub(super) fn without_labels<'a>(options: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_labelled = |(index, option): (usize, &&str)| {
        // `A:B` is a ratio, and in some languages `1. Mai` is a date.
        let is_ratio = matches!(option.as_bytes(), [_, b':', next, ..] if *next != b' ');
        let may_be_ordinal = option.starts_with("1.") && options.len() < 4;
        option.is_empty() || (has_label(option, index) && !is_ratio && !may_be_ordinal)
    };
    let bare = || options.iter().map(|option| unlabelled(option)).collect::<Vec<_>>();
    options.iter().enumerate().all(is_labelled).then(bare).filter(|it| it.first() != it.get(1))
}
