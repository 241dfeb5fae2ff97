//! Makes keys of answers that each earn a share of the marks, as in GIFT, Cloze and Moodle XML.

use nom::bytes::complete::is_a;
use nom::character::complete::{char, multispace0};
use nom::combinator::map_res;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use super::error::{RecordError, Rejection, Unplayed};
use super::fields::words;
use super::vocabulary::{Sense, sense};
use crate::games::quiz::question::{Amount, Choice, Key, Typed, is_among};

pub(super) const FULL: f64 = 100.0;

pub(super) struct Answer {
    /// Per cent of the marks.
    pub credit: f64,
    pub text: String,
    pub feedback: String,
}

impl Answer {
    fn is_right(&self) -> bool {
        self.credit >= FULL
    }
}

/// `weight = "%" number "%"`
pub(super) fn weight(input: &str) -> IResult<&str, f64, ()> {
    let number =
        map_res(is_a("-+.,0123456789"), |digits: &str| digits.replace(',', ".").parse::<f64>());
    delimited((multispace0, char('%')), number, char('%')).parse(input)
}

/// Words of praise beside those for "right", and the words that may stand with them.
const PRAISE: &str = "well great excellent exactly perfect nice yes bravo super gut bien bene bem";
const ABOUT_PRAISE: &str =
    "done job work very that s is it you re are your the answer sehr muy tres molto muito";

/// What is said to someone who gives the right answer. Everyone is shown it, so it loses any `Well done!`.
pub(super) fn praise(answers: &[Answer]) -> String {
    let feedback = answers.iter().find(|it| it.is_right()).map_or("", |it| it.feedback.trim());
    let end = feedback.find(['!', '.', ',', ':']).map_or(feedback.len(), |at| at + 1);
    let (opening, rest) = feedback.split_at(end);
    let words = words(opening);
    let is_kind = |word: &String| sense(word) == Sense::Right || is_among(word, PRAISE);
    let is_praise = words.iter().any(is_kind)
        && words.iter().all(|it| is_kind(it) || is_among(it, ABOUT_PRAISE));
    let rest = rest.trim_start_matches(['!', ' ']);
    if is_praise && !rest.starts_with(char::is_lowercase) { rest } else { feedback }.into()
}

fn no_answer() -> Rejection {
    RecordError::NoAnswer { how: "give the right answer full marks; in GIFT, start it with `=`" }
        .into()
}

/// Any option that earns full marks is right. If none does, or the author has asked for `boxes`
/// to tick, all those that earn a share must be chosen.
pub(super) fn options(answers: &[Answer], boxes: bool) -> Result<Key, Rejection> {
    if !boxes && answers.iter().any(Answer::is_right) {
        return best(answers);
    }
    Ok(Key::multi(texts(answers), earning(answers, 0.0)?, false))
}

/// Where only one option can be picked, any that earns the most is right.
pub(super) fn best(answers: &[Answer]) -> Result<Key, Rejection> {
    let most = answers.iter().map(|answer| answer.credit).fold(0.0, f64::max);
    Ok(Key::multi(texts(answers), earning(answers, most.min(FULL))?, true).narrowed())
}

fn texts(answers: &[Answer]) -> Vec<String> {
    answers.iter().map(|answer| answer.text.clone()).collect()
}

/// The options that earn something, and at least this much.
fn earning(answers: &[Answer], least: f64) -> Result<Vec<Choice>, Rejection> {
    let earns = |&at: &usize| answers[at].credit > 0.0 && answers[at].credit >= least;
    let right: Vec<Choice> = (0..answers.len()).filter(earns).map(Choice::at).collect();
    if right.is_empty() { Err(no_answer()) } else { Ok(right) }
}

