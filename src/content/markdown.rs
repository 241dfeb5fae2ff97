//! Markdown, read by pulldown-cmark within a limit on its markup.

use std::ops::Range;

use pulldown_cmark::{Event, Parser};

use crate::base::interrupt::checkpoint;
use crate::base::limits::{self, Limit};

const FENCE: &str = "```";

/// What the text holds, and the bytes that each event comes from.
pub(crate) fn events(text: &str) -> Result<impl Iterator<Item = (Event<'_>, Range<usize>)>, Limit> {
    // The parser builds a tree of the whole text before its first event, and cannot be stopped meanwhile.
    if marks(text) > limits::MARKDOWN_MARKS {
        return Err(Limit::Marks);
    }
    Ok(Parser::new(text).into_offset_iter().inspect(|_| checkpoint()))
}

/// Counts the lines, and the punctuation outside code blocks. Only plain fences are followed:
/// after HTML or any other fence, only the parser could tell what is code, so all of it counts.
fn marks(text: &str) -> usize {
    let (mut marks, mut is_code, mut is_sure) = (0, false, true);
    for line in text.lines() {
        checkpoint();
        marks += 1;
        let start = line.trim_start();
        if is_code {
            is_code = !start.starts_with(FENCE);
            is_sure = is_code || line == FENCE;
            continue;
        }
        marks += line.bytes().filter(u8::is_ascii_punctuation).count();
        if start.starts_with(FENCE) || start.starts_with("~~~") || start.starts_with('<') {
            is_sure &= line.strip_prefix(FENCE).is_some_and(|label| !label.contains('`'));
            is_code = is_sure;
        }
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::marks;

    #[test]
    fn punctuation_counts_unless_it_is_surely_code() {
        assert_eq!(marks("```transcript\n*a*\n```\n*b*"), 4 + 3 + 2);
        assert_eq!(marks("<p>\n```\n*a*"), 3 + 2 + 3 + 2);
        assert_eq!(marks(" ```\n```\n*a*"), 3 + 3 + 3 + 2);
    }
}
