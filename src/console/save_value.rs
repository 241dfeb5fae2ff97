//! Reads a saved variable straight into a value, since a tree of JSON would take many times the memory.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value as Json;

use crate::base::diagnostic::Result;
use crate::base::interrupt::checkpoint;
use crate::base::limits::{self, Limit};
use crate::base::wording::shorten;
use crate::kernel::Inconsistent;
use crate::lang::Value;

pub(super) fn read(json: &str) -> Result<Value> {
    let (count, mut input) = (Cell::new(0), serde_json::Deserializer::from_str(json));
    let builder = Builder { count: &count };
    match builder.deserialize(&mut input).and_then(|value| input.end().map(|()| value)) {
        Ok(value) => Ok(value.within_limits()?),
        Err(_) if builder.has_too_many() => Err(Limit::Value.into()),
        Err(error) => Err(Inconsistent(shorten(&error.to_string(), 200)).into()),
    }
}

/// Counts the values that it builds, so that one far too large is refused before it is whole.
#[derive(Clone, Copy)]
struct Builder<'a> {
    count: &'a Cell<usize>,
}

impl Builder<'_> {
    fn has_too_many(self) -> bool {
        self.count.get() > 1 + limits::VALUE / Value::Null.size()
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        checkpoint();
        self.count.set(self.count.get() + 1);
        if self.has_too_many() {
            return Err(Error::custom(Limit::Value));
        }
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Bool(truth))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Integer(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Json::from(number).into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Json::from(number).into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = input.next_element_seed(self)? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Value::list(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let mut fields = Vec::new();
        while let Some(name) = input.next_key::<String>()? {
            fields.push((name.into(), input.next_value_seed(self)?));
        }
        Ok(Value::map(fields.into_iter().collect()))
    }
}
