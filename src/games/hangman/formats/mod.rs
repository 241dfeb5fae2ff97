//! Tells the formats of word lists apart, and gathers the entries of any of them into a list.

mod error;
mod lines;
mod table;
mod tree;

use super::list::{Added, Builder, Entry, List, comparable};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::harmless::is_harmful;
use crate::base::wording::quote;
use crate::content::yaml;
use crate::kernel::{Content, Fit, Purpose, Report};
use crate::lang::quoted;
use error::ListError;
pub(super) use tree::{LIST, WORD};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Format {
    Yaml,
    Table,
    Hunspell,
    Lines,
}

/// A file's format, and how clearly it is a word list.
fn identify(content: &Content) -> Result<(Format, Fit)> {
    let table = || {
        let is_headed = content.sheets().is_ok_and(|sheets| sheets.iter().any(table::is_headed));
        (Format::Table, if is_headed { Fit::Likely } else { Fit::Possible })
    };
    if content.is_workbook() {
        return Ok(table());
    }
    let text = content.text()?;
    Ok(match content.extension().as_str() {
        _ if yaml::has_top_key(text, "words") => (Format::Yaml, Fit::Certain),
        "yaml" | "yml" | "json" if tree::is_bare_list(text) => (Format::Yaml, Fit::Possible),
        "yaml" | "yml" | "json" => (Format::Yaml, Fit::No),
        "dic" => (Format::Hunspell, Fit::Likely),
        "csv" | "tsv" => table(),
        _ if lines::is_hunspell(text) => (Format::Hunspell, Fit::Possible),
        _ if table::is_delimited(text) => table(),
        _ => (Format::Lines, if lines::are_words(text) { Fit::Possible } else { Fit::No }),
    })
}

pub(super) fn recognise(content: &Content) -> Fit {
    // A file of games may be far too large to read whole.
    if content.extension() == "pgn" {
        return Fit::No;
    }
    identify(content).map_or(Fit::No, |(_, fit)| fit)
}

pub(super) fn read(content: &Content, purpose: Purpose, report: &mut Report) -> Result<List> {
    (report.kind, report.counts) = ("words", vec![("words", 0)]);
    let mut collector = Collector {
        builder: Builder::default(),
        purpose,
        report,
        name: content.stem(),
        repeats: 0,
    };
    if let Some(script) = &content.script {
        tree::read_declarations(&script.declarations, &mut collector);
    } else {
        match identify(content)?.0 {
            Format::Yaml => tree::read_yaml(content.text()?, &mut collector)?,
            Format::Table => table::read(content.sheets()?, &mut collector),
            Format::Hunspell => lines::read_hunspell(content.text()?, &mut collector),
            Format::Lines => lines::read(content.text()?, &mut collector),
        }
    }
    collector.finish()
}

/// Where every format's reader puts what it finds.
struct Collector<'a> {
    builder: Builder,
    purpose: Purpose,
    report: &'a mut Report,
    name: String,
    /// Repeats are only counted in play, since a dictionary has thousands that differ in case.
    repeats: usize,
}

impl Collector<'_> {
    fn add(&mut self, entry: Entry, line: usize) {
        let placed = |fault: Diagnostic| fault.at_line(line).at_word(entry.word);
        let is_checking = self.purpose == Purpose::Check;
        let word = || entry.word.to_string();
        let doubt = match self.builder.add(entry, line) {
            Err(fault) => {
                let fault = placed(fault.into());
                let is_blank = entry.word.trim().is_empty();
                return self.report.error(if is_blank {
                    fault
                } else {
                    fault.during(quote(entry.word))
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
        self.report.warn(placed(doubt.into()));
    }

    fn finish(self) -> Result<List> {
        if self.repeats > 0 {
            self.report.warn(ListError::Repeats(self.repeats));
        }
        let list = self.builder.finish(&self.name).ok_or(ListError::Empty)?;
        self.report.counts = vec![("words", list.ids().len())];
        self.report.next = Some(format!("hang start {}", quoted(&list.name)));
        Ok(list)
    }
}

/// Whether a clue has its word in it, as a whole word.
fn gives_away(entry: Entry) -> bool {
    let padded = |text: &str| {
        format!(" {} ", comparable(text.trim()).replace(|one: char| !one.is_alphanumeric(), " "))
    };
    !entry.clue.is_empty() && padded(entry.clue).contains(&padded(entry.word))
}

#[cfg(test)]
mod tests;
