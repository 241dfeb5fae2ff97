//! Vocabulary lists, read as cards with a front and a back.

use std::borrow::Cow;
use std::collections::HashSet;

use super::bank::{Bank, tidy};
use super::error::{BankError, RecordError};
use super::fields::words;
use super::lines::filled_lines;
use super::verdicts::verdict;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::checkpoint;
use crate::content::anki;
use crate::content::columns::Field;
use crate::content::languages::is_language;
use crate::content::sheet::{self, Row, Sheet, UNSAVED};
use crate::content::tree::{Kind, Node};
use crate::content::yaml;
use crate::games::quiz::pack::Card;
use crate::games::quiz::question::{Key, Question, is_among, whole_number};
use crate::kernel::{Content, Report};

/// The names of a front and of its back. A clue is asked, and its word is the answer.
const SIDES: [(&str, &str); 2] = [
    ("clue hint", "word words"),
    (
        "front term terms word words expression question kanji vocabulary phrase source vorderseite wort begriff",
        "back definition definitions meaning translation answer target english ruckseite bedeutung ubersetzung description",
    ),
];
/// What stands between the sides in a list that is no table. Quizlet offers the first.
const DASHES: [&str; 4] = [" - ", " – ", " — ", " = "];
/// What may stand there too, or as well inside a side. Of these, the first in the line is tried first.
const SIGNS: [&str; 4] = [": ", " → ", " -> ", " => "];

/// A front and a back as they were written, and their line.
type Sides = (usize, String, String);

/// There is at least one card.
pub(in crate::games::quiz) fn cards(content: &Content, report: &mut Report) -> Result<Vec<Card>> {
    let mut cards = Vec::new();
    for (line, mut front, mut back) in sides(content, report)? {
        checkpoint();
        tidy(&mut front);
        tidy(&mut back);
        match fault(&front, &back) {
            Some(fault) => report.error(Diagnostic::from(fault).at_line(line)),
            None => cards.push(Card { front, back }),
        }
    }
    if cards.is_empty() {
        report.errors.clear();
        return Err(BankError::NoCards.into());
    }
    Ok(cards)
}

/// Whether a table has headings such as `Term,Definition`.
pub(super) fn is_headed(sheet: &Sheet) -> bool {
    // A `Question` that is no side of a card would go unasked, and an `Answer` of `True` unused.
    let is_judged = |at| sheet.rows.get(1).is_some_and(|row| verdict(row.cell(at)).is_some());
    let is_left_out = |row: &Row, sides: [usize; 2]| {
        (0..row.cells.len()).filter(|at| !sides.contains(at)).any(|at| {
            let name = row.cell(at).to_lowercase();
            name == "question" || (name == "answer" && is_judged(at))
        })
    };
    sheet.rows.first().is_some_and(|row| {
        named_sides(&row.cells).is_some_and(|sides| !is_left_out(row, sides.into()))
    })
}

pub(super) fn are_headed(sample: &str) -> bool {
    sheet::delimited_start(sample).is_ok_and(|sheet| is_headed(&sheet))
}

/// Whether nearly every line of a text has two sides.
pub(super) fn appear_in(sample: &str) -> bool {
    let lines = filled_lines(sample).count();
    let is_usual = |between: &str| {
        let pairs = filled_lines(sample).filter(|(_, line)| line.matches(between).count() == 1);
        pairs.count() * 5 >= lines * 4
    };
    let separators = ["\t", ";", "|", ","].into_iter().chain(dashes(sample));
    are_headed(sample)
        || (lines > 2 && (separators.into_iter().any(is_usual) || are_tagged(sample)))
}

/// What may stand between the sides: last, any sign that the first line repeats, as in `Hund---dog`.
fn dashes(text: &str) -> impl Iterator<Item = &str> {
    let first = filled_lines(text).next().map_or("", |(_, line)| line);
    let start =
        first.as_bytes().windows(2).position(|it| it[0] == it[1] && b"-/:;|=#~@>".contains(&it[0]));
    let own = start.map(|at| {
        let rest = first[at..].trim_start_matches(char::from(first.as_bytes()[at]));
        &first[at..first.len() - rest.len()]
    });
    let mut signs = SIGNS;
    signs.sort_by_key(|sign| first.find(sign).unwrap_or(usize::MAX));
    DASHES.into_iter().chain(signs).chain(own)
}

