//! Gathers the entries of a file into a list, and reports those that are doubtful.

use super::error::ListError;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::harmless::is_harmful;
use crate::base::wording::quote;
use crate::games::hangman::list::{Added, Builder, Entry, List, comparable};
use crate::kernel::{Purpose, Report};
use crate::lang::quoted;

/// Where every format's reader puts what it finds.
pub(super) struct Collector<'a> {
    builder: Builder,
    purpose: Purpose,
    pub report: &'a mut Report,
    pub name: String,
    /// The sheet being read, in a workbook that has several.
    pub sheet: Option<String>,
    /// Repeats are only counted in play, since a dictionary has thousands that differ in case.
    repeats: usize,
}

impl<'a> Collector<'a> {
    pub fn new(name: String, purpose: Purpose, report: &'a mut Report) -> Self {
        Self { builder: Builder::default(), purpose, report, name, sheet: None, repeats: 0 }
    }

    pub fn add(&mut self, entry: Entry, line: usize) {
        let is_checking = self.purpose == Purpose::Check;
        let word = || entry.word.to_string();
        let doubt = match self.builder.add(entry, line) {
            Err(fault) => {
                return self.report.errors.push_with(|| {
                    let mut fault = Diagnostic::from(fault).at_word(entry.word);
                    if !entry.word.trim().is_empty() {
                        fault = fault.during(quote(entry.word));
                    }
                    placed(fault, line, self.sheet.as_deref())
                });
            }
            Ok(Added::Repeats(earlier)) if is_checking => {
                ListError::Repeated { word: word(), earlier }
            }
            Ok(Added::Repeats(_)) => return self.repeats += 1,
            Ok(Added::New) if entry.word.contains(|one: char| one.is_ascii_digit()) => {
                ListError::Digits(word())
            }
            Ok(Added::New) if entry.clue.contains(is_harmful) => ListError::Control(word()),
            Ok(Added::New) if is_checking && gives_away(entry) => ListError::TellingClue(word()),
            Ok(Added::New) => return,
        };
        self.report.warnings.push_with(|| {
            placed(Diagnostic::from(doubt).at_word(entry.word), line, self.sheet.as_deref())
        });
    }

    pub fn warn(&mut self, doubt: impl Into<Diagnostic>, line: usize) {
        self.report.warn(placed(doubt.into(), line, self.sheet.as_deref()));
    }

    pub fn finish(self) -> Result<List> {
        if self.repeats > 0 {
            self.report.warn(ListError::Repeats(self.repeats));
        }
        let list = self.builder.finish(&self.name).ok_or(ListError::Empty)?;
        self.report.counts = vec![("words", list.ids().len())];
        self.report.next = Some(format!("hang start {}", quoted(&list.name)));
        Ok(list)
    }
}

fn placed(fault: Diagnostic, line: usize, sheet: Option<&str>) -> Diagnostic {
    match sheet {
        Some(sheet) => fault.at_line(line).during(format!("in {}", quote(sheet))),
        None => fault.at_line(line),
    }
}

/// Whether a clue has its word in it, as a whole word.
fn gives_away(entry: Entry) -> bool {
    let padded = |text: &str| {
        format!(" {} ", comparable(text.trim()).replace(|one: char| !one.is_alphanumeric(), " "))
    };
    !entry.clue.is_empty() && padded(entry.clue).contains(&padded(entry.word))
}
