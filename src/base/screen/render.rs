//! Turns a screen into bytes: folds by display width, then colours.

use std::fmt::Write;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use nom::Offset;
use textwrap::WordSeparator;
use textwrap::core::break_words;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthStr;

use super::{Fold, Line, Look, Role, Screen};

/// Where a table's meanings start on a screen too narrow for two columns.
const STACKED_INDENT: usize = 4;

impl Role {
    /// Only the sixteen named colours are used, so that the terminal's own theme decides.
    pub fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Title => AnsiColor::Magenta.on_default().bold(),
            Self::Strong => Style::new().bold(),
            Self::Dim => Style::new().dimmed(),
            Self::Good => AnsiColor::Green.on_default().bold(),
            Self::Bad => AnsiColor::Red.on_default().bold(),
            Self::Warn => AnsiColor::Yellow.on_default().bold(),
            Self::Command => AnsiColor::Cyan.on_default(),
            Self::Paint(style) => style,
        }
    }
}

impl Screen {
    /// The text to show, each line ending in a newline.
    pub fn render(&self, look: Look) -> String {
        let mut output = String::new();
        for line in &self.lines {
            line.render(look, &mut output);
        }
        output
    }
}

impl Line {
    fn render(&self, look: Look, output: &mut String) {
        let hang = match self.fold {
            Fold::UnderItsStart => self.text.len() - self.text.trim_start_matches(' ').len(),
            Fold::AtColumn(column) => column,
            Fold::Never => 0,
            Fold::Entry { byte, column } => return self.render_entry(byte, column, look, output),
        };
        let folds = look.wrap && !matches!(self.fold, Fold::Never);
        let hang = if folds { hang.min(look.width / 2) } else { hang };
        let mut indent = 0;
        for paragraph in self.text.split('\n') {
            let mut write = |row: &str, indent: usize| {
                let start = self.text.as_str().offset(row);
                self.write_row(start..start + row.len(), indent, look, output);
            };
            if folds && indent + paragraph.width() > look.width {
                for row in fold(paragraph, look.width - indent, look.width - hang) {
                    write(row, std::mem::replace(&mut indent, hang));
                }
            } else {
                write(paragraph, std::mem::replace(&mut indent, hang));
            }
        }
    }

    fn render_entry(&self, byte: usize, column: usize, look: Look, output: &mut String) {
        let (command, mut meaning) = (self.slice(0..byte), self.slice(byte..self.text.len()));
        let column = if look.width < 2 * column + 10 { STACKED_INDENT } else { column };
        let mut line = command;
        if line.width() + 2 > column {
            std::mem::take(&mut line).render(look, output);
        }
        line.pad_to(column).hang(column);
        let mut start = 0;
        for (role, end) in meaning.spans.drain(..) {
            line.add(role, &meaning.text[std::mem::replace(&mut start, end)..end]);
        }
        line.render(look, output);
    }

    fn slice(&self, bytes: Range<usize>) -> Self {
        let spans = self
            .spans
            .iter()
            .map(|&(role, end)| (role, end.clamp(bytes.start, bytes.end) - bytes.start));
        Self {
            text: self.text[bytes.clone()].into(),
            spans: spans.collect(),
            fold: Fold::UnderItsStart,
        }
    }

    fn write_row(&self, row: Range<usize>, indent: usize, look: Look, output: &mut String) {
        output.extend(std::iter::repeat_n(' ', indent));
        let mut start = row.start;
        let first = self.spans.partition_point(|&(_, end)| end <= row.start);
        for &(role, end) in &self.spans[first..] {
            let end = end.min(row.end);
            let text = &self.text[start..end];
            let style = if look.color && !text.is_empty() { role.style() } else { Style::new() };
            let _ = write!(output, "{style}");
            if look.ascii {
                output.extend(text.chars().map(plain_glyph));
            } else {
                output.push_str(text);
            }
            let _ = write!(output, "{style:#}");
            start = end;
            if end == row.end {
                break;
            }
        }
        output.truncate(output.trim_end_matches(' ').len());
        output.push('\n');
    }
}

/// Splits a paragraph into rows, the first of which has a width of its own.
fn fold(paragraph: &str, first: usize, rest: usize) -> Vec<&str> {
    let words = break_words(WordSeparator::AsciiSpace.find_words(paragraph), rest.max(2));
    let rows = wrap_first_fit(&words, &[first as f64, rest as f64]);
    let text_of = |row: &[textwrap::core::Word]| {
        let (first, last) = (row.first()?.word, row.last()?.word);
        Some(&paragraph[paragraph.offset(first)..paragraph.offset(last) + last.len()])
    };
    rows.into_iter().filter_map(text_of).collect()
}

/// The ASCII stand-in, of the same width, for each ornament that views draw with.
fn plain_glyph(glyph: char) -> char {
    match glyph {
        '·' | '░' => '.',
        '█' => '#',
        '─' => '-',
        '│' => '|',
        '→' | '▸' => '>',
        '←' | '◂' => '<',
        '✓' => '+',
        '✗' => 'x',
        '•' => '*',
        '\u{fffd}' => '?',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use crate::base::screen::{Look, Role, Screen};

    #[test]
    fn wide_characters_fold_by_their_display_width_under_the_indent() {
        let mut screen = Screen::new();
        screen.line().text("  東京 東京 ").strong("東京 end");
        let look = Look { width: 12, wrap: true, ..Look::PLAIN };
        assert_eq!(screen.render(look), "  東京 東京\n  東京 end\n");
    }

    #[test]
    fn only_our_own_escapes_reach_the_terminal() {
        let mut screen = Screen::new();
        screen.line().add(Role::Strong, "a\u{1b}[2J\u{9b} █");
        let look = Look { color: true, ascii: true, ..Look::PLAIN };
        assert_eq!(screen.render(look), "\u{1b}[1ma?[2J? #\u{1b}[0m\n");
    }
}
