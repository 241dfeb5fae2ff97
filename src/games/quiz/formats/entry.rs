//! Makes questions of a sheet's rows or of JSON's objects, once it is known which field is which.

use std::borrow::{Borrow, Cow};

use super::bank::{Bank, Record};
use super::cells;
use super::error::{BankError, Lint, RecordError, Rejection, Unplayed};
use super::fields::bare;
use super::habits::{Habits, Readings, verdict};
use super::lines::several_labels;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::games::quiz::question::{Choice, Flaw, Key, Kind, Level, Question, Typed, is_among};
use crate::kernel::AnswerStyle;

/// The fewest records from which it is believed that no answer is meant to be among its options.
const FEWEST_FOR_A_PATTERN: usize = 5;
/// What quiz sites call a question whose answer is typed.
const TYPED: &str = "typed typing typeanswer shortanswer fillintheblank fillintheblanks";
/// No record has this many answers, and each is compared with every option.
const MOST_ANSWERS: usize = 32;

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

/// What is known of a file's answers before they are read.
#[derive(Clone, Copy)]
pub(super) enum Known {
    Style(AnswerStyle),
    /// People count from 1, unless the answers show otherwise.
    WrittenByHand,
    /// A program's file may as well count from 0.
    Nothing,
}

pub(super) fn read<'a>(
    entries: impl Iterator<Item: Borrow<Entry<'a>>> + Clone,
    known: Known,
    bank: &mut Bank,
) -> Result<()> {
    let style = bank.style.or(if let Known::Style(style) = known { Some(style) } else { None });
    let mut survey = Survey { style, is_lenient: bank.style.is_none(), ..Survey::default() };
    entries.clone().for_each(|entry| survey.learn(entry.borrow()));
    let line = entries.clone().next().map_or(1, |entry| entry.borrow().line);
    if style.is_none() {
        survey.counting = survey.habits.counting()?;
        if survey.counting == Some(AnswerStyle::FromZero) {
            bank.warn(line, Lint::FromZero);
        } else if survey.counting.is_none() && survey.habits.has(AnswerStyle::Position) {
            match known {
                Known::Nothing => return Err(BankError::UnknownCounting.into()),
                _ if survey.with_options >= 2 * FEWEST_FOR_A_PATTERN => {
                    bank.warn(line, Lint::FromOne)
                }
                _ => {}
            }
        }
    }
    if survey.answers_stand_apart() {
        bank.warn(line, Lint::AnswersApart);
    }
    for entry in entries {
        if bank.is_full() {
            break;
        }
        bank.add(entry.borrow().line, survey.question(entry.borrow()));
    }
    Ok(())
}

/// What a file's records show about each other.
#[derive(Default)]
struct Survey {
    style: Option<AnswerStyle>,
    /// Whether the style comes from a heading, and not from the user.
    is_lenient: bool,
    habits: Habits,
    counting: Option<AnswerStyle>,
    /// Records with options, and those whose answer is nothing like any of them.
    with_options: usize,
    apart: usize,
    /// Records without options: all, those answered by true or false, and by an option's letter.
    without_options: usize,
    verdicts: usize,
    letters: usize,
}

impl Survey {
    fn learn(&mut self, entry: &Entry) {
        let is_open = entry.marked.is_empty() && entry.settled.is_none();
        let Some(&first) = entry.answers.first().filter(|_| is_open) else { return };
        let options = self.options(entry);
        if options.iter().any(|option| !option.is_empty()) {
            let answers = self.answers(entry, &options);
            let readings: Vec<_> = answers.iter().map(|it| Readings::of(it, &options)).collect();
            for &readings in &readings {
                self.habits.learn(readings);
            }
            self.with_options += 1;
            self.apart +=
                usize::from(readings.iter().all(|it| it.is_empty()) && is_apart(first, &options));
        } else if entry.wrong.is_empty() {
            self.without_options += 1;
            self.verdicts += usize::from(verdict(first).is_some());
            self.letters += usize::from(is_option_letter(first));
        }
    }

    /// Whether the options are only the wrong ones.
    fn answers_stand_apart(&self) -> bool {
        self.style.is_none()
            && self.with_options >= FEWEST_FOR_A_PATTERN
            && self.apart * 4 >= self.with_options * 3
    }

