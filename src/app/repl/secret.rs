//! Reads a line that no one else should see.

use std::borrow::Cow;

use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, ColorMode, Config, Editor, Helper};
use unicode_width::UnicodeWidthStr;

use crate::base::harmless::harmless;
use crate::content::text::nfc;

/// Draws a star for each column typed.
struct Mask;

impl Highlighter for Mask {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        "*".repeat(line.width()).into()
    }

    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        true
    }
}

impl Completer for Mask {
    type Candidate = String;
}

impl Hinter for Mask {
    type Hint = String;
}

impl Validator for Mask {}

impl Helper for Mask {}

/// Asks at the terminal without showing or remembering what is typed. Ctrl-C and Ctrl-D give up.
pub(crate) fn ask_unseen(prompt: &str) -> Option<String> {
    // The mask is a kind of highlighting, which would otherwise be off wherever colour is.
    let config =
        Config::builder().color_mode(ColorMode::Forced).behavior(Behavior::PreferTerm).build();
    let mut editor = Editor::with_history(config, MemHistory::new()).ok()?;
    editor.set_helper(Some(Mask));
    let answer = editor.readline(&format!("  {} ", harmless(prompt).trim())).ok()?;
    Some(nfc(&answer).into_owned())
}
