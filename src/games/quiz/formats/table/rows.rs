//! The rows under one row of headings.

use std::borrow::Cow;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::quote;
use crate::content::sheet::{Row, UNSAVED};
use crate::content::tree::{Kind, Node};
use crate::content::yaml;
use crate::games::quiz::formats::bank::Bank;
use crate::games::quiz::formats::columns::Columns;
use crate::games::quiz::formats::entry::{self, Entry, Known};
use crate::games::quiz::formats::error::{BankError, Lint, RecordError};
use crate::games::quiz::formats::fields::classify;
use crate::games::quiz::formats::habits::Readings;
use crate::games::quiz::formats::lines::run_together;
use crate::games::quiz::formats::tree;
use crate::games::quiz::question::{Level, is_among, same_words};
use crate::kernel::{AnswerClaim, AnswerStyle, Field};

/// The most columns that a row of headings is taken to have.
pub(super) const WIDEST: usize = 200;
/// What may stand between the options in one cell, the least likely first.
const MARKS: [char; 4] = [',', ';', '|', '\n'];

pub(super) struct Table<'a> {
    /// Nothing, if the columns were named or guessed.
    pub heading: Option<&'a Row>,
    pub columns: Columns,
}

impl Table<'_> {
    /// The columns that a row names, if it is no question but the start of another table.
    pub fn new_headings(&self, row: &Row) -> Option<Columns> {
        let name = self.cell(self.heading?, Field::Question).trim_end_matches(['s', 'S']);
        let is_name = |cell: &String| same_words(cell.trim_end_matches(['s', 'S']), name);
        let could_be = row.cells.len() <= WIDEST
            && row.cells != self.heading?.cells
            && row.cells.iter().any(is_name)
            && !self.is_answered(row);
        could_be.then(|| Columns::of(&row.cells)).filter(Columns::is_complete)
    }

    /// The rows from the first question on, in a table whose columns were named or guessed.
    pub fn below_headings<'r>(&self, rows: &'r [Row], bank: &mut Bank) -> &'r [Row] {
        let titles =
            rows.iter().take_while(|row| row.cells.iter().filter(|it| !it.is_empty()).count() < 2);
        let rows = &rows[titles.count()..];
        let Some((first, rest)) = rows.split_first().filter(|(first, _)| !self.is_answered(first))
        else {
            return rows;
        };
        let is_named = classify(self.cell(first, Field::Question)) == Field::Question
            || matches!(classify(self.answer(first)), Field::Answer(_));
        if !is_named && rest.first().is_some_and(|second| self.is_answered(second)) {
            bank.warn(first.line, Lint::Unused("the first row seems to be headings, so it".into()));
        } else if !is_named {
            return rows;
        }
        rest
    }

    /// Whether a row's answer, or the first in its list, names one of its options.
    fn is_answered(&self, row: &Row) -> bool {
        let options = self.options(row, None);
        let options: Vec<&str> = options.iter().map(|option| &**option).collect();
        let answer = self.answer(row);
        [answer, answer.split(MARKS).next().unwrap_or_default()]
            .iter()
            .any(|it| !Readings::of(it, &options).is_empty())
    }

    /// Refuses headings that clash, and warns of those that are not used.
    fn check_headings(&self, heading: &Row, bank: &mut Bank) -> Result<()> {
        let columns = &self.columns;
        for (index, &field) in columns.fields.iter().enumerate() {
            let name = heading.cell(index);
            let earlier =
                columns.find(field).filter(|&first| first != index).map(|at| heading.cell(at));
            let is_used = match (field, earlier) {
                (Field::Question | Field::Answer(_) | Field::Option(Some(_)), Some(earlier))
                    if earlier == name =>
                {
                    return Err(
                        bank.placed(heading.line, BankError::RepeatedHeading(name.into()).into())
                    );
                }
                (Field::Question | Field::Option(Some(_)), Some(earlier)) => {
                    let clash = BankError::Clash(earlier.into(), name.into());
                    return Err(bank.placed(heading.line, clash.into()));
                }
                (Field::Answer(claim), _) => {
                    columns.answers.contains(&index) || claim == AnswerClaim::CorrectIndex
                }
                (Field::Option(_) | Field::Unneeded, _) => true,
                (Field::Wrong, _) => columns.options.is_empty(),
                (Field::Unknown, _) => false,
                _ => earlier.is_none(),
            };
            if !is_used {
                let unused = Diagnostic::from(Lint::Unused(format!("the column {}", quote(name))));
                let help = "the columns read are Question, A to J, Answer, Kind, Passage, Explanation, Level and Category";
                bank.warn(heading.line, unused.with_help(help).at_word(name));
            }
        }
        Ok(())
    }

    fn cell<'r>(&self, row: &'r Row, field: Field) -> &'r str {
        self.columns.find(field).map_or("", |index| row.cell(index))
    }

    fn answer<'r>(&self, row: &'r Row) -> &'r str {
        self.columns.answers.first().map_or("", |&index| row.cell(index))
    }

    /// The column that holds several options in each cell: a lone one, or one headed `Wrong answers`.
    fn list_column(&self) -> Option<usize> {
        let is_plural =
            |&at: &usize| self.heading.is_some_and(|it| it.cell(at).ends_with(['s', 'S']));
        match (&self.columns.options[..], &self.columns.all(Field::Wrong).collect::<Vec<_>>()[..]) {
            (&[only], _) => only,
            ([], &[only]) => Some(only).filter(is_plural),
            _ => None,
        }
    }

    /// A cell for each option column.
    fn options<'r>(&self, row: &'r Row, mark: Option<char>) -> Vec<Cow<'r, str>> {
        match &self.columns.options[..] {
            &[Some(only)] => listed(row.cell(only), mark),
            all => {
                all.iter().map(|column| column.map_or("", |index| row.cell(index)).into()).collect()
            }
        }
    }

    /// Whether a row is more than a template's row number, or the headings over again.
    fn is_record(&self, row: &Row) -> bool {
        let is_content = |(cell, field): (&String, &Field)| {
            !cell.is_empty()
                && matches!(
                    field,
                    Field::Question | Field::Option(_) | Field::Wrong | Field::Answer(_)
                )
        };
        self.heading.is_none_or(|heading| row.cells != heading.cells)
            && row.cells.iter().zip(&self.columns.fields).any(is_content)
    }

    pub fn read(&self, rows: &[Row], bank: &mut Bank) -> Result<()> {
        self.heading.map_or(Ok(()), |heading| self.check_headings(heading, bank))?;
        let records = rows.iter().filter(|row| self.is_record(row));
        for row in records.clone() {
            self.settings(row, bank).map_err(|fault| bank.placed(row.line, fault))?;
            self.check_details(row, bank);
        }
        // A mark that most cells have is the separator, even in a cell that also has another.
        let list = self.list_column();
        let cells_with = |&mark: &char| {
            records.clone().filter(|row| list.is_some_and(|at| row.cell(at).contains(mark))).count()
        };
        let mark = list.and_then(|_| MARKS[1..].iter().copied().max_by_key(cells_with));
        let known = self.columns.style.map_or(Known::WrittenByHand, Known::Style);
        entry::read(records.map(|row| self.entry(row, list, mark)), known, bank)
    }

    fn entry<'r>(&self, row: &'r Row, list: Option<usize>, mark: Option<char>) -> Entry<'r> {
        let cell = |field| self.cell(row, field);
        let wrong = self.columns.all(Field::Wrong).flat_map(|at| {
            if Some(at) == list { listed(row.cell(at), mark) } else { vec![row.cell(at).into()] }
        });
        let is_lost = |(cell, field): (&String, &Field)| {
            cell == UNSAVED && !matches!(field, Field::Unneeded | Field::Unknown)
        };
        let typing = cell(Field::Typing).to_lowercase();
        Entry {
            line: row.line,
            text: cell(Field::Question),
            options: self.options(row, mark),
            wrong: wrong.collect(),
            answers: self
                .columns
                .answers
                .iter()
                .map(|&at| row.cell(at))
                .filter(|it| !it.is_empty())
                .collect(),
            marked: Vec::new(),
            kind: cell(Field::Kind),
            is_typing: !(typing.is_empty() || is_among(&typing, "no n false 0"))
                || self.says_typing(row),
            tolerance: cell(Field::Tolerance),
            passage: cell(Field::Passage).into(),
            explanation: cell(Field::Explanation),
            category: cell(Field::Category),
            level: Level::parse(cell(Field::Level)),
            shuffle: self.shuffle(row).and_then(Result::ok),
            settled: row
                .cells
                .iter()
                .zip(&self.columns.fields)
                .any(is_lost)
                .then(|| Err(RecordError::Unsaved.into())),
        }
    }

    /// Blooket's template has this mark in the answer's column, or in an unheaded one after it.
    fn says_typing(&self, row: &Row) -> bool {
        let answer = self.columns.answers.first().copied().unwrap_or_default();
        self.columns.style == Some(AnswerStyle::Position)
            && row.cells.iter().skip(answer).any(|cell| cell.eq_ignore_ascii_case("typing"))
    }

    fn shuffle(&self, row: &Row) -> Option<Result<bool>> {
        let cell = self.cell(row, Field::Shuffle);
        (!cell.is_empty()).then(|| scalar(row, cell).boolean())
    }

    /// Warns of slips in the optional columns, which are not worth losing the question for.
    fn check_details(&self, row: &Row, bank: &mut Bank) {
        let level = self.cell(row, Field::Level);
        if !level.is_empty() && Level::parse(level).is_none() {
            bank.warn(row.line, RecordError::Level(level.into()));
        }
        if let Some(Err(fault)) = self.shuffle(row) {
            bank.warn(row.line, fault);
        }
        let Some(heading) = self.heading.filter(|_| !self.says_typing(row)) else { return };
        let is_unheaded = |&index: &usize| {
            let is_option =
                matches!(self.columns.fields.get(index), Some(Field::Option(_) | Field::Wrong));
            !row.cell(index).is_empty() && heading.cell(index).is_empty() && !is_option
        };
        if let Some(index) = (1..row.cells.len()).find(is_unheaded) {
            let unused =
                Lint::Unused(format!("column {} has no heading above it, so it", index + 1));
            let help = "if it is the end of the cell before, put that cell in quotes";
            bank.warn(row.line, Diagnostic::from(unused).with_help(help));
        }
    }

    fn settings(&self, row: &Row, bank: &mut Bank) -> Result<()> {
        for (cell, field) in
            row.cells.iter().zip(&self.columns.fields).filter(|(cell, _)| !cell.is_empty())
        {
            match *field {
                Field::Pack(field @ "ladder") => {
                    // The cell's own faults count lines from its start, so the row's is given instead.
                    let ladder = yaml::read(cell).map(|document| document.root);
                    let set = ladder.and_then(|ladder| tree::set(&mut bank.pack, field, &ladder));
                    set.map_err(|_| {
                        scalar(row, cell).expected("`hu`, `uk`, `us` or a map of steps")
                    })?;
                }
                Field::Pack(field) => tree::set(&mut bank.pack, field, &scalar(row, cell))?,
                _ => {}
            }
        }
        Ok(())
    }
}

/// The options in a cell that holds several, as a list in brackets, lettered, or with a mark between them.
fn listed(cell: &str, usual: Option<char>) -> Vec<Cow<'_, str>> {
    if cell.starts_with('[')
        && let Ok(document) = yaml::read(cell)
        && let Ok(items) = document.root.list()
        && let Ok(texts) =
            items.iter().map(|item| Ok(item.text()?.to_string().into())).collect::<Result<_>>()
    {
        return texts;
    }
    let lettered = run_together(cell);
    if lettered.len() > 1 && cell.starts_with(['A', 'a', '(']) {
        return lettered.into_iter().map(Cow::from).collect();
    }
    let mut marks = usual.into_iter().chain(MARKS.into_iter().rev());
    let mark = marks.find(|&mark| cell.contains(mark)).unwrap_or(',');
    cell.split(mark).map(|option| option.trim().into()).collect()
}

fn scalar(row: &Row, cell: &str) -> Node {
    Node { line: row.line, kind: Kind::Text(cell.into()) }
}
