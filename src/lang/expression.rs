//! The rules for expressions and for quoted text, each of which can hold the other.

use nom::Parser;
use nom::bytes::complete::{tag, take_till};
use nom::character::complete::{char, digit1, hex_digit1};
use nom::combinator::{map_opt, opt, recognize};
use nom::sequence::delimited;

use super::ast::{Expr, ExprKind, Operator, Piece, Precedence};
use super::error::{
    Parsed, SyntaxError, Wanted, after_keyword, closing, consumed, deeper, expected, fail,
    is_name_part, name, next_token, spaces,
};

/// The words that mean something in an expression, and so cannot be names.
pub(super) const OPERATOR_WORDS: [&str; 7] = ["and", "or", "not", "in", "true", "false", "null"];

/// expression = disjunction
pub(super) fn expression(input: &str, depth: usize) -> Parsed<'_, Expr<'_>> {
    chain(input, Precedence::Or, depth)
}

/// The rules disjunction, conjunction, comparison, sum and product, from `loosest` down.
fn chain(input: &str, loosest: Precedence, depth: usize) -> Parsed<'_, Expr<'_>> {
    let (mut rest, mut left) =
        match after_keyword(input, "not").filter(|_| loosest <= Precedence::Comparison) {
            Some(after) => negation(input, after, depth)?,
            None => signed(input, depth)?,
        };
    let mut ahead = operator(rest);
    while let Some(level) =
        ahead.map(|(_, next)| next.precedence()).filter(|&level| level >= loosest)
    {
        let mut links = Vec::new();
        while let Some((after, next)) = ahead.filter(|(_, next)| next.precedence() == level) {
            if level == Precedence::Comparison && !links.is_empty() {
                return fail(consumed(spaces(rest), after), SyntaxError::ChainedComparison);
            }
            let (after, right) = chain(spaces(after), level.tighter(), depth)?;
            links.push((next, right));
            rest = after;
            ahead = operator(rest);
        }
        left = Expr { text: consumed(input, rest), kind: ExprKind::Chain(Box::new(left), links) };
    }
    Ok((rest, left))
}

/// The operator that comes next, and the input after it.
fn operator(input: &str) -> Option<(&str, Operator)> {
    let input = spaces(input);
    let word = |word, operator| Some((after_keyword(input, word)?, operator));
    let (length, operator) = match input.as_bytes() {
        [b'+', ..] => (1, Operator::Add),
        [b'-', ..] => (1, Operator::Subtract),
        [b'*', ..] => (1, Operator::Multiply),
        [b'/', ..] => (1, Operator::Divide),
        [b'%', ..] => (1, Operator::Remainder),
        [b'=', b'=', ..] => (2, Operator::Equal),
        [b'!', b'=', ..] => (2, Operator::NotEqual),
        [b'<', b'=', ..] => (2, Operator::LessOrEqual),
        [b'>', b'=', ..] => (2, Operator::GreaterOrEqual),
        [b'<', ..] => (1, Operator::Less),
        [b'>', ..] => (1, Operator::Greater),
        [b'a' | b'A', ..] => return word("and", Operator::And),
        [b'o' | b'O', ..] => return word("or", Operator::Or),
        [b'i' | b'I', ..] => return word("in", Operator::In),
        _ => {
            return Some((
                after_keyword(spaces(after_keyword(input, "not")?), "in")?,
                Operator::NotIn,
            ));
        }
    };
    Some((&input[length..], operator))
}

/// negation = "not" negation | comparison
fn negation<'a>(input: &'a str, after_not: &'a str, depth: usize) -> Parsed<'a, Expr<'a>> {
    let (rest, inner) = chain(spaces(after_not), Precedence::Comparison, deeper(input, depth)?)?;
    Ok((rest, Expr { text: consumed(input, rest), kind: ExprKind::Not(Box::new(inner)) }))
}

