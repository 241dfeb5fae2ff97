//! Text that can be counted and indexed by character in constant time.

use std::ops::Range;

use compact_str::CompactString;

/// Characters from one mark to the next.
const STRIDE: usize = 32;

#[derive(Debug, Clone, Default)]
pub(crate) struct Text {
    string: CompactString,
    characters: usize,
    /// The byte at which every [`STRIDE`]th character starts, from the first on. ASCII needs none.
    marks: Vec<usize>,
}

impl Text {
    pub fn new(string: CompactString) -> Self {
        let mut text = Self { string, ..Self::default() };
        text.count_from(0);
        text
    }

    pub fn as_str(&self) -> &str {
        &self.string
    }

    pub fn characters(&self) -> usize {
        self.characters
    }

    pub fn push(&mut self, more: &str) {
        let counted = self.string.len();
        self.string.push_str(more);
        self.count_from(counted);
    }

    /// The characters at these positions, which are within the text.
    pub fn slice(&self, positions: Range<usize>) -> &str {
        &self.string[self.byte_of(positions.start)..self.byte_of(positions.end)]
    }

    fn count_from(&mut self, counted: usize) {
        let added = &self.string[counted..];
        if self.characters == counted {
            if added.is_ascii() {
                self.characters += added.len();
                return;
            }
            self.marks.extend((0..counted).step_by(STRIDE));
        }
        for (offset, _) in added.char_indices() {
            if self.characters.is_multiple_of(STRIDE) {
                self.marks.push(counted + offset);
            }
            self.characters += 1;
        }
    }

    fn byte_of(&self, position: usize) -> usize {
        if self.marks.is_empty() {
            return position;
        }
        let found = self.marks.get(position / STRIDE).and_then(|&mark| {
            Some(mark + self.string[mark..].char_indices().nth(position % STRIDE)?.0)
        });
        found.unwrap_or(self.string.len())
    }
}

#[cfg(test)]
mod tests {
    use super::Text;
    use crate::base::random::Random;

    #[test]
    fn a_slice_of_text_that_grew_has_the_characters_that_counting_finds() {
        for seed in 0..200 {
            let (mut random, mut text) = (Random::new(seed), Text::default());
            for _ in 0..4 {
                let piece = *random.pick(&["a", "bc", "é", "☺x"]).unwrap();
                text.push(&piece.repeat(random.below(40)));
                let all: Vec<char> = text.as_str().chars().collect();
                assert_eq!(text.characters(), all.len());
                let start = random.below(all.len() + 1);
                let end = start + random.below(all.len() - start + 1);
                assert_eq!(text.slice(start..end), String::from_iter(&all[start..end]));
            }
        }
    }
}
