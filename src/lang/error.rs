//! Syntax errors, and the few parsers that every rule shares.

use nom::bytes::complete::{take_while, take_while1};
use nom::combinator::verify;
use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Offset, Parser};

use crate::base::diagnostic::Fault;
use crate::base::limits::{self, Limit};
use crate::base::wording::quote;

pub(super) type Parsed<'a, T> = IResult<&'a str, T, Stuck<'a>>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum SyntaxError {
    #[error("expected {0}")]
    Expected(Wanted),
    #[error("unexpected {}", quote(.0))]
    Unexpected(String),
    #[error("this `{0}` is never closed")]
    Unclosed(char),
    #[error("`\\{0}` is not an escape")]
    Escape(char),
    #[error("this is not a whole number that fits in 64 bits")]
    Number,
    #[error("comparisons cannot be chained")]
    ChainedComparison,
    #[error("`{0}` is a keyword, so it cannot be a name")]
    Reserved(String),
    #[error("there are two parameters named {}", quote(.0))]
    RepeatedParameter(String),
    #[error("this `else` follows no `if`")]
    LoneElse,
    #[error("there is no function {}", quote(.0))]
    UnknownFunction(String),
    #[error(transparent)]
    Limit(Limit),
}

/// What a rule needed next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Wanted {
    #[error("a value")]
    Value,
    #[error("a name")]
    Name,
    #[error("a command")]
    Command,
    #[error("a space after the closing quote")]
    Space,
    #[error("`{0}`")]
    Token(&'static str),
}

impl Fault for SyntaxError {
    fn code(&self) -> &'static str {
        if let Self::Limit(limit) = self { limit.code() } else { "syntax" }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Expected(Wanted::Value) => {
                "write a number, \"text\", a [list], a variable or state like chess.fen"
            }
            Self::Expected(Wanted::Name) => {
                "a name is a letter or `_`, then letters, digits and `_`"
            }
            Self::Expected(Wanted::Command) => "for example, `fails chess Ke5`",
            Self::Expected(Wanted::Space) => "put the whole argument inside one pair of quotes",
            Self::Expected(Wanted::Token("{")) => {
                "a block opens on the same line, as in `repeat 3 { arena wait }`"
            }
            Self::Expected(Wanted::Token("=")) => "for example, `let score = 10`",
            Self::Expected(Wanted::Token("in")) => {
                "for example, `for move in [\"e4\", \"e5\"] { chess $move }`"
            }
            Self::Expected(_) => "`help language` shows the syntax",
            Self::Unexpected(token) => match token.as_str() {
                "=" => "compare with `==`; change a variable with `let`",
                "&&" => "write `and`",
                "||" => "write `or`",
                "{" | "}" => {
                    "braces mark the block of `if`, `for`, `while`, `repeat` or `def`; in text, quote them"
                }
                _ => "put text in quotes, and `;` between statements",
            },
            Self::Unclosed('{') => "end the block with `}`",
            Self::Unclosed(_) => "close it on the same line",
            Self::Escape(_) => {
                r#"the escapes are \n \t \r \\ \" \' \$ and \u{...}; '...' has none"#
            }
            Self::Number => "numbers are whole, from -9223372036854775808 to 9223372036854775807",
            Self::ChainedComparison => "join them with `and`",
            Self::Reserved(_) | Self::RepeatedParameter(_) => "choose another name",
            Self::LoneElse => "write `} else {` on one line",
            Self::UnknownFunction(_) => "`len()` is the only one; heavier logic belongs in Rhai",
            Self::Limit(limit) => return limit.help(),
        };
        Some(help.into())
    }
}

/// nom's error type here: the text at fault, and why.
#[derive(Debug)]
pub(super) struct Stuck<'a> {
    pub at: &'a str,
    /// Absent while the rule that failed was only one of several being tried.
    pub error: Option<Box<SyntaxError>>,
}

impl<'a> ParseError<&'a str> for Stuck<'a> {
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self { at, error: None }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// Stops parsing, and blames `at`.
pub(super) fn fail<T>(at: &str, error: SyntaxError) -> Result<T, nom::Err<Stuck<'_>>> {
    Err(nom::Err::Failure(Stuck { at, error: Some(Box::new(error)) }))
}

/// Stops parsing, and blames the token at the start of `input` for not being what was wanted.
pub(super) fn expected<T>(input: &str, wanted: Wanted) -> Result<T, nom::Err<Stuck<'_>>> {
    fail(next_token(input), SyntaxError::Expected(wanted))
}

/// The word or sign at the start of `input`, to point at.
pub(super) fn next_token(input: &str) -> &str {
    let length = match input.chars().next() {
        None | Some('\n') => 0,
        Some(first) if is_name_part(first) => {
            input.find(|next| !is_name_part(next)).unwrap_or(input.len())
        }
        Some(_) if input.starts_with("&&") || input.starts_with("||") => 2,
        Some(sign) => sign.len_utf8(),
    };
    &input[..length]
}

/// The text between two points of the input.
pub(super) fn consumed<'a>(from: &'a str, to: &'a str) -> &'a str {
    &from[..from.offset(to)]
}

/// One level further in, if the limit allows.
pub(super) fn deeper(input: &str, depth: usize) -> Result<usize, nom::Err<Stuck<'_>>> {
    if depth < limits::NESTING {
        Ok(depth + 1)
    } else {
        fail(next_token(input), SyntaxError::Limit(Limit::Nesting))
    }
}

pub(super) fn is_space(character: char) -> bool {
    character != '\n' && character.is_whitespace()
}

pub(super) fn is_name_part(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub(super) fn is_name_start(character: char) -> bool {
    character.is_alphabetic() || character == '_'
}

/// Skips spaces, but not the end of the line.
pub(super) fn spaces(input: &str) -> &str {
    take_while::<_, _, ()>(is_space)(input).map_or(input, |(rest, _)| rest)
}

/// name = ( letter | "_" ) { letter | digit | "_" }
pub(super) fn name(input: &str) -> Parsed<'_, &str> {
    verify(take_while1(is_name_part), |name: &str| name.starts_with(is_name_start)).parse(input)
}

/// The input after a keyword in any case. Whole words are compared, so `index` is not `in`.
pub(super) fn after_keyword<'a>(input: &'a str, keyword: &str) -> Option<&'a str> {
    let (word, rest) = input.split_at_checked(keyword.len())?;
    (word.eq_ignore_ascii_case(keyword) && !rest.starts_with(is_name_part)).then_some(rest)
}

/// The input after the bracket that closes the one at the start of `opening`.
pub(super) fn closing<'a>(
    opening: &'a str,
    input: &'a str,
    bracket: &'static str,
) -> Parsed<'a, ()> {
    let input = spaces(input);
    match (input.strip_prefix(bracket), opening.chars().next()) {
        (Some(rest), _) => Ok((rest, ())),
        (None, Some(open)) if input.is_empty() || input.starts_with(['\n', ';', '#']) => {
            fail(&opening[..open.len_utf8()], SyntaxError::Unclosed(open))
        }
        (None, _) => expected(input, Wanted::Token(bracket)),
    }
}
