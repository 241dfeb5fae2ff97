//! Lists in spreadsheets: columns found by their headings, or else a word and then its clue.

use super::collector::Collector;
use super::error::ListError;
use super::lines;
use crate::base::wording::shorten;
use crate::content::languages::is_language;
use crate::content::sheet::{Row, Sheet};
use crate::games::hangman::letters::{Accents, is_letter};
use crate::games::hangman::list::Entry;

/// How far down a heading is looked for.
const TITLE_ROWS: usize = 30;
/// A sheet's name is repeated as the category of each of its rows.
const LONGEST_SHEET_NAME: usize = 40;

/// Headings, in lower case and without accents, in the languages that hangman is most played in.
#[rustfmt::skip]
const WORD: &[&str] = &[
    "word", "words", "term", "terms", "phrase", "phrases", "word or phrase", "word phrase",
    "spelling word", "spelling words", "vocabulary", "cuvant", "cuvinte", "szo", "szavak", "wort",
    "worter", "λεξη", "слово", "слова", "mot", "mots", "palabra", "palabras", "parola", "parole",
];
#[rustfmt::skip]
const CLUE: &[&str] = &[
    "clue", "clues", "hint", "hints", "definition", "definitions", "meaning", "description",
    "indiciu", "definitie", "segitseg", "jelentes", "hinweis", "bedeutung", "ορισμοσ",
    "подсказка", "translation", "indice", "pista", "definicion", "indizio", "definizione",
];
#[rustfmt::skip]
const CATEGORY: &[&str] = &[
    "category", "categories", "topic", "theme", "categorie", "kategoria", "tema", "kategorie",
    "thema", "κατηγορια", "категория", "categoria",
];

/// Which column holds what.
struct Columns {
    word: usize,
    clue: Option<usize>,
    category: Option<usize>,
}

impl Columns {
    fn headed_by(row: &Row) -> Option<Self> {
        let headings: Vec<String> = row.cells.iter().map(|cell| heading(cell)).collect();
        let find = |names: &[&str]| headings.iter().position(|one| names.contains(&one.as_str()));
        if headings.len() == 2 && headings.iter().all(|one| is_language(one)) {
            return (row.line == 1).then_some(Self { word: 0, clue: Some(1), category: None });
        }
        // Flash cards have two sides. Either name alone is more likely a word to be played.
        if let (None, Some(word), clue @ Some(_)) = (find(WORD), find(&["front"]), find(&["back"]))
        {
            return Some(Self { word, clue, category: find(CATEGORY) });
        }
        Some(Self { word: find(WORD)?, clue: find(CLUE), category: find(CATEGORY) })
    }

    fn has(&self, column: usize) -> bool {
        [Some(self.word), self.clue, self.category].contains(&Some(column))
    }
}

