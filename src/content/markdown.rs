//! Markdown, read by pulldown-cmark within the limit on memory.

use std::ops::Range;

use pulldown_cmark::{Event, Parser};

use crate::base::interrupt::checkpoint;
use crate::base::limits::{self, Limit};

/// The memory that the parser may take for a line break or a punctuation mark.
const MARK_BYTES: usize = 128;

/// What the text holds, and the bytes that each event comes from.
pub(crate) fn events(text: &str) -> Result<impl Iterator<Item = (Event<'_>, Range<usize>)>, Limit> {
    // The parser builds a tree of the whole text before it gives its first event.
    let marks = text.bytes().filter(|&byte| byte == b'\n' || byte.is_ascii_punctuation()).count();
    if marks * MARK_BYTES > limits::room_for(text.len()) {
        return Err(Limit::Expanded);
    }
    checkpoint();
    Ok(Parser::new(text).into_offset_iter().inspect(|_| checkpoint()))
}
