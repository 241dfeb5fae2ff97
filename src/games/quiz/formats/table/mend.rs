//! Puts rows into the shape that their table has, where they were plainly meant to have it.

use std::borrow::Cow;

use super::sample::SAMPLE;
use crate::content::columns::{AnswerClaim, Field};
use crate::content::sheet::Row;
use crate::games::quiz::formats::columns::Columns;
use crate::games::quiz::formats::habits::label;
use crate::games::quiz::formats::marks::flag;
use crate::games::quiz::formats::verdicts::{is_reason, may_be_reason, verdict};
use crate::games::quiz::question::{Choice, OPTIONS, whole_number};

/// A row whose question was cut at its commas, for want of quotes, with the question whole again.
pub(super) fn rejoined(row: &Row, text: usize, width: usize) -> Cow<'_, Row> {
    let last = text + row.cells.len().saturating_sub(width);
    let is_end = |at: usize| row.cell(at).trim_end_matches('"').ends_with(['?', '？']);
    if last == text || !is_end(last) || (text..last).any(is_end) {
        return Cow::Borrowed(row);
    }
    let mut whole = String::new();
    for piece in &row.cells[text..=last] {
        let is_digit = |it: char| it.is_ascii_digit();
        let is_in_number = whole.ends_with(is_digit) && piece.starts_with(is_digit);
        whole.extend([
            if whole.is_empty() {
                ""
            } else if is_in_number {
                ","
            } else {
                ", "
            },
            piece,
        ]);
    }
    // It may have had quotes, but others inside it that were not doubled.
    let inside = whole.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let mut row = row.clone();
    row.cells.splice(text..=last, [inside.unwrap_or(&whole).into()]);
    Cow::Owned(row)
}

/// Rows of any number of options that each end in their answer, with the answers in one column.
pub(super) fn aligned(rows: &[Row]) -> Option<Vec<Row>> {
    let is_answer = |row: &Row, answer: &String| {
        let is_among = row.cells.iter().filter(|cell| *cell == answer).count() > 1;
        is_among || answer == "0" || Choice::parse(label(answer)).is_some_and(|it| it.index() < 6)
    };
    let is_record = |row: &&Row| {
        (4..=OPTIONS.end() + 2).contains(&row.cells.len())
            && row.cells.last().is_some_and(|last| is_answer(row, last))
    };
    let sample = &rows[..rows.len().min(SAMPLE)];
    let mut widths: Vec<usize> = sample.iter().filter(is_record).map(|it| it.cells.len()).collect();
    widths.sort_unstable();
    // A few wider rows are more likely to have a stray separator than more options.
    let width = *widths.get(widths.len() * 3 / 4)?;
    if widths.len() * 10 < sample.len() * 9 || widths[0] == width {
        return None;
    }
    let padded = |row: &Row| {
        let (mut row, is_record) = (row.clone(), is_record(&row));
        while is_record && row.cells.len() < width {
            row.cells.insert(row.cells.len() - 1, String::new());
        }
        row
    };
    Some(rows.iter().map(padded).collect())
}

/// The columns without a `Correct` that only says how someone did, or what a right answer earns.
pub(super) fn without_scores(rows: &[Row], columns: &Columns) -> Option<Columns> {
    let (plain, claimed) = (columns.rival?, columns.answers[0]);
    let cells = |at| rows.iter().take(SAMPLE).map(move |row| row.cell(at));
    let is_steady = |at| cells(at).all(|cell| Some(cell) == cells(at).next());
    let is_flags = |at| cells(at).all(|cell| flag(cell).is_some());
    let is_points = is_steady(claimed) && cells(claimed).all(|cell| whole_number(cell).is_some());
    let is_score = (is_flags(claimed) && !is_flags(plain)) || (is_points && !is_steady(plain));
    let records = cells(columns.find(Field::Question)?).zip(cells(plain));
    let reasons = records.filter(|(text, answer)| may_be_reason(text, answer)).count();
    let is_judged = columns.options.is_empty()
        && (cells(plain).any(is_reason)
            || (reasons * 2 > cells(plain).count()
                && cells(claimed).all(|it| verdict(it).is_some())));
    (is_score && !is_judged && cells(plain).all(|cell| !cell.is_empty()))
        .then(|| columns.with(claimed, Field::Unknown))
}

/// The columns with the options in place of the answer, if all its cells are lists.
pub(super) fn with_listed_options(rows: &[Row], columns: &Columns) -> Option<Columns> {
    let &[answer] = &columns.answers[..] else { return None };
    let is_list = |row: &Row| ["[\"", "['"].iter().any(|it| row.cell(answer).starts_with(it));
    let is_alone = columns.options.is_empty() && columns.find(Field::Wrong).is_none();
    (is_alone && rows.len() > 2 && rows.iter().take(SAMPLE).all(is_list))
        .then(|| columns.with(answer, Field::OPTIONS))
}

/// The columns without a second `Question` that only numbers the questions.
pub(super) fn without_numbering(rows: &[Row], columns: &Columns) -> Option<Columns> {
    let is_numbers =
        |&at: &usize| rows.iter().take(SAMPLE).all(|row| whole_number(row.cell(at)).is_some());
    let questions = columns.all(Field::Question);
    let numbering = questions.clone().find(is_numbers).filter(|_| questions.count() > 1)?;
    Some(columns.with(numbering, Field::Unneeded))
}

/// Where each option has a row to itself, with a flag beside it: one row for each question, and
/// its columns.
pub(super) fn gathered(rows: &[Row], columns: &Columns) -> Option<(Vec<Row>, Columns)> {
    let (text, &[flags]) = (columns.find(Field::Question)?, &columns.answers[..]) else {
        return None;
    };
    let mut lone = (0..columns.fields.len()).filter(|&at| {
        at != flags && matches!(columns.fields[at], Field::Option(_) | Field::Answer(_))
    });
    let (option, None) = (lone.next()?, lone.next()) else { return None };
    let goes_on = |above: &Row, row: &Row| ["", above.cell(text)].contains(&row.cell(text));
    let questions = rows.chunk_by(goes_on);
    if questions.clone().count() * 2 > rows.len()
        || !rows.iter().all(|row| flag(row.cell(flags)).is_some())
    {
        return None;
    }
    let mut fields = columns.fields.clone();
    (fields[option], fields[flags]) = (Field::Unneeded, Field::Unneeded);
    let width = fields.len();
    // One more than a question may have, so that a question with too many is refused.
    let most = OPTIONS.end() + 1;
    fields.extend([Field::OPTIONS, Field::Answer(AnswerClaim::OneOfSeveral)].repeat(most));
    let question = |rows: &[Row]| {
        let mut question = rows[0].clone();
        question.cells.resize(width, String::new());
        let pairs = rows.iter().take(most).flat_map(|row| [row.cell(option), row.cell(flags)]);
        question.cells.extend(pairs.map(String::from));
        question
    };
    Some((questions.map(question).collect(), Columns::new(fields)))
}
