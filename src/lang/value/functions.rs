//! The functions of expressions. One table drives their calls, help, completion and reference.

use std::cmp::Ordering;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::data::{LONGEST, Value};
use super::error::ValueError;
use super::operate::{Arithmetic, negate};
use crate::base::limits::{self, Limit};
use crate::base::random::Random;
use crate::base::rounding::past_half;

type Outcome = Result<Value, ValueError>;

#[derive(Debug)]
pub(crate) struct Function {
    /// The call with its placeholders, of which those in square brackets may be left out.
    pub usage: &'static str,
    pub summary: &'static str,
    /// A call, and what `print` shows of it. A test runs it.
    pub example: (&'static str, &'static str),
    pub arity: RangeInclusive<usize>,
    /// It is given a number of values that is within the arity.
    code: fn(&[Value], &mut Random) -> Outcome,
}

#[rustfmt::skip]
pub(crate) static FUNCTIONS: [Function; 21] = [
    Function { usage: "len(VALUE)", arity: 1..=1, code: |it, _| Ok(Value::Integer(it[0].length()? as i64)),
        summary: "Count characters, items or fields", example: ("len(\"pawn\")", "4") },
    Function { usage: "text(VALUE)", arity: 1..=1, code: |it, _| Ok(Value::text(it[0].printed())),
        summary: "The text that `print` would show", example: ("text(12) + \"th\"", "12th") },
    Function { usage: "number(TEXT)", arity: 1..=1, code: |it, _| number(&it[0]),
        summary: "Read a whole number or a fraction", example: ("number(\"12\") + 1", "13") },
    Function { usage: "upper(TEXT)", arity: 1..=1, code: |it, _| Ok(Value::text(it[0].as_str()?.to_uppercase())),
        summary: "In capitals", example: ("upper(\"é4\")", "É4") },
    Function { usage: "lower(TEXT)", arity: 1..=1, code: |it, _| Ok(Value::text(it[0].as_str()?.to_lowercase())),
        summary: "In small letters", example: ("lower(\"Nf3\")", "nf3") },
    Function { usage: "trim(TEXT)", arity: 1..=1, code: |it, _| Ok(Value::text(it[0].as_str()?.trim())),
        summary: "Without the spaces at its ends", example: ("trim(\" e4 \")", "e4") },
    Function { usage: "split(TEXT, [SEPARATOR])", arity: 1..=2, code: |it, _| split(&it[0], it.get(1)),
        summary: "Cut text at a separator, or else at spaces", example: ("split(\"a,b\", \",\")", "[\"a\",\"b\"]") },
    Function { usage: "join(LIST, [SEPARATOR])", arity: 1..=2, code: |it, _| join(&it[0], it.get(1)),
        summary: "The items as one text", example: ("join([1, 0], \"-\")", "1-0") },
    Function { usage: "replace(TEXT, OLD, NEW)", arity: 3..=3, code: |it, _| replace(&it[0], &it[1], &it[2]),
        summary: "Replace every OLD", example: ("replace(\"0-0\", \"0\", \"O\")", "O-O") },
    Function { usage: "pad(VALUE, WIDTH, [FILL])", arity: 2..=3, code: |it, _| pad(&it[0], &it[1], it.get(2)),
        summary: "Fill up to a width on the right, or on the left if it is negative", example: ("pad(7, -3, \"0\")", "007") },
    Function { usage: "keys(MAP)", arity: 1..=1, code: |it, _| list(it[0].as_fields()?.keys().cloned().map(Value::text)),
        summary: "The names of its fields", example: ("keys({b: 1, a: 2})", "[\"b\",\"a\"]") },
    Function { usage: "values(MAP)", arity: 1..=1, code: |it, _| list(it[0].as_fields()?.values().cloned()),
        summary: "The values of its fields", example: ("values({b: 1, a: 2})", "[1,2]") },
    Function { usage: "sort(LIST, [FIELD])", arity: 1..=2, code: |it, _| sort(&it[0], it.get(1)),
        summary: "Smallest first, by the items or by a field or index of each", example: ("sort([3, 1, 2])", "[1,2,3]") },
    Function { usage: "reverse(VALUE)", arity: 1..=1, code: |it, _| reverse(&it[0]),
        summary: "A list or text, last first", example: ("reverse(1..=3)", "[3,2,1]") },
    Function { usage: "min(VALUE...)", arity: 1..=usize::MAX, code: |it, _| extreme(it, Ordering::Less),
        summary: "The smallest of a list or of several values", example: ("min(3, 1.5)", "1.5") },
    Function { usage: "max(VALUE...)", arity: 1..=usize::MAX, code: |it, _| extreme(it, Ordering::Greater),
        summary: "The largest of a list or of several values", example: ("max([3, 7])", "7") },
    Function { usage: "sum(LIST)", arity: 1..=1, code: |it, _| sum(&it[0]),
        summary: "Add up numbers", example: ("sum(1..=4)", "10") },
    Function { usage: "abs(NUMBER)", arity: 1..=1, code: |it, _| abs(&it[0]),
        summary: "Without its sign", example: ("abs(-3)", "3") },
    Function { usage: "round(NUMBER, [DECIMALS])", arity: 1..=2, code: |it, _| round(&it[0], it.get(1)),
        summary: "The nearest whole number, or fraction with so many decimals", example: ("round(2.0 / 3, 2)", "0.67") },
    Function { usage: "random(LOW, HIGH)", arity: 2..=2, code: |it, random| between(&it[0], &it[1], random),
        summary: "A whole number from LOW to HIGH, both included", example: ("random(1, 6) in 1..=6", "true") },
    Function { usage: "pick(LIST)", arity: 1..=1, code: |it, random| pick(&it[0], random),
        summary: "An item, a character or a field's name, at random", example: ("pick([\"e4\", \"d4\"])[1]", "4") },
];

