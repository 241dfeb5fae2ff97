//! The statement rules of the grammar.

use nom::Offset;

use super::args::Arg;
use super::ast::{Block, Expr, Piece, Statement, StatementKind, Word, WordForm};
use super::error::{
    Parsed, SyntaxError, Wanted, after_keyword, closing, consumed, deeper, expected, fail,
    is_name_part, name, next_token, spaces,
};
use super::expression::{OPERATOR_WORDS, expression};
use super::word::{ends_word, word};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::{self, Limit};

/// The words that start a statement other than a command.
pub(crate) const KEYWORDS: [&str; 10] =
    ["print", "assert", "fails", "let", "if", "else", "while", "repeat", "for", "def"];

/// Parses one top-level statement, or finds only a comment or nothing.
/// `text` is a part of `whole`, from whose start an error's span is counted.
pub(crate) fn parse<'a>(whole: &str, text: &'a str) -> Result<Option<Statement<'a>>> {
    let blame = |at: &str, error: SyntaxError| {
        let start = whole.offset(at);
        Diagnostic::from(error).at_span(start..start + at.len())
    };
    let input = blank(text);
    if input.is_empty() {
        return Ok(None);
    }
    if input.len() > limits::STATEMENT {
        return Err(blame(next_token(input), SyntaxError::Limit(Limit::Statement)));
    }
    let unexpected =
        |at: &str| blame(next_token(at), SyntaxError::Unexpected(next_token(at).into()));
    match statement(input, 0) {
        Ok((rest, statement)) if blank(rest).is_empty() => Ok(Some(statement)),
        Ok((rest, _)) => Err(unexpected(blank(rest))),
        Err(nom::Err::Error(stuck) | nom::Err::Failure(stuck)) => {
            Err(stuck.error.map_or_else(|| unexpected(stuck.at), |error| blame(stuck.at, *error)))
        }
        Err(nom::Err::Incomplete(_)) => Err(unexpected(input)),
    }
}

/// The words of text that is exactly one command and names no value. Anything else gives nothing.
pub(crate) fn plain_words(text: &str) -> Option<Vec<Arg<'_>>> {
    let (rest, StatementKind::Command(words)) = command(text.trim_start()).ok()? else {
        return None;
    };
    if !rest.trim().is_empty() || text.len() > limits::STATEMENT {
        return None;
    }
    let plain = |Word { text: written, form }| {
        let is_flag = matches!(form, WordForm::Bare) && written.starts_with("--");
        let meant = match form {
            WordForm::Bare => written.into(),
            WordForm::Interpolated(pieces) | WordForm::Quoted(pieces) => {
                let literal = |piece| if let Piece::Text(text) = piece { Some(text) } else { None };
                pieces.into_iter().map(literal).collect::<Option<String>>()?.into()
            }
        };
        let start = text.offset(written);
        Some(Arg { text: meant, span: start..start + written.len(), is_flag })
    };
    words.into_iter().map(plain).collect()
}

/// Skips spaces, comments, line ends and `;`.
fn blank(mut input: &str) -> &str {
    loop {
        input = input
            .trim_start_matches(|character: char| character.is_whitespace() || character == ';');
        if !input.starts_with('#') {
            return input;
        }
        input = &input[input.find('\n').unwrap_or(input.len())..];
    }
}

/// The keyword that `input` starts with, and what follows. `for-ever` and `if.txt` start with none.
pub(super) fn keyword(input: &str) -> Option<(&'static str, &str)> {
    let length = input.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (first, rest) = input.split_at(length);
    let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(first))?;
    rest.chars()
        .next()
        .is_none_or(|next| ends_word(next) || "([\"'".contains(next))
        .then_some((keyword, rest))
}

/// statement = print | assert | fails | let | if | while | repeat | for | def | command
fn statement(input: &str, depth: usize) -> Parsed<'_, Statement<'_>> {
    let (rest, kind) = match keyword(input).map(|(keyword, rest)| (keyword, spaces(rest))) {
        None => command(input)?,
        Some(("print", rest)) => {
            expression(rest, 0).map(|(rest, value)| (rest, StatementKind::Print(value)))?
        }
        Some(("assert", rest)) => {
            expression(rest, 0).map(|(rest, claim)| (rest, StatementKind::Assert(claim)))?
        }
        Some(("fails", rest)) => fails(rest, depth)?,
        Some(("let", rest)) => let_(rest)?,
        Some(("if", rest)) => if_(rest, depth)?,
        Some(("while", rest)) => {
            let (rest, (condition, body)) = headed_block(rest, depth)?;
            (rest, StatementKind::While { condition, body })
        }
        Some(("repeat", rest)) => {
            let (rest, (count, body)) = headed_block(rest, depth)?;
            (rest, StatementKind::Repeat { count, body })
        }
        Some(("for", rest)) => for_(rest, depth)?,
        Some(("def", rest)) => def(rest, depth)?,
        Some(_) => return fail(next_token(input), SyntaxError::LoneElse),
    };
    Ok((rest, Statement { text: consumed(input, rest), kind }))
}