/// signed = "-" signed | path
fn signed(input: &str, depth: usize) -> Parsed<'_, Expr<'_>> {
    match input
        .strip_prefix('-')
        .filter(|after| !after.starts_with(|next: char| next.is_ascii_digit()))
    {
        None => path(input, depth),
        Some(after) => {
            let (rest, inner) = signed(spaces(after), deeper(input, depth)?)?;
            Ok((
                rest,
                Expr { text: consumed(input, rest), kind: ExprKind::Negate(Box::new(inner)) },
            ))
        }
    }
}

/// path = operand { "." name | "[" expression "]" }
fn path(input: &str, depth: usize) -> Parsed<'_, Expr<'_>> {
    let (mut rest, base) = operand(input, depth)?;
    let mut steps = Vec::new();
    loop {
        let (after, step) = if let Some(after) = rest.strip_prefix('.') {
            let Ok((after, field)) = name(after) else { return expected(after, Wanted::Name) };
            (after, Expr { text: field, kind: ExprKind::Text(vec![Piece::Text(field.into())]) })
        } else if rest.starts_with('[') {
            bracketed(rest, "]", depth)?
        } else if steps.is_empty() {
            return Ok((rest, base));
        } else {
            return Ok((
                rest,
                Expr { text: consumed(input, rest), kind: ExprKind::Path(Box::new(base), steps) },
            ));
        };
        steps.push(step);
        rest = after;
    }
}

/// operand = integer | text | list | len | "(" expression ")" | "true" | "false" | "null" | name | variable
fn operand(input: &str, depth: usize) -> Parsed<'_, Expr<'_>> {
    let (rest, kind) = match input.as_bytes() {
        [b'0'..=b'9' | b'-', ..] => integer(input)?,
        [b'"' | b'\'', ..] => {
            text(input, depth).map(|(rest, pieces)| (rest, ExprKind::Text(pieces)))?
        }
        [b'[', ..] => list(input, depth)?,
        [b'(', ..] => bracketed(input, ")", depth).map(|(rest, inner)| (rest, inner.kind))?,
        [b'$', b'{', ..] => interpolation(input, depth).map(|(rest, inner)| (rest, inner.kind))?,
        [b'$', ..] => return variable(input).or_else(|_| expected(&input[1..], Wanted::Name)),
        _ => named(input, depth)?,
    };
    Ok((rest, Expr { text: consumed(input, rest), kind }))
}

/// integer = [ "-" ] digit { digit }
fn integer(input: &str) -> Parsed<'_, ExprKind<'_>> {
    let (rest, digits) = recognize((opt(char('-')), digit1)).parse(input)?;
    match digits.parse() {
        Ok(number) if !rest.starts_with(|next| is_name_part(next) || next == '.') => {
            Ok((rest, ExprKind::Integer(number)))
        }
        _ => fail(
            consumed(input, rest.trim_start_matches(|next| is_name_part(next) || next == '.')),
            SyntaxError::Number,
        ),
    }
}

/// list = "[" [ expression { "," expression } [ "," ] ] "]"
fn list(input: &str, depth: usize) -> Parsed<'_, ExprKind<'_>> {
    let depth = deeper(input, depth)?;
    let mut rest = spaces(&input[1..]);
    let mut items = Vec::new();
    while rest.starts_with(|next| !"]\n".contains(next)) {
        let (after, item) = expression(rest, depth)?;
        items.push(item);
        rest = after;
        let Some(after) = spaces(after).strip_prefix(',') else { break };
        rest = spaces(after);
    }
    closing(input, rest, "]").map(|(rest, ())| (rest, ExprKind::List(items)))
}

/// len = "len" "(" expression ")", and the operands that are a single word.
fn named(input: &str, depth: usize) -> Parsed<'_, ExprKind<'_>> {
    let Ok((rest, name)) = name(input) else { return expected(input, Wanted::Value) };
    let is = |word: &str| name.eq_ignore_ascii_case(word);
    match OPERATOR_WORDS.into_iter().find(|word| is(word)) {
        Some("true") => Ok((rest, ExprKind::Bool(true))),
        Some("false") => Ok((rest, ExprKind::Bool(false))),
        Some("null") => Ok((rest, ExprKind::Null)),
        Some(_) => expected(input, Wanted::Value),
        None if is("len") && spaces(rest).starts_with('(') => bracketed(spaces(rest), ")", depth)
            .map(|(rest, inner)| (rest, ExprKind::Len(Box::new(inner)))),
        None if rest.starts_with('(') => {
            fail(next_token(input), SyntaxError::UnknownFunction(name.into()))
        }
        None => Ok((rest, ExprKind::Name(name))),
    }
}

