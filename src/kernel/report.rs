//! The report on what was found in a file of content.

use super::content::Content;
use super::faults::Faults;
use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::limits;
use crate::base::wording::{count, quote, thousands};

/// The most faults of one file that are shown during play. `parlor check` lists more.
const SHOWN_IN_PLAY: usize = 5;

/// What reading one file found.
#[derive(Debug, Default)]
pub(crate) struct Report {
    /// What the file is, for `parlor check`: `quiz`, `words`, `arena`, `pgn`.
    pub kind: &'static str,
    /// Plural nouns, as JSON names them, and how many there were.
    pub counts: Vec<(&'static str, usize)>,
    /// Records that could not be used.
    pub errors: Faults,
    pub warnings: Faults,
    /// A command that plays what was loaded, such as `quiz start capitals`.
    pub next: Option<String>,
}

#[derive(Debug, thiserror::Error)]
enum MoreProblems {
    #[error("{} has {}", quote(.file), count(*.more, "more problem"))]
    InPlay { file: String, more: usize },
    #[error("the list leaves out {}", count(*.0, "more problem"))]
    Unlisted(usize),
}

impl Fault for MoreProblems {
    fn code(&self) -> &'static str {
        "more_problems"
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::InPlay { file, more } => {
                let which = if more + SHOWN_IN_PLAY > limits::FAULTS { "more" } else { "them all" };
                format!("`parlor check {}` lists {which}", crate::lang::quoted(file))
            }
            Self::Unlisted(_) => "mend those that are listed, then check the file again".into(),
        })
    }
}

impl Report {
    pub fn error(&mut self, fault: impl Into<Diagnostic>) {
        self.errors.push(fault);
    }

    pub fn warn(&mut self, fault: impl Into<Diagnostic>) {
        self.warnings.push(fault);
    }

    /// Adds one game's findings to those of the whole file.
    pub fn absorb(&mut self, part: Self) {
        if self.kind.is_empty() {
            self.kind = part.kind;
        }
        self.counts.extend(part.counts);
        self.errors.append(part.errors);
        self.warnings.append(part.warnings);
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
        // A wrong guess at the encoding may be the cause of all the other warnings.
        let own = std::mem::take(&mut self.warnings);
        self.warnings.extend(content.warnings());
        self.warnings.append(own);
        for faults in [&mut self.errors, &mut self.warnings] {
            faults.change(|fault| content.place(fault));
            faults.listed.sort_by_key(Diagnostic::line);
        }
    }

    /// The warning with which a full list of the faults ends, if some were only counted.
    pub fn unlisted(&self) -> Option<Diagnostic> {
        let more = self.errors.unlisted + self.warnings.unlisted;
        (more > 0).then(|| MoreProblems::Unlisted(more).into())
    }

    /// The faults as a player is told of them: the first few, and how many more there are.
    pub fn into_warnings(self, file: &str) -> Vec<Diagnostic> {
        let total = self.errors.total() + self.warnings.total();
        let left_out = self.errors.listed.into_iter().map(|fault| fault.during("left out"));
        let faults = left_out.chain(self.warnings.listed);
        if total <= SHOWN_IN_PLAY + 1 {
            return faults.collect();
        }
        let more = MoreProblems::InPlay { file: file.into(), more: total - SHOWN_IN_PLAY };
        faults.take(SHOWN_IN_PLAY).chain([more.into()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Report;
    use crate::base::limits::{FAULTS, Limit};

    #[test]
    fn faults_past_the_cap_are_counted_and_not_kept() {
        let mut whole = Report::default();
        for _ in 0..2 {
            let mut part = Report::default();
            (0..FAULTS + 3).for_each(|_| part.error(Limit::File));
            whole.absorb(part);
        }
        assert_eq!((whole.errors.len(), whole.errors.total()), (FAULTS, 2 * FAULTS + 6));
        assert_eq!(whole.unlisted().unwrap().message(), "the list leaves out 10,006 more problems");
        assert_eq!(whole.into_warnings("a")[5].message(), "`a` has 20,001 more problems");
    }
}
