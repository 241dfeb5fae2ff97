//! OpenTriviaQA's text files: `#Q question`, `^ right answer`, then `A option`, `B option` and so on.

use nom::character::complete::{satisfy, space1};
use nom::combinator::eof;
use nom::sequence::terminated;
use nom::{IResult, Parser};

use super::bank::{Bank, Record};
use super::error::{Lint, RecordError};
use super::lines::{Numbered, filled_lines, join_lines};
use crate::games::quiz::question::{Key, Question, find_option};

const LAYOUT: &str = "write `#Q question`, then `^ right answer`, then options as `A text`";

/// `option = capital ( space text | end )`
fn option(line: &str) -> Option<&str> {
    let parsed: IResult<_, _, ()> =
        terminated(satisfy(|letter| letter.is_ascii_uppercase()), space1.or(eof)).parse(line);
    parsed.ok().map(|(text, _)| text)
}

pub(super) fn appears_in(sample: &str) -> bool {
    ["#Q", "^"].iter().all(|mark| filled_lines(sample).any(|(_, line)| line.starts_with(mark)))
}

pub(super) fn read(text: &str, bank: &mut Bank) {
    let mut lines = filled_lines(text).peekable();
    let mut body = Vec::new();
    while let Some((number, first)) = lines.next() {
        body.clear();
        body.extend(std::iter::from_fn(|| lines.next_if(|(_, line)| !line.starts_with("#Q"))));
        match first.strip_prefix("#Q") {
            Some(start) => bank.add(number, question(start, &body)),
            None => bank.warn(number, Lint::Unused("the text above the first question".into())),
        }
    }
}

fn question(start: &str, body: &[Numbered]) -> Record {
    let marked = body.iter().rposition(|(_, line)| line.starts_with('^'));
    let marked = marked.ok_or(RecordError::NoAnswer { how: LAYOUT })?;
    if body[..marked].iter().any(|(_, line)| line.starts_with("^ ")) {
        let problem = "the question has two `^` lines";
        return Err(RecordError::Layout { problem, layout: LAYOUT }.into());
    }
    let mut right = body[marked].1[1..].trim_start().to_string();
    let mut options: Vec<String> = Vec::new();
    for &(_, line) in &body[marked + 1..] {
        match option(line) {
            Some(text) => options.push(text.into()),
            None => options.last_mut().unwrap_or(&mut right).extend([" ", line]),
        }
    }
    let text = format!("{start}\n{}", join_lines(&body[..marked]));
    if options.is_empty() {
        return Ok(Question::of(text, Key::typed(vec![right])));
    }
    let answer = find_option(&options, &right).ok_or(RecordError::UnknownAnswer)?;
    Ok(Question::new(text, options, answer))
}
