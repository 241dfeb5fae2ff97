//! Portable Game Notation: a streaming reader for files as people and programs write them, and a strict writer.
//!
//! Bytes pass through `window`, become tokens in `lexer`, are split into games by `reader`, and are replayed in `record`.

mod error;
mod file;
mod lexer;
mod lexicon;
mod limits;
mod reader;
mod record;
mod tags;
#[cfg(test)]
mod tests;
mod window;
mod write;

pub(super) use error::PgnError;
pub(super) use file::{Entry, check, import, is_collection, list, recognise};
pub(super) use tags::Tags;
pub(super) use write::{is_our_export, write};
