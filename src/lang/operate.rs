//! What operators and indexes do to values, and how they can fail.

use std::cmp::Ordering;

use super::ast::Operator;
use super::value::Value;
use crate::base::diagnostic::Fault;
use crate::base::limits::Limit;
use crate::base::wording::{count, quote, suggest};

#[derive(Debug, thiserror::Error)]
pub(super) enum EvalError {
    #[error("unknown name {}", quote(.name))]
    UnknownName { name: String, nearest: Option<String> },
    #[error("there is no field {}", quote(.name))]
    UnknownField { name: String, help: String },
    #[error("there is no item {index} among {}", count(*.length, "item"))]
    OutOfRange { index: i64, length: usize },
    #[error("expected {wanted}, but this is {found}")]
    Expected { wanted: &'static str, found: String },
    #[error("cannot {verb} {left} and {right}")]
    Mismatch { verb: &'static str, left: &'static str, right: &'static str },
    #[error("the result does not fit in 64 bits")]
    Overflow,
    #[error("division by zero")]
    DivisionByZero,
    #[error(transparent)]
    Limit(#[from] Limit),
}

impl EvalError {
    pub fn expected(wanted: &'static str, found: &Value) -> Self {
        Self::Expected { wanted, found: found.shown() }
    }
}

impl Fault for EvalError {
    fn code(&self) -> &'static str {
        match self {
            Self::UnknownName { .. } => "unknown_name",
            Self::UnknownField { .. } => "unknown_field",
            Self::OutOfRange { .. } => "out_of_range",
            Self::Expected { .. } | Self::Mismatch { .. } => "wrong_type",
            Self::Overflow => "overflow",
            Self::DivisionByZero => "division_by_zero",
            Self::Limit(limit) => limit.code(),
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::UnknownName { nearest: Some(name), .. } => {
                format!("did you mean {}?", quote(name))
            }
            Self::UnknownName { .. } => "put text in quotes, or make a variable with `let`".into(),
            Self::UnknownField { help, .. } => help.clone(),
            Self::OutOfRange { .. } => {
                "the first is 0 and the last is -1; `len()` counts them".into()
            }
            Self::Expected { found, .. } if found == "null" => {
                "state is null until its game has started".into()
            }
            Self::Expected { .. } => "`print` shows a value, and `help language` the syntax".into(),
            Self::Mismatch { .. } => {
                "both sides must be of one kind; \"${x}\" makes text of anything".into()
            }
            Self::Overflow => "numbers go up to 9223372036854775807".into(),
            Self::DivisionByZero => "test the divisor with `if` first".into(),
            Self::Limit(limit) => return limit.help(),
        })
    }
}

/// Applies any operator but `and` and `or`, which the evaluator short-circuits.
pub(super) fn apply(
    operator: Operator,
    mut left: Value,
    right: &Value,
) -> Result<Value, EvalError> {
    let arithmetic = |verb, calculate: fn(i64, i64) -> Option<i64>| match (&left, right) {
        (&Value::Integer(left), &Value::Integer(right)) => match calculate(left, right) {
            Some(result) => Ok(Value::Integer(result)),
            None if right == 0 => Err(EvalError::DivisionByZero),
            None => Err(EvalError::Overflow),
        },
        _ => Err(mismatch(verb, &left, right)),
    };
    let ordered = |holds: fn(Ordering) -> bool| {
        order(&left, right).map(|ordering| Value::Bool(holds(ordering)))
    };
    match operator {
        Operator::Add if matches!(left, Value::Integer(_)) => arithmetic("add", i64::checked_add),
        Operator::Add => match left.append(right) {
            Some(appended) => Ok(appended.map(|()| left)?),
            None => Err(mismatch("add", &left, right)),
        },
        Operator::Subtract => arithmetic("subtract", i64::checked_sub),
        Operator::Multiply => arithmetic("multiply", i64::checked_mul),
        Operator::Divide => arithmetic("divide", i64::checked_div),
        Operator::Remainder => {
            arithmetic("divide", |left, right| (right != 0).then(|| left.wrapping_rem(right)))
        }
        Operator::Equal => equal(&left, right).map(Value::Bool),
        Operator::NotEqual => equal(&left, right).map(|same| Value::Bool(!same)),
        Operator::Less => ordered(Ordering::is_lt),
        Operator::LessOrEqual => ordered(Ordering::is_le),
        Operator::Greater => ordered(Ordering::is_gt),
        Operator::GreaterOrEqual => ordered(Ordering::is_ge),
        Operator::In => contains(right, &left).map(Value::Bool),
        Operator::NotIn => contains(right, &left).map(|found| Value::Bool(!found)),
        Operator::And | Operator::Or => Err(mismatch("combine", &left, right)),
    }
}

fn mismatch(verb: &'static str, left: &Value, right: &Value) -> EvalError {
    EvalError::Mismatch { verb, left: left.kind(), right: right.kind() }
}

/// Anything can be compared with `null`. Other kinds are never equal, so comparing them is a slip.
fn equal(left: &Value, right: &Value) -> Result<bool, EvalError> {
    match (left, right) {
        (Value::List(left), Value::List(right)) if left.items.len() == right.items.len() => left
            .items
            .iter()
            .zip(&right.items)
            .try_fold(true, |same, (left, right)| Ok(equal(left, right)? && same)),
        (Value::Null, _) | (_, Value::Null) => Ok(left == right),
        _ if left.kind() == right.kind() => Ok(left == right),
        _ => Err(mismatch("compare", left, right)),
    }
}

fn order(left: &Value, right: &Value) -> Result<Ordering, EvalError> {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => Ok(left.cmp(right)),
        (Value::Text(left), Value::Text(right)) => Ok(left.cmp(right)),
        _ => Err(mismatch("order", left, right)),
    }
}

