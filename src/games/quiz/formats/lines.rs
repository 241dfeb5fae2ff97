//! What the readers of line-based formats share.

use crate::games::quiz::question::{Choice, OPTIONS};

/// A line of text, and its number from 1.
pub(super) type Numbered<'a> = (usize, &'a str);

/// The lines that have something on them, trimmed.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = Numbered<'_>> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

pub(super) fn join_lines(lines: &[Numbered]) -> String {
    lines.iter().map(|&(_, line)| line).collect::<Vec<_>>().join("\n")
}

/// Whether an answer lists several options, as `1,3` and `A and C` do.
pub(super) fn names_several(answer: &str) -> bool {
    let parts = answer.split([',', ';', ' ', '&', '+', '/', '|', '.']);
    let parts = parts.filter(|part| !part.is_empty() && !part.eq_ignore_ascii_case("and"));
    let is_option =
        |part| Choice::parse(part).is_some_and(|choice| choice.index() < *OPTIONS.end());
    parts.clone().count() > 1 && parts.into_iter().all(is_option)
}
