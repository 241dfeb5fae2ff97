//! Styled text. Views mark words by meaning; colour, wrapping and escaping come last, in `render`.

mod render;

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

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
}

/// What a piece of text means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    Title,
    Strong,
    Dim,
    Good,
    Bad,
    Warn,
    /// Something that can be typed as it stands.
    Command,
    /// Part of a picture, whose colours are its meaning: a chess square or a projectile.
    Paint(anstyle::Style),
}

/// One line of a screen, built from left to right.
#[derive(Debug, Clone, Default)]
pub(crate) struct Line {
    text: String,
    /// Each role, with the byte at which it ends.
    spans: Vec<(Role, usize)>,
    fold: Fold,
}

/// How a line that is too long continues.
#[derive(Debug, Clone, Copy, Default)]
enum Fold {
    #[default]
    UnderItsStart,
    AtColumn(usize),
    Never,
    /// A row of a two-column table, whose second column starts at this byte and column.
    Entry {
        byte: usize,
        column: usize,
    },
}

impl Line {
    /// Adds text. Whatever could drive the terminal is replaced here, so no view can forget to.
    pub fn add(&mut self, role: Role, text: impl AsRef<str>) -> &mut Self {
        self.text += &harmless(text.as_ref());
        match self.spans.last_mut() {
            Some((last, end)) if *last == role => *end = self.text.len(),
            _ => self.spans.push((role, self.text.len())),
        }
        self
    }

    pub fn text(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.add(Role::Plain, text)
    }

    pub fn strong(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.add(Role::Strong, text)
    }

    pub fn dim(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.add(Role::Dim, text)
    }

    pub fn command(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.add(Role::Command, text)
    }

    /// Adds our own sentences, marking whatever stands in backticks as a command.
    pub fn prose(&mut self, text: &str) -> &mut Self {
        for (index, part) in text.split('`').enumerate() {
            if index > 0 {
                self.text("`");
            }
            self.add(if index % 2 == 1 { Role::Command } else { Role::Plain }, part);
        }
        self
    }

    /// Adds spaces up to a column.
    pub fn pad_to(&mut self, column: usize) -> &mut Self {
        self.text(" ".repeat(column.saturating_sub(self.width())))
    }

    /// Continues at this column when folded, rather than under the line's first word.
    pub fn hang(&mut self, column: usize) -> &mut Self {
        self.fold = Fold::AtColumn(column);
        self
    }

    /// Marks the line as part of a picture, or as text to copy, which is never folded.
    pub fn rigid(&mut self) -> &mut Self {
        self.fold = Fold::Never;
        self
    }

    /// The columns taken so far.
    pub fn width(&self) -> usize {
        self.text.width()
    }
}

/// What one command shows.
#[derive(Debug, Clone, Default)]
pub(crate) struct Screen {
    lines: Vec<Line>,
}

impl Screen {
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a line.
    pub fn line(&mut self) -> &mut Line {
        self.lines.push_mut(Line::default())
    }

    /// Adds a command and its meaning: side by side from `column`, or stacked where that does not fit.
    pub fn entry(&mut self, command: &str, meaning: &str, column: usize) {
        let line = self.line().text("  ").command(command);
        line.fold = Fold::Entry { byte: line.text.len(), column };
        line.prose(meaning);
    }

    /// Leaves one empty line, unless the screen is empty or already ends with one.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.text.is_empty()) {
            self.line();
        }
    }
}

/// Whether a character could move the cursor, start an escape sequence or reorder a line.
pub(crate) fn is_harmful(character: char) -> bool {
    let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders || (character.is_control() && !matches!(character, '\n' | '\t'))
}

/// The text with a replacement mark for each harmful character.
pub(crate) fn harmless(text: &str) -> Cow<'_, str> {
    if text.contains(is_harmful) {
        text.replace(is_harmful, "\u{fffd}").into()
    } else {
        text.into()
    }
}
