//! The report on what was found in a file of content.

use super::content::Content;
use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::wording::{count, quote, thousands};

/// The most faults of one file that are shown during play. `parlor check` lists them all.
const SHOWN_IN_PLAY: usize = 5;

/// What reading one file found.
#[derive(Debug, Default)]
pub(crate) struct Report {
    /// What the file is, for `parlor check`: `quiz`, `words`, `arena`, `pgn`.
    pub kind: &'static str,
    /// Plural nouns, as JSON names them, and how many there were.
    pub counts: Vec<(&'static str, usize)>,
    /// Records that could not be used.
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// A command that plays what was loaded, such as `quiz start capitals`.
    pub next: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("{} has {}", quote(.file), count(*.more, "more problem"))]
struct MoreProblems {
    file: String,
    more: usize,
}

impl Fault for MoreProblems {
    fn code(&self) -> &'static str {
        "more_problems"
    }

    fn help(&self) -> Option<String> {
        Some(format!("`parlor check {}` lists them all", crate::lang::quoted(&self.file)))
    }
}

impl Report {
    pub fn error(&mut self, fault: impl Into<Diagnostic>) {
        self.errors.push(fault.into());
    }

    pub fn warn(&mut self, fault: impl Into<Diagnostic>) {
        self.warnings.push(fault.into());
    }

    /// Adds one game's findings to those of the whole file.
    pub fn absorb(&mut self, part: Self) {
        if self.kind.is_empty() {
            self.kind = part.kind;
        }
        self.counts.extend(part.counts);
        self.errors.extend(part.errors);
        self.warnings.extend(part.warnings);
        self.next = self.next.take().or(part.next);
    }

    /// The counts in words: `12 questions, 1 skipped`.
    pub fn tally(&self) -> String {
        let words =
            self.counts.iter().filter(|&&(_, number)| number > 0).map(|&(plural, number)| {
                match (number, plural.strip_suffix("ies"), plural.strip_suffix('s')) {
                    (1, Some(stem), _) => format!("1 {stem}y"),
                    (1, _, Some(singular)) => format!("1 {singular}"),
                    _ => format!("{} {plural}", thousands(number as u64)),
                }
            });
        let words: Vec<String> = words.collect();
        if words.is_empty() { "nothing".into() } else { words.join(", ") }
    }

    /// Adds what decoding and running the file had to say, places every fault, and sorts them by line.
    pub fn finish(&mut self, content: &Content) {
        self.warnings.extend(content.warnings());
        for faults in [&mut self.errors, &mut self.warnings] {
            *faults =
                std::mem::take(faults).into_iter().map(|fault| content.place(fault)).collect();
            faults.sort_by_key(Diagnostic::line);
        }
    }

    /// The faults as a player is told of them: the first few, and how many more there are.
    pub fn into_warnings(self, file: &str) -> Vec<Diagnostic> {
        let left_out = self.errors.into_iter().map(|fault| fault.during("left out"));
        let mut faults: Vec<Diagnostic> = left_out.chain(self.warnings).collect();
        if faults.len() > SHOWN_IN_PLAY + 1 {
            let more = faults.drain(SHOWN_IN_PLAY..).count();
            faults.push(MoreProblems { file: file.into(), more }.into());
        }
        faults
    }
}