impl Function {
    pub fn named(name: &str) -> Option<&'static Self> {
        FUNCTIONS.iter().find(|function| function.name().eq_ignore_ascii_case(name))
    }

    pub fn name(&self) -> &'static str {
        self.usage.split_once('(').map_or(self.usage, |(name, _)| name)
    }

    /// The caller has checked the number of values against the arity.
    pub fn call(&self, values: &[Value], random: &mut Random) -> Outcome {
        Ok((self.code)(values, random)?.within_limits()?)
    }
}

fn invalid(value: &Value, wanted: &'static str) -> ValueError {
    ValueError::Invalid { wanted, found: value.shown() }
}

/// Refuses text of this many bytes before it is made, if it would be too large.
fn afford(bytes: usize) -> Result<(), ValueError> {
    if bytes > limits::VALUE { Err(Limit::Value.into()) } else { Ok(()) }
}

/// Takes no more items than it needs to be refused as too long.
fn list(items: impl Iterator<Item = Value>) -> Outcome {
    Ok(Value::list(items.take(LONGEST + 1).collect()))
}

fn number(value: &Value) -> Outcome {
    if let Value::Integer(_) | Value::Fraction(_) = value {
        return Ok(value.clone());
    }
    let text = value.as_str()?.trim();
    let has_digit = text.contains(|character: char| character.is_ascii_digit());
    match (text.parse::<i64>(), text.parse()) {
        (Ok(whole), _) => Ok(Value::Integer(whole)),
        (Err(error), _)
            if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow)
                && !text.contains(['.', 'e', 'E']) =>
        {
            Err(ValueError::Overflow)
        }
        (_, Ok(fraction)) if has_digit => Value::fraction(fraction),
        _ => Err(invalid(value, "a number such as 12 or 0.5")),
    }
}

fn split(text: &Value, separator: Option<&Value>) -> Outcome {
    let whole = text.as_str()?;
    match separator.map(Value::as_str).transpose()? {
        None => list(whole.split_whitespace().map(Value::text)),
        Some("") => list((0..).map_while(|at| text.nth(at))),
        Some(separator) => list(whole.split(separator).map(Value::text)),
    }
}

fn join(items: &Value, separator: Option<&Value>) -> Outcome {
    let separator = separator.map_or(Ok(""), Value::as_str)?;
    let mut joined = String::new();
    for (at, item) in items.as_items()?.iter().enumerate() {
        joined.extend([if at == 0 { "" } else { separator }, &item.printed()]);
        afford(joined.len())?;
    }
    Ok(Value::text(joined))
}

fn replace(text: &Value, old: &Value, new: &Value) -> Outcome {
    let (text, from, to) = (text.as_str()?, old.as_str()?, new.as_str()?);
    if from.is_empty() {
        return Err(invalid(old, "text to look for"));
    }
    afford(text.matches(from).count().saturating_mul(to.len()))?;
    Ok(Value::text(text.replace(from, to)))
}

