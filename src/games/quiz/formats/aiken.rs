//! Moodle's Aiken format: a question, options such as `A) text` or `A. text`, and `ANSWER: B`.

use nom::bytes::complete::take_while1;
use nom::character::complete::{char, one_of, satisfy, space0};
use nom::combinator::{opt, verify};
use nom::sequence::{delimited, terminated};
use nom::{IResult, Parser};

use super::bank::{Bank, Record};
use super::error::{Lint, RecordError};
use super::lines::{Numbered, filled_lines, join_lines, several_labels};
use crate::base::diagnostic::Diagnostic;
use crate::games::quiz::question::{Choice, Key, Question, find_option};

const LAYOUT: &str =
    "write the question, then options as `A) text`, then a line such as `ANSWER: B`";
const ANSWER: &[&str] = &["answer", "answers", "ans", "correct answer"];
const EXPLANATION: &[&str] = &["explanation", "feedback"];

/// `option = [ "(" ] letter ( ")" | "." ) text`
fn option(line: &str) -> Option<(char, &str)> {
    let letter = satisfy(|letter| letter.is_ascii_alphabetic());
    let parsed: IResult<_, _, ()> = delimited(opt(char('(')), letter, one_of(").")).parse(line);
    parsed.ok().map(|(text, letter)| (letter.to_ascii_uppercase(), text.trim_start()))
}

/// `keyed = key ":" text`
fn keyed<'a>(line: &'a str, keys: &[&str]) -> Option<&'a str> {
    let words = take_while1(|letter: char| letter.is_ascii_alphabetic() || letter == ' ');
    let is_key = |words: &str| keys.iter().any(|key| key.eq_ignore_ascii_case(words.trim_end()));
    let parsed: IResult<_, _, ()> =
        terminated(verify(words, is_key), (char(':'), space0)).parse(line);
    parsed.ok().map(|(text, _)| text)
}

fn label(&(_, line): &Numbered) -> Option<char> {
    option(line).map(|(letter, _)| letter)
}

pub(super) fn appears_in(sample: &str) -> bool {
    has_options(sample) && filled_lines(sample).any(|(_, line)| keyed(line, ANSWER).is_some())
}

/// Whether it has questions and lettered options, if not their answers.
pub(super) fn is_hinted_at(sample: &str) -> bool {
    has_options(sample) && sample.contains('?')
}

fn has_options(sample: &str) -> bool {
    let labels = filled_lines(sample).filter_map(|line| label(&line));
    labels.clone().zip(labels.skip(1)).any(|pair| pair == ('A', 'B'))
}

pub(super) fn read(text: &str, bank: &mut Bank) {
    let mut lines = filled_lines(text).peekable();
    let mut block = Vec::new();
    let mut is_first = true;
    while let Some((number, line)) = lines.next() {
        let Some(answer) = keyed(line, ANSWER) else {
            block.push((number, line));
            continue;
        };
        let explanation = lines.next_if(|(_, line)| keyed(line, EXPLANATION).is_some());
        let explanation =
            explanation.and_then(|(_, line)| keyed(line, EXPLANATION)).map(String::from);
        let (mut stem, options) = last_question(&block, bank);
        if std::mem::take(&mut is_first) {
            stem = without_title(stem, bank);
        }
        let record = question(stem, options, (number, answer));
        let line = stem.iter().chain(options).next().map_or(number, |&(line, _)| line);
        bank.add(line, record.map(|question| Question { explanation, ..question }));
        block.clear();
    }
    let (stem, options) = last_question(&block, bank);
    if let Some(&(line, _)) = stem.iter().chain(options).next() {
        bank.add(line, Err(RecordError::NoAnswer { how: LAYOUT }.into()));
    }
}

/// Splits the last question of a block into its text and options. Any before it lack an answer.
fn last_question<'b, 't>(
    block: &'b [Numbered<'t>],
    bank: &mut Bank,
) -> (&'b [Numbered<'t>], &'b [Numbered<'t>]) {
    let (mut stem, mut options) = (0, None);
    // The last line that had a letter, and the letter. A question may itself start with "A. ".
    let mut previous = None;
    for (index, letter) in
        block.iter().enumerate().filter_map(|(index, line)| Some((index, label(line)?)))
    {
        if letter == 'A' && index > stem {
            if let (Some(_), Some((last, 'B'..))) = (options, previous) {
                bank.add(block[stem].0, Err(RecordError::NoAnswer { how: LAYOUT }.into()));
                stem = last + 1;
            }
            options = Some(index);
        }
        previous = Some((index, letter));
    }
    let options = options.unwrap_or(block.len());
    (&block[stem..options], &block[options..])
}

/// Drops what an empty line parts from the first question.
fn without_title<'b, 't>(stem: &'b [Numbered<'t>], bank: &mut Bank) -> &'b [Numbered<'t>] {
    let Some(last) = stem.windows(2).rposition(|pair| pair[1].0 > pair[0].0 + 1) else {
        return stem;
    };
    bank.warn(stem[0].0, Lint::Unused("the text above the first question".into()));
    &stem[last + 1..]
}

fn question(stem: &[Numbered], lines: &[Numbered], (answer_line, answer): Numbered) -> Record {
    let fault = |problem| RecordError::Layout { problem, layout: LAYOUT };
    let mut options: Vec<String> = Vec::new();
    for &(_, line) in lines {
        match (option(line), options.len()) {
            (Some((letter, text)), count) if letter == Choice::at(count).letter() => {
                options.push(text.into());
            }
            // A space after the letter tells a label from the start of "e.g." or "U.S.".
            (Some((_, text)), _) if line.len() > text.len() + 2 => {
                return Err(fault("the options are not lettered in order from A").into());
            }
            // An option that was too long for its line goes on here.
            _ => options.last_mut().into_iter().for_each(|last| last.extend([" ", line])),
        }
    }
    if options.is_empty() {
        return Err(fault("the question has no options").into());
    }
    let labelled = option(answer).filter(|&(letter, text)| {
        text.is_empty()
            || find_option(&options, text).is_some_and(|choice| choice.letter() == letter)
    });
    let by_label = labelled.and_then(|(letter, _)| Choice::of_letter(&letter.to_string()));
    match Choice::of_letter(answer).or(by_label).or_else(|| find_option(&options, answer)) {
        Some(choice) => Ok(Question::new(join_lines(stem), options, choice)),
        None if let Some(labels) = several_labels(answer)
            && let Some(answers) = labels.into_iter().map(Choice::of_letter).collect() =>
        {
            Ok(Question::of(join_lines(stem), Key::among(options, answers)))
        }
        None => {
            let fault = Diagnostic::from(RecordError::UnknownAnswer);
            Err(fault.with_help(LAYOUT).at_line(answer_line).at_word(answer).into())
        }
    }
}
