//! Lists the tokens of text that need not parse, to find where a faulty statement ends and to colour
//! or complete a line that is still being typed.

use std::ops::Range;

pub(crate) use super::lexer::TokenKind;
use super::lexer::{self, OPERATOR_WORDS};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
    /// What was due where it stands.
    pub due: Due,
}

/// What comes next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Due {
    #[default]
    Statement,
    /// The first word of the command after `do`.
    Command,
    Argument,
    /// The code after `fails with`.
    Code,
    Operand,
    Operator,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Brace {
    Block,
    Map,
}

/// Goes through a script line by line, and remembers which braces are open.
#[derive(Debug, Default)]
pub(super) struct Scanner {
    due: Due,
    open: Vec<Brace>,
    /// The last token, if it is a keyword, a dot or the end of a block.
    last: &'static str,
    /// The statement may turn out to be the user's own command, in which `#` can be part of a word.
    may_be_command: bool,
}

/// The tokens of a text.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let (mut scanner, mut position) = (Scanner::default(), 0);
    std::iter::from_fn(move || scanner.next(text, &mut position))
}

impl Scanner {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn end_line(&mut self) {
        let in_map = self.open.last() == Some(&Brace::Map);
        (self.due, self.last) = (if in_map { Due::Operand } else { Due::Statement }, "");
    }

    /// The token of `text` at or after `position`, which is moved past it.
    pub fn next(&mut self, text: &str, position: &mut usize) -> Option<Token> {
        let before = &text[*position..];
        let input = before.trim_start();
        let skipped = &before[..before.len() - input.len()];
        if input.is_empty() {
            return None;
        } else if skipped.contains('\n') {
            self.end_line();
        }
        let (start, due) = (text.len() - input.len(), self.due);
        let (kind, length) = match self.keyword(input) {
            Some(keyword) => {
                self.follow_keyword(keyword);
                (TokenKind::Keyword, keyword.len())
            }
            None => self.other(input, skipped.is_empty()),
        };
        *position = start + length;
        Some(Token { kind, span: start..*position, due })
    }

    fn keyword(&self, input: &str) -> Option<&'static str> {
        match (self.due, self.last) {
            (Due::Statement, "fails") if lexer::after_with(input).is_some() => Some("with"),
            (Due::Statement, "}") if lexer::term(input).is("catch") => Some("catch"),
            (Due::Statement, _) => Some(lexer::keyword(input)?.0),
            (Due::Operand, _) => lexer::after_do(input).map(|_| "do"),
            _ => None,
        }
    }

    fn follow_keyword(&mut self, keyword: &'static str) {
        self.last = keyword;
        self.may_be_command = matches!(keyword, "return" | "local");
        self.due = match keyword {
            "fails" | "else" | "try" | "break" | "continue" => Due::Statement,
            "with" => Due::Code,
            "do" => Due::Command,
            "catch" => Due::Operator,
            _ => Due::Operand,
        };
    }

    fn other(&mut self, input: &str, is_attached: bool) -> (TokenKind, usize) {
        use TokenKind::{Close, Comment, Open, Semicolon, Sign};
        let in_expression = matches!(self.due, Due::Operand | Due::Operator);
        let token = if in_expression { lexer::term(input) } else { lexer::word(input) };
        let is_field =
            std::mem::replace(&mut self.last, if token.is(".") { "." } else { "" }) == ".";
        if self.may_be_command
            && self.due == Due::Operator
            && is_attached
            && input.starts_with(['#', '\'', '"'])
        {
            return (Sign, 1);
        }
        self.due = match (token.kind, self.due) {
            (Comment, due) => due,
            (Open, Due::Operand) => {
                self.open.push(Brace::Map);
                Due::Operand
            }
            (Open, _) => {
                self.open.push(Brace::Block);
                Due::Statement
            }
            (Close, _) if self.open.pop() == Some(Brace::Map) => Due::Operator,
            (Close, _) => {
                self.last = "}";
                Due::Statement
            }
            (Semicolon, _) | (_, Due::Code) => Due::Statement,
            _ if !in_expression => Due::Argument,
            (Sign, _) if !token.is_any(&[")", "]"]) => Due::Operand,
            _ if token.is_any(&OPERATOR_WORDS) && !is_field => Due::Operand,
            _ => Due::Operator,
        };
        (token.kind, token.text.len())
    }
}