/// The width is in a terminal's columns, so that a table lines up in any script.
fn pad(value: &Value, width: &Value, fill: Option<&Value>) -> Outcome {
    let (text, width) = (value.printed(), width.as_integer()?);
    let fill = match fill {
        Some(fill) if fill.as_str()?.width() != 1 => return Err(invalid(fill, "one character")),
        _ => fill.map_or(Ok(" "), Value::as_str)?,
    };
    let missing = usize::try_from(width.unsigned_abs()).unwrap_or(usize::MAX);
    let missing = missing.saturating_sub(text.width());
    afford(missing.saturating_mul(fill.len()))?;
    let filling = fill.repeat(missing);
    Ok(Value::text(match text.strip_prefix('-') {
        _ if width >= 0 => format!("{text}{filling}"),
        Some(digits) if fill == "0" && value.as_str().is_err() => format!("-{filling}{digits}"),
        _ => format!("{filling}{text}"),
    }))
}

fn order(left: &Value, right: &Value) -> Result<Ordering, ValueError> {
    left.order(right).ok_or_else(|| left.mismatch("order", right))
}

fn sort(items: &Value, field: Option<&Value>) -> Outcome {
    let keyed = items
        .as_items()?
        .iter()
        .map(|item| Ok((field.map_or_else(|| Ok(item.clone()), |field| item.index(field))?, item)));
    let mut keyed = keyed.collect::<Result<Vec<_>, ValueError>>()?;
    keyed.windows(2).try_for_each(|pair| order(&pair[0].0, &pair[1].0).map(drop))?;
    keyed.sort_by(|(left, _), (right, _)| left.order(right).unwrap_or(Ordering::Equal));
    list(keyed.into_iter().map(|(_, item)| item.clone()))
}

fn reverse(value: &Value) -> Outcome {
    match value {
        Value::Text(text) => Ok(Value::text(text.as_str().chars().rev().collect::<String>())),
        Value::List(items) => list(items.items.iter().rev().cloned()),
        _ => Err(value.is_not("a list or text")),
    }
}

fn extreme(values: &[Value], wanted: Ordering) -> Outcome {
    let values = if let [only] = values { only.as_items()? } else { values };
    let first = values.first().ok_or(ValueError::Empty)?;
    let better = |best, next| Ok(if order(next, best)? == wanted { next } else { best });
    values.iter().try_fold(first, better).cloned()
}

fn sum(items: &Value) -> Outcome {
    let mut items = items.as_items()?.iter().cloned();
    items.try_fold(Value::Integer(0), |total, item| Arithmetic::Add.apply(total, item))
}

fn abs(number: &Value) -> Outcome {
    match number.order(&Value::Integer(0)) {
        Some(Ordering::Equal | Ordering::Greater) => Ok(number.clone()),
        _ => negate(number),
    }
}

/// Halves are rounded away from zero.
fn round(number: &Value, decimals: Option<&Value>) -> Outcome {
    let scale = match decimals {
        Some(decimals) => match decimals.as_integer()? {
            count @ 0..=15 => 10_f64.powi(count as i32),
            _ => return Err(invalid(decimals, "a number of decimals from 0 to 15")),
        },
        None => 1.0,
    };
    match *number {
        Value::Fraction(fraction) if scale > 1.0 => match fraction * scale {
            // From here on a fraction has no digits to lose.
            scaled if scaled.abs() >= 2_f64.powi(f64::MANTISSA_DIGITS as i32) => Ok(number.clone()),
            scaled => Value::fraction(past_half(scaled).round() / scale),
        },
        Value::Fraction(fraction) => (i64::try_from(fraction.round() as i128))
            .map(Value::Integer)
            .map_err(|_| ValueError::Overflow),
        Value::Integer(_) => Ok(number.clone()),
        _ => Err(number.is_not("a number")),
    }
}

fn between(low: &Value, high: &Value, random: &mut Random) -> Outcome {
    match (low.as_integer()?, high.as_integer()?) {
        (low, high) if low <= high => Ok(Value::Integer(random.between(low, high))),
        _ => Err(invalid(high, "a HIGH that is at least LOW")),
    }
}

fn pick(items: &Value, random: &mut Random) -> Outcome {
    let length = Some(items.length()?).filter(|&length| length > 0);
    length.and_then(|length| items.nth(random.below(length))).ok_or(ValueError::Empty)
}
