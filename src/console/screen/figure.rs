//! Lays out a drawing, with its word and caption beside it or, where they do not fit, below.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::page::{MARGIN, Page};
use crate::kernel::view::{Figure, Role};

/// The rows of the drawing beside which the word and the caption stand.
const WORD_ROW: usize = 2;
const CAPTION_ROW: usize = 4;

pub(super) fn figure(page: &mut Page, figure: &Figure) {
    let Figure { drawing, ink, word, caption } = figure;
    let column = MARGIN + drawing.iter().map(|row| row.width()).max().unwrap_or(0) + 3;
    let room = page.look.width.saturating_sub(column);
    let beside = spaced(word, room);
    let is_beside = beside.len() == 1 && caption.spans().take(1).all(|(_, it)| it.width() <= room);
    for (number, row) in drawing.iter().enumerate() {
        let mut line = page.line_at(MARGIN);
        line.add(*ink, row);
        match number {
            WORD_ROW if is_beside => page.rigid(line.pad_to(column).add(Role::Strong, &beside[0])),
            CAPTION_ROW if is_beside => page.fold(line.pad_to(column).push(caption), column),
            _ => page.rigid(&line),
        }
    }
    page.gap();
    if !is_beside {
        for row in spaced(word, page.look.width.saturating_sub(MARGIN)) {
            page.rigid(page.line_at(MARGIN).add(Role::Strong, &row));
        }
        page.gap();
        page.fold(page.line_at(MARGIN).push(caption), MARGIN);
    }
}

/// A phrase with room between its letters, in rows that break between words where they can.
fn spaced(phrase: &str, width: usize) -> Vec<String> {
    let mut rows = vec![String::new()];
    for word in phrase.split(' ') {
        let mut gap = "   ";
        let mut needed = (word.width() + word.chars().count()).saturating_sub(1);
        for character in word.chars() {
            let Some(row) = rows.last_mut() else { break };
            // A combining mark has no width, and stays on its letter.
            if row.is_empty() || character.width() == Some(0) {
                row.push(character);
            } else if row.width() + gap.len() + needed > width {
                rows.push(character.into());
            } else {
                row.push_str(gap);
                row.push(character);
            }
            (gap, needed) = (" ", character.width().unwrap_or(1));
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::spaced;

    #[test]
    fn a_long_phrase_breaks_between_words_and_a_long_word_where_it_must() {
        assert_eq!(spaced("a_ b__ c", 11), ["a _   b _ _", "c"]);
        assert_eq!(spaced("a_____b", 9), ["a _ _ _ _", "_ b"]);
    }
}
