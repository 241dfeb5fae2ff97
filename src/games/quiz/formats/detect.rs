//! Tells the formats apart: by what a file holds, and by its extension where that leaves doubt.

use std::cell::LazyCell;

use nom::Offset;

use super::error::BankError;
use super::lines::filled_lines;
use super::records::Shape;
use super::{
    cards, classic, gift, hungarian, json, markdown, moodle, objects, paper, table, triviaqa, xml,
};
use crate::base::diagnostic::Result;
use crate::content::{sheet, yaml};
use crate::kernel::{Content, Fit};

/// The lines at the start of a file that are looked at.
const SAMPLE: usize = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Yaml,
    Json,
    Table,
    Hungarian,
    Classic,
    Gift,
    Paper { is_markdown: bool },
    TriviaQa,
    Moodle,
    Xml,
    Markdown,
    Cards,
    Records(Shape),
}

pub(in crate::games::quiz) fn recognise(content: &Content) -> Fit {
    let extension = content.extension();
    // Chess games have no limit of size, so they are not to be read whole just to be turned down.
    if extension == "pgn" {
        return Fit::No;
    }
    match format(content) {
        Ok(Some((format, fit))) if format != Format::Cards || content.is_anki_export() => fit,
        Ok(_) if content.text().is_ok_and(|text| asks_questions(sample(text))) => Fit::Likely,
        _ if matches!(extension.as_str(), "gift" | "aiken") => Fit::Likely,
        _ if matches!(extension.as_str(), "json" | "xlsx" | "yaml" | "yml") => Fit::Possible,
        _ => Fit::No,
    }
}

/// The format to read a file in, and how sure it is that the file holds questions at all.
pub(super) fn format(content: &Content) -> Result<Option<(Format, Fit)>> {
    if content.layout.columns.is_some() && !content.is_script() && !content.is_anki_export() {
        return Ok(Some((Format::Table, Fit::Certain)));
    }
    if content.is_workbook() {
        let (sheets, fit) = content.sheets().map(|sheets| (sheets, table::fit(sheets)))?;
        let is_list = fit < Fit::Likely && sheets.first().is_some_and(cards::is_headed);
        return Ok(Some(if is_list { (Format::Cards, Fit::No) } else { (Format::Table, fit) }));
    }
    let (text, extension) = (content.text()?, content.extension());
    let sample = sample(text);
    if sample.is_empty() {
        return Err(BankError::Empty.into());
    }
    let as_table = LazyCell::new(|| {
        sheet::delimited_start(sample).map_or(Fit::No, |sheet| table::fit(&[sheet]))
    });
    let is_plain_table = LazyCell::new(|| table::is_plainly_quiz(sample));
    let if_it_has = |words: &[&str]| {
        let has_one = words.iter().any(|word| sample.contains(word));
        if has_one || objects::appears_in(sample) { Fit::Likely } else { Fit::No }
    };
    let is_markdown = matches!(extension.as_str(), "md" | "markdown");
    let (paper, as_paper) =
        (Format::Paper { is_markdown }, LazyCell::new(|| paper::fit(sample, is_markdown)));
    // A paper may have lines enough alike to pass for records, but its own reader is the surer.
    let as_records = || Some(Shape::of(sample, false).filter(|it| it.1 > 4 * as_paper.1)?.0);
    Ok(Some(match extension.as_str() {
        // Loaded by itself, such a list is for hangman.
        _ if content.is_anki_export() => (Format::Cards, Fit::No),
        _ if moodle::appears_in(sample) => (Format::Moodle, Fit::Certain),
        _ if xml::appears_in(sample) && !is_markdown => (Format::Xml, Fit::Likely),
        _ if sample.trim_start().starts_with("<?xml") => (Format::Xml, Fit::No),
        _ if is_markdown && markdown::appears_in(text) => (Format::Markdown, Fit::Certain),
        _ if is_markdown && as_paper.0 > Fit::No => (paper, as_paper.0),
        // A cell of several lines could pass for the start of any other format.
        "csv" | "tsv" if !json::starts(text) && table::has_headings(sample) => {
            (Format::Table, Fit::Certain)
        }
        _ if json::starts(text) || json::is_script(sample, &extension) => (
            Format::Json,
            if_it_has(&[
                "\"questions\"",
                "\"results\"",
                "\"options\"",
                "\"correct_answer\"",
                "\"response_code\"",
                "?\"",
            ]),
        ),
        "gift" if gift::appears_in(sample) => (Format::Gift, Fit::Certain),
        _ if yaml::has_top_key(text, "questions") => (Format::Yaml, Fit::Certain),
        "yaml" | "yml" => (Format::Yaml, if_it_has(&["options:", "answer:"])),
        _ if triviaqa::appears_in(sample) => (Format::TriviaQa, Fit::Certain),
        // A paper's key may be drawn as a table, under headings of its own.
        _ if sample.contains("\n|") && as_paper.0 == Fit::Certain => (paper, Fit::Certain),
        _ if table::has_headings(sample) => (Format::Table, Fit::Certain),
        _ if classic::appears_in(sample) => (Format::Classic, Fit::Certain),
        _ if markdown::appears_in(sample) => (Format::Markdown, Fit::Likely),
        _ if as_paper.0 == Fit::Certain => (paper, Fit::Certain),
        _ if hungarian::appears_in(sample) => (Format::Hungarian, Fit::Certain),
        "csv" | "tsv" if *is_plain_table == Some(true) => (Format::Table, Fit::Likely),
        "csv" | "tsv" if cards::are_headed(sample) => (Format::Cards, Fit::No),
        "csv" | "tsv"
            if is_plain_table.is_none()
                && let Some(shape) = as_records() =>
        {
            (Format::Records(shape), Fit::Likely)
        }
        "csv" | "tsv" => (Format::Table, *as_table),
        _ if gift::appears_in(sample) => (Format::Gift, Fit::Likely),
        "gift" if as_paper.1 == 0 => (Format::Gift, Fit::Likely),
        "aiken" | "gift" => (paper, Fit::Likely),
        "json" => (Format::Json, Fit::Possible),
        _ if *is_plain_table == Some(true) => (Format::Table, Fit::Likely),
        _ if let Some(shape) = as_records() => (Format::Records(shape), Fit::Likely),
        _ if classic::is_hinted_at(sample) => (Format::Classic, Fit::Likely),
        _ if as_paper.0 > Fit::No => (paper, Fit::Likely),
        _ if *as_table >= Fit::Likely => (Format::Table, *as_table),
        _ if let Some((shape, _)) = Shape::of(sample, true) => {
            (Format::Records(shape), Fit::Likely)
        }
        _ if cards::appear_in(sample) => (Format::Cards, Fit::No),
        _ => return Ok(None),
    }))
}

/// Whether text in no known form is more like a quiz than a list of words or phrases.
fn asks_questions(sample: &str) -> bool {
    let count =
        |test: fn(&str) -> bool| filled_lines(sample).filter(|(_, line)| test(line)).count();
    let asked =
        count(|line| line.ends_with('?') && line.split(' ').count() > 3 && !line.starts_with('#'));
    let answered = count(|line| {
        line.starts_with(['-', '*', '+'])
            || line.split_once([')', ':']).is_some_and(|(label, _)| label.len() < 8)
    });
    asked > 0 && answered >= asked && (asked + answered) * 2 > count(|_| true)
}

fn sample(text: &str) -> &str {
    let last = filled_lines(text).take(SAMPLE).last();
    last.map_or("", |(_, line)| &text[..text.offset(line) + line.len()])
}
