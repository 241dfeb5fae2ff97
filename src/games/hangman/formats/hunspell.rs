//! Hunspell dictionaries. The stems are played, but not the forms that the affix file makes of them.

use std::collections::BTreeSet;

use super::collector::Collector;
use super::lines::{entries, sample};
use crate::base::diagnostic::Result;
use crate::games::hangman::list::Entry;
use crate::kernel::Content;

/// The settings that name the flag of a misspelling, or of a stem that never stands alone.
const NO_WORD: [&str; 4] = ["FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"];

/// The number of entries with which a dictionary opens.
fn declared_count(line: &str) -> Option<usize> {
    line.split(['\t', '#']).next()?.trim().parse().ok()
}

/// Whether a file opens with a count, and then has either affix flags or just that many entries.
pub(super) fn appears_in(text: &str) -> bool {
    sample(text).next().and_then(declared_count).is_some_and(|count| {
        sample(text).any(|line| line.contains('/')) || entries(text).count() - 1 == count
    })
}

pub(super) fn read(content: &Content, collector: &mut Collector) -> Result<()> {
    let affix_file = content.sibling("aff");
    let affixes = match affix_file.as_ref().map(Content::text) {
        Some(Ok(text)) => Affixes::read(text),
        unread => {
            let fault = unread.and_then(Result::err);
            collector.report.warnings.extend(fault.map(|it| it.during("every stem is played")));
            Affixes::default()
        }
    };
    // Some dictionaries carry their licence in lines that start with a tab or a slash.
    let is_entry = |(line, _): &(&str, usize)| !line.starts_with(['\t', '/']);
    let mut entries = entries(content.text()?).filter(is_entry).peekable();
    entries.next_if(|(line, _)| declared_count(line).is_some());
    for (entry, line) in entries {
        let (word, flags) = split(entry);
        if !affixes.rule_out(flags) {
            collector.add(Entry { word, ..Entry::default() }, line);
        }
    }
    Ok(())
}

/// An entry's stem and its flags, which follow `/`, without its fields, such as `po:noun`.
fn split(entry: &str) -> (&str, &str) {
    let ends_stem = |&(at, character): &(usize, char)| match character {
        '\t' => true,
        '/' => !entry[..at].ends_with('\\'),
        ' ' => entry.as_bytes().get(at + 3) == Some(&b':'),
        _ => false,
    };
    let end = entry.char_indices().find(ends_stem).map_or(entry.len(), |(at, _)| at);
    let flags = entry[end..].strip_prefix('/').and_then(|rest| rest.split([' ', '\t']).next());
    (entry[..end].trim(), flags.unwrap_or_default())
}

/// What an affix file says of the entries that are no words.
#[derive(Default)]
struct Affixes<'a> {
    /// The `FLAG` setting: `long` for pairs of characters, `num` for numbers, or else single ones.
    notation: &'a str,
    no_word: BTreeSet<&'a str>,
    /// Whether each `AF` line has such a flag. Where there are any, an entry gives the number of one.
    aliases: Vec<bool>,
}

impl<'a> Affixes<'a> {
    fn read(text: &'a str) -> Self {
        let values = |wanted: &'static [&str]| {
            text.lines().filter_map(move |line| {
                let mut words = line.split_ascii_whitespace();
                words.next().filter(|name| wanted.contains(name)).and(words.next())
            })
        };
        let mut affixes = Self {
            notation: values(&["FLAG"]).next().unwrap_or_default(),
            no_word: values(&NO_WORD).collect(),
            aliases: Vec::new(),
        };
        // The first line only counts the others, which are numbered from 1.
        affixes.aliases = values(&["AF"]).map(|flags| affixes.has_no_word(flags)).collect();
        affixes
    }

    fn rule_out(&self, flags: &str) -> bool {
        if self.aliases.is_empty() {
            return self.has_no_word(flags);
        }
        flags.parse().is_ok_and(|alias: usize| alias > 0 && self.aliases.get(alias) == Some(&true))
    }

    fn has_no_word(&self, flags: &str) -> bool {
        if self.notation == "num" {
            return flags.split(',').any(|flag| self.no_word.contains(flag));
        }
        let width = if self.notation == "long" { 2 } else { 1 };
        let starts = || flags.char_indices().map(|(at, _)| at).step_by(width);
        let ends = starts().skip(1).chain([flags.len()]);
        starts().zip(ends).any(|(start, end)| self.no_word.contains(&flags[start..end]))
    }
}

#[cfg(test)]
mod tests {
    use super::Affixes;

    #[test]
    fn flags_are_read_in_every_notation() {
        for (affixes, no_word, word) in [
            ("NEEDAFFIX h\nFORBIDDENWORD é", "Sé", "SH"),
            ("FLAG long\nONLYINCOMPOUND cx", "Abcx", "acxb"),
            ("FLAG num\nFORBIDDENWORD\t12 # misspelt", "7,12", "1,2,112"),
            ("AF 2\nAF Sh\nAF S\nNEEDAFFIX h", "1", "2"),
        ] {
            let affixes = Affixes::read(affixes);
            assert_eq!([no_word, word, ""].map(|it| affixes.rule_out(it)), [true, false, false]);
        }
    }
}
