//! Moodle's GIFT format: `::title:: question { =right ~wrong #feedback }`.

mod answers;
mod blocks;
mod text;

use super::bank::{Bank, Record};
use super::cloze::{self, BLANK, PLACE};
use super::course::Course;
use super::credit;
use super::error::{RecordError, Rejection, Unplayed};
use crate::games::quiz::question::{Key, Question};
use blocks::Block;
pub(super) use text::ESCAPED;
use text::{Markup, marks};

pub(super) fn appears_in(sample: &str) -> bool {
    let opens_answers = |(at, _)| {
        let inside: &str = &sample[at + 1..];
        let first_line = inside.trim_start().split(['}', '\n']).next().unwrap_or_default();
        !first_line.is_empty() && answers::look_like_answers(first_line)
    };
    let is_directive = |line: &str| line.starts_with("$CATEGORY:") || line.starts_with("::");
    sample.lines().any(is_directive) || marks(sample, b"{").take(100).any(opens_answers)
}

pub(super) fn read(text: &str, bank: &mut Bank) {
    bank.pack.shuffle = true;
    let mut course = Course::new(bank);
    blocks::split(text, |line, block| match block {
        Block::Category(path) => course.start_category(path),
        Block::Question(source) => {
            let (title, body) = text::title(source.trim());
            let (markup, body) = Markup::Auto.unless_named(body);
            match answer_braces(body) {
                Ok(braces) if braces.is_empty() => course.describe(line, markup.plain(body)),
                braces => {
                    let answers = braces.iter().flatten().map(|&(open, close)| &body[open..close]);
                    let weights = answers.flat_map(|answers| {
                        marks(answers, b"=~").flat_map(|(at, _)| credit::weight(&answers[at + 1..]))
                    });
                    let credits: Vec<f64> = weights.map(|(_, credit)| credit).collect();
                    course.add(
                        line,
                        braces.and_then(|it| question(title, markup, body, &it)),
                        credits,
                    );
                }
            }
        }
    });
    course.end_passage();
}

/// `question = [ "::" title "::" ] [ markup ] text "{" answers "}" { text "{" answers "}" } [ text ]`
fn question(title: &str, markup: Markup, body: &str, braces: &[(usize, usize)]) -> Record {
    if let [(open, close)] = *braces {
        let (before, after) = (&body[..open], &body[close + 1..]);
        let stem =
            if after.trim().is_empty() { before.into() } else { format!("{before}{BLANK}{after}") };
        let stem = markup.plain(if stem.trim().is_empty() { title } else { &stem });
        let (key, explanation) = answers::read(&body[open + 1..close], markup)?;
        return Ok(Question { explanation: Some(explanation), ..Question::of(stem, key) });
    }
    let (mut stem, mut keys, mut feedback, mut start) = (String::new(), Vec::new(), Vec::new(), 0);
    for &(open, close) in braces {
        let (key, explanation) = answers::read(&body[open + 1..close], markup)?;
        keys.push(Key::try_from(key).map_err(|_| Unplayed::PairsInGap)?);
        feedback.extend(Some(explanation).filter(|text| !text.is_empty()));
        stem.extend([&body[start..open], PLACE]);
        start = close + 1;
    }
    let question = cloze::question(&markup.plain(&(stem + &body[start..])), keys);
    Ok(Question { explanation: Some(feedback.join("\n")), ..question })
}

/// Where the answers open and close. Other braces, as in a formula, are taken as text.
fn answer_braces(body: &str) -> Result<Vec<(usize, usize)>, Rejection> {
    let (mut pairs, mut depth, mut open, mut has_stray) = (Vec::new(), 0_usize, 0, false);
    for (at, mark) in marks(body, b"{}") {
        match (mark, depth) {
            (b'{', 0) => open = at,
            (b'}', 0) => has_stray = true,
            (b'}', 1) => pairs.push((open, at)),
            _ => {}
        }
        depth = if mark == b'{' { depth + 1 } else { depth.saturating_sub(1) };
    }
    if pairs.len() > 1 {
        pairs.retain(|&(open, close)| answers::look_like_answers(&body[open + 1..close]));
        if pairs.is_empty() {
            return Err(RecordError::NoAnswer { how: "start the right answer with `=`" }.into());
        }
    }
    let layout = "put the answers between `{` and `}`, and a `\\` before any other brace";
    match pairs.as_slice() {
        _ if depth > 0 => {
            Err(RecordError::Layout { problem: "a `{` is never closed", layout }.into())
        }
        [] if has_stray => {
            Err(RecordError::Layout { problem: "a `}` has no `{` before it", layout }.into())
        }
        _ => Ok(pairs),
    }
}
