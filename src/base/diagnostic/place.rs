//! A position in a file, with enough of its line to draw a caret under.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::base::wording::find_word;

/// Bytes of a long line that are kept on each side of the caret's start.
const MARGIN: usize = 120;
/// Lines after a declaration's first in which a named word is looked for.
const SEARCHED_LINES: usize = 60;
/// Bytes of each of those lines.
const SEARCHED_BYTES: usize = 8 * MARGIN;

#[derive(Debug, Clone)]
pub(crate) struct Place {
    pub file: String,
    /// Counted from 1, like the column. A fault of the whole file has neither.
    pub line: Option<usize>,
    pub column: Option<usize>,
    /// The line's text, and the bytes of it to underline.
    pub excerpt: Option<(String, Range<usize>)>,
}

impl Place {
    pub fn bare(file: &str, line: Option<usize>) -> Self {
        Self { file: file.into(), line, column: None, excerpt: None }
    }

    /// The place of `span` in `text`, whose first line has the number `first_line`.
    pub fn of_span(file: &str, first_line: usize, text: &str, span: &Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let before = &text[..start];
        let line_start = before.rfind('\n').map_or(0, |index| index + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |index| start + index);
        let from = text.floor_char_boundary(start.saturating_sub(MARGIN)).max(line_start);
        let to = text.floor_char_boundary(start + MARGIN).min(line_end);
        let end = text.floor_char_boundary(span.end).clamp(start, to);
        Self {
            file: file.into(),
            line: Some(first_line + memchr::memchr_iter(b'\n', before.as_bytes()).count()),
            column: Some(before[line_start..].chars().count() + 1),
            excerpt: Some((text[from..to].into(), start - from..end - from)),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(formatter, ":{line}"))
    }
}

/// A file's text, indexed by line on first need so that placing many faults stays linear.
#[derive(Debug)]
pub(crate) struct TextLines {
    text: Arc<str>,
    starts: OnceLock<Vec<usize>>,
}

impl TextLines {
    pub fn new(text: impl Into<Arc<str>>) -> Self {
        Self { text: text.into(), starts: OnceLock::new() }
    }

    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    /// The start of a line, counted from 1: as much of it as an excerpt can use.
    fn line(&self, number: usize) -> Option<&str> {
        let starts = self.starts.get_or_init(|| {
            let breaks = memchr::memchr_iter(b'\n', self.text.as_bytes());
            std::iter::once(0).chain(breaks.map(|index| index + 1)).collect()
        });
        let start = *starts.get(number.checked_sub(1)?)?;
        let end = starts.get(number).map_or(self.text.len(), |next| next - 1);
        Some(&self.text[start..end.min(self.text.floor_char_boundary(start + SEARCHED_BYTES))])
    }

    /// The place of `word` on or soon after a line, or else of the whole line.
    pub(super) fn place(&self, file: &str, line: usize, word: Option<&str>) -> Option<Place> {
        let found =
            word.filter(|word| (1..=SEARCHED_BYTES).contains(&word.len())).and_then(|word| {
                (line..line + SEARCHED_LINES).find_map(|number| {
                    let text = self.line(number)?;
                    Some(Place::of_span(file, number, text, &find_word(text, word)?))
                })
            });
        found.or_else(|| {
            let text = self.line(line)?.trim_end();
            Some(Place::of_span(
                file,
                line,
                text,
                &(text.len() - text.trim_start().len()..text.len()),
            ))
        })
    }
}
