//! The ways of giving an answer, and how a vote on it was split.

use super::text::Text;

/// One of several things that can be picked.
#[derive(Debug, Clone)]
pub(crate) struct Choice {
    /// The number or letter that it goes by.
    pub key: String,
    pub label: Text,
    pub detail: Option<Text>,
    /// Nothing if it cannot be picked now.
    pub command: Option<String>,
    /// One that is taken away leaves its place empty, so that the rest stay put.
    pub is_removed: bool,
    /// Whether the viewer has picked it.
    pub is_chosen: bool,
    pub verdict: Option<Verdict>,
}

impl Choice {
    pub fn new(key: impl Into<String>, label: impl Into<Text>, command: Option<String>) -> Self {
        let (key, label) = (key.into(), label.into());
        Self {
            key,
            label,
            detail: None,
            command,
            is_removed: false,
            is_chosen: false,
            verdict: None,
        }
    }
}

/// What a choice turned out to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    Wrong,
}

/// Choices of which any number may be ticked.
#[derive(Debug, Clone)]
pub(crate) struct Several {
    pub choices: Vec<Choice>,
    /// The keys that were ticked follow it. Nothing if none can be ticked now.
    pub command: Option<String>,
}

/// A box to type in, for devices with no prompt.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub label: String,
    /// What was typed follows it, as one word.
    pub command: String,
    pub is_number: bool,
}

/// The part of a vote that went to one choice.
#[derive(Debug, Clone)]
pub(crate) struct Share {
    pub key: String,
    pub label: String,
    pub percent: u8,
    /// How many voted for it, if real people did.
    pub count: Option<usize>,
    pub verdict: Option<Verdict>,
}