/// Whether nearly every line has two sides and then a tag, as Anki takes them.
fn are_tagged(sample: &str) -> bool {
    let tag = |line| match str::split(line, [';', '\t']).collect::<Vec<_>>()[..] {
        [_, _, tag] => Some(tag.trim()),
        _ => None,
    };
    let tags: Vec<&str> = filled_lines(sample).filter_map(|(_, line)| tag(line)).collect();
    let is_name = |tag: &&str| tag.len() > 2 && verdict(tag).is_none();
    tags.len() * 5 >= filled_lines(sample).count() * 4
        && tags.iter().all(is_name)
        && tags.iter().collect::<HashSet<_>>().len() * 4 <= tags.len()
}

/// Reads a list as a bank of typed questions.
pub(super) fn as_questions(content: &Content, bank: &mut Bank) -> Result<()> {
    for (line, front, back) in sides(content, &mut Report::default())? {
        let question = Question::of(&front, Key::card(&back));
        bank.add(line, fault(&front, &back).map_or(Ok(question), |fault| Err(fault.into())));
    }
    Ok(())
}

fn fault(front: &str, back: &str) -> Option<RecordError> {
    let (problem, layout) =
        ("the card has an empty side", "give it a front and a back, or remove it");
    let is_lost = [front, back].contains(&UNSAVED).then_some(RecordError::Unsaved);
    is_lost
        .or((front.is_empty() || back.is_empty())
            .then_some(RecordError::Layout { problem, layout }))
}

fn sides(content: &Content, report: &mut Report) -> Result<Vec<Sides>> {
    let named = content.layout.columns.as_ref();
    let named = named.and_then(|it| Some((it.find(Field::Question)?, it.find(Field::ANSWER)?)));
    let mut sides = Vec::new();
    if content.is_anki_export() {
        let rows = anki::rows(content.text()?, named.is_some())?;
        // A field that only held the front's sound is now the front over again, or empty.
        let is_echo = |at| {
            rows.iter().filter(|row| [row.cell(0), ""].contains(&row.cell(at))).count() * 2
                > rows.len()
        };
        let (front, back) =
            named.unwrap_or_else(|| (0, (1..4).find(|&at| !is_echo(at)).unwrap_or(1)));
        sides.extend(
            rows.iter().map(|row| (row.line, row.cell(front).into(), row.cell(back).into())),
        );
    } else if !content.is_workbook() && is_among(&content.extension(), "yaml yml json") {
        search(&yaml::read(content.text()?)?.root, &mut sides);
    } else if let Some(rows) = dashed(content) {
        of_rows(&rows, named, &mut sides);
    } else {
        for sheet in content.sheets()? {
            report.warnings.extend(sheet.warnings.iter().cloned());
            of_rows(&sheet.rows, named, &mut sides);
        }
    }
    for (_, front, back) in &mut sides {
        for side in [front, back].into_iter().filter(|side| side.contains("[sound:")) {
            *side = anki::without_sounds(side);
        }
    }
    // A sentence with a gap in it is what is asked, whichever side it is on.
    let is_turned = |(_, front, back): &&Sides| back.contains("___") && !front.contains("___");
    if named.is_none() && sides.iter().filter(is_turned).count() * 2 > sides.len() {
        for (_, front, back) in &mut sides {
            std::mem::swap(front, back);
        }
    }
    Ok(sides)
}

/// The lines of a text in which nearly all have a dash between their sides.
fn dashed(content: &Content) -> Option<Vec<Row>> {
    let is_text = !content.is_workbook() && !is_among(&content.extension(), "csv tsv");
    let text = content.text().ok().filter(|text| is_text && !text.contains('\t'))?;
    let lines = filled_lines(text);
    let is_usual = |dash: &&str| {
        lines.clone().filter(|(_, it)| it.contains(dash)).count() * 5 >= lines.clone().count() * 4
    };
    let dash = dashes(text).find(is_usual)?;
    Some(
        lines
            .map(|(line, text)| Row {
                line,
                cells: text.splitn(2, dash).map(String::from).collect(),
            })
            .collect(),
    )
}

