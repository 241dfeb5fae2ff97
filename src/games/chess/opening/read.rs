//! Reads a table of openings: a code, a name and some moves on each line, separated by tabs.

use cozy_chess::Move;

use super::{Book, LONGEST, Opening};
use crate::base::diagnostic::{Fault, Result};
use crate::base::wording::quote;
use crate::games::chess::notation::{Word, read_move, word};
use crate::games::chess::rules::Position;
use crate::kernel::{Content, Fit, Report};

const HEADINGS: [&str; 3] = ["eco", "name", "pgn"];

#[derive(Debug, thiserror::Error)]
enum OpeningError {
    #[error("this line lacks a code, a name or moves")]
    Incomplete,
    #[error("{} is not an ECO code, from A00 to E99", quote(.0))]
    Code(String),
    #[error("the opening is longer than the limit of {LONGEST} plies")]
    TooLong,
}

impl Fault for OpeningError {
    fn code(&self) -> &'static str {
        "invalid_opening"
    }

    fn help(&self) -> Option<String> {
        Some(
            "write `C50`, `Italian Game` and `1. e4 e5 2. Nf3 Nc6 3. Bc4` with a tab between each"
                .into(),
        )
    }
}

/// A spreadsheet may have put quotes round a cell.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split('\t').map(|cell| cell.trim().trim_matches('"'))
}

fn is_heading(line: &str) -> bool {
    let mut cells = cells(line);
    HEADINGS
        .iter()
        .all(|heading| cells.next().is_some_and(|cell| cell.eq_ignore_ascii_case(heading)))
}

pub(crate) fn recognise(content: &Content) -> Fit {
    let start = content.start();
    let first = start.text().ok().and_then(|text| text.trim_start().lines().next());
    if first.is_some_and(is_heading) { Fit::Certain } else { Fit::No }
}

/// A damaged line is reported, and the rest are read.
pub(crate) fn read(text: &str, report: &mut Report) -> Book {
    let (mut book, mut path, mut count) = (Book::default(), Vec::new(), 0);
    for (number, line) in (1..).zip(text.lines()) {
        if !line.trim().is_empty() && !is_heading(line) {
            match add(&mut book, line, &mut path) {
                Ok(()) => count += 1,
                Err(fault) => report.error(fault.at_line(number)),
            }
        }
    }
    (report.kind, report.counts) = ("openings", vec![("openings", count)]);
    book
}

/// One move of a line, as it was written and as it was played.
struct Step<'a> {
    text: &'a str,
    from: u64,
    mv: Move,
    reached: Position,
}

/// `path` has the moves of the line before. Most lines start as that one did, and need not replay it.
fn add<'a>(book: &mut Book, line: &'a str, path: &mut Vec<Step<'a>>) -> Result<()> {
    let mut cells = cells(line).map(|cell| Some(cell).filter(|cell| !cell.is_empty()));
    let [Some(eco), Some(name), Some(moves)] = [(); 3].map(|()| cells.next().flatten()) else {
        return Err(OpeningError::Incomplete.into());
    };
    if !matches!(eco.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9', ..]) {
        return Err(OpeningError::Code(eco.into()).into());
    }
    let is_aside = |text: &str| {
        text.ends_with('.')
            || (!text.starts_with(char::is_alphabetic)
                && matches!(word(text.as_bytes()), Some(Word::Aside | Word::Result(_))))
    };
    let mut length = 0;
    for text in moves.split_whitespace().filter(|text| !is_aside(text)) {
        if length == LONGEST {
            return Err(OpeningError::TooLong.into());
        } else if path.get(length).is_none_or(|step| step.text != text) {
            path.truncate(length);
            let before = path.last().map_or_else(Position::standard, |step| step.reached.clone());
            let mv = read_move(before.board(), text)?;
            path.push(Step { text, from: before.key(), mv, reached: before.after(Some(mv)) });
        }
        length += 1;
    }
    let last = path[..length].last().ok_or(OpeningError::Incomplete)?;
    book.names.insert(last.reached.key(), Opening { eco: eco.into(), name: name.into() });
    book.moves.extend(path[..length].iter().map(|step| (step.from, step.mv)));
    Ok(())
}
