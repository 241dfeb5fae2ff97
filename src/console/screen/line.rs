//! One line of styled text. Colour and escaping come in here, so no view can forget them.

use std::fmt::Write;
use std::ops::Range;

use anstyle::{Ansi256Color, AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::base::harmless::harmless;
use crate::kernel::view::{Color, Role, Text};

/// What the output device can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Look {
    /// Columns to lay out for.
    pub width: usize,
    /// Whether long lines are folded. Pipes get them whole, so that they can be searched.
    pub wrap: bool,
    pub color: bool,
    /// Whether to draw with ASCII only. Questions and words keep their own letters.
    pub ascii: bool,
}

impl Look {
    /// Pipes, JSON and transcripts: the same bytes on every machine.
    pub const PLAIN: Self = Self { width: 80, wrap: false, color: false, ascii: false };

    /// Whether what stands side by side should be stacked or shortened.
    pub(super) fn is_narrow(self) -> bool {
        self.width < 60
    }
}

/// Black ink on a light square. Both colours are fixed, so pieces read the same on dark and light terminals.
pub(super) const ON_A_SQUARE: Style =
    Ansi256Color(16).on_default().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(223))));

/// Only the sixteen named colours are used for text, so that the terminal's own theme decides.
pub(crate) fn style_of(role: Role) -> Style {
    let bold = |color: AnsiColor| color.on_default().bold();
    match role {
        Role::Plain => Style::new(),
        Role::Strong => Style::new().bold(),
        Role::Dim => Style::new().dimmed(),
        Role::Command => AnsiColor::Cyan.on_default(),
        Role::Pieces => ON_A_SQUARE,
        Role::Title | Role::Color(Color::Magenta) => bold(AnsiColor::Magenta),
        Role::Good | Role::Color(Color::Green) => bold(AnsiColor::Green),
        Role::Bad | Role::Color(Color::Red) => bold(AnsiColor::Red),
        Role::Warn | Role::Color(Color::Yellow) => bold(AnsiColor::Yellow),
        Role::Color(Color::Gray) => bold(AnsiColor::BrightBlack),
        Role::Color(Color::Blue) => bold(AnsiColor::Blue),
        Role::Color(Color::Cyan) => bold(AnsiColor::Cyan),
        Role::Color(Color::White) => bold(AnsiColor::White),
    }
}

/// The columns that text takes.
pub(super) fn width_of(text: &Text) -> usize {
    text.spans().map(|(_, span)| harmless(span).width()).sum()
}

pub(super) struct Line {
    pub text: String,
    /// Each style, with the byte at which it ends.
    spans: Vec<(Style, usize)>,
    look: Look,
}

impl Line {
    /// A line that starts at a column.
    pub fn at(column: usize, look: Look) -> Self {
        Self { text: " ".repeat(column), spans: vec![(Style::new(), column)], look }
    }

    /// Adds text. Whatever could drive the terminal is replaced.
    pub fn paint(&mut self, style: Style, text: &str) -> &mut Self {
        self.text += &harmless(text);
        match self.spans.last_mut() {
            Some((last, end)) if !self.look.color || *last == style => *end = self.text.len(),
            _ => self.spans.push((style, self.text.len())),
        }
        self
    }

    pub fn add(&mut self, role: Role, text: &str) -> &mut Self {
        self.add_styled(role, style_of(role), text)
    }

    /// Outlined figurines are White's only in dark ink on a pale ground, so they need colour.
    pub fn add_styled(&mut self, role: Role, style: Style, text: &str) -> &mut Self {
        if role == Role::Pieces && (self.look.ascii || !self.look.color) {
            self.paint(style, &text.chars().map(piece_letter).collect::<String>())
        } else {
            self.paint(style, text)
        }
    }

    pub fn push(&mut self, text: &Text) -> &mut Self {
        text.spans().fold(self, |line, (role, span)| line.add(role, span))
    }

    pub fn space(&mut self, columns: usize) -> &mut Self {
        self.add(Role::Plain, &" ".repeat(columns))
    }

    /// Adds spaces up to a column.
    pub fn pad_to(&mut self, column: usize) -> &mut Self {
        self.space(column.saturating_sub(self.width()))
    }

    /// The columns taken so far.
    pub fn width(&self) -> usize {
        self.text.width()
    }

    /// Writes some of the line's bytes as one row of output.
    pub fn write(&self, row: Range<usize>, output: &mut String) {
        let mut start = row.start;
        let first = self.spans.partition_point(|&(_, end)| end <= row.start);
        for &(style, end) in &self.spans[first..] {
            let end = end.min(row.end);
            let text = &self.text[start..end];
            let style = if self.look.color && !text.is_empty() { style } else { Style::new() };
            let _ = write!(output, "{style}");
            if self.look.ascii {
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

/// The letter that FEN has for a figurine. Unicode has the twelve in this order.
fn piece_letter(glyph: char) -> char {
    let index = (glyph as usize).wrapping_sub('♔' as usize);
    b"KQRBNPkqrbnp".get(index).map_or(glyph, |&letter| letter.into())
}

/// The ASCII stand-in, of the same width, for each ornament that views draw with.
fn plain_glyph(glyph: char) -> char {
    match glyph {
        '·' | '░' => '.',
        '█' => '#',
        '▄' => ',',
        '▀' => '"',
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
