//! Reads and changes the parts of a value: its fields, items, characters and slices.

use std::ops::Range;
use std::sync::Arc;

use super::data::{Joined, LARGEST, LONGEST, Value};
use super::error::ValueError;
use crate::base::limits::{self, Limit};
use crate::base::wording::suggest;

/// The most names of a map among which a slip is looked for.
const SUGGESTED_FROM: usize = 200;

/// The ends of a range.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bounds {
    pub start: i64,
    pub end: i64,
    pub is_inclusive: bool,
}

impl Bounds {
    fn wide(self) -> Range<i128> {
        self.start.into()..i128::from(self.end) + i128::from(self.is_inclusive)
    }

    pub fn numbers(self) -> impl Iterator<Item = Value> {
        self.wide().map(|number| Value::Integer(number as i64))
    }

    /// Whether the list of its numbers would hold the value.
    pub fn contains(self, value: &Value) -> Result<bool, ValueError> {
        match *value {
            Value::Null => Ok(false),
            Value::Fraction(it) => Ok(it.fract() == 0.0 && self.wide().contains(&(it as i128))),
            _ => Ok(self.wide().contains(&value.as_integer()?.into())),
        }
    }

    pub fn to_list(self) -> Result<Value, ValueError> {
        let Range { start, end } = self.wide();
        if end - start > LONGEST as i128 {
            return Err(Limit::Value.into());
        }
        Ok(Value::list(self.numbers().collect()))
    }

    /// The positions that it picks among `length`. Negative ends count from the end.
    fn within(self, length: usize) -> Range<usize> {
        let length = length as i128;
        let position = |index: i64, past: bool| {
            let from_start = i128::from(index) + if index < 0 { length } else { 0 };
            (from_start + i128::from(past)).clamp(0, length) as usize
        };
        let start = position(self.start, false);
        start..position(self.end, self.is_inclusive).max(start)
    }
}

/// The position of an index among `length`. A negative one counts from the end.
fn position(index: i64, length: usize) -> Result<usize, ValueError> {
    let from_start = if index < 0 { index + length as i64 } else { index };
    (usize::try_from(from_start).ok().filter(|&at| at < length))
        .ok_or(ValueError::OutOfRange { index, length })
}

impl Value {
    /// How many characters, items or fields it has.
    pub fn length(&self) -> Result<usize, ValueError> {
        match self {
            Self::Text(text) => Ok(text.characters()),
            Self::List(list) => Ok(list.items.len()),
            Self::Map(map) => Ok(map.items.len()),
            _ => Err(self.is_not("a list, a map or text")),
        }
    }

    /// What `for` takes at a position: an item, a character or a field's name.
    pub fn nth(&self, at: usize) -> Option<Self> {
        match self {
            Self::Text(text) => {
                (at < text.characters()).then(|| Self::text(text.slice(at..at + 1)))
            }
            Self::List(list) => list.items.get(at).cloned(),
            Self::Map(map) => map.items.get_index(at).map(|(name, _)| Self::text(name.clone())),
            _ => None,
        }
    }

    /// A field of a map, an item of a list or a character of text.
    pub fn index(&self, key: &Self) -> Result<Self, ValueError> {
        match (self, key) {
            (Self::Text(text), &Self::Integer(index)) => {
                position(index, text.characters()).map(|at| Self::text(text.slice(at..at + 1)))
            }
            _ => self.part(key).cloned(),
        }
    }

    fn part(&self, key: &Self) -> Result<&Self, ValueError> {
        match (self, key) {
            (Self::Map(map), Self::Text(name)) => {
                let name = name.as_str();
                map.items.get(name).ok_or_else(|| ValueError::UnknownField {
                    name: name.into(),
                    help: suggest(name, map.items.keys().take(SUGGESTED_FROM)),
                })
            }
            (Self::List(list), &Self::Integer(index)) => {
                Ok(&list.items[position(index, list.items.len())?])
            }
            (Self::Map(_), _) => Err(key.is_not("text to name a field")),
            (Self::Text(_), Self::Integer(_)) => Err(self.is_not("a list or a map to change")),
            (_, Self::Text(_)) => Err(self.is_not("a map with fields")),
            (_, Self::Integer(_)) => Err(self.is_not("a list or text")),
            _ => Err(key.is_not("a field's name or a whole number")),
        }
    }

    pub fn slice(&self, bounds: Bounds) -> Result<Self, ValueError> {
        match self {
            Self::Text(text) => Ok(Self::text(text.slice(bounds.within(text.characters())))),
            Self::List(list) => Ok(Self::list(list.items[bounds.within(list.items.len())].into())),
            _ => Err(self.is_not("a list or text")),
        }
    }

    /// Replaces the part that `keys` lead to, or adds it if the last key is a new field.
    /// A refusal changes nothing, and comes with the position of the key at fault.
    pub fn store(&mut self, keys: &[Self], new: Joined) -> Result<(), (usize, ValueError)> {
        let (mut old, mut growth) = (Some(&*self), new.size() as isize);
        for (at, key) in keys.iter().enumerate() {
            old = match (old, key) {
                (Some(Self::Map(map)), Self::Text(name))
                    if at + 1 == keys.len() && !map.items.contains_key(name.as_str()) =>
                {
                    growth += name.as_str().len() as isize;
                    None
                }
                _ => old.map(|old| old.part(key)).transpose().map_err(|error| (at, error))?,
            };
        }
        growth -= old.map_or(0, Self::size) as isize;
        let room = limits::NESTING.saturating_sub(keys.len());
        if self.size().saturating_add_signed(growth) > LARGEST {
            return Err((0, Limit::Value.into()));
        } else if new.parts().any(|part| part.is_deeper_than(room)) {
            return Err((0, Limit::Nesting.into()));
        }
        self.put(keys, new, growth);
        Ok(())
    }

    /// Carries out a `store` that has been checked, and gives the depth that it leaves.
    fn put(&mut self, keys: &[Self], new: Joined, growth: isize) -> usize {
        let (part, size, depth) = match (&mut *self, keys.first()) {
            (Self::Map(map), Some(Self::Text(name))) => {
                let map = Arc::make_mut(map);
                let field = map.items.entry(name.as_str().into()).or_insert(Self::Null);
                (field, &mut map.size, &mut map.depth)
            }
            (Self::List(list), Some(&Self::Integer(index))) => {
                let list = Arc::make_mut(list);
                let at = position(index, list.items.len()).unwrap_or_default();
                (&mut list.items[at], &mut list.size, &mut list.depth)
            }
            _ => {
                *self = Self::Null;
                *self = new.finish();
                return self.depth();
            }
        };
        *size = size.saturating_add_signed(growth);
        *depth = (*depth).max(part.put(&keys[1..], new, growth) + 1);
        *depth
    }
}
