//! Markdown, read by pulldown-cmark within a limit on its markup.

use std::ops::Range;

use pulldown_cmark::{Event, Parser};

use crate::base::interrupt::checkpoint;
use crate::base::limits::{self, Limit};

/// What the text holds, and the bytes that each event comes from.
pub(crate) fn events(text: &str) -> Result<impl Iterator<Item = (Event<'_>, Range<usize>)>, Limit> {
    // The parser builds a tree of the whole text before its first event, and cannot be stopped meanwhile.
    let marks = text.bytes().filter(|&byte| byte == b'\n' || byte.is_ascii_punctuation()).count();
    if marks > limits::MARKDOWN_MARKS {
        return Err(Limit::Marks);
    }
    checkpoint();
    Ok(Parser::new(text).into_offset_iter().inspect(|_| checkpoint()))
}