fn contains(whole: &Value, part: &Value) -> Result<bool, EvalError> {
    match (whole, part) {
        (Value::Text(whole), Value::Text(part)) => Ok(whole.contains(part.as_str())),
        (Value::Map(map), Value::Text(part)) => {
            Ok(map.items.iter().any(|(name, _)| name == part.as_str()))
        }
        (Value::Text(_) | Value::Map(_), _) => Err(EvalError::expected("text to look for", part)),
        // A list may mix kinds, so only one with nothing of the right kind is a slip.
        (Value::List(list), _) => {
            let mut kinds = list.items.iter().filter(|item| **item != Value::Null);
            match kinds.clone().next() {
                Some(first)
                    if !kinds.any(|item| item.kind() == part.kind()) && *part != Value::Null =>
                {
                    Err(mismatch("compare", part, first))
                }
                _ => Ok(list.items.contains(part)),
            }
        }
        _ => Err(EvalError::expected("a list, a map or text to look in", whole)),
    }
}

/// A field of a map, an item of a list or a character of text. Negative indexes count from the end.
pub(super) fn index(whole: &Value, key: &Value) -> Result<Value, EvalError> {
    let position = |index: i64, length: usize| {
        let from_start = if index < 0 { index + length as i64 } else { index };
        usize::try_from(from_start)
            .ok()
            .filter(|&at| at < length)
            .ok_or(EvalError::OutOfRange { index, length })
    };
    match (whole, key) {
        (Value::Map(map), Value::Text(wanted)) => {
            match map.items.iter().find(|(name, _)| name == wanted.as_str()) {
                Some((_, value)) => Ok(value.clone()),
                None => Err(EvalError::UnknownField {
                    name: wanted.to_string(),
                    help: suggest(wanted, map.items.iter().map(|(name, _)| name)),
                }),
            }
        }
        (Value::List(list), &Value::Integer(index)) => {
            Ok(list.items[position(index, list.items.len())?].clone())
        }
        (Value::Text(text), &Value::Integer(index)) => {
            let at = position(index, text.chars().count())?;
            Ok(Value::text(String::from_iter(text.chars().nth(at))))
        }
        (_, Value::Text(_)) => Err(EvalError::expected("a map with fields", whole)),
        (_, Value::Integer(_)) => Err(EvalError::expected("a list or text", whole)),
        _ => Err(EvalError::expected("a number or a field's name", key)),
    }
}

pub(super) fn length(value: &Value) -> Result<Value, EvalError> {
    let length = match value {
        Value::Text(text) => text.chars().count(),
        Value::List(list) => list.items.len(),
        Value::Map(map) => map.items.len(),
        _ => return Err(EvalError::expected("a list, a map or text", value)),
    };
    Ok(Value::Integer(length as i64))
}
