//! Plain data that scripts take and return. It is bounded, and holds no function and nothing shared,
//! so it can be kept outside the sandbox, copied, saved and dropped on any stack.

use std::ops::{Range, RangeInclusive};

use rhai::{Array, Dynamic, Map};
use serde_json::Value as Json;

use super::{Allowance, Api, Function, Sandbox, meter};
use crate::base::diagnostic::{Fault, Result};
use crate::base::limits::Limit;
use crate::base::random::Random;

/// Bytes in one value, counting its text and [`OVERHEAD`] for each part.
const LARGEST: usize = 256 << 10;
const OVERHEAD: usize = 16;
const DEEPEST: usize = 32;

/// Nothing, a truth, a finite number, text, or an array or map of those.
#[derive(Debug, Clone, Default)]
pub(crate) struct Plain(Dynamic);

#[derive(Debug, thiserror::Error)]
enum NotPlain {
    #[error("the value is larger than the limit of {} KiB", LARGEST >> 10)]
    TooLarge,
    #[error("the value is nested deeper than the limit of {DEEPEST}")]
    TooDeep,
    #[error("the value holds {0}, which cannot be kept")]
    Holds(&'static str),
}

impl Fault for NotPlain {
    fn code(&self) -> &'static str {
        if let Self::Holds(_) = self { "wrong_type" } else { Limit::CODE }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::TooLarge => "keep what never changes in a `const`, outside the state",
            Self::TooDeep => "look for a state that holds the one before it",
            Self::Holds(_) => "use only numbers, text, true and false, arrays, maps and `()`",
        };
        Some(help.into())
    }
}

impl Plain {
    pub fn text(text: &str) -> Self {
        Self(text.into())
    }

    pub fn from_json(json: &Json) -> Result<Self> {
        Ok(Self(copy(&super::driver::to_dynamic(json), 0, &mut { LARGEST })?))
    }

    pub fn to_json(&self) -> Json {
        to_json(&self.0)
    }

    pub fn is_nothing(&self) -> bool {
        self.0.is_unit()
    }

    pub fn is_map(&self) -> bool {
        self.0.is_map()
    }

    pub fn is_scalar(&self) -> bool {
        !(self.0.is_unit() || self.0.is_array() || self.0.is_map())
    }

    /// A number, a truth or text, as someone would type it.
    pub fn word(&self) -> Option<String> {
        self.is_scalar().then(|| self.0.to_string())
    }

    /// The items of an array, or else the value itself.
    pub fn into_items(self) -> Result<Vec<Self>, Self> {
        let items = self.0.try_cast_result::<Array>().map_err(Self)?;
        Ok(items.into_iter().map(Self).collect())
    }
}

impl PartialEq for Plain {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        match (a.as_immutable_string_ref(), b.as_immutable_string_ref(), a.as_int(), b.as_int()) {
            (Ok(a), Ok(b), ..) => *a == *b,
            (.., Ok(a), Ok(b)) => a == b,
            _ => self.to_json() == other.to_json(),
        }
    }
}

/// For a game's own function: any value as it appears inside text.
pub(crate) fn as_text(value: &Dynamic) -> super::error::Outcome<rhai::ImmutableString> {
    super::library::show(value)
}

/// For a game's own function: work whose allocations outlive the call, and so are not the script's.
pub(crate) fn for_the_caller(work: impl FnOnce()) {
    meter::hand_over(work);
}

impl Sandbox {
    /// Like [`Self::call`], for a function that takes and returns plain data.
    pub fn call_plain(
        &self,
        api: &Api,
        function: &Function,
        arguments: &[&Plain],
        allowance: &mut Allowance,
        random: &mut Random,
    ) -> Result<Plain> {
        let copied = self.call_with(api, function, allowance, random, |call| {
            let mut arguments: Vec<Dynamic> = arguments.iter().map(|it| it.0.clone()).collect();
            let value = call(&mut arguments)?;
            Ok(meter::hand_over(|| copy(&value, 0, &mut { LARGEST })).0)
        });
        copied?.map(Plain).map_err(|fault| function.blame(fault.into()))
    }
}

/// A character becomes text and a range an array, so that a value is the same after a save.
fn copy(value: &Dynamic, depth: usize, room: &mut usize) -> Result<Dynamic, NotPlain> {
    let mut spend = |bytes: usize| {
        *room = room.checked_sub(bytes + OVERHEAD).ok_or(NotPlain::TooLarge)?;
        Ok(())
    };
    if let Ok(text) = value.as_immutable_string_ref() {
        return spend(text.len()).map(|()| text.as_str().into());
    }
    spend(0)?;
    if let Ok(number) = value.as_int() {
        return Ok(number.into());
    }
    if depth > DEEPEST {
        return Err(NotPlain::TooDeep);
    }
    let mut inner = |item: &Dynamic| copy(item, depth + 1, room);
    if let Some(items) = value.read_lock::<Array>() {
        let mut copies = Array::with_capacity(items.len().min(LARGEST / OVERHEAD));
        for item in items.iter() {
            copies.push(inner(item)?);
        }
        Ok(copies.into())
    } else if let Some(fields) = value.read_lock::<Map>() {
        let mut copies = Map::new();
        for (name, field) in fields.iter() {
            *room = room.saturating_sub(name.len());
            copies.insert(name.clone(), copy(field, depth + 1, room)?);
        }
        Ok(copies.into())
    } else if value.is_unit() || value.is_bool() || value.as_float().is_ok_and(f64::is_finite) {
        Ok(value.flatten_clone())
    } else if let Ok(character) = value.as_char() {
        Ok(character.to_string().into())
    } else if let Some(range) = value.read_lock::<Range<i64>>() {
        range.clone().map(|it| inner(&it.into())).collect::<Result<Array, _>>().map(Dynamic::from)
    } else if let Some(range) = value.read_lock::<RangeInclusive<i64>>() {
        range.clone().map(|it| inner(&it.into())).collect::<Result<Array, _>>().map(Dynamic::from)
    } else if value.is_float() {
        Err(NotPlain::Holds("a number that is not finite"))
    } else {
        Err(NotPlain::Holds(if value.is_fnptr() { "a function" } else { "an object" }))
    }
}

fn to_json(value: &Dynamic) -> Json {
    if let Some(items) = value.read_lock::<Array>() {
        items.iter().map(to_json).collect()
    } else if let Some(fields) = value.read_lock::<Map>() {
        fields.iter().map(|(name, field)| (name.as_str(), to_json(field))).collect()
    } else if let Ok(text) = value.as_immutable_string_ref() {
        text.as_str().into()
    } else {
        (value.as_int().map(Json::from))
            .or_else(|_| value.as_float().map(Json::from))
            .or_else(|_| value.as_bool().map(Json::from))
            .unwrap_or_default()
    }
}
