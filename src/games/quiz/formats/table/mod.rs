//! Spreadsheets: our own export, Kahoot's and Blooket's templates, and what a teacher would type.

mod headings;
mod key;

use super::bank::{Bank, Record};
use super::error::{BankError, Kind, Lint, RecordError};
use super::{hungarian, tree};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::{quote, shorten};
use crate::content::sheet::{self, Row, Sheet};
use crate::content::tree::Node;
use crate::content::yaml;
use crate::games::quiz::question::{Choice, Flaw, Level, Question, same_words};
use crate::kernel::Fit;
use headings::{Column, Columns};
use key::{Habits, Readings};

/// The rows at the top among which the headings are looked for.
const TITLE_ROWS: usize = 50;
/// The most columns that a row of headings is taken to have.
const WIDEST: usize = 200;
/// A sheet's name is repeated as the category of each of its rows.
const LONGEST_SHEET_NAME: usize = 40;

/// The first rows, each as it would be understood if it were the headings.
fn candidates(sheet: &Sheet) -> impl Iterator<Item = (usize, Columns)> {
    let rows = sheet.rows.iter().enumerate().take(TITLE_ROWS);
    rows.filter(|(_, row)| (2..=WIDEST).contains(&row.cells.len()))
        .map(|(index, row)| (index, Columns::of(row)))
}

fn headings(sheet: &Sheet) -> Option<(usize, Columns)> {
    candidates(sheet).find(|(_, columns)| columns.is_complete())
}

fn has_question_heading(sheet: &Sheet) -> bool {
    candidates(sheet).any(|(_, columns)| columns.find(Column::Question).is_some())
}

/// Where the records start, if this is a Hungarian list that has been through a spreadsheet.
fn hungarian_start(sheet: &Sheet) -> Option<usize> {
    let top = &sheet.rows[..sheet.rows.len().min(TITLE_ROWS)];
    top.iter()
        .position(|row| row.cells.len() >= 4)
        .filter(|_| top.iter().any(|row| hungarian::fits(&row.cells)))
}

pub(super) fn has_headings(sample: &str) -> bool {
    sheet::delimited_start(sample).is_ok_and(|sheet| headings(&sheet).is_some())
}

pub(super) fn fit(sheets: &[Sheet]) -> Fit {
    let fit = |sheet: &Sheet| {
        let is_wide = |row: &Row| row.cells.len() >= 5;
        if headings(sheet).is_some() || hungarian_start(sheet).is_some() {
            Fit::Certain
        } else if has_question_heading(sheet) {
            Fit::Likely
        } else if sheet.rows.first().is_some_and(is_wide) {
            Fit::Possible
        } else {
            Fit::No
        }
    };
    sheets.iter().map(fit).max().unwrap_or(Fit::No)
}

pub(super) fn read(sheets: &[Sheet], bank: &mut Bank) -> Result<()> {
    let filled: Vec<&Sheet> = sheets.iter().filter(|sheet| !sheet.rows.is_empty()).collect();
    if !filled.is_empty() && fit(sheets) < Fit::Certain {
        let has_question = filled.iter().any(|sheet| has_question_heading(sheet));
        return Err(
            BankError::NoHeading(if has_question { "the answer" } else { "the question" }).into()
        );
    }
    let has_topics = filled.iter().filter(|sheet| headings(sheet).is_some()).count() > 1;
    for sheet in &filled {
        let read_before = bank.pack.questions.len();
        bank.sheet = (filled.len() > 1).then(|| sheet.name.clone());
        sheet.warnings.iter().for_each(|warning| bank.warn(1, warning.clone()));
        if let Some((index, columns)) = headings(sheet) {
            read_tables(&sheet.rows[index..], columns, bank)?;
        } else if let Some(start) = hungarian_start(sheet) {
            sheet.rows[start..]
                .iter()
                .for_each(|row| bank.add(row.line, hungarian::question(&row.cells)));
        } else {
            bank.warn(
                1,
                Lint::Unused("the sheet has no Question and Answer headings, so it".into()),
            );
        }
        // Where there are several sheets, each is a category, unless its rows name their own.
        let own = &mut bank.pack.questions[read_before..];
        if has_topics && own.iter().all(|question| question.category.is_none()) {
            let category = shorten(sheet.name.trim(), LONGEST_SHEET_NAME);
            for question in own {
                question.category = Some(category.clone());
            }
        }
    }
    Ok(())
}

