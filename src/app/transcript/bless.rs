//! Rewrites a transcript's expected lines, and leaves every other byte as it was.

use std::collections::{BTreeMap, BTreeSet};

use super::compare::{Edit, Given};
use super::parse::Step;
use crate::base::diagnostic::Result;
use crate::console::files::Files;
use crate::kernel::{Content, FileSystem, Replace};

/// Changes to a file, by line number.
#[derive(Debug, Default)]
pub(super) struct Rewrite {
    removed: BTreeSet<usize>,
    added_after: BTreeMap<usize, Vec<String>>,
    /// What a blank line is from each line on, which in a Markdown quotation is its `>`.
    blanks: BTreeMap<usize, String>,
}

impl Rewrite {
    pub fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.added_after.is_empty()
    }

    pub fn note(&mut self, step: &Step, given: &[Given], edits: &[Edit]) {
        let mut last_line = step.line;
        let blank = step.margin.trim_end();
        self.blanks.insert(step.line, blank.into());
        // A quotation's `>` takes the first space after it, which must not be the output's own.
        let gap = if step.margin.ends_with('>') { " " } else { "" };
        for &edit in edits {
            match edit {
                Edit::Keep(index) => last_line = step.expected[index].0,
                Edit::Remove(index) => {
                    last_line = step.expected[index].0;
                    self.removed.insert(last_line);
                }
                Edit::Add(index) => {
                    let added = self.added_after.entry(last_line).or_default();
                    added.extend(given[index].follows_blank.then(|| blank.to_owned()));
                    added.push(format!("{}{gap}{}", step.margin, given[index].written()));
                }
            }
        }
    }

    pub fn apply(&self, file: &Content) -> Result<()> {
        let bytes = file.bytes()?;
        // A file in another encoding becomes UTF-8, which alone can hold whatever a game draws.
        let converted;
        let original = match std::str::from_utf8(bytes) {
            Ok(text) if !text.contains('\0') => text,
            _ => {
                converted =
                    file.text()?.replace('\n', if bytes.contains(&b'\r') { "\r\n" } else { "\n" });
                &converted
            }
        };
        Files::default().write(&file.name, self.rewritten(original).as_bytes(), Replace::Any)
    }

    pub fn rewritten(&self, original: &str) -> String {
        let mut text = String::with_capacity(original.len());
        let mut line_end = "\n";
        // Removing lines can leave blank ones side by side, of which one is enough.
        let (mut is_blank, mut has_changed) = (false, false);
        for (number, (line, end)) in (1..).zip(lines(original)) {
            line_end = if end.is_empty() { line_end } else { end };
            let blank = self.blanks.range(..=number).next_back().map_or("", |(_, blank)| blank);
            let is_empty = |line: &str| ["", blank].contains(&line.trim_end());
            if self.removed.contains(&number) {
                has_changed = true;
            } else if !(has_changed && is_blank && is_empty(line)) {
                text.extend([line, end]);
                (is_blank, has_changed) = (is_empty(line), false);
            }
            for added in self.added_after.get(&number).into_iter().flatten() {
                if !text.ends_with(['\n', '\r']) {
                    text += line_end;
                }
                if !(is_blank && is_empty(added)) {
                    text.extend([added, line_end]);
                }
                is_blank = is_empty(added);
            }
        }
        text
    }
}

/// Each line, and its own line end.
fn lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (line, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
        let (end, rest) =
            rest.split_at(if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) });
        (!std::mem::replace(&mut text, rest).is_empty()).then_some((line, end))
    })
}
