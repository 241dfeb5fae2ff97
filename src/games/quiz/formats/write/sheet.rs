//! Writes packs as rows that read back unchanged, and a game's review as CSV.

use serde_json::{Value as Json, json};

use super::losses::Losses;
use super::own::{settings, yaml_value};
use crate::base::harmless::is_harmful;
use crate::content::sheet::{Cell, write_csv};
use crate::games::quiz::formats::cells;
use crate::games::quiz::formats::habits::Readings;
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::{Choice, Key, Kind, OPTIONS, Part, Question};

/// The last headings of a review, by which a later review knows that it may replace the file.
const REVIEW: [&str; 3] = ["Player", "Chose", "Result"];

pub(super) fn rows(pack: &Pack) -> Vec<Vec<Cell>> {
    let settings = settings(pack);
    let headings = settings.keys().map(|name| format!("Pack {name}")).collect();
    let cell = |value: &Json| value.as_str().map_or_else(|| yaml_value(value), String::from);
    let mut first_row: Vec<String> = settings.values().map(cell).collect();
    let rows = pack.questions.iter().map(|question| {
        (question, std::mem::replace(&mut first_row, vec![String::new(); settings.len()]))
    });
    table(headings, &rows.collect::<Vec<_>>())
}

pub(super) fn csv(pack: &Pack, losses: &mut Losses) -> String {
    let rows = rows(pack);
    let is_lost = |cell: &Cell| matches!(cell, Cell::Text(text) if text.contains(is_harmful));
    for row in &rows {
        losses.note("control characters", row.iter().any(is_lost));
    }
    write_csv(&rows)
}

/// Each part with who answered it, what they gave, and whether that was right.
/// The byte-order mark makes Excel read the file as UTF-8.
pub(in crate::games::quiz) fn review_parts(answers: &[(&Part, &str, &str, bool)]) -> String {
    let answers: Vec<_> = answers
        .iter()
        .map(|&(part, player, gave, right)| (part.clone().widened(), player, gave, right))
        .collect();
    let rows = answers.iter().map(|&(ref question, player, gave, right)| {
        (question, [player, gave, if right { "right" } else { "wrong" }].map(String::from).into())
    });
    format!(
        "\u{feff}{}",
        write_csv(&table(REVIEW.map(String::from).into(), &rows.collect::<Vec<_>>()))
    )
}

pub(in crate::games::quiz) fn is_review(start: &str) -> bool {
    start
        .lines()
        .next()
        .is_some_and(|line| line.starts_with("Question,A,B,") && line.ends_with(&REVIEW.join(",")))
}

/// A question, and its cells of some further columns.
type Extended<'a> = (&'a Question, Vec<String>);

/// Questions as rows, each followed by its cells of the `further` columns.
fn table(further: Vec<String>, rows: &[Extended]) -> Vec<Vec<Cell>> {
    type Detail = (&'static str, fn(&Question) -> Option<String>);
    let details: [Detail; 6] = [
        ("Kind", |question| (!question.is_choice()).then(|| question.key.name().into())),
        ("Passage", |question| question.passage.clone()),
        ("Explanation", |question| question.explanation.clone()),
        ("Level", |question| question.level.map(|level| level.to_string())),
        ("Category", |question| question.category.clone()),
        ("Shuffle", |question| question.shuffle.map(|shuffle| shuffle.to_string())),
    ];
    let is_used =
        |(_, detail): &Detail| rows.iter().any(|(question, _)| detail(question).is_some());
    let details: Vec<Detail> = details.into_iter().filter(is_used).collect();
    let keys: Vec<_> = rows.iter().map(|(question, _)| key_cells(&question.key)).collect();
    let width = keys.iter().map(|(options, _)| options.len()).fold(2, usize::max);
    let is_in_doubt = rows.iter().flat_map(|(question, _)| question.key.keys()).any(is_in_doubt);

    let mut headings = vec!["Question".to_string()];
    headings.extend((0..width).map(|index| Choice::at(index).letter().into()));
    headings.push(if is_in_doubt { "Answer letter" } else { "Answer" }.into());
    headings.extend(details.iter().map(|&(name, _)| name.into()).chain(further));
    let row = |((question, further), (mut options, answer)): (&Extended, (Vec<String>, String))| {
        options.resize(width, String::new());
        let details = details.iter().map(|(_, detail)| detail(question).unwrap_or_default());
        let cells =
            [question.text.clone()].into_iter().chain(options).chain([answer]).chain(details);
        cells.chain(further.iter().cloned()).collect()
    };
    let rows = [headings].into_iter().chain(rows.iter().zip(keys).map(row));
    rows.map(|row| row.into_iter().map(Cell::from).collect()).collect()
}

fn letters(key: &Key) -> String {
    key.answers().iter().map(|it| it.letter().to_string()).collect::<Vec<_>>().join(", ")
}

/// Whether a key's letters could be taken for an option's text, or its first option for a label.
fn is_in_doubt(key: &Key) -> bool {
    let (letters, options) =
        (letters(key), key.options().iter().map(String::as_str).collect::<Vec<_>>());
    let is_text = |answer: &str| Readings::of(answer, &options).text.is_some();
    let label =
        options.first().and_then(|first| first.trim_start_matches('(').split_once([')', '.', ':']));
    is_text(&letters)
        || letters.split(", ").any(is_text)
        || label.is_some_and(|it| it.0.eq_ignore_ascii_case("a"))
}

/// The option cells and the answer cell.
fn key_cells(kind: &Kind) -> (Vec<String>, String) {
    let spelled = match kind {
        Kind::Single(key)
            if kind.one_of().is_some() || (key.answers().len() > 1 && !key.takes_one()) =>
        {
            Some((key.options().into(), letters(key)))
        }
        _ => cells::write(kind).filter(|(options, _)| options.len() <= *OPTIONS.end()),
    };
    spelled.unwrap_or_else(|| (Vec::new(), yaml_value(&json!(Question::of("", kind.clone())))))
}
