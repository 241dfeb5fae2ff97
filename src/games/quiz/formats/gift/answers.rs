//! What stands between a GIFT question's braces, which decides what kind of question it is.

use nom::bytes::complete::is_a;
use nom::character::complete::{alpha1, char, digit0, multispace0};
use nom::combinator::map_res;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use super::text::{Markup, marks, split_at};
use crate::games::quiz::formats::bank::Record;
use crate::games::quiz::formats::error::{Kind, RecordError, Rejection};
use crate::games::quiz::question::{Choice, Question};

const FULL_CREDIT: f64 = 100.0;

pub(super) struct Answers<'a> {
    body: Body<'a>,
    /// The feedback for everyone, after `####`.
    general: &'a str,
}

enum Body<'a> {
    Truth { is_true: bool, feedback: &'a str },
    Options(Vec<Answer<'a>>),
}

struct Answer<'a> {
    /// Per cent of the marks.
    credit: f64,
    text: &'a str,
    feedback: &'a str,
}

/// Whether text in braces has the marks of answers.
pub(super) fn look_like_answers(inside: &str) -> bool {
    let inside = inside.trim();
    inside.is_empty()
        || inside.starts_with(['=', '~', '#'])
        || truth(inside).is_some()
        || cloze(inside).is_ok()
}

/// `truth = ( "T" | "TRUE" | "F" | "FALSE" ) [ "#" if wrong [ "#" if right ] ]`
fn truth(inside: &str) -> Option<Body<'_>> {
    let (word, feedback) = split_at(inside, "#").unwrap_or((inside, ""));
    let words = [("t", true), ("true", true), ("f", false), ("false", false)];
    let (_, is_true) =
        words.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(word.trim()))?;
    // What is said to someone who was wrong explains more than the praise does.
    let (if_wrong, if_right) = split_at(feedback, "#").unwrap_or((feedback, ""));
    Some(Body::Truth {
        is_true,
        feedback: if if_wrong.trim().is_empty() { if_right } else { if_wrong },
    })
}

/// `cloze = [ marks ] ":" kind ":"`, which files borrow from Moodle's embedded answers.
fn cloze(inside: &str) -> IResult<&str, &str, ()> {
    delimited((digit0, char(':')), alpha1, char(':')).parse(inside)
}

/// `weight = "%" number "%"`
fn weight(input: &str) -> IResult<&str, f64, ()> {
    let number =
        map_res(is_a("-+.,0123456789"), |digits: &str| digits.replace(',', ".").parse::<f64>());
    delimited((multispace0, char('%')), number, char('%')).parse(input)
}

impl<'a> Answers<'a> {
    pub fn parse(inside: &'a str) -> Result<Self, Kind> {
        let (inside, general) = split_at(inside, "####").unwrap_or((inside, ""));
        let inside = match cloze(inside.trim()) {
            Ok((rest, kind)) if kind.starts_with('M') => rest,
            Ok((_, kind)) if kind.starts_with('N') => return Err(Kind::Numerical),
            Ok(_) => return Err(Kind::ShortAnswer),
            Err(_) => inside.trim(),
        };
        let body = match truth(inside) {
            _ if inside.is_empty() => return Err(Kind::Essay),
            _ if inside.starts_with('#') => return Err(Kind::Numerical),
            _ if marks(inside, b"~").next().is_some() => Body::Options(options(inside)),
            Some(truth) => truth,
            None if inside.contains("->") => return Err(Kind::Matching),
            None => return Err(Kind::ShortAnswer),
        };
        Ok(Self { body, general })
    }

    pub fn into_question(self, stem: String, markup: Markup) -> Record {
        let (question, feedback) = match self.body {
            Body::Truth { is_true, feedback } => (Question::true_or_false(stem, is_true), feedback),
            Body::Options(answers) => {
                let right = only_right(&answers)?;
                let options = answers.iter().map(|answer| markup.plain(answer.text)).collect();
                (Question::new(stem, options, Choice::at(right)), answers[right].feedback)
            }
        };
        let explanation = if self.general.trim().is_empty() { feedback } else { self.general };
        Ok(Question { explanation: Some(markup.plain(explanation)), ..question })
    }
}

fn only_right(answers: &[Answer]) -> Result<usize, Rejection> {
    let mut right = (0..answers.len()).filter(|&index| answers[index].credit >= FULL_CREDIT);
    match (right.next(), right.next()) {
        (Some(index), None) => Ok(index),
        _ if answers.iter().any(|answer| answer.credit > 0.0) => Err(Kind::SeveralRight.into()),
        _ => Err(RecordError::NoAnswer { how: "start the right option with `=`" }.into()),
    }
}

/// `options = { ( "=" | "~" ) [ weight ] text [ "#" feedback ] }`
fn options(inside: &str) -> Vec<Answer<'_>> {
    let starts_line = |at: usize| {
        let before = inside[..at].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    };
    let mut starts: Vec<(usize, u8)> = marks(inside, b"=~").collect();
    // Where every option has a line to itself, an `=` inside a line is one that was not escaped.
    let leading: Vec<(usize, u8)> =
        starts.iter().copied().filter(|&(at, _)| starts_line(at)).collect();
    if [b'=', b'~'].iter().all(|sign| leading.iter().any(|(_, mark)| mark == sign))
        && starts.iter().all(|&(at, mark)| mark == b'=' || starts_line(at))
    {
        starts = leading;
    }
    let bounds: Vec<usize> =
        [0].into_iter().chain(starts.iter().map(|&(at, _)| at)).chain([inside.len()]).collect();
    let pieces = bounds.windows(2).map(|pair| inside[pair[0]..pair[1]].trim());
    // Some files write the right option as `~=`, which leaves a bare `~` before it.
    pieces.filter(|piece| !matches!(*piece, "" | "~")).map(answer).collect()
}

fn answer(piece: &str) -> Answer<'_> {
    let (credit, rest) = match piece.strip_prefix('=') {
        Some(rest) => (FULL_CREDIT, rest),
        None => (0.0, piece.strip_prefix('~').unwrap_or(piece)),
    };
    let (rest, credit) = weight(rest).unwrap_or((rest, credit));
    let (text, feedback) = split_at(rest, "#").unwrap_or((rest, ""));
    Answer { credit, text, feedback }
}
