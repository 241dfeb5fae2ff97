//! What operators do to values.

use std::cmp::Ordering;

use super::data::{Joined, Value};
use super::error::ValueError;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
}

impl Arithmetic {
    /// The result for two whole numbers, unless there is none.
    #[inline]
    pub fn of_integers(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
            Self::Remainder => (right != 0).then(|| left.wrapping_rem(right)),
        }
    }

    pub fn apply(self, left: Value, right: Value) -> Result<Value, ValueError> {
        let as_fraction = |value: &Value| match *value {
            Value::Integer(number) => Some(number as f64),
            Value::Fraction(number) => Some(number),
            _ => None,
        };
        let (Some(a), Some(b)) = (as_fraction(&left), as_fraction(&right)) else {
            return match self {
                Self::Add => {
                    let mut joined = Joined::new(left);
                    joined.push(right).map(|()| joined.finish())
                }
                Self::Subtract => Err(left.mismatch("subtract", &right)),
                Self::Multiply => Err(left.mismatch("multiply", &right)),
                Self::Divide | Self::Remainder => Err(left.mismatch("divide", &right)),
            };
        };
        match (self, left, right) {
            (Self::Divide | Self::Remainder, ..) if b == 0.0 => Err(ValueError::DivisionByZero),
            (_, Value::Integer(left), Value::Integer(right)) => {
                self.of_integers(left, right).map(Value::Integer).ok_or(ValueError::Overflow)
            }
            (Self::Add, ..) => Value::fraction(a + b),
            (Self::Subtract, ..) => Value::fraction(a - b),
            (Self::Multiply, ..) => Value::fraction(a * b),
            (Self::Divide, ..) => Value::fraction(a / b),
            (Self::Remainder, ..) => Value::fraction(a % b),
        }
    }
}

impl Comparison {
    /// Whether it holds of two values in this order, unless it looks inside one of them.
    #[inline]
    pub fn of_order(self, order: Ordering) -> Option<bool> {
        Some(match self {
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::LessOrEqual => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::GreaterOrEqual => order.is_ge(),
            Self::In | Self::NotIn => return None,
        })
    }

    pub fn apply(self, left: &Value, right: &Value) -> Result<bool, ValueError> {
        match self {
            Self::Equal => equal(left, right),
            Self::NotEqual => equal(left, right).map(|same| !same),
            Self::In => contains(right, left),
            Self::NotIn => contains(right, left).map(|found| !found),
            _ => (left.order(right).and_then(|order| self.of_order(order)))
                .ok_or_else(|| left.mismatch("order", right)),
        }
    }
}

pub(crate) fn negate(value: &Value) -> Result<Value, ValueError> {
    match *value {
        Value::Integer(it) => it.checked_neg().map(Value::Integer).ok_or(ValueError::Overflow),
        Value::Fraction(number) => Value::fraction(-number),
        _ => Err(value.is_not("a number")),
    }
}

/// Anything can be compared with `null`. Other kinds are never equal, so comparing them is a slip.
fn equal(left: &Value, right: &Value) -> Result<bool, ValueError> {
    match (left, right) {
        (Value::List(left), Value::List(right)) if left.items.len() == right.items.len() => left
            .items
            .iter()
            .zip(&right.items)
            .try_fold(true, |same, (left, right)| Ok(equal(left, right)? && same)),
        (Value::Null, _) | (_, Value::Null) => Ok(left == right),
        _ if left.kind() == right.kind() => Ok(left == right),
        _ => Err(left.mismatch("compare", right)),
    }
}

fn contains(whole: &Value, part: &Value) -> Result<bool, ValueError> {
    match (whole, part) {
        (Value::Text(whole), Value::Text(part)) => Ok(whole.as_str().contains(part.as_str())),
        (Value::Map(map), Value::Text(part)) => Ok(map.items.contains_key(part.as_str())),
        (Value::Text(_) | Value::Map(_), _) => Err(part.is_not("text to look for")),
        // A list may mix kinds, so only one with nothing of the right kind is a slip.
        (Value::List(list), _) => {
            let mut kinds = list.items.iter().filter(|item| **item != Value::Null);
            match kinds.clone().next() {
                Some(first)
                    if !kinds.any(|item| item.kind() == part.kind()) && *part != Value::Null =>
                {
                    Err(part.mismatch("compare", first))
                }
                _ => Ok(list.items.contains(part)),
            }
        }
        _ => Err(whole.is_not("a list, a map or text to look in")),
    }
}