/// A cell as it is compared with headings: `Clue (optional):` is `clue`.
fn heading(cell: &str) -> String {
    let name = cell.split('(').next().unwrap_or_default();
    let keys: String = name.chars().map(|character| Accents::Folded.key(character)).collect();
    let words = keys.split(|character| !is_letter(character)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

fn filled(row: &Row) -> impl Iterator<Item = &String> {
    row.cells.iter().filter(|cell| !cell.is_empty())
}

/// The place of the row of headings among the rows, and the columns that it names.
fn find_headings(sheet: &Sheet) -> Option<(usize, Columns)> {
    let rows = &sheet.rows[..sheet.rows.len().min(TITLE_ROWS)];
    let headed =
        || rows.iter().enumerate().filter_map(|(at, row)| Some((at, Columns::headed_by(row)?)));
    // `Word` alone might be an entry, so it must look like a heading, and have only titles above it.
    let stands_as_heading = |(at, columns): &(usize, Columns)| {
        let (row, above) = (&rows[*at], &rows[..*at]);
        let is_capital = |row: &Row| row.cell(columns.word).starts_with(char::is_uppercase);
        let is_set_apart = above.last().is_none_or(|title| {
            filled(row).count() > 1 || title.line + 1 < row.line || (*at <= 3 && is_capital(row))
        });
        is_set_apart
            && filled(row).all(|cell| heading(cell).split(' ').count() <= 3)
            && above.iter().all(|title| filled(title).count() < filled(row).count().max(2))
    };
    // Under a row of another table's headings, even `Word` and `Clue` are only cells.
    let surely = headed().find(|(at, columns)| {
        let is_as_wide = |above: &Row| filled(above).count() >= filled(&rows[*at]).count().max(4);
        columns.clue.or(columns.category).is_some() && !rows[..*at].iter().any(is_as_wide)
    });
    // A title such as `Spelling words` may stand above the heading proper.
    surely.or_else(|| headed().rfind(stands_as_heading))
}

pub(super) fn is_headed(sheet: &Sheet) -> bool {
    find_headings(sheet).is_some()
}

/// Whether text with no telling extension is a table. The commas of a phrase have spaces after them.
pub(super) fn is_delimited(text: &str) -> bool {
    let is_split = |line: &&str| {
        line.contains([';', '|']) || line.split(',').skip(1).any(|rest| !rest.starts_with(' '))
    };
    let is_heading = |line: &str| {
        let mut cells = line.split([',', ';', '|']).map(heading);
        cells.any(|cell| WORD.contains(&cell.as_str()) || cell == "front") && cells.next().is_some()
    };
    2 * lines::sample(text).filter(is_split).count() > lines::sample(text).count()
        || lines::sample(text).any(|line| line.trim().contains('\t'))
        || lines::sample(text).take(TITLE_ROWS).any(is_heading)
}

pub(super) fn read(sheets: &[Sheet], collector: &mut Collector) {
    let sheets: Vec<&Sheet> = sheets.iter().filter(|sheet| !sheet.rows.is_empty()).collect();
    let any_headed = sheets.iter().any(|sheet| is_headed(sheet));
    let (used, unused): (Vec<&Sheet>, Vec<&Sheet>) =
        sheets.iter().partition(|sheet| !any_headed || is_headed(sheet));
    for sheet in unused {
        collector.report.warn(ListError::UnusedSheet(sheet.name.clone()));
    }
    for sheet in &used {
        collector.sheet = (sheets.len() > 1).then(|| sheet.name.clone());
        // Where there are several sheets, each is a category, unless its rows name their own.
        read_sheet(sheet, if used.len() > 1 { &sheet.name } else { "" }, collector);
    }
}

fn read_sheet(sheet: &Sheet, category: &str, collector: &mut Collector) {
    for warning in &sheet.warnings {
        collector.warn(warning.clone(), 1);
    }
    let mut warn = |fault, row: &Row| collector.warn(fault, row.line);
    let found = find_headings(sheet);
    // A long list may repeat its headings on each page, but `Word` alone could be an entry.
    let repeat = found.as_ref().map(|(at, _)| &sheet.rows[*at].cells).filter(|one| one.len() > 1);
    let (rows, columns) = match found {
        Some((at, columns)) => {
            let headings = &sheet.rows[at];
            for (column, name) in headings.cells.iter().enumerate() {
                if !columns.has(column) && name.contains(is_letter) {
                    warn(ListError::UnusedColumn(name.clone()), headings);
                }
            }
            (&sheet.rows[at + 1..], columns)
        }
        None => without_headings(&sheet.rows, warn),
    };
    let category = shorten(category, LONGEST_SHEET_NAME);
    for row in rows.iter().filter(|row| Some(&row.cells) != repeat) {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let word = row.cell(columns.word);
        // A template's spare rows have nothing but their numbers.
        if !word.is_empty() || row.cells.iter().any(|cell| cell.contains(is_letter)) {
            let own = Some(cell(columns.category)).filter(|own| !own.is_empty());
            let entry =
                Entry { word, clue: cell(columns.clue), category: own.unwrap_or(&category) };
            collector.add(entry, row.line);
        }
    }
}

/// The rows and columns of a sheet that has only words and their clues, with any doubts about that.
fn without_headings(all: &[Row], mut warn: impl FnMut(ListError, &Row)) -> (&[Row], Columns) {
    // Rows of one cell, above rows that all have more, are titles if an empty row follows them.
    let is_single = |row: &&Row| filled(row).count() == 1;
    let (singles, rest) = all.split_at(all.iter().take_while(is_single).count());
    let mut rows = all;
    if let (Some(last), [first, _, ..]) = (singles.last(), rest)
        && !rest.iter().any(|row| is_single(&row))
    {
        let is_title = last.line + 1 < first.line;
        warn(if is_title { ListError::Title } else { ListError::PerhapsTitle }, &all[0]);
        rows = if is_title { rest } else { all };
    }
    // Columns to the left of the words may be empty, or may number them.
    let first_text = |row: &Row| row.cells.iter().position(|cell| cell.contains(is_letter));
    let word = rows.iter().filter_map(first_text).min().unwrap_or(0);
    if let Some(row) = rows.iter().find(|row| row.cells.len() > word + 2) {
        warn(ListError::UnusedCells, row);
    }
    let spaces = |row: &Row, column| row.cell(column).matches(' ').count();
    let is_backwards =
        |row: &&Row| row.cells.len() > word + 1 && spaces(row, word) > spaces(row, word + 1);
    if rows.len() > 1 && 2 * rows.iter().filter(is_backwards).count() > rows.len() {
        warn(ListError::PerhapsBackwards, &rows[0]);
    }
    (rows, Columns { word, clue: Some(word + 1), category: None })
}