/// The places of the front and the back among some names.
fn named_sides(names: &[impl AsRef<str>]) -> Option<(usize, usize)> {
    let worded: Vec<Vec<String>> = names.iter().take(50).map(|name| words(name.as_ref())).collect();
    let names: Vec<String> = worded.iter().map(|words| words.concat()).collect();
    let find =
        |list: &str| list.split(' ').find_map(|word| names.iter().position(|name| name == word));
    let mut languages = (0..names.len())
        .filter(|&at| worded[at].len() < 3 && worded[at].last().is_some_and(|it| is_language(it)));
    let by_language = languages.next().zip(languages.next());
    by_language
        .or_else(|| SIDES.into_iter().find_map(|(front, back)| Some((find(front)?, find(back)?))))
}

fn of_rows(rows: &[Row], named: Option<(usize, usize)>, sides: &mut Vec<Sides>) {
    let is_comment = |row: &&Row| row.cell(0).starts_with("# ");
    let rows: Vec<&Row> =
        rows.iter().filter(|row| !is_comment(row)).skip_while(|row| row.cells.len() < 2).collect();
    // A title such as `Unit 3 | Class 7b` may stand above the headings.
    let is_title =
        rows.first().is_some_and(|row| row.cells.iter().any(|it| it.contains(char::is_numeric)));
    let top = rows
        .iter()
        .take(1 + usize::from(is_title))
        .position(|row| named_sides(&row.cells).is_some());
    let heading = top.map(|at| rows[at]);
    let headed = heading.and_then(|heading| named_sides(&heading.cells));
    let rows = &rows[top.map_or(0, |at| at + 1)..];
    let is_counted =
        rows.iter().all(|row| row.cells.len() > 2 && whole_number(row.cell(0)).is_some());
    let (front, back) = named.or(headed).unwrap_or(if is_counted { (1, 2) } else { (0, 1) });
    // Quizlet puts no quotes round a back that has the separator in it.
    let is_pair = match heading {
        // Cells that have no heading are tags if they are single words, or recur.
        Some(heading) => {
            let more = rows.iter().filter_map(|row| row.cells.get(2));
            let is_tagged = more.clone().count() * 2 > rows.len()
                && (more.clone().all(|cell| !cell.contains(' '))
                    || more.clone().collect::<HashSet<_>>().len() < more.count());
            heading.cells.len() == 2 && back == 1 && !is_tagged
        }
        None => {
            named.is_none()
                && rows.iter().filter(|row| row.cells.len() == 2).count() * 2 > rows.len()
        }
    };
    sides.extend(rows.iter().map(|row| {
        checkpoint();
        let back: Cow<str> = if is_pair {
            row.cells.get(1..).unwrap_or_default().join(", ").into()
        } else {
            row.cell(back).into()
        };
        (row.line, row.cell(front).into(), back.into())
    }));
    // The list may go on beside itself, under the same headings.
    let Some(heading) = heading.filter(|_| named.is_none()) else { return };
    let is_again =
        |&by: &usize| [front, back].iter().all(|&at| heading.cell(at + by) == heading.cell(at));
    for by in (1..heading.cells.len().min(50)).filter(is_again) {
        let beside = rows.iter().map(|row| (row.line, row.cell(front + by), row.cell(back + by)));
        let filled = beside.filter(|(_, front, back)| !front.is_empty() || !back.is_empty());
        sides.extend(filled.map(|(line, front, back)| (line, front.into(), back.into())));
    }
}

/// Finds objects with a front and a back at any depth, such as the words of a hangman list.
fn search(node: &Node, sides: &mut Vec<Sides>) {
    let text = |node: &Node| node.text().unwrap_or_default().to_string();
    match &node.kind {
        Kind::List(items) => items.iter().for_each(|item| search(item, sides)),
        Kind::Map(members) => {
            let names: Vec<String> = members.iter().map(|(key, _)| text(key)).collect();
            match named_sides(&names) {
                Some((front, back)) => {
                    sides.push((node.line, text(&members[front].1), text(&members[back].1)))
                }
                None => members.iter().for_each(|(_, value)| search(value, sides)),
            }
        }
        _ => {}
    }
}
