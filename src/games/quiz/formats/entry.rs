//! A sheet's row or one of JSON's objects, once it is known which field is which.

use std::borrow::Cow;

use super::cells;
use super::error::{RecordError, Rejection, Unplayed};
use super::habits::{Readings, label};
use super::lines::several_labels;
use super::marks::flag;
use super::options;
use super::verdicts::verdict;
use super::vocabulary::bare;
use crate::base::diagnostic::Result;
use crate::games::quiz::question::{
    Choice, Key, Kind, Level, Question, Typed, find_option, is_among,
};

/// What quiz sites call a question whose answer is typed.
const TYPED: &str = "typed typing typeanswer shortanswer fillintheblank fillintheblanks";

/// One record, as it was written. Whatever it lacks is empty.
#[derive(Default)]
pub(super) struct Entry<'a> {
    pub line: usize,
    pub text: &'a str,
    /// One for each option column, filled or not.
    pub options: Vec<Cow<'a, str>>,
    /// Wrong options, beside an answer that is the right one's text.
    pub wrong: Vec<Cow<'a, str>>,
    pub answers: Vec<&'a str>,
    pub accepted: Vec<&'a str>,
    /// The right options, where the record leaves no doubt of them.
    pub marked: Vec<Choice>,
    pub kind: &'a str,
    /// Whether the options are the answers that may be typed.
    pub is_typing: bool,
    pub tolerance: &'a str,
    pub passage: Cow<'a, str>,
    pub explanation: &'a str,
    pub category: &'a str,
    pub level: Option<Level>,
    pub shuffle: Option<bool>,
    /// Its key, or why it cannot be used, if that is known already.
    pub settled: Option<Result<Kind, Rejection>>,
}

impl Entry<'_> {
    /// With the options taken out of its text, if that is where they are.
    pub fn unfolded(mut self) -> Self {
        let is_lettered = |answer: &&str| {
            Choice::of_letter(label(answer)).is_some() || several_labels(answer).is_some()
        };
        if self.options.iter().chain(&self.wrong).all(|option| option.is_empty())
            && self.answers.first().is_some_and(is_lettered)
            && let Some((text, options)) = options::after_question(self.text)
        {
            (self.text, self.options) = (text, options.into_iter().map(Cow::from).collect());
        }
        self
    }

    /// Where one field gives the answer's place and the `echo` gives its text, they must agree.
    pub fn checked_by(mut self, echo: &str) -> Self {
        let options: Vec<&str> = self.options.iter().map(|option| &**option).collect();
        if let (&[answer], [], None) = (&self.answers[..], &self.marked[..], &self.settled)
            && Choice::parse(echo).is_none()
            && let Some(quoted) = find_option(&options, echo)
            && let readings = Readings::of(answer, &options)
            && readings.text.is_none()
        {
            if readings.are_none_of(&[quoted]) {
                self.settled = Some(Err(RecordError::TwoAnswers.into()));
            } else if !readings.is_empty() {
                self.marked = vec![quoted];
            }
        }
        self
    }

    pub fn question(&self, key: Kind) -> Question {
        Question {
            passage: Some(self.passage.to_string()),
            explanation: Some(self.explanation.into()),
            category: Some(self.category.into()),
            level: self.level,
            shuffle: self.shuffle,
            ..Question::of(self.text, key)
        }
    }

    /// What else may be typed. A `yes` there only says that someone has accepted the question,
    /// but `V` and `NO` may be formulas.
    pub fn others(&self) -> impl Iterator<Item = &str> {
        let is_formula = |other: &str| other.len() < 3 && !other.contains(char::is_lowercase);
        self.accepted.iter().copied().filter(move |&it| verdict(it).is_none() || is_formula(it))
    }

    /// A key that takes these answers, and the others that are accepted.
    pub fn typed(&self, mut accept: Vec<String>) -> Key {
        let others = self.others().flat_map(cells::typed);
        let others: Vec<String> = others.filter(|other| Some(other) != accept.first()).collect();
        accept.extend(others);
        Key::typed(accept)
    }

    /// The name of its kind, in lower case and as one word.
    pub fn kind_name(&self) -> String {
        bare(self.kind).split(|next: char| !next.is_alphanumeric()).collect()
    }
}

/// The right options, where there is a flag such as `true` or `0` for each option.
pub(super) fn flagged(flags: &[&str], options: usize) -> Vec<Choice> {
    // Beside two options, `0` and `1` may as well be both their numbers.
    if flags.len() != options || options < 2 || flags == ["0", "1"] {
        return Vec::new();
    }
    let flags: Vec<bool> =
        flags.iter().map(|it| flag(it)).collect::<Option<_>>().unwrap_or_default();
    (0..flags.len()).filter(|&at| flags[at]).map(Choice::at).collect()
}

/// The key of a record that says what kind it is, unless its options and answer say otherwise.
pub(super) fn of_named_kind(entry: &Entry, options: &[&str]) -> Result<Option<Kind>, Rejection> {
    let answer = entry.answers.first().copied().unwrap_or_default();
    let kind = entry.kind_name();
    let is = |names| is_among(&kind, names);
    let is_alone = options.is_empty()
        && entry.wrong.iter().all(|it| it.is_empty())
        && entry.answers.len() == 1;
    let owned = || options.iter().map(|&option| option.into()).collect();
    Ok(if let Some(kind) = cells::fields(answer).filter(|_| is_alone) {
        Some(kind.map_err(|fault| RecordError::Fields(fault.message().into()))?)
    } else if entry.is_typing && answer.eq_ignore_ascii_case("contains") {
        let patterns = options.iter().map(|option| format!("*{option}*")).collect();
        Some(Key::Typed(Typed { accept: owned(), patterns, match_case: false }).into())
    } else if !options.is_empty() && (entry.is_typing || (answer.is_empty() && is(TYPED))) {
        Some(Key::typed(owned()).into())
    } else if is("multiplechoice mcq") && is_alone && Choice::parse(answer).is_some() {
        let (problem, layout) = ("the question has no options", "fill them in, or change its kind");
        return Err(RecordError::Layout { problem, layout }.into());
    } else if is("essay openended poll wordcloud") && options.is_empty() {
        return Err(Unplayed::Essay.into());
    } else if is(TYPED) && is_alone {
        Some(entry.typed(cells::typed(answer)).into())
    } else if is("number numeric numerical") && is_alone {
        cells::number(answer, entry.tolerance).map(Kind::from)
    } else if is("match matching") && answer.is_empty() {
        let (problem, layout) =
            ("a pair has no `->`", "give each pair a cell, such as `Hund -> dog`");
        Some(cells::matching(options).ok_or(RecordError::Layout { problem, layout })?)
    } else {
        (is("gaps") && answer.is_empty()).then(|| cells::gaps(options))
    })
}
