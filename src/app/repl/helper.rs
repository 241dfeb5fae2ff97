//! What the line editor asks of us: completions, hints, colours, and whether a block is still open.

use std::borrow::Cow;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter, HistoryHinter};
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Context, Result};

use super::highlight::highlight;
use crate::app::live::Live;
use crate::base::harmless::harmless;
use crate::console::Console;
use crate::console::files::SEPARATORS;
use crate::console::screen::style_of;
use crate::kernel::view::Role;
use crate::lang::scan::tokens;
use crate::lang::{Chunker, plain_words};

/// A longer line is a pasted script, which hints and colours would only slow down.
const LONGEST_ASSISTED: usize = 4096;

pub(super) struct Helper<'a> {
    console: &'a Live,
    /// Without colour a hint could not be told from typed text, so there are none.
    color: bool,
}

/// Grey text after the cursor. The right arrow accepts it, unless it is only a placeholder.
pub(super) struct Suggestion {
    text: String,
    can_be_typed: bool,
}

impl<'a> Helper<'a> {
    pub fn new(console: &'a Live, color: bool) -> Self {
        Self { console, color }
    }
}

impl rustyline::Helper for Helper<'_> {}

impl Completer for Helper<'_> {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> Result<(usize, Vec<Pair>)> {
        Ok(replacements(&self.console.glance(), line, cursor))
    }
}

/// What could replace the line from some point up to the cursor, and still fit the text after it.
fn replacements(console: &Console, line: &str, cursor: usize) -> (usize, Vec<Pair>) {
    let completion = console.complete(&line[..cursor]);
    let (start, after) = (completion.start, &line[cursor..]);
    let word = tokens(line).find(|token| token.span.start == start && token.span.end > cursor);
    let rest = word.map_or("", |word| &line[cursor..word.span.end]);
    let quote = line[start..cursor].chars().next().filter(|first| matches!(first, '"' | '\''));
    let pair = |word: &String| {
        let whole = requote(word, quote)?;
        let replacement = if !rest.is_empty() {
            // The rest of the word is there already, and with it any closing quote.
            let fitting = whole
                .strip_suffix(rest)
                .or_else(|| whole[..whole.len() - quote?.len_utf8()].strip_suffix(rest))?;
            Some(fitting).filter(|it| it.len() >= cursor - start)?.into()
        } else if whole.trim_end_matches(['"', '\'']).ends_with(SEPARATORS) {
            // A folder has more to come, so its quotes stay open and no space follows it.
            whole.trim_end_matches(['"', '\'']).into()
        } else if completion.ends_word && !after.starts_with(' ') {
            whole + " "
        } else {
            whole
        };
        Some(Pair { display: harmless(word).into_owned(), replacement })
    };
    (start, completion.candidates.iter().filter_map(pair).collect())
}

/// A candidate in the quotes that the user has opened, unless it cannot be written in them.
fn requote(word: &str, quote: Option<char>) -> Option<String> {
    match quote {
        None => Some(word.into()),
        Some('"') if word.starts_with('"') => Some(word.into()),
        Some('"') => Some(format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))),
        Some(_) => {
            let meant = plain_words(word)?.pop()?.text;
            (!meant.contains(['\'', '\n'])).then(|| format!("'{}'", harmless(&meant)))
        }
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
        let completion = self.console.glance().complete(line);
        let typed = &line[completion.start..];
        // A move that is whole as it stands needs no hint: `e` is a guess as well as the start of `exit`.
        if !line.contains(' ') && self.console.glance().is_short_form(line) {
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
            highlight(line, &self.console.glance()).into()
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

#[cfg(test)]
mod tests {
    use super::replacements;
    use crate::console::Console;

    #[test]
    fn tab_fits_what_is_on_both_sides_of_the_cursor() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("old tests")).unwrap();
        std::fs::create_dir_all(folder.path().join("year7/term1")).unwrap();
        for name in ["my file.csv", "my film.yaml", "plain.csv", "old tests/week.csv"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let mut console = Console::new(0);
        console.files.base = folder.path().into();
        console.run("let table = {wins: 1}; def tally(n) { }");
        for (typed, wanted) in [
            (r#"load "my file|"#, r#"load "my file.csv" |"#),
            (r#"load "my file|" --x"#, r#"load "my file.csv|" --x"#),
            (r#"load "my|.yaml""#, r#"load "my film|.yaml""#),
            (r#"load "pl|""#, r#"load "plain.csv|""#),
            (r#"load "ol|""#, r#"load "old tests/|""#),
            ("load 'my file|'", "load 'my file.csv|'"),
            ("load ol|", r#"load "old tests/|"#),
            (r"load year7\te|", r"load year7\term1\|"),
            ("load year7/te|", "load year7/term1/|"),
            (r"load 'old tests\we|", r"load 'old tests\week.csv' |"),
            (r#"load "old tests\\we|"#, r#"load "old tests\\week.csv" |"#),
            ("load pl| ; quiz", "load plain.csv| ; quiz"),
            (r#"print "${chess.tu|} now""#, r#"print "${chess.turn|} now""#),
            ("print 1..table.w|", "print 1..table.wins|"),
            ("print 1 + upp|", "print 1 + upper(|"),
            ("print tal|", "print tally(|"),
            ("let n = do chess perf|", "let n = do chess perft |"),
            ("fails with illegal_move ches|", "fails with illegal_move chess |"),
            ("repeat 2 { contin| }", "repeat 2 { continue| }"),
        ] {
            let (cursor, line) = (typed.find('|').unwrap(), typed.replace('|', ""));
            let (start, pairs) = replacements(&console, &line, cursor);
            let lines = pairs
                .iter()
                .map(|pair| format!("{}{}|{}", &line[..start], pair.replacement, &line[cursor..]));
            assert_eq!(lines.collect::<Vec<_>>(), [wanted]);
        }
    }
}