/// command = word { word }
fn command(input: &str) -> Parsed<'_, StatementKind<'_>> {
    let (mut rest, first) = word(input)?;
    let mut words = Vec::with_capacity(4);
    words.push(first);
    while spaces(rest).starts_with(|next| !ends_word(next) && next != '#') {
        let (after, next) = word(spaces(rest))?;
        words.push(next);
        rest = after;
    }
    Ok((rest, StatementKind::Command(words)))
}

/// fails = "fails" statement
fn fails(input: &str, depth: usize) -> Parsed<'_, StatementKind<'_>> {
    if !input.starts_with(|next| !ends_word(next) && next != '#') {
        return expected(input, Wanted::Command);
    }
    let (rest, inner) = statement(input, deeper(input, depth)?)?;
    Ok((rest, StatementKind::Fails(Box::new(inner))))
}

/// let = "let" name "=" expression
fn let_(input: &str) -> Parsed<'_, StatementKind<'_>> {
    let (rest, name) = new_name(input)?;
    let Some(rest) = spaces(rest).strip_prefix('=') else {
        return expected(spaces(rest), Wanted::Token("="));
    };
    let (rest, value) = expression(spaces(rest), 0)?;
    Ok((rest, StatementKind::Let { name, value }))
}

/// if = "if" expression block { "else" "if" expression block } [ "else" block ]
fn if_(mut input: &str, depth: usize) -> Parsed<'_, StatementKind<'_>> {
    let mut branches = Vec::new();
    loop {
        let (rest, branch) = headed_block(input, depth)?;
        branches.push(branch);
        let Some(rest) = after_keyword(spaces(rest), "else") else {
            return Ok((rest, StatementKind::If { branches, otherwise: Vec::new() }));
        };
        let Some(rest) = after_keyword(spaces(rest), "if") else {
            let (rest, otherwise) = block(rest, depth)?;
            return Ok((rest, StatementKind::If { branches, otherwise }));
        };
        input = spaces(rest);
    }
}

/// for = "for" name "in" expression block
fn for_(input: &str, depth: usize) -> Parsed<'_, StatementKind<'_>> {
    let (rest, name) = new_name(input)?;
    let Some(rest) = after_keyword(spaces(rest), "in") else {
        return expected(spaces(rest), Wanted::Token("in"));
    };
    let (rest, (items, body)) = headed_block(spaces(rest), depth)?;
    Ok((rest, StatementKind::For { name, items, body }))
}

/// def = "def" name [ "(" [ name { "," name } ] ")" ] block
fn def(input: &str, depth: usize) -> Parsed<'_, StatementKind<'_>> {
    let (mut rest, name) = new_name(input)?;
    let mut params = Vec::new();
    let mut seen = std::collections::HashSet::new();
    let opening = spaces(rest);
    if let Some(inside) = opening.strip_prefix('(') {
        rest = spaces(inside);
        while rest.starts_with(is_name_part) {
            let (after, param) = new_name(rest)?;
            if !seen.insert(param) {
                return fail(param, SyntaxError::RepeatedParameter(param.into()));
            }
            params.push(param);
            rest = after;
            let Some(after) = spaces(after).strip_prefix(',') else { break };
            rest = spaces(after);
        }
        (rest, ()) = closing(opening, rest, ")")?;
    }
    let (rest, body) = block(rest, depth)?;
    Ok((rest, StatementKind::Def { name, params, body }))
}

/// A name that is being defined, which no keyword can be.
fn new_name(input: &str) -> Parsed<'_, &str> {
    let Ok((rest, name)) = name(input) else { return expected(input, Wanted::Name) };
    match KEYWORDS.iter().chain(&OPERATOR_WORDS).find(|keyword| keyword.eq_ignore_ascii_case(name))
    {
        Some(keyword) => fail(name, SyntaxError::Reserved((*keyword).into())),
        None => Ok((rest, name)),
    }
}

fn headed_block(input: &str, depth: usize) -> Parsed<'_, (Expr<'_>, Block<'_>)> {
    let (rest, head) = expression(input, 0)?;
    let (rest, body) = block(rest, depth)?;
    Ok((rest, (head, body)))
}

/// block = "{" { statement | separator | comment } "}"
fn block(input: &str, depth: usize) -> Parsed<'_, Block<'_>> {
    let opening = spaces(input);
    let Some(mut rest) = opening.strip_prefix('{') else {
        return match next_token(opening) {
            slip @ ("=" | "&&" | "||") => fail(slip, SyntaxError::Unexpected(slip.into())),
            _ => expected(opening, Wanted::Token("{")),
        };
    };
    let depth = deeper(opening, depth)?;
    let mut body = Vec::new();
    loop {
        rest = blank(rest);
        if rest.is_empty() || rest.starts_with('}') {
            return closing(opening, rest, "}").map(|(rest, ())| (rest, body));
        }
        let (after, next) = statement(rest, depth)?;
        body.push(next);
        rest = spaces(after);
        if rest.starts_with(|next| !"\n;}#".contains(next)) {
            return fail(next_token(rest), SyntaxError::Unexpected(next_token(rest).into()));
        }
    }
}
