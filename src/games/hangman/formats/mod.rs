//! Tells the formats of word lists apart, and reads any of them.

mod collector;
mod error;
mod hunspell;
mod lines;
mod table;
mod tree;

use super::list::{Entry, List};
use crate::base::diagnostic::Result;
use crate::content::{anki, html, yaml};
use crate::kernel::{Content, Fit, Purpose, Report};
use collector::Collector;
pub(super) use tree::{LIST, WORD};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Format {
    Yaml,
    Table,
    Hunspell,
    Anki,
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
        _ if anki::is_export(text) => (Format::Anki, Fit::Likely),
        _ if yaml::has_top_key(text, "words") => (Format::Yaml, Fit::Certain),
        "yaml" | "yml" | "json" if tree::is_bare_list(text) => (Format::Yaml, Fit::Possible),
        "yaml" | "yml" | "json" => (Format::Yaml, Fit::No),
        "dic" => (Format::Hunspell, Fit::Likely),
        "csv" | "tsv" => table(),
        _ if hunspell::appears_in(text) => (Format::Hunspell, Fit::Possible),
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
    let mut collector = Collector::new(content.stem(), purpose, report);
    if let Some(script) = &content.script {
        tree::read_declarations(&script.declarations, &mut collector);
    } else {
        match identify(content)?.0 {
            Format::Yaml => tree::read_yaml(content.text()?, &mut collector)?,
            Format::Table => table::read(content.sheets()?, &mut collector),
            Format::Hunspell => hunspell::read(content, &mut collector)?,
            Format::Anki => read_notes(content.text()?, &mut collector)?,
            Format::Lines => lines::read(content.text()?, &mut collector),
        }
    }
    collector.finish()
}

/// The front of a note is the word, and the back its clue. Of a cloze note, the word is the gap.
fn read_notes(text: &str, collector: &mut Collector) -> Result<()> {
    for note in anki::rows(text, false)? {
        let [front, back] = [0, 1].map(|side| note.cell(side).replace(html::PICTURE, ""));
        let (word, clue) =
            if front.contains(anki::BLANK) { (&back, &front) } else { (&front, &back) };
        collector.add(Entry { word, clue, category: "" }, note.line);
    }
    Ok(())
}

#[cfg(test)]
mod tests;