/// One expression between the bracket that `input` starts with and `close`.
fn bracketed<'a>(input: &'a str, close: &'static str, depth: usize) -> Parsed<'a, Expr<'a>> {
    let (rest, inner) = expression(spaces(&input[1..]), deeper(input, depth)?)?;
    closing(input, rest, close).map(|(rest, ())| (rest, inner))
}

/// variable = "$" name
pub(super) fn variable(input: &str) -> Parsed<'_, Expr<'_>> {
    let (rest, (_, name)) = (char('$'), name).parse(input)?;
    Ok((rest, Expr { text: consumed(input, rest), kind: ExprKind::Name(name) }))
}

/// interpolation = "${" expression "}"
pub(super) fn interpolation(input: &str, depth: usize) -> Parsed<'_, Expr<'_>> {
    let (inside, _) = tag("${")(input)?;
    let (rest, value) = expression(spaces(inside), deeper(input, depth)?)?;
    let (rest, ()) = closing(&input[1..], rest, "}")?;
    Ok((rest, value))
}

/// text = quoted | literal
pub(super) fn text(input: &str, depth: usize) -> Parsed<'_, Vec<Piece<'_>>> {
    if input.starts_with('\'') { literal(input) } else { quoted_text(input, depth) }
}

/// literal = "'" { character } "'"
fn literal(input: &str) -> Parsed<'_, Vec<Piece<'_>>> {
    let (rest, (_, content)) =
        (char('\''), take_till(|next| next == '\'' || next == '\n')).parse(input)?;
    let (rest, ()) = closing(input, rest, "'")?;
    Ok((rest, vec![Piece::Text(content.into())]))
}

/// quoted = '"' { character | escape | interpolation } '"'
fn quoted_text(input: &str, depth: usize) -> Parsed<'_, Vec<Piece<'_>>> {
    let (mut rest, _) = char('"')(input)?;
    let mut pieces = Vec::new();
    loop {
        let (after, piece) = match rest.chars().next() {
            None | Some('"' | '\n') => {
                return closing(input, rest, "\"").map(|(rest, ())| (rest, pieces));
            }
            Some('\\') => {
                escape(rest).map(|(after, meant)| (after, Piece::Text(meant.to_string().into())))?
            }
            Some('$') if rest.starts_with("${") => {
                interpolation(rest, depth).map(|(after, value)| (after, Piece::Value(value)))?
            }
            Some(first) => {
                let (after, _) =
                    take_till(|next| "\"\n\\$".contains(next))(&rest[first.len_utf8()..])?;
                (after, Piece::Text(consumed(rest, after).into()))
            }
        };
        pieces.push(piece);
        rest = after;
    }
}

/// escape = "\" ( "n" | "t" | "r" | "\" | '"' | "'" | "$" | "u{" hex "}" )
fn escape(input: &str) -> Parsed<'_, char> {
    let code_point = |digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?);
    let unicode: Parsed<char> =
        map_opt(delimited(tag("\\u{"), hex_digit1, char('}')), code_point).parse(input);
    unicode.or_else(|_| {
        let mut characters = input[1..].chars();
        let meant = match characters.next() {
            Some('n') => '\n',
            Some('t') => '\t',
            Some('r') => '\r',
            Some(same @ ('\\' | '"' | '\'' | '$')) => same,
            None | Some('\n') => return fail(&input[..1], SyntaxError::Escape(' ')),
            Some(other) => {
                return fail(consumed(input, characters.as_str()), SyntaxError::Escape(other));
            }
        };
        Ok((characters.as_str(), meant))
    })
}
