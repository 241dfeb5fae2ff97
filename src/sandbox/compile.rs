//! Compiles scripts, with a guard on the three parts of Rhai itself that no meter can see into.
//!
//! `switch` hashes its subject by unbounded recursion. Assigning to a slice of text, as in
//! `s[1..3] = x`, prints any value without limit. And `${...}` falls back on that same printing whenever
//! ours fails. None of them has a hook, so each is rewritten to pass through an operator of ours:
//!
//! | Written | Compiled |
//! |---|---|
//! | `switch x` | `switch () ^ x`, where `^` binds loosest of all |
//! | `a[i] = x` | `a[i] = () \| x`, where `\|` does too |
//! | `${x}` | `${() & {x}}` |
//!
//! The tokens of the text that is finally compiled are watched too, to make sure that none was missed.

use std::cell::RefCell;

use rhai::{AST, Engine, EvalAltResult, Position, Token};

use super::error::Outcome;

/// Text to put after the token that starts at a position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Insertion {
    at: Position,
    after: &'static str,
    text: &'static str,
}

/// Finds the guards that a stream of tokens lacks.
#[derive(Default)]
struct Watch {
    /// Every token, or a stand-in for it, and where it starts.
    tokens: Vec<(Mark, Position)>,
}

/// What the watch needs to know of a token.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Switch,
    /// The `]` or `)` that may end a slice.
    Closing,
    Equals,
    /// The text before a `${`.
    Interpolation,
    Brace,
    MapStart,
    CloseBrace,
    Unit,
    Caret,
    Pipe,
    Ampersand,
    Other,
}

thread_local! {
    static WATCH: RefCell<Watch> = RefCell::default();
}

/// Notes each token as Rhai's parser takes it.
pub(super) fn watch(token: &Token, position: Position) {
    let mark = match token {
        Token::Switch => Mark::Switch,
        Token::RightBracket | Token::RightParen => Mark::Closing,
        Token::Equals => Mark::Equals,
        Token::InterpolatedString(_) => Mark::Interpolation,
        Token::LeftBrace => Mark::Brace,
        Token::MapStart => Mark::MapStart,
        Token::RightBrace => Mark::CloseBrace,
        Token::Unit => Mark::Unit,
        Token::XOr => Mark::Caret,
        Token::Ampersand => Mark::Ampersand,
        Token::Pipe => Mark::Pipe,
        _ => Mark::Other,
    };
    WATCH.with_borrow_mut(|watch| watch.tokens.push((mark, position)));
}

impl Watch {
    fn missing_guards(&self) -> Vec<Insertion> {
        use Mark::{Ampersand, Brace, Caret, CloseBrace, Closing, Equals, Pipe, Unit};
        let marks: Vec<Mark> = self.tokens.iter().map(|&(mark, _)| mark).collect();
        let mut missing = Vec::new();
        let mut insert = |index: usize, after, text| {
            missing.push(Insertion { at: self.tokens[index].1, after, text })
        };
        // The braces that are open, and the one that closed last.
        let (mut open, mut closed) = (Vec::new(), None);
        for (index, &mark) in marks.iter().enumerate() {
            let before = index.checked_sub(1).map_or(Mark::Other, |before| marks[before]);
            match (before, mark, &marks[index + 1..]) {
                (_, Mark::Switch, [Unit, Caret, ..]) | (Closing, Equals, [Unit, Pipe, ..]) => {}
                (_, Mark::Switch, _) => insert(index, "switch", " () ^ "),
                (Closing, Equals, _) => insert(index, "=", " () | "),
                (_, Brace | Mark::MapStart, _) => open.push(index),
                (_, CloseBrace, _) => {
                    let inner = std::mem::replace(&mut closed, open.pop());
                    if let Some(start) =
                        closed.filter(|&start| start > 0 && marks[start - 1] == Mark::Interpolation)
                    {
                        let is_wrapped = before == CloseBrace && inner == Some(start + 3);
                        if !(is_wrapped
                            && marks[start + 1..].starts_with(&[Unit, Ampersand, Brace]))
                        {
                            insert(start, "{", "() & {");
                            insert(index, "}", "}");
                        }
                    }
                }
                _ => {}
            }
        }
        missing.sort();
        missing
    }
}

/// A script without its first line, if that starts with `#!`.
pub(super) fn without_shebang(text: &str) -> &str {
    &text[if text.starts_with("#!") { text.find('\n').unwrap_or(text.len()) } else { 0 }..]
}

pub(super) fn compile(engine: &Engine, text: &str) -> Outcome<AST> {
    let text = without_shebang(text);
    let (ast, missing) = watched(engine, text)?;
    if missing.is_empty() {
        return Ok(ast);
    }
    drop(ast);
    let (ast, still_missing) = watched(engine, &with_insertions(text, &missing))?;
    // Rhai's positions stop counting at 65,535, so a guard cannot be placed beyond that.
    let cause = "an assignment, `switch` or `${` stands past the limit of 65,535 lines or columns";
    still_missing
        .first()
        .map_or(Ok(ast), |guard| Err(EvalAltResult::ErrorRuntime(cause.into(), guard.at).into()))
}

fn watched(engine: &Engine, text: &str) -> Outcome<(AST, Vec<Insertion>)> {
    WATCH.take();
    let ast = engine.compile(text);
    let watch = WATCH.take();
    Ok((ast?, watch.missing_guards()))
}

fn with_insertions(text: &str, insertions: &[Insertion]) -> String {
    let mut insertions = insertions.iter().peekable();
    let mut guarded = String::with_capacity(text.len());
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let mut copied = 0;
        for (column, (byte, _)) in (1..).zip(line.char_indices()) {
            let here = insertions.next_if(|next| {
                (next.at.line(), next.at.position()) == (Some(number), Some(column))
            });
            if let Some(insertion) =
                here.filter(|next| byte >= copied && line[byte..].starts_with(next.after))
            {
                guarded.extend([&line[copied..byte], insertion.after, insertion.text]);
                copied = byte + insertion.after.len();
            }
        }
        guarded += &line[copied..];
    }
    guarded
}
