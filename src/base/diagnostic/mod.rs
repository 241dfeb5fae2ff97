//! Errors and warnings as users meet them: a stable code, the cause, the place and the way out.
//!
//! Each module has an error enum of its own that implements [`Fault`]. A fault becomes a
//! [`Diagnostic`] on its way up, and gains its place from whoever knows it.

mod place;

use std::fmt::Display;
use std::ops::Range;

pub(crate) use place::{Place, TextLines};

pub(crate) type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// A typed error. Its `Display` is the cause, in one line with no full stop.
pub(crate) trait Fault: Display {
    /// The `code` in JSON, in snake case. Programs rely on it, so it never changes.
    fn code(&self) -> &'static str;

    /// The way out.
    fn help(&self) -> Option<String>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// A fault and what is known of where it arose. It is boxed so that results stay small.
#[derive(Debug, Clone)]
pub(crate) struct Diagnostic(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    code: &'static str,
    message: String,
    help: Option<String>,
    /// The line of a content file, which may be known before the file's name is.
    line: Option<usize>,
    /// A name on or after that line which is the true culprit.
    word: Option<String>,
    in_content: Option<Place>,
    /// The bytes of the running statement that are to blame.
    span: Option<Range<usize>>,
    in_command: Option<Place>,
    is_grave: bool,
}

impl<F: Fault> From<F> for Diagnostic {
    fn from(fault: F) -> Self {
        Self(Box::new(Details {
            code: fault.code(),
            message: fault.to_string(),
            help: fault.help(),
            line: None,
            word: None,
            in_content: None,
            span: None,
            in_command: None,
            is_grave: false,
        }))
    }
}

impl Diagnostic {
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The cause alone.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The name in a content file that this says is unknown, if that is what it says.
    pub fn unknown_name(&self) -> Option<&str> {
        self.0.word.as_deref().filter(|_| self.0.code.starts_with("unknown_"))
    }

    /// The line in a content file, if there is one, or else the command's.
    pub fn line(&self) -> Option<usize> {
        self.place().map_or(self.0.line, |place| place.line)
    }

    /// The bytes of the running statement that the caret points at, until it is placed.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// Where to make the correction: in a content file if one is at fault, or else in the command.
    pub fn place(&self) -> Option<&Place> {
        self.0.in_content.as_ref().or(self.0.in_command.as_ref())
    }

    /// The place in a content file, and the place in the command that was running.
    pub fn places(&self) -> (Option<&Place>, Option<&Place>) {
        (self.0.in_content.as_ref(), self.0.in_command.as_ref())
    }

    /// The cause on one line, led by the content file and line if one is at fault.
    pub fn summary(&self) -> String {
        let message = self.0.message.replace('\n', " ");
        match &self.0.in_content {
            Some(place) => format!("{place}: {message}"),
            None => message,
        }
    }

    /// Says what was being done, as in "`leech` failed in on_tick: ...".
    pub fn during(mut self, what: impl Display) -> Self {
        self.0.message = format!("{what}: {}", self.0.message);
        self
    }

    /// Marks a warning as one that a test must expect, or else fail.
    pub fn grave(mut self) -> Self {
        self.0.is_grave = true;
        self
    }

    pub fn is_grave(&self) -> bool {
        self.0.is_grave
    }

    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Sets the line in a content file, counted from 1, unless a closer one is known.
    pub fn at_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    /// Names the word to point at. It is looked for from the line on, since a Rhai value
    /// knows only the line of the call that declared it.
    pub fn at_word(mut self, word: &str) -> Self {
        self.0.word.get_or_insert_with(|| word.into());
        self
    }

    /// Places this in a content file whose text is not at hand, unless it is placed already.
    pub fn in_file(mut self, name: &str) -> Self {
        let line = self.0.line;
        self.0.in_content.get_or_insert_with(|| Place::bare(name, line));
        self
    }

    /// Places this in a content file and quotes the line, unless it is placed already.
    pub fn in_text(mut self, name: &str, text: &TextLines) -> Self {
        if self.0.in_content.is_none() {
            self.0.in_content =
                self.0.line.and_then(|line| text.place(name, line, self.0.word.as_deref()));
        }
        self.in_file(name)
    }

    /// Points the caret at some bytes of the running statement, unless it points somewhere already.
    pub fn at_span(mut self, span: Range<usize>) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    /// Places this in the command that was running, unless an inner command has done so.
    pub fn in_command(mut self, locate: impl FnOnce(Option<Range<usize>>) -> Place) -> Self {
        if self.0.in_command.is_none() {
            self.0.in_command = Some(locate(self.0.span.take()));
        }
        self
    }

    /// The `error` object of a JSON reply.
    pub fn to_json(&self) -> serde_json::Value {
        let place = self.place();
        serde_json::json!({
            "code": self.code(),
            "message": self.summary(),
            "help": self.help(),
            "file": place.map(|place| &place.file),
            "line": self.line(),
            "column": place.and_then(|place| place.column),
        })
    }
}