    /// The options, without the `a)` and `b)` before them if they all have those.
    /// Under the heading `Answer letter`, which `convert` writes, they are kept.
    fn options<'e>(&self, entry: &'e Entry) -> Vec<&'e str> {
        let written = || entry.options.iter().map(|option| option.trim());
        let unlabelled = written().enumerate().map(|(index, option)| {
            let (label, text) =
                option.trim_start_matches('(').split_once([')', '.', ':']).unwrap_or_default();
            let is_label =
                Choice::of_letter(label) == Some(Choice::at(index)) && text.starts_with(' ');
            (is_label || option.is_empty()).then(|| text.trim_start())
        });
        let unlabelled = unlabelled
            .collect::<Option<_>>()
            .filter(|_| !(self.is_lenient && self.style == Some(AnswerStyle::Letter)));
        unlabelled.unwrap_or_else(|| written().collect())
    }

    /// The answers, one for each right option. A cell may list several: `1,3`, `AC`, `Tin; Iron`.
    fn answers<'e>(&self, entry: &'e Entry, options: &[&str]) -> Vec<&'e str> {
        let is_readable = |answer: &&str| {
            let readings = Readings::of(answer, options);
            self.style.map_or(!readings.is_empty(), |style| readings.in_style(style).is_some())
        };
        let split = |answer: &'e str| {
            if is_readable(&answer) {
                return vec![answer];
            }
            let is_run = answer.bytes().all(|it| it.is_ascii_uppercase())
                && answer.bytes().is_sorted_by(|a, b| a < b);
            let run = is_run.then(|| answer.split_inclusive(|_| true).collect());
            // Where the decimal mark is a comma, a spreadsheet keeps Kahoot's `1,3` as the number 1.3.
            let marks: &[char] = if self.style == Some(AnswerStyle::Position) {
                &['.']
            } else {
                &['\n', '|', ';', ',']
            };
            let lists = marks
                .iter()
                .map(|&mark| answer.split(mark).map(str::trim).take(MOST_ANSWERS).collect());
            let mut ways = several_labels(answer).into_iter().chain(run).chain(lists);
            ways.find(|it: &Vec<&str>| it.len() < MOST_ANSWERS && it.iter().all(is_readable))
                .unwrap_or(vec![answer])
        };
        entry.answers.iter().take(MOST_ANSWERS).flat_map(|answer| split(answer)).collect()
    }

    fn question(&self, entry: &Entry) -> Record {
        let (key, has_fixed_place) = match entry.settled.clone().transpose()? {
            _ if entry.text.is_empty() => return Err(Flaw::NoText.into()),
            Some(key) => (key, false),
            None => self.key(entry)?,
        };
        Ok(Question {
            passage: Some(entry.passage.to_string()),
            explanation: Some(entry.explanation.into()),
            category: Some(entry.category.into()),
            level: entry.level,
            shuffle: entry.shuffle.or(has_fixed_place.then_some(true)),
            ..Question::of(entry.text, key)
        })
    }

    /// The key, and whether its right option comes first in every record.
    fn key(&self, entry: &Entry) -> Result<(Kind, bool), Rejection> {
        let options = self.options(entry);
        let filled: Vec<&str> =
            options.iter().copied().filter(|option| !option.is_empty()).collect();
        if entry.marked.is_empty()
            && let Some(kind) = of_named_kind(entry, &filled)?
        {
            return Ok((kind, false));
        } else if entry.marked.is_empty() && entry.answers.is_empty() {
            let how = "give the right option's letter or text as the answer";
            return Err(RecordError::NoAnswer { how }.into());
        }
        let wrong: Vec<&str> =
            entry.wrong.iter().map(|it| it.trim()).filter(|it| !it.is_empty()).collect();
        let wrong = match filled[..] {
            [] if wrong.is_empty() => return Ok((self.without_options(entry)?.into(), false)),
            [] => wrong,
            _ if self.answers_stand_apart() && entry.marked.is_empty() => filled,
            _ => return Ok((self.among(entry, &options)?.into(), false)),
        };
        let options = entry.answers.iter().chain(&wrong).map(|&option| option.into()).collect();
        Ok((Key::among(options, (0..entry.answers.len()).map(Choice::at).collect()).into(), true))
    }

    fn among(&self, entry: &Entry, options: &[&str]) -> Result<Key, Rejection> {
        let resolve = |answer: &str| {
            let readings = Readings::of(answer, options);
            let is_blank = |choice: &Choice| options.get(choice.index()) == Some(&"");
            if let Some(choice) =
                Choice::of_letter(answer).filter(|it| is_blank(it) && readings.is_empty())
            {
                let help = "fill it in, and see that its column has a heading";
                return Err(Diagnostic::from(Flaw::EmptyOption(choice)).with_help(help));
            }
            let choice = match self.style {
                // A template may have a letter or a text where it asks for a position.
                Some(style) => {
                    let other = readings.in_style(AnswerStyle::Letter).xor(readings.text);
                    readings
                        .in_style(style)
                        .or(other.filter(|_| self.is_lenient))
                        .ok_or(RecordError::UnknownAnswer)
                }
                None => {
                    self.habits.resolve(readings, self.counting.unwrap_or(AnswerStyle::Position))
                }
            };
            choice.map_err(|fault| Diagnostic::from(fault).at_word(answer))
        };
        let right = match &entry.marked[..] {
            [] => self.answers(entry, options).into_iter().map(resolve).collect::<Result<_>>()?,
            marked => marked.to_vec(),
        };
        let is_filled = |option: &&&str| !option.is_empty();
        if let Some(&blank) =
            right.iter().find(|it| options.get(it.index()).is_none_or(|it| it.is_empty()))
        {
            return Err(Flaw::EmptyOption(blank).into());
        }
        let place =
            |choice: Choice| Choice::at(options[..choice.index()].iter().filter(is_filled).count());
        let kept = options.iter().filter(is_filled).map(|&option| option.into()).collect();
        // In Kahoot and Blooket, whose templates have positions, a player taps one option.
        let any = self.is_lenient && self.style == Some(AnswerStyle::Position);
        Ok(Key::multi(kept, right.into_iter().take(MOST_ANSWERS).map(place).collect(), any)
            .narrowed())
    }

    /// True or false, or something to type.
    fn without_options(&self, entry: &Entry) -> Result<Key, Rejection> {
        let &[answer] = &entry.answers[..] else {
            return Ok(Key::typed(entry.answers.iter().map(|&answer| answer.into()).collect()));
        };
        let is_usual = |count: usize| count * 2 >= self.without_options;
        // Among typed answers, `F` is more likely fluorine than false.
        match verdict(answer).filter(|_| answer.len() > 1 || is_usual(self.verdicts)) {
            Some((pair, choice)) => Ok(Key::among(pair.map(String::from).into(), vec![choice])),
            None if is_option_letter(answer) && is_usual(self.letters) => {
                let problem = "the answer is a letter, but no options were found";
                let layout = "head the options A, B, C and D; or give the kind `typed`, if the letter is to be typed";
                Err(RecordError::Layout { problem, layout }.into())
            }
            None => Ok(cells::typed_or_number(answer, entry.tolerance)),
        }
    }
}

