//! The output so far, to which lines are added whole or folded by display width.

use nom::Offset;
use textwrap::WordSeparator;
use textwrap::core::{Word, break_words};
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthStr;

use super::line::{Line, Look};

/// The columns before everything in a reply, which set it off from the prompt.
pub(super) const MARGIN: usize = 2;

pub(super) struct Page {
    pub look: Look,
    output: String,
}

impl Page {
    pub fn new(look: Look) -> Self {
        Self { look, output: String::new() }
    }

    /// A line that starts at a column. It is on the page once it is given to `fold` or `rigid`.
    pub fn line_at(&self, column: usize) -> Line {
        Line::at(column, self.look)
    }

    /// Adds a line that continues at the column `hang` if it is too long or has line ends in it.
    pub fn fold(&mut self, line: &Line, hang: usize) {
        let Look { width, wrap, .. } = self.look;
        self.write(line, if wrap { hang.min(width / 2) } else { hang }, wrap);
    }

    /// Adds part of a picture, or text to copy, which is never folded.
    pub fn rigid(&mut self, line: &Line) {
        self.write(line, 0, false);
    }

    /// Leaves one empty line, unless the page is empty or already ends with one.
    pub fn gap(&mut self) {
        if !self.output.is_empty() && !self.output.ends_with("\n\n") {
            self.output.push('\n');
        }
    }

    pub fn finish(self) -> String {
        self.output
    }

    fn write(&mut self, line: &Line, hang: usize, folds: bool) {
        let (width, mut indent) = (self.look.width, 0);
        for paragraph in line.text.split('\n') {
            let rows = if folds && indent + paragraph.width() > width {
                fold(paragraph, width - indent, width - hang)
            } else {
                vec![paragraph]
            };
            for row in rows {
                let start = line.text.as_str().offset(row);
                self.output.extend(std::iter::repeat_n(' ', std::mem::replace(&mut indent, hang)));
                line.write(start..start + row.len(), &mut self.output);
            }
        }
    }
}

/// Splits a paragraph into rows, the first of which has a width of its own.
fn fold(paragraph: &str, first: usize, rest: usize) -> Vec<&str> {
    let words = break_words(WordSeparator::AsciiSpace.find_words(paragraph), rest.max(2));
    let rows = wrap_first_fit(&words, &[first as f64, rest as f64]);
    let text_of = |row: &[Word]| {
        let (first, last) = (row.first()?.word, row.last()?.word);
        Some(&paragraph[paragraph.offset(first)..paragraph.offset(last) + last.len()])
    };
    rows.into_iter().filter_map(text_of).collect()
}
