//! What the line editor asks of us: completions, hints, colours, and whether a block is still open.

use std::borrow::Cow;
use std::cell::RefCell;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter, HistoryHinter};
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Context, Result};

use super::highlight::highlight;
use crate::base::harmless::harmless;
use crate::console::Console;
use crate::console::screen::style_of;
use crate::kernel::view::Role;
use crate::lang::Chunker;

/// A longer line is a pasted script, which hints and colours would only slow down.
const LONGEST_ASSISTED: usize = 4096;

pub(super) struct Helper<'a> {
    console: &'a RefCell<Console>,
    /// Without colour a hint could not be told from typed text, so there are none.
    color: bool,
}

/// Grey text after the cursor. The right arrow accepts it, unless it is only a placeholder.
pub(super) struct Suggestion {
    text: String,
    can_be_typed: bool,
}

impl<'a> Helper<'a> {
    pub fn new(console: &'a RefCell<Console>, color: bool) -> Self {
        Self { console, color }
    }
}

impl rustyline::Helper for Helper<'_> {}

impl Completer for Helper<'_> {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> Result<(usize, Vec<Pair>)> {
        let completion = self.console.borrow().complete(&line[..cursor]);
        let pair = |word: String| {
            // A folder has more to come, so its quotes stay open and no space follows it.
            let replacement = match word.strip_suffix("/\"") {
                Some(open) => format!("{open}/"),
                None if word.ends_with('/') || !completion.ends_word => word.clone(),
                None => format!("{word} "),
            };
            Pair { display: harmless(&word).into_owned(), replacement }
        };
        Ok((completion.start, completion.candidates.iter().cloned().map(pair).collect()))
    }
}

impl Hint for Suggestion {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        self.can_be_typed.then_some(&self.text)
    }
}

impl Hinter for Helper<'_> {
    type Hint = Suggestion;

    fn hint(&self, line: &str, cursor: usize, context: &Context) -> Option<Suggestion> {
        if !self.color
            || cursor < line.len()
            || line.trim().is_empty()
            || line.len() > LONGEST_ASSISTED
        {
            return None;
        }
        let completion = self.console.borrow().complete(line);
        let typed = &line[completion.start..];
        // A move that is whole as it stands needs no hint: `e` is a guess as well as the start of `exit`.
        if !line.contains(' ') && self.console.borrow().is_short_form(line) {
            return None;
        }
        let rest_of_word = match &completion.candidates[..] {
            [only] if !typed.is_empty() => {
                only.strip_prefix(typed).filter(|rest| !rest.is_empty()).map(String::from)
            }
            _ => None,
        };
        let from_history =
            || HistoryHinter::new().hint(line, cursor, context).filter(|rest| !rest.contains('\n'));
        let (text, can_be_typed) = match (completion.placeholder, rest_of_word) {
            (Some(placeholder), _) if typed.is_empty() => (placeholder, false),
            (_, rest_of_word) => (rest_of_word.or_else(from_history)?, true),
        };
        Some(Suggestion { text: harmless(&text).into_owned(), can_be_typed })
    }
}

impl Highlighter for Helper<'_> {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if self.color && line.len() <= LONGEST_ASSISTED {
            highlight(line, &self.console.borrow()).into()
        } else {
            line.into()
        }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        let style = style_of(Role::Dim);
        format!("{style}{hint}{style:#}").into()
    }

    fn highlight_char(&self, line: &str, _: usize, kind: CmdKind) -> bool {
        self.color && kind != CmdKind::MoveCursor && line.len() <= LONGEST_ASSISTED
    }
}

impl Validator for Helper<'_> {
    fn validate(&self, context: &mut ValidationContext) -> Result<ValidationResult> {
        let mut chunker = Chunker::default();
        for line in context.input().lines() {
            chunker.push("", 1, line);
        }
        Ok(if chunker.is_open() {
            ValidationResult::Incomplete
        } else {
            ValidationResult::Valid(None)
        })
    }
}