/// The key of a record that says what kind it is, unless its options and answer say otherwise.
fn of_named_kind(entry: &Entry, options: &[&str]) -> Result<Option<Kind>, Rejection> {
    let answer = entry.answers.first().copied().unwrap_or_default();
    let kind: String = bare(entry.kind).split(|next: char| !next.is_alphanumeric()).collect();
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
    } else if is("essay openended poll wordcloud") && options.is_empty() {
        return Err(Unplayed::Essay.into());
    } else if is(TYPED) && is_alone {
        Some(Key::typed(cells::typed(answer)).into())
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

fn is_option_letter(answer: &str) -> bool {
    Choice::of_letter(answer).is_some_and(|choice| choice.index() < 5)
}

/// Whether an answer is a text of its own, and neither a label nor a longer or shorter option.
fn is_apart(answer: &str, options: &[&str]) -> bool {
    let answer = bare(answer);
    let last_word = answer.rsplit(|next: char| !next.is_alphabetic()).find(|it| !it.is_empty());
    let is_label = answer.chars().count() < 3
        || last_word.is_some_and(|word| word.len() == 1)
        || (last_word.is_some() && answer.ends_with(|next: char| next.is_ascii_digit()));
    let resembles = |option: &&str| {
        let option = bare(option);
        !option.is_empty() && (option.contains(&answer) || answer.contains(&option))
    };
    !is_label && !options.iter().any(resembles)
}
