//! What the readers of line-based formats share.

use crate::games::quiz::question::{Choice, Key, OPTIONS, is_among};

/// A line of text, and its number from 1.
pub(super) type Numbered<'a> = (usize, &'a str);

/// The lines that have something on them, trimmed.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = Numbered<'_>> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

pub(super) fn join_lines(lines: &[Numbered]) -> String {
    lines.iter().map(|&(_, line)| line).collect::<Vec<_>>().join("\n")
}

/// Finds the lines of places in a text that are asked for in rising order.
pub(super) struct LineCounter<'t> {
    text: &'t [u8],
    offset: usize,
    line: usize,
}

impl<'t> LineCounter<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        if let Some(between) = self.text.get(self.offset..offset) {
            self.line += memchr::memchr_iter(b'\n', between).count();
            self.offset = offset;
        }
        self.line
    }
}

/// The labels in an answer that lists several options, as `1,3` and `A and C` do.
pub(super) fn several_labels(answer: &str) -> Option<Vec<&str>> {
    let parts = answer.trim_matches(['[', ']']).split([',', ';', ' ', '&', '+', '/', '|', '\n']);
    let parts: Vec<&str> =
        parts.filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("and")).collect();
    let is_label = |part: &&str| {
        *part == "0" || Choice::parse(part).is_some_and(|choice| choice.index() < *OPTIONS.end())
    };
    (parts.len() > 1 && parts.iter().all(is_label)).then_some(parts)
}

/// The key of options that each say whether they are right, unless none is.
pub(super) fn marked(options: impl Iterator<Item = (bool, String)>) -> Option<Key> {
    let (marks, options): (Vec<bool>, Vec<String>) = options.unzip();
    let answers: Vec<Choice> = (0..marks.len()).filter(|&at| marks[at]).map(Choice::at).collect();
    (!answers.is_empty()).then(|| Key::among(options, answers))
}

/// A question without the `12.`, `Q3)` or `Question 4:` before it.
pub(super) fn unnumbered(text: &str) -> &str {
    let number = text.trim_start_matches(char::is_alphabetic);
    let word = text[..text.len() - number.len()].to_lowercase();
    let number = number.trim_start_matches([' ', '#']);
    let rest = number.trim_start_matches(|next: char| next.is_ascii_digit());
    let is_named = is_among(&word, "q question frage pregunta domanda");
    match rest.strip_prefix(['.', ')', ':']) {
        _ if rest.len() == number.len() || !(is_named || word.is_empty()) => text,
        Some(rest) if is_named || rest.starts_with(char::is_whitespace) => rest.trim_start(),
        None if is_named && (rest.is_empty() || rest.starts_with('\n')) => rest.trim_start(),
        _ => text,
    }
}