/// Reads the table that the first row heads, and any below it that have headings of their own.
fn read_tables(rows: &[Row], columns: Columns, bank: &mut Bank) -> Result<()> {
    let (mut table, mut start) = (Table { heading: &rows[0], columns }, 1);
    for (index, row) in rows.iter().enumerate().skip(1) {
        if let Some(columns) = table.new_headings(row) {
            // With no rows under them, the headings above were only a title.
            if start < index {
                table.read(&rows[start..index], bank)?;
            }
            (table, start) = (Table { heading: row, columns }, index + 1);
        }
    }
    table.read(&rows[start..], bank)
}

/// The rows under one row of headings.
struct Table<'a> {
    heading: &'a Row,
    columns: Columns,
}

impl Table<'_> {
    /// The columns that a row names, if it is no question but the start of another table.
    fn new_headings(&self, row: &Row) -> Option<Columns> {
        let name = self.cell(self.heading, Column::Question)?.trim_end_matches(['s', 'S']);
        let is_name = |cell: &String| same_words(cell.trim_end_matches(['s', 'S']), name);
        let could_be = row.cells.len() <= WIDEST
            && row.cells != self.heading.cells
            && row.cells.iter().any(is_name)
            && Readings::of(self.answer(row), &self.options(row)).is_empty();
        could_be.then(|| Columns::of(row)).filter(Columns::is_complete)
    }

    /// Refuses headings that clash, and warns of those that are not used.
    fn check_headings(&self, bank: &mut Bank) -> Result<()> {
        let Self { heading, columns } = self;
        for (index, &kind) in columns.kinds.iter().enumerate() {
            let name = heading.cell(index);
            let is_repeat = columns.find(kind) != Some(index);
            let is_used = match kind {
                Column::Question | Column::Answer { .. } | Column::Option(Some(_)) if is_repeat => {
                    return Err(
                        bank.placed(heading.line, BankError::RepeatedHeading(name.into()).into())
                    );
                }
                Column::Answer { .. } => columns.answer() == Some(index),
                Column::Option(_) | Column::Unneeded => true,
                Column::Wrong => columns.options.is_empty(),
                Column::Unknown => false,
                _ => !is_repeat,
            };
            if !is_used {
                let unused = Diagnostic::from(Lint::Unused(format!("the column {}", quote(name))));
                let help = "the columns read are Question, A to J, Answer, Explanation, Level and Category";
                bank.warn(heading.line, unused.with_help(help).at_word(name));
            }
        }
        Ok(())
    }

    fn cell<'r>(&self, row: &'r Row, kind: Column) -> Option<&'r str> {
        self.columns.find(kind).map(|index| row.cell(index)).filter(|cell| !cell.is_empty())
    }

    fn answer<'r>(&self, row: &'r Row) -> &'r str {
        self.columns.answer().map_or("", |index| row.cell(index))
    }

    /// A cell for each option column. A lone column holds all the options, with a mark between them.
    fn options<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        match &self.columns.options[..] {
            &[Some(only)] => listed(row.cell(only)),
            all => all.iter().map(|column| column.map_or("", |index| row.cell(index))).collect(),
        }
    }

    /// The wrong options. A lone column with a plural heading holds them all.
    fn wrong_options<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        let kinds = &self.columns.kinds;
        let columns: Vec<usize> =
            (0..kinds.len()).filter(|&at| kinds[at] == Column::Wrong).collect();
        match columns[..] {
            [only] if self.heading.cell(only).ends_with(['s', 'S']) => listed(row.cell(only)),
            _ => columns.into_iter().map(|index| row.cell(index)).collect(),
        }
    }

    /// Whether a row is more than a template's row number, or the headings over again.
    fn is_record(&self, row: &Row) -> bool {
        let is_content = |(cell, kind): (&String, &Column)| {
            !cell.is_empty()
                && matches!(
                    kind,
                    Column::Question | Column::Option(_) | Column::Wrong | Column::Answer { .. }
                )
        };
        row.cells != self.heading.cells && row.cells.iter().zip(&self.columns.kinds).any(is_content)
    }

    fn read(&self, rows: &[Row], bank: &mut Bank) -> Result<()> {
        self.check_headings(bank)?;
        let records = || rows.iter().filter(|row| self.is_record(row));
        let habits = if self.columns.is_template {
            Habits::POSITIONS
        } else {
            let readings = records().map(|row| Readings::of(self.answer(row), &self.options(row)));
            readings.fold(Habits::default(), Habits::learn)
        };
        for row in records() {
            self.settings(row, bank).map_err(|fault| bank.placed(row.line, fault))?;
            let record =
                self.question(row, habits).map(|question| self.details(row, question, bank));
            bank.add(row.line, record);
        }
        Ok(())
    }

    fn question(&self, row: &Row, habits: Habits) -> Record {
        let text = self.cell(row, Column::Question).ok_or(Flaw::NoText)?;
        let (answer, options) = (self.answer(row), self.options(row));
        if answer.is_empty() {
            return Err(RecordError::NoAnswer {
                how: "put the right option's letter in the answer column",
            }
            .into());
        }
        if options.iter().all(|option| option.is_empty()) {
            return self.without_options(row, text, answer);
        }
        let readings = Readings::of(answer, &options);
        let is_blank = |choice: &Choice| options.get(choice.index()) == Some(&"");
        if let Some(choice) = Choice::of_letter(answer).filter(is_blank)
            && readings.is_empty()
        {
            let help = "fill it in, and see that its column has a heading";
            return Err(Diagnostic::from(Flaw::EmptyOption(choice)).with_help(help).into());
        }
        let choice = habits.resolve(readings, answer)?;
        let filled = |cells: &[&str]| cells.iter().filter(|cell| !cell.is_empty()).count();
        let place = Choice::at(filled(&options[..choice.index()]));
        let options = options.into_iter().filter(|option| !option.is_empty()).map(String::from);
        Ok(Question::new(text, options.collect(), place))
    }

    /// A row whose answer is the right option itself: beside wrong ones, or true or false.
    fn without_options(&self, row: &Row, text: &str, answer: &str) -> Record {
        let wrong = self.wrong_options(row).into_iter().filter(|option| !option.is_empty());
        let options: Vec<String> = [answer].into_iter().chain(wrong).map(String::from).collect();
        if options.len() > 1 {
            Ok(Question { shuffle: Some(true), ..Question::new(text, options, Choice::at(0)) })
        } else if let Some((pair, choice)) = key::verdict(answer) {
            Ok(Question::new(text, pair.map(String::from).into(), choice))
        } else {
            Err(Kind::ShortAnswer.into())
        }
    }

    /// Adds the optional columns. A slip in one of them is not worth losing the question for.
    fn details(&self, row: &Row, mut question: Question, bank: &mut Bank) -> Question {
        question.explanation = self.cell(row, Column::Explanation).map(String::from);
        question.category = self.cell(row, Column::Category).map(String::from);
        if let Some(level) = self.cell(row, Column::Level) {
            question.level = Level::parse(level);
            if question.level.is_none() {
                bank.warn(row.line, RecordError::Level(level.into()));
            }
        }
        match self.cell(row, Column::Shuffle).map(|cell| scalar(row, cell).boolean()) {
            Some(Ok(shuffle)) => question.shuffle = Some(shuffle),
            Some(Err(fault)) => bank.warn(row.line, fault),
            None => {}
        }
        let is_unheaded = |&(index, cell): &(usize, &String)| {
            let kind = self.columns.kinds.get(index);
            let is_merged = matches!(kind, Some(Column::Option(_) | Column::Wrong));
            index > 0 && !cell.is_empty() && self.heading.cell(index).is_empty() && !is_merged
        };
        if let Some((_, cell)) = row.cells.iter().enumerate().find(is_unheaded) {
            let unused = Diagnostic::from(Lint::Unused(format!(
                "{} has no heading above it, so it",
                quote(cell)
            )));
            bank.warn(
                row.line,
                unused.with_help("if it is the end of the cell before, put that cell in quotes"),
            );
        }
        question
    }

    fn settings(&self, row: &Row, bank: &mut Bank) -> Result<()> {
        for (cell, kind) in
            row.cells.iter().zip(&self.columns.kinds).filter(|(cell, _)| !cell.is_empty())
        {
            match *kind {
                Column::Pack(field @ "ladder") => {
                    // The cell's own faults count lines from its start, so the row's is given instead.
                    let ladder = yaml::read(cell).map(|document| document.root);
                    let set = ladder.and_then(|ladder| tree::set(&mut bank.pack, field, &ladder));
                    set.map_err(|_| {
                        scalar(row, cell).expected("`hu`, `uk`, `us` or a map of steps")
                    })?;
                }
                Column::Pack(field) => tree::set(&mut bank.pack, field, &scalar(row, cell))?,
                _ => {}
            }
        }
        Ok(())
    }
}

/// The options in a cell that holds several.
fn listed(cell: &str) -> Vec<&str> {
    let mark = ['\n', '|', ';'].into_iter().find(|&mark| cell.contains(mark)).unwrap_or(',');
    cell.split(mark).map(str::trim).collect()
}

fn scalar(row: &Row, cell: &str) -> Node {
    Node { line: row.line, kind: crate::content::tree::Kind::Text(cell.into()) }
}
