//! The parts of a question that look the same in every way of playing.

use crate::base::wording::{all, either};
use crate::games::quiz::question::{ASKED, Choice, Question};
use crate::kernel::view::{Block, Role, Style, Text, View};

/// What opens and closes a block of code in a question's text.
const FENCE: &str = "```";

/// How the options of one question are labelled.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    pub is_lettered: bool,
}

impl Labels {
    pub fn of(self, choice: Choice) -> String {
        if self.is_lettered { choice.letter().into() } else { choice.to_string() }
    }

    /// An answer as it is spoken of: `2 (Jupiter)`, `1 and 3 (Tin, Iron)`, or its text alone if it was typed.
    pub fn named(self, chosen: &[Choice], text: &str) -> String {
        let labels = all(chosen.iter().map(|&choice| self.of(choice)));
        if chosen.is_empty() { text.into() } else { format!("{labels} ({text})") }
    }

    /// The options that may be given: `1-4`, or `2 or 4`.
    pub fn range(self, open: &[Choice]) -> String {
        match *open {
            [first, _, .., last] if last.index() - first.index() + 1 == open.len() => {
                format!("{}-{}", self.of(first), self.of(last))
            }
            _ => either(open.iter().map(|&choice| self.of(choice))),
        }
    }
}

/// The passage, if there is one, and the question itself.
pub(super) fn wording<K>(view: &mut View, question: &Question<K>) {
    if let Some(passage) = &question.passage {
        view.gap();
        with_code(view, Style::Aside, passage);
    }
    view.gap();
    with_code(view, Style::Lead, &question.text);
    view.gap();
}

pub(super) fn explanation<K>(view: &mut View, question: &Question<K>) {
    if let Some(explanation) = &question.explanation {
        view.gap();
        with_code(view, Style::Aside, explanation);
    }
}

/// Text in which the lines between two fences are code.
fn with_code(view: &mut View, style: Style, text: &str) {
    let lines: Vec<&str> = text.lines().collect();
    let pieces: Vec<&[&str]> = lines.split(|line| is_fence(line)).collect();
    let pieces = if pieces.len() % 2 == 1 { pieces } else { vec![&lines[..]] };
    for (index, piece) in pieces.iter().map(|lines| lines.join("\n")).enumerate() {
        let prose = piece.trim_matches('\n');
        if index % 2 == 1 {
            view.gap();
            view.add(Block::Code(piece));
            view.gap();
        } else if !prose.is_empty() {
            let line = view.paragraph(style);
            match prose.split_once(ASKED) {
                _ if style != Style::Lead => line.text(prose),
                Some((before, after)) => line.strong(before).add(Role::Warn, ASKED).strong(after),
                None => line.strong(prose),
            };
        }
    }
}

fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix(FENCE).is_some_and(|language| !language.contains(['`', ' ']))
}

/// A command in the middle of plain words, from which only colour would set it apart.
pub(super) fn spelled_out(command: &str, after: &str) -> Text {
    Text::new().command(format!("`{command}`")).text(" ").text(after).take()
}
