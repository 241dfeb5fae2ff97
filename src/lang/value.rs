//! The values of expressions. They are shared rather than copied, and know their own size.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value as Json;

use crate::base::limits::{self, Limit};
use crate::base::wording::shorten;

/// What a value counts for beside its text.
const OVERHEAD: usize = 8;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    Integer(i64),
    Text(Arc<String>),
    List(Arc<Measured<Value>>),
    /// Only game state makes maps. Fields keep their order.
    Map(Arc<Measured<(String, Value)>>),
}

/// A collection, measured as it grows so that checking the limits never walks it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Measured<T> {
    pub items: Vec<T>,
    size: usize,
    depth: usize,
}

impl<T> Measured<T> {
    fn measure(items: Vec<T>, value: impl Fn(&T) -> &Value) -> Arc<Self> {
        let size = items.iter().map(|item| value(item).size()).sum();
        let depth = items.iter().map(|item| value(item).depth()).max().unwrap_or(0) + 1;
        Arc::new(Self { items, size, depth })
    }
}

impl Value {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(Arc::new(text.into()))
    }

    pub fn list(items: Vec<Self>) -> Self {
        Self::List(Measured::measure(items, |item| item))
    }

    /// The value of a bare word: a number, `true`, `false` or `null` if it would print the same.
    pub fn of_word(word: &str) -> Self {
        match (word, word.parse::<i64>()) {
            (_, Ok(number)) if number.to_string() == word => Self::Integer(number),
            ("true" | "false", _) => Self::Bool(word == "true"),
            ("null", _) => Self::Null,
            _ => Self::text(word),
        }
    }

    /// Bytes, as the limit counts them.
    pub fn size(&self) -> usize {
        OVERHEAD
            + match self {
                Self::Text(text) => text.len(),
                Self::List(list) => list.size,
                Self::Map(map) => map.size,
                _ => 0,
            }
    }

    fn depth(&self) -> usize {
        match self {
            Self::List(list) => list.depth,
            Self::Map(map) => map.depth,
            _ => 0,
        }
    }

    pub fn within_limits(self) -> Result<Self, Limit> {
        if self.size() > limits::VALUE + OVERHEAD {
            Err(Limit::Value)
        } else if self.depth() > limits::NESTING {
            Err(Limit::Nesting)
        } else {
            Ok(self)
        }
    }

    /// Joins text to text or a list to a list, in place if nothing else shares this one.
    /// Other pairs give `None`. On a refusal the value is as it was.
    pub fn append(&mut self, other: &Self) -> Option<Result<(), Limit>> {
        let fits = self.size() + other.size() <= limits::VALUE + 2 * OVERHEAD;
        match (self, other) {
            (Self::Text(_), Self::Text(_)) | (Self::List(_), Self::List(_)) if !fits => {
                return Some(Err(Limit::Value));
            }
            (Self::Text(text), Self::Text(more)) => Arc::make_mut(text).push_str(more),
            (Self::List(list), Self::List(more)) => {
                let list = Arc::make_mut(list);
                list.items.extend_from_slice(&more.items);
                (list.size, list.depth) = (list.size + more.size, list.depth.max(more.depth));
            }
            _ => return None,
        }
        Some(Ok(()))
    }

    /// As `print` writes it: text bare, and everything else as JSON.
    pub fn printed(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Integer(number) => itoa::Buffer::new().format(*number).to_owned().into(),
            _ => crate::base::json::line(&self.to_json()).into(),
        }
    }

    /// As a message shows it: text in quotes, and nothing very long.
    pub fn shown(&self) -> String {
        shorten(&crate::base::json::line(&self.to_json()), 200)
    }

    /// The kind of value, with its article.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "true or false",
            Self::Integer(_) => "a number",
            Self::Text(_) => "text",
            Self::List(_) => "a list",
            Self::Map(_) => "a map",
        }
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Null => Json::Null,
            Self::Bool(truth) => (*truth).into(),
            Self::Integer(number) => (*number).into(),
            Self::Text(text) => text.as_str().into(),
            Self::List(list) => list.items.iter().map(Self::to_json).collect(),
            Self::Map(map) => {
                map.items.iter().map(|(name, value)| (name.clone(), value.to_json())).collect()
            }
        }
    }
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(truth) => Self::Bool(truth),
            // The language has no fractions, so one stays readable as text.
            Json::Number(number) => {
                number.as_i64().map_or_else(|| Self::text(number.to_string()), Self::Integer)
            }
            Json::String(text) => Self::text(text),
            Json::Array(items) => Self::list(items.into_iter().map(Self::from).collect()),
            Json::Object(fields) => {
                let fields = fields.into_iter().map(|(name, value)| (name, value.into())).collect();
                Self::Map(Measured::measure(fields, |(_, value)| value))
            }
        }
    }
}
