//! Questions laid out as on a test paper, in plain text or Markdown: a question, options such as
//! `A) text`, and a mark on the right one, a line `ANSWER: B`, or a key at the end.
//!
//! Moodle's Aiken format is one such layout, and the starred text of Respondus and text2qti another.

mod draft;
mod line;
mod split;

use super::bank::Bank;
use super::entry::{self, Known};
use super::error::Lint;
use super::lines::{Line, Look};
use super::markdown;
use crate::base::diagnostic::Result;
use crate::base::interrupt::checkpoint;
use crate::kernel::Fit;
use draft::Draft;
use line::Offer;
use split::Paper;

pub(super) fn read(text: &str, is_markdown: bool, bank: &mut Bank) -> Result<()> {
    with_paper(text, is_markdown, |paper| {
        if let Some(line) = paper.preface {
            bank.warn(line, Lint::Unused("the text above the first question".into()));
        }
        entry::read(paper.drafts.iter().map(Draft::entry), Known::WrittenByHand, bank)
    })?
}

/// Certain if there are lettered options and a key, and likely if there is only one of the two.
pub(super) fn fit(sample: &str, is_markdown: bool) -> Fit {
    let fit = |draft: &Draft| match (draft.options.is_empty(), draft.has_key()) {
        (false, true) => Fit::Certain,
        // A list of words may well have `answer` among them.
        (true, true) if draft.stem.contains('?') || !draft.listed.is_empty() => {
            if draft.entry().settled.is_none() { Fit::Likely } else { Fit::No }
        }
        (false, false) if sample.contains('?') => Fit::Likely,
        _ => Fit::No,
    };
    with_paper(sample, is_markdown, |paper| paper.drafts.iter().map(fit).max().unwrap_or(Fit::No))
        .unwrap_or(Fit::No)
}

/// Whether a question of one line would be read back as it stands.
pub(super) fn is_plain(text: &str) -> bool {
    let is_plain = |line: Line| {
        line.look == Look::Text
            && !Offer::of(line).is_some_and(|offer| offer.is_spaced)
            && line::named(line).is_none_or(|(field, _)| !line::is_heeded(field))
    };
    plain_lines(text).first().copied().is_some_and(is_plain)
}

fn with_paper<T>(text: &str, is_markdown: bool, then: impl FnOnce(Paper) -> T) -> Result<T> {
    if is_markdown {
        markdown::with_lines(text, |lines| then(Paper::of(lines, true)))
    } else {
        Ok(then(Paper::of(&plain_lines(text), false)))
    }
}

/// The filled lines. Those between two fences are code, and keep their indentation.
fn plain_lines(text: &str) -> Vec<Line<'_>> {
    let is_fence = |line: &str| line.trim().strip_prefix("```").is_some_and(|it| !it.contains('`'));
    let all = || text.lines().inspect(|_| checkpoint());
    let has_code = all().filter(|line| is_fence(line)).count().is_multiple_of(2);
    let (mut lines, mut is_code) = (Vec::new(), false);
    for (number, line) in (1..).zip(all()) {
        let text = line.trim();
        let is_rule =
            text.len() > 2 && ['-', '='].iter().any(|&it| text.trim_matches(it).is_empty());
        let (text, look) = match text.strip_prefix("- ") {
            _ if has_code && is_fence(text) => {
                is_code = !is_code;
                continue;
            }
            _ if is_code => (line.trim_end(), Look::Code),
            _ if text.is_empty() => continue,
            _ if is_rule => ("", Look::Rule),
            Some(_) => (text, Look::Bullet),
            None => (text, Look::Text),
        };
        lines.push(Line { number, text, look });
    }
    lines
}
