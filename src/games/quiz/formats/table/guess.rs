//! Tells the columns of a sheet apart by what they hold, where no headings do.

use std::collections::HashSet;
use std::ops::Range;

use crate::content::sheet::Row;
use crate::games::quiz::formats::habits::verdict;
use crate::games::quiz::question::{Choice, whole_number};
use crate::kernel::{Field, NamedColumns};

/// The rows that are looked at.
const SAMPLE: usize = 200;
/// The most columns that are looked at.
const WIDEST: usize = 30;
/// The most options that a sheet with no headings is taken to have.
const MOST_OPTIONS: usize = 6;
/// The fewest rows in which a repeated cell, or an answer that never comes, means something.
const FEWEST_FOR_A_PATTERN: usize = 8;

pub(super) struct Guess {
    pub columns: NamedColumns,
    /// Whether the sheet can hardly be read in another way. If not, this is only a suggestion.
    pub is_plain: bool,
}

/// Whether rows with no headings are questions, rather than words and their clues.
pub(super) fn is_quiz(rows: &[Row]) -> bool {
    Sample::of(rows).is_some_and(|sample| sample.asking() == Some(0))
        || Guess::of(rows).is_some_and(|guess| guess.is_plain && guess.columns.0.len() > 2)
}

impl Guess {
    pub fn of(rows: &[Row]) -> Option<Self> {
        let sample = Sample::of(rows)?;
        let length = |&at: &usize| sample.column(at).map(str::len).sum::<usize>();
        let text = sample.asking().or_else(|| (0..sample.width).rev().max_by_key(length))?;
        let guess = |answer, options: Range<usize>, is_plain| {
            let mut columns = vec![(Field::Question, text)];
            columns.extend(options.map(|at| (Field::OPTIONS, at)));
            columns.push((Field::ANSWER, answer));
            Self { columns: NamedColumns(columns), is_plain }
        };
        let Some((answer, naming)) = sample.answers(text).filter(|_| sample.width > 3) else {
            // Beside a question and an answer to type, a column that repeats itself is a category.
            let others = (0..sample.width).filter(|&at| at != text && sample.width == 3);
            let category = others.filter(|&at| sample.is_repetitive(at)).collect::<Vec<_>>();
            let category = Some(category).filter(|it| it.len() == 1).map(|it| it[0]);
            let answer = (text + 1..sample.width).rfind(|&at| Some(at) != category)?;
            let is_plain = sample.asking() == Some(text)
                && (sample.width == 2 || category.is_some_and(|at| sample.is_topics(at)));
            let mut guess = guess(answer, 0..0, is_plain);
            guess.columns.0.extend(category.map(|at| (Field::Category, at)));
            return Some(guess).filter(|_| sample.width <= 3);
        };
        let options =
            if answer > text + 2 { text + 1..answer } else { answer.max(text) + 1..sample.width };
        let is_few = sample.rows.len() < FEWEST_FOR_A_PATTERN;
        let numbers = || sample.column(answer).filter_map(whole_number);
        // A column too many among the options would shift every answer, so the last must be used.
        let is_whole = match naming {
            Naming::Letters => {
                let last = sample.column(answer).filter_map(Choice::of_letter).max()?;
                last.index() + 1 == options.len() || (is_few && options.len() <= 4)
            }
            Naming::Numbers => {
                numbers().max()? + usize::from(numbers().min()? == 0) == options.len()
            }
            Naming::Texts => true,
        };
        let is_plain = is_whole
            && (2..=MOST_OPTIONS).contains(&options.len())
            && (answer > text + 2 || answer <= text + 1)
            && !options.clone().any(|at| sample.is_repetitive(at));
        let mut guess = guess(answer, options.clone(), is_plain);
        let last = sample.width - 1;
        if last == answer + 1
            && options.end == answer
            && sample.is_repetitive(last)
            && !sample.most(last, is_number)
        {
            guess.columns.0.push((Field::Category, last));
        }
        Some(guess)
    }
}

/// How a column names the right options.
#[derive(Clone, Copy)]
enum Naming {
    Letters,
    Numbers,
    Texts,
}

struct Sample<'a> {
    rows: Vec<&'a Row>,
    /// That of the middle row, by width.
    width: usize,
}

impl<'a> Sample<'a> {
    /// Leaves out titles, and a first row that may be headings in words that are not known.
    fn of(rows: &'a [Row]) -> Option<Self> {
        let mut rows: Vec<&Row> =
            rows.iter().take(SAMPLE).filter(|row| row.cells.len() > 1).collect();
        if rows.len() > 1 && !rows[0].cells.iter().any(|cell| asks(cell)) {
            rows.remove(0);
        }
        rows.sort_by_key(|row| row.cells.len());
        let width = rows.get(rows.len() / 2)?.cells.len();
        (width <= WIDEST).then_some(Self { rows, width })
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| row.cell(at))
    }

    fn most_rows(&self, test: impl Fn(&Row) -> bool) -> bool {
        self.rows.iter().filter(|row| test(row)).count() * 5 >= self.rows.len() * 4
    }

    fn most(&self, at: usize, test: impl Fn(&str) -> bool) -> bool {
        self.most_rows(|row| test(row.cell(at)))
    }

    /// The first column in which more than half the cells ask something.
    fn asking(&self) -> Option<usize> {
        (0..self.width)
            .find(|&at| self.column(at).filter(|cell| asks(cell)).count() * 2 > self.rows.len())
    }

    /// Whether a column says the same few things over and over, as a category does.
    fn is_repetitive(&self, at: usize) -> bool {
        let distinct: HashSet<&str> = self.column(at).collect();
        self.rows.len() >= FEWEST_FOR_A_PATTERN && distinct.len() * 2 <= self.rows.len()
    }

    /// Whether a column has words, and not the answers `True` and `False` or an option's label.
    fn is_topics(&self, at: usize) -> bool {
        self.most(at, |cell| cell.chars().count() > 2 && verdict(cell).is_none())
    }

    /// The column that names the right options.
    fn answers(&self, text: usize) -> Option<(usize, Naming)> {
        let others = || (0..self.width).rev().filter(move |&at| at != text);
        let is_letter =
            |cell: &str| Choice::of_letter(cell).is_some_and(|it| it.index() < MOST_OPTIONS);
        let is_small = |cell: &str| whole_number(cell).is_some_and(|number| number <= MOST_OPTIONS);
        let repeats = |row: &Row, at: usize| {
            !row.cell(at).is_empty()
                && others().any(|other| other != at && row.cell(other) == row.cell(at))
        };
        let letters = others().find(|&at| self.most(at, is_letter));
        let texts = || others().find(|&at| self.most_rows(|row| repeats(row, at)));
        let numbers = || {
            // With two such columns, one may be the points or the level.
            let mut small = others().filter(|&at| at > text && self.most(at, is_small));
            small.next().filter(|_| small.next().is_none())
        };
        (letters.map(|at| (at, Naming::Letters)))
            .or_else(|| Some((texts()?, Naming::Texts)))
            .or_else(|| Some((numbers()?, Naming::Numbers)))
    }
}

fn asks(cell: &str) -> bool {
    cell.contains(['?', '？', '؟'])
}

fn is_number(cell: &str) -> bool {
    whole_number(cell).is_some()
}