/// In Moodle's short answers, `*` stands for any text and `\*` for a star.
pub(super) fn typed(answers: &[Answer], match_case: bool) -> Result<Key, Rejection> {
    let mut typed = Typed { match_case, ..Typed::default() };
    let right = answers.iter().filter(|answer| answer.is_right()).map(|answer| answer.text.trim());
    for text in right.filter(|text| !text.is_empty()) {
        if text == "*" {
            return Err(Unplayed::Essay.into());
        } else if text.contains('*') && !text.contains("\\*") && !text.trim_matches('*').is_empty()
        {
            typed.patterns.push(text.into());
        } else {
            typed.accept.push(text.replace("\\*", "*"));
        }
    }
    // Moodle takes the first answer that fits.
    let graded = Key::Typed(Typed { accept: Vec::new(), ..typed.clone() });
    let mut earlier = answers.iter().take_while(|answer| !answer.is_right()).take(100);
    let slips_through = |it: &Answer| {
        it.text.contains('*') || graded.grade(&it.text).is_ok_and(|it| it.verdict.is_right())
    };
    if !typed.patterns.is_empty() && earlier.any(slips_through) {
        return Err(Unplayed::Exceptions.into());
    }
    if typed.accept.is_empty() {
        typed.accept.push(typed.patterns.first().ok_or_else(no_answer)?.trim_matches('*').into());
    }
    Ok(Key::Typed(typed))
}

/// `number = value [ ":" tolerance ] | low ".." high`
fn range(text: &str) -> Option<(Amount, Amount)> {
    // `1,000` is no way to write one, and no way that Moodle has of writing a thousand.
    if text.split(':').next()?.trim_end().ends_with(",000") {
        return None;
    } else if let Some((low, high)) = text.split_once("..") {
        return Some(Amount::between(Amount::parse(low)?, Amount::parse(high)?));
    }
    let (value, tolerance) = text.split_once(':').unwrap_or((text, ""));
    let tolerance = Some(tolerance.trim().trim_start_matches('-')).filter(|it| !it.is_empty());
    Some((Amount::parse(value)?, Amount::parse(tolerance.unwrap_or("0"))?))
}

pub(super) fn number(answers: &[Answer]) -> Result<Key, Rejection> {
    let right = answers.iter().filter(|answer| answer.is_right());
    let ranges = right.map(|answer| range(&answer.text).ok_or(RecordError::NotANumber));
    let ranges: Vec<(Amount, Amount)> = ranges.collect::<Result<_, _>>()?;
    let widest = ranges.iter().reduce(|widest, next| if next.1 > widest.1 { next } else { widest });
    let &(value, tolerance) = widest.ok_or_else(no_answer)?;
    if ranges.iter().all(|(other, _)| other.is_within(tolerance, value)) {
        Ok(Key::Number { value, tolerance })
    } else if tolerance.is_zero() {
        Ok(Key::typed(ranges.iter().map(|(value, _)| value.to_string()).collect()))
    } else {
        Err(Unplayed::SeveralRanges.into())
    }
}

/// The answers to write for a key, each with its per cent of the marks.
pub(super) fn of_key(key: &Key) -> Vec<(f64, String)> {
    match key {
        Key::Typed(Typed { accept, patterns, .. }) => {
            let literal = accept.iter().map(|text| text.replace('*', "\\*"));
            literal.chain(patterns.iter().cloned()).map(|text| (FULL, text)).collect()
        }
        Key::Number { value, tolerance } => vec![(FULL, format!("{value}:{tolerance}"))],
        Key::Choice(_) | Key::Multi { .. } => {
            // Moodle knows shares to five decimals.
            let share = (1e7 / key.answers().len() as f64).round() / 1e5;
            let (share, penalty) = if key.takes_one() { (FULL, 0.0) } else { (share, -FULL) };
            let credit =
                |index| if key.answers().contains(&Choice::at(index)) { share } else { penalty };
            key.options()
                .iter()
                .enumerate()
                .map(|(index, it)| (credit(index), it.clone()))
                .collect()
        }
    }
}
