//! Makes questions of a file's entries, by what they show about each other.

use std::borrow::Borrow;

use super::bank::{Bank, Record};
use super::cells;
use super::columns::Known;
use super::entry::{Entry, of_named_kind};
use super::error::{BankError, Lint, RecordError, Rejection, Unplayed};
use super::habits::{Habits, Readings};
use super::lines::several_labels;
use super::marks;
use super::verdicts::{before_reason, verdict};
use super::vocabulary::bare;
use super::witness::Witnesses;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::checkpoint;
use crate::games::quiz::question::{Amount, Choice, Flaw, Key, Kind, is_among};
use crate::kernel::AnswerStyle;

/// The fewest records from which it is believed that no answer is meant to be among its options.
const FEWEST_FOR_A_PATTERN: usize = 3;
/// So many numbers that never reach the last option may well count from 0.
const ENOUGH_FOR_DOUBT: usize = 5;
/// No record has this many answers, and each is compared with every option.
const MOST_ANSWERS: usize = 32;

pub(super) fn read<'a>(
    entries: impl Iterator<Item: Borrow<Entry<'a>>> + Clone,
    known: Known,
    bank: &mut Bank,
) -> Result<()> {
    read_after(0, entries, known, bank)
}

/// Reads the rest of a file, of which so many `settled` entries are already in the bank.
pub(super) fn read_after<'a>(
    settled: usize,
    entries: impl Iterator<Item: Borrow<Entry<'a>>> + Clone,
    known: Known,
    bank: &mut Bank,
) -> Result<()> {
    let style = bank.style.or(if let Known::Style(style) = known { Some(style) } else { None });
    let is_lenient = bank.style.is_none();
    let mut survey = Survey { style, is_lenient, unsigned: settled, ..Survey::default() };
    entries.clone().for_each(|entry| survey.learn(entry.borrow()));
    let line = entries.clone().next().map_or(1, |entry| entry.borrow().line);
    if survey.coded * 2 > survey.with_options {
        return Err(BankError::Coded.into());
    } else if style.is_none() {
        let (counting, doubt) = survey.counting(known)?;
        survey.counting = counting;
        if let Some(doubt) = doubt {
            bank.warn(line, doubt);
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

/// The question of an entry whose key is settled, and so needs nothing of the others.
pub(super) fn settled(mut entry: Entry) -> Record {
    match entry.settled.take().transpose()? {
        Some(key) if !entry.text.is_empty() => Ok(entry.question(key)),
        _ => Err(Flaw::NoText.into()),
    }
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
    /// Those whose answer is one's text or letter.
    among: usize,
    /// Records with no answer but a sign on some options, and those that have some other key or none.
    signed: usize,
    unsigned: usize,
    /// Records whose answer looks like a hash or like base64.
    coded: usize,
    witnesses: Witnesses,
    /// Records without options: all, those answered by true or false, and by an option's letter.
    without_options: usize,
    verdicts: usize,
    letters: usize,
}

impl Survey {
    fn learn(&mut self, entry: &Entry) {
        checkpoint();
        if !entry.marked.is_empty() || entry.settled.is_some() {
            self.unsigned += 1;
            return;
        }
        let options = self.options(entry);
        let Some(&first) = entry.answers.first() else {
            match marks::among(&options) {
                // A sign on most of the options is more likely a bullet.
                Some((_, right)) if right.len() * 2 <= options.len() => self.signed += 1,
                _ => self.unsigned += usize::from(options.len() > 1),
            }
            return;
        };
        if options.iter().any(|option| !option.is_empty()) {
            let answers = self.answers(entry, &options);
            let readings: Vec<_> = answers.iter().map(|it| Readings::of(it, &options)).collect();
            for &readings in &readings {
                self.habits.learn(readings);
            }
            if let [only] = readings[..] {
                self.witnesses.hear(entry.explanation, only, &options);
                self.among +=
                    usize::from(only.text.or(only.in_style(AnswerStyle::Letter)).is_some());
            }
            self.with_options += 1;
            self.unsigned += 1;
            self.coded += usize::from(is_coded(first) && readings.iter().all(|it| it.is_empty()));
            self.apart +=
                usize::from(readings.iter().all(|it| it.is_empty()) && is_apart(first, &options));
        } else if entry.wrong.is_empty() {
            self.without_options += 1;
            self.verdicts += usize::from(before_reason(first).is_some());
            self.letters += usize::from(is_option_letter(first));
        }
    }

    /// Where the file's numbers count from, and anything that the author should know of that.
    fn counting(&self, known: Known) -> Result<(Option<AnswerStyle>, Option<Lint>), BankError> {
        use AnswerStyle::{FromZero, Position};
        let is_programs = matches!(known, Known::Index | Known::Nothing);
        let witnessed = self.witnesses.counting();
        let shown = match self.habits.counting() {
            Err(BankError::LoneZero) if is_programs || witnessed == Some(FromZero) => {
                Some(FromZero)
            }
            shown => shown?,
        };
        Ok(match (shown, witnessed) {
            (Some(FromZero), _) => (shown, Some(Lint::FromZero)),
            (None, _) if !self.habits.has(Position) || self.answers_stand_apart() => (None, None),
            (Some(_), _) => (shown, None),
            (None, Some(style)) => (witnessed, Some(Lint::Counted("the explanations", style))),
            (None, None) if known == Known::Index => {
                (Some(FromZero), Some(Lint::Counted("the names of the fields", FromZero)))
            }
            (None, None) if is_programs => return Err(BankError::UnknownCounting),
            (None, None) => {
                (None, (self.with_options >= ENOUGH_FOR_DOUBT).then_some(Lint::FromOne))
            }
        })
    }

    /// Whether the options are only the wrong ones.
    fn answers_stand_apart(&self) -> bool {
        self.style.is_none()
            && self.apart >= FEWEST_FOR_A_PATTERN.max(self.among * 4)
            && self.apart * 2 > self.with_options
    }

    /// The options, without the `a)` and `b)` before them if they all have those.
    /// Under the heading `Answer letter`, which `convert` writes, they are kept.
    fn options<'e>(&self, entry: &'e Entry) -> Vec<&'e str> {
        let written: Vec<&str> = entry.options.iter().map(|option| option.trim()).collect();
        let keeps_labels = self.is_lenient && self.style == Some(AnswerStyle::Letter);
        marks::without_labels(&written).filter(|_| !keeps_labels).unwrap_or(written)
    }

    /// The answers, one for each right option. A cell may list several: `1,3`, `AC`, `Tin; Iron`.
    fn answers<'e>(&self, entry: &'e Entry, options: &[&str]) -> Vec<&'e str> {
        let is_readable = |answer: &&str| {
            let readings = Readings::of(answer, options);
            self.style.map_or(!readings.is_empty(), |style| readings.in_style(style).is_some())
        };
        let is_wordy = || !options.iter().any(|option| option.starts_with(char::is_numeric));
        let split = |answer: &'e str| {
            if is_readable(&answer) {
                return vec![answer];
            }
            // Where the decimal mark is a comma, a spreadsheet keeps Kahoot's `1,3` as the number 1.3.
            let marks: &[char] =
                if self.style == Some(AnswerStyle::Position) || (answer.len() == 3 && is_wordy()) {
                    &['.']
                } else {
                    &['\n', '|', ';', ',']
                };
            let lists = marks
                .iter()
                .map(|&mark| answer.split(mark).map(str::trim).take(MOST_ANSWERS).collect());
            let mut ways = several_labels(answer).into_iter().chain(lists);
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
        let mut question = entry.question(key);
        question.shuffle = question.shuffle.or(has_fixed_place.then_some(true));
        Ok(question)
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
            // Unless most records have one, a sign is part of an option's text, as in `Na+`.
            let signed = || marks::among(&filled).filter(|_| self.signed > self.unsigned);
            if let Some((texts, right)) = marks::ticked(&filled).or_else(signed) {
                let options = texts.into_iter().map(Into::into).collect();
                let unmarked = Entry { options, marked: right, ..Entry::default() };
                return self.key(&unmarked);
            }
            if self.style == Some(AnswerStyle::First) && filled.len() > 1 {
                let options = filled.into_iter().map(Into::into).collect();
                return Ok((Key::among(options, vec![Choice::at(0)]).into(), true));
            }
            let how = "give the right option's letter or text as the answer; \
                       or add `--answers first`, if the first option is always the right one";
            return Err(RecordError::NoAnswer { how }.into());
        }
        let wrong: Vec<&str> =
            entry.wrong.iter().map(|it| it.trim()).filter(|it| !it.is_empty()).collect();
        let wrong = match filled[..] {
            [] if wrong.is_empty() => return Ok((self.without_options(entry)?.into(), false)),
            [] | [_] if !wrong.is_empty() => wrong,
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
        let right: Vec<Choice> = match &entry.marked[..] {
            [] => self.answers(entry, options).into_iter().map(resolve).collect::<Result<_>>()?,
            marked => marked.to_vec(),
        };
        let is_filled = |option: &&&str| !option.is_empty();
        if is_ordering(&right, options.iter().filter(is_filled).count()) {
            return Err(Unplayed::Ordering.into());
        } else if let Some(&blank) =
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
            return Ok(entry.typed(entry.answers.iter().map(|&answer| answer.into()).collect()));
        };
        if let Some(is_true) = marks::flag(answer)
            && is_among(&entry.kind_name(), "truefalse trueorfalse tf boolean bool")
            && verdict(answer).is_none()
            && answer != "x"
        {
            return Ok(Key::truth(is_true));
        }
        let is_usual = |count: usize| count * 2 >= self.without_options;
        let answer = before_reason(answer).filter(|_| is_usual(self.verdicts)).unwrap_or(answer);
        // Among typed answers, `F` is more likely fluorine than false.
        match verdict(answer).filter(|_| answer.len() > 1 || is_usual(self.verdicts)) {
            Some((pair, choice)) => Ok(Key::among(pair.map(String::from).into(), vec![choice])),
            None if is_option_letter(answer) && is_usual(self.letters) => {
                let problem = "the answer is a letter, but no options were found";
                let layout = "head the options A, B, C and D; or give the kind `typed`, if the letter is to be typed";
                Err(RecordError::Layout { problem, layout }.into())
            }
            None if entry.tolerance.is_empty() && entry.others().any(|it| it != answer) => {
                Ok(entry.typed(cells::typed(answer)))
            }
            None => Ok(cells::typed_or_number(answer, entry.tolerance)),
        }
    }
}

/// Whether an answer names every option, out of their order.
pub(super) fn is_ordering(named: &[Choice], options: usize) -> bool {
    named.len() == options && !named.is_sorted()
}

fn is_coded(answer: &str) -> bool {
    let is_padded =
        answer.ends_with('=') && answer.len().is_multiple_of(4) && !answer.contains(' ');
    is_padded || (answer.len() >= 32 && answer.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn is_option_letter(answer: &str) -> bool {
    Choice::of_letter(answer).is_some_and(|choice| choice.index() < 5)
}

/// Whether an answer is a text of its own, and neither a label nor a longer or shorter option.
fn is_apart(answer: &str, options: &[&str]) -> bool {
    let is_number = |text: &&str| Amount::parse(text).is_some();
    if is_number(&answer) && options.iter().filter(|it| !it.is_empty()).all(is_number) {
        return true;
    }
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
