//! Reads a table of openings: a code, a name and some moves on each line, separated by tabs.

use cozy_chess::Move;
use nom::Offset;

use super::{Book, LONGEST, Opening};
use crate::base::diagnostic::{Fault, Result};
use crate::base::interrupt::checkpoint;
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
pub(crate) fn read<'a>(lines: impl Iterator<Item = &'a str>, report: &mut Report) -> Book {
    let (mut book, mut last, mut count) = (Book::default(), Path::default(), 0);

    for (number, line) in (1..).zip(lines) {
        checkpoint();
        if !line.trim_start().is_empty() && !is_heading(line) {
            match add(&mut book, line, &mut last) {
                Ok(()) => count += 1,
                Err(fault) => report.error(fault.at_line(number)),
            }
        }
    }
    (report.kind, report.counts) = ("openings", vec![("openings", count)]);
    book
}

/// The moves of a line, as they were written and as they were played.
#[derive(Default)]
struct Path<'a> {
    text: &'a str,
    steps: Vec<Step>,
}

struct Step {
    /// Where its word ends in the text.
    end: usize,
    from: u64,
    mv: Move,
    reached: Position,
}

impl<'a> Path<'a> {
    /// Becomes another line. Most start as the one before did, and only the rest is read.
    fn follow(&mut self, text: &'a str) -> Result<()> {
        let shared =
            self.text.bytes().zip(text.bytes()).take_while(|(old, new)| old == new).count();
        let is_whole = |end| text.as_bytes().get(end).is_none_or(u8::is_ascii_whitespace);
        while self.steps.pop_if(|step| step.end > shared || !is_whole(step.end)).is_some() {}
        self.text = text;
        let rest = &text[self.steps.last().map_or(0, |step| step.end)..];
        for word in rest.split_whitespace().filter(|word| !is_aside(word)) {
            if self.steps.len() == LONGEST {
                return Err(OpeningError::TooLong.into());
            }
            let mut position =
                self.steps.last().map_or_else(Position::standard, |it| it.reached.clone());
            let (from, mv) = (position.key(), read_move(position.board(), word)?);
            position.play(Some(mv));
            self.steps.push(Step {
                end: text.offset(word) + word.len(),
                from,
                mv,
                reached: position,
            });
        }
        Ok(())
    }
}

fn is_aside(text: &str) -> bool {
    text.ends_with('.')
        || (!text.starts_with(char::is_alphabetic)
            && matches!(word(text.as_bytes()), Some(Word::Aside | Word::Result(_))))
}

fn add<'a>(book: &mut Book, line: &'a str, path: &mut Path<'a>) -> Result<()> {
    let mut cells = cells(line).map(|cell| Some(cell).filter(|cell| !cell.is_empty()));
    let [Some(eco), Some(name), Some(moves)] = [(); 3].map(|()| cells.next().flatten()) else {
        return Err(OpeningError::Incomplete.into());
    };
    if !matches!(eco.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9', ..]) {
        return Err(OpeningError::Code(eco.into()).into());
    }
    path.follow(moves)?;
    let last = path.steps.last().ok_or(OpeningError::Incomplete)?;
    book.names.insert(last.reached.key(), Opening { eco: eco.into(), name: name.into() });
    book.moves.extend(path.steps.iter().map(|step| (step.from, step.mv)));
    Ok(())
}
