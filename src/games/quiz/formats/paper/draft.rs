//! One question of a test paper as it was written, and the key that its marks or its answer give.

use std::borrow::Cow;

use super::line::{Offer, is_detail, is_labels, labelled};
use super::lists::List;
use crate::base::diagnostic::Diagnostic;
use crate::base::interrupt::checkpoint;
use crate::content::columns::Field;
use crate::games::quiz::formats::entry::Entry;
use crate::games::quiz::formats::error::{RecordError, Rejection, Unplayed};
use crate::games::quiz::formats::fields::words;
use crate::games::quiz::formats::habits::Readings;
use crate::games::quiz::formats::lines::{
    Line, Look, announced, numbered, several_labels, unnumbered,
};
use crate::games::quiz::formats::marks;
use crate::games::quiz::formats::survey::is_ordering;
use crate::games::quiz::question::{Choice, Key, Kind, find_option, is_among, whole_number};

const LAYOUT: &str = "write the question, then options as `A) text`, then a line such as \
                      `ANSWER: B`; or put a star before the right one, as in `*b) text`";
/// A longer answer is a model for an essay, which no one would type.
const LONGEST_TYPED: usize = 80;
/// What names a line under the options that is not played.
const REMARKS: &str =
    "hint tip clue note source reference references ref objective tags page fact mistake";
const DASHES: [char; 3] = ['-', '–', '—'];

#[derive(Default)]
pub(super) struct Draft<'t> {
    pub line: usize,
    pub passage: String,
    pub stem: String,
    /// Whether a number before the stem is part of it, as it is to Moodle in an Aiken file.
    pub keeps_number: bool,
    pub options: Vec<Offer<'t>>,
    /// Options that have numbers or bullets, and no letters.
    pub listed: List<'t>,
    /// Whether no question before it has options, as in a deck of cards.
    pub is_in_deck: bool,
    pub fault: Option<Rejection>,
    pub answer: Option<Line<'t>>,
    /// What the answer's line calls it.
    pub answer_name: Option<Field>,
    pub explanation: String,
}

/// How an answer names its option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    Letter,
    Text,
    /// It is one option's letter, and the text of this other one.
    LetterOrText(Choice),
    /// It is a number, which may be the place of one of the bare lines above it.
    CountedLine,
    Other,
}

impl Draft<'_> {
    pub fn refuse(&mut self, problem: &'static str) {
        self.fault = Some(RecordError::Layout { problem, layout: LAYOUT }.into());
    }

    pub fn naming(&self) -> Naming {
        let Some(answer) = self.answer.map(|line| line.text) else { return Naming::Other };
        let List { options, is_bare, .. } = &self.listed;
        if *is_bare && whole_number(answer).is_some_and(|it| it <= options.len()) {
            let is_place = !options.is_empty() && find_option(options, answer).is_none();
            return if is_place { Naming::CountedLine } else { Naming::Other };
        }
        match (self.by_letter(answer), find_option(&self.texts(), answer)) {
            _ if self.is_marked() => Naming::Other,
            (Some(lettered), Some(choice)) if lettered != choice => Naming::LetterOrText(choice),
            (Some(_), None) => Naming::Letter,
            (None, Some(_)) if whole_number(answer).is_none() => Naming::Text,
            _ => Naming::Other,
        }
    }

    fn by_letter(&self, word: &str) -> Option<Choice> {
        let letter = word.parse::<char>().ok()?.to_lowercase().next()?;
        self.options.iter().position(|it| it.letter == Some(letter)).map(Choice::at)
    }

    /// Takes options that stand in two columns, with `A) Tin   C) Neon` on the first line.
    pub fn with_columns_split(mut self) -> Self {
        let rows = self.options.len();
        for row in 0..rows {
            let Cow::Borrowed(text) = self.options[row].text else { break };
            let Some(gap) = text.find("  ").or_else(|| text.find('\t')) else { break };
            let line =
                Line { number: 0, text: text[gap..].trim(), look: Look::Text, is_bold: false };
            let Some(beside) = Offer::of(line).filter(|it| it.place() == Some(rows + row)) else {
                break;
            };
            self.options[row].text = text[..gap].into();
            self.options.push(beside);
        }
        self
    }

    pub fn is_marked(&self) -> bool {
        self.options.iter().any(|option| option.is_marked)
    }

    pub fn has_key(&self) -> bool {
        self.answer.is_some() || !self.marks().is_empty() || self.has_signs()
    }

    fn texts(&self) -> Vec<&str> {
        self.options.iter().map(|option| &*option.text).collect()
    }

    /// Whether some options have a sign that may be a mark, or may be part of their text.
    fn has_signs(&self) -> bool {
        marks::among(&self.texts()).is_some()
    }

    /// Takes the answer out of a question such as `Tin is a （B）.`, as Chinese papers give it.
    pub fn with_blank_emptied(mut self) -> Self {
        let inside = self.stem.split('（').skip(1).filter_map(|it| Some(it.split_once('）')?.0));
        let mut answers =
            inside.filter(|it| is_labels(it.trim()) && it.contains(char::is_uppercase));
        if let (Some(inside), None) = (answers.next(), answers.next())
            && !self.has_key()
            && let Some(right) = self.named_by(inside.trim())
        {
            self.stem = self.stem.replace(&format!("（{inside}）"), "（ ）");
            for choice in right {
                self.options[choice.index()].is_marked = true;
            }
        }
        self
    }

    /// Whether more options, or their answer, may follow.
    pub fn is_open(&self) -> bool {
        !self.options.is_empty() && self.answer.is_none()
    }

    /// Whether what looked like its options are statements, since options lettered otherwise follow.
    pub fn lists_statements(&self, first: &Offer) -> bool {
        !self.has_key() && self.options.first().is_some_and(|own| own.label != first.label)
    }

    /// Whether an answer has both the letter and the text of an option, and so is for this question.
    pub fn is_quoted_by(&self, answer: Line) -> bool {
        let is_same =
            |one: &Offer, other: &Offer| (one.letter, &one.text) == (other.letter, &other.text);
        Offer::of(answer).is_some_and(|quoted| self.options.iter().any(|it| is_same(it, &quoted)))
    }

    /// Adds lines that were too long for the last option's own, up to any such as `Fun fact: ...`.
    /// A title such as `Red Moon: Part Two` is no such line.
    pub fn end_options(&mut self, lines: &[Line]) {
        let is_name = |name: &str| match name.split(' ').collect::<Vec<_>>()[..] {
            [word] => word.starts_with(char::is_uppercase),
            [one, two] => {
                one.starts_with(char::is_uppercase) && !two.starts_with(char::is_uppercase)
            }
            _ => false,
        };
        let own = lines.iter().take_while(|&&line| !name_of(line).is_some_and(is_name)).count();
        self.extend_option(&lines[..own]);
    }

    /// The same for an option that another follows, where only a few words name a remark.
    pub fn extend_option(&mut self, lines: &[Line]) {
        let Some(last) = self.options.last_mut() else { return };
        let is_remark = |line: &Line| {
            let noun =
                name_of(*line).map(words).filter(|it| it.len() < 3).and_then(|mut it| it.pop());
            noun.is_some_and(|noun| is_among(&noun, REMARKS)) || is_detail(*line)
        };
        for line in lines.iter().take_while(|it| !is_remark(it)).filter(|it| !it.text.is_empty()) {
            last.text.to_mut().extend([if line.prose().is_some() { " " } else { "\n" }, line.text]);
        }
    }

    /// Options without letters are left to the rules of a sheet, which compare all a file's answers.
    pub fn entry(&self) -> Entry<'_> {
        let answer = self.answer.map_or("", |line| line.text.trim_end_matches(['.', ';']));
        let is_listed = |&(number, text): &(usize, &str)| {
            find_option(&self.listed.options, text).is_some_and(|it| it.index() + 1 == number)
        };
        let answer = numbered(answer).filter(is_listed).map_or(answer, |(_, text)| text);
        let letter = Some(before_remark(answer)).filter(|it| Choice::of_letter(it).is_some());
        let is_text = find_option(&self.listed.options, answer).is_some();
        let answer =
            letter.filter(|_| !self.listed.options.is_empty() && !is_text).unwrap_or(answer);
        let settled = self.key(answer).transpose();
        let options = match settled {
            Some(_) => Vec::new(),
            None if self.listed.options.is_empty() => self.texts(),
            None => self.listed.options.iter().map(|option| &**option).collect(),
        };
        let text = if self.keeps_number {
            announced(&self.stem).unwrap_or(&self.stem)
        } else {
            unnumbered(&self.stem)
        };
        Entry {
            line: self.line,
            text,
            options: options.into_iter().map(Cow::from).collect(),
            answers: Some(answer)
                .filter(|it| !it.is_empty() && settled.is_none())
                .into_iter()
                .collect(),
            passage: Cow::from(&self.passage),
            explanation: &self.explanation,
            settled,
            ..Entry::default()
        }
    }

    /// Nothing, if the file's other questions must show how the answer or the marks are meant.
    fn key(&self, answer: &str) -> Result<Option<Kind>, Rejection> {
        let fault = |problem| Err(RecordError::Layout { problem, layout: LAYOUT }.into());
        let unknown = |line: Line| {
            let fault = Diagnostic::from(RecordError::UnknownAnswer).with_help(LAYOUT);
            Rejection::from(fault.at_line(line.number).at_word(line.text))
        };
        let marks = self.marks();
        let right = match self.answer {
            _ if let Some(fault) = &self.fault => return Err(fault.clone()),
            None if marks.is_empty() && self.has_signs() => return Ok(None),
            None if marks.is_empty() => return Err(RecordError::NoAnswer { how: LAYOUT }.into()),
            None => marks,
            Some(_)
                if self.listed.has_unclear_start
                    && find_option(&self.listed.options, answer).is_none() =>
            {
                return fault("it is not clear which line is the first option");
            }
            Some(line) if !self.listed.options.is_empty() => {
                let listed: Vec<&str> =
                    self.listed.options.iter().map(|option| &**option).collect();
                let is_unknown = Readings::of(answer, &listed).is_empty() && !is_labels(answer);
                return if is_unknown { Err(unknown(line)) } else { Ok(None) };
            }
            Some(_) if self.options.is_empty() => {
                let is_label = Choice::of_letter(answer).is_some()
                    || several_labels(answer).is_some()
                    || labelled(answer).is_some_and(|(_, rest)| rest.starts_with(' '));
                return match answer.chars().count() {
                    _ if is_label => fault("the question has no options lettered from A"),
                    0 => Err(RecordError::NoAnswer { how: LAYOUT }.into()),
                    length if length <= LONGEST_TYPED || self.is_in_deck => Ok(None),
                    _ => Err(Unplayed::Essay.into()),
                };
            }
            Some(_) if whole_number(answer).is_some() && marks.is_empty() => return Ok(None),
            Some(line) => {
                let mut named = self.named_by(line.text).ok_or_else(|| unknown(line))?;
                if is_ordering(&named, self.options.len()) {
                    return Err(Unplayed::Ordering.into());
                }
                named.sort();
                if self.is_marked() && !marks.is_empty() && marks != named {
                    return Err(RecordError::Contradicted.into());
                }
                named
            }
        };
        let options = self.options.iter().map(|option| option.text.to_string()).collect();
        Ok(Some(Key::among(options, right).into()))
    }

    /// The options with a star or a tick, or else those in bold.
    fn marks(&self) -> Vec<Choice> {
        let is_marked = self.is_marked();
        let stands_out = |it: &Offer| if is_marked { it.is_marked } else { it.is_bold };
        let places = (0..self.options.len()).filter(|&at| stands_out(&self.options[at]));
        // What every lettered option has is only their style, as a star may be a bullet.
        let is_style = self.options.iter().all(|it| stands_out(it) && it.letter.is_some());
        places.filter(|_| !is_style).map(Choice::at).collect()
    }

    /// The options named by `B`, `A, C`, an option's text, or a letter and a remark.
    pub fn named_by(&self, answer: &str) -> Option<Vec<Choice>> {
        let (_, answer) = marks::unticked(answer);
        let texts = self.texts();
        let by_letter = |word: &str| self.by_letter(word);
        let by_text = |text: &str| {
            find_option(&texts, text).or_else(|| find_option(&texts, text.trim_end_matches('.')))
        };
        if let Some(choice) = by_letter(answer).or_else(|| by_text(answer)) {
            return Some(vec![choice]);
        }
        if let Some((text, letter)) = answer.strip_suffix(')').and_then(|it| it.rsplit_once(" ("))
            && let Some(choice) = by_text(text).filter(|&it| by_letter(letter) == Some(it))
        {
            return Some(vec![choice]);
        } else if let Some(labels) = several_labels(&before_remark(answer).to_ascii_uppercase()) {
            return distinct(labels.into_iter().map(by_letter).collect::<Option<_>>()?);
        }
        let answer = answer.trim_start_matches(['*', '(', '[', ' ']);
        let answer =
            answer.strip_prefix("Option ").or(answer.strip_prefix("option ")).unwrap_or(answer);
        let words = answer.split(|next: char| !next.is_alphanumeric()).inspect(|_| checkpoint());
        let words = words.filter(|word| !word.is_empty() && !is_among(word, "and"));
        let (letter, rest) = answer.split_at_checked(answer.chars().next()?.len_utf8())?;
        let remark = rest.trim_start_matches(['*', ' ']);
        let remark = remark
            .strip_prefix([')', '.', ':', '(', '|', ','])
            .or(remark.strip_prefix(DASHES))
            .map(str::trim);
        let (first, meant) = (by_letter(letter)?, remark.and_then(by_text));
        if meant == Some(first) {
            return Some(vec![first]);
        } else if let Some(all) = words.map(by_letter).collect::<Option<Vec<_>>>() {
            // `A-C` may be a range.
            return distinct(all).filter(|all| all.len() == 1 || !answer.contains(DASHES));
        }
        let goes_on =
            rest.starts_with(',') && remark?.split(' ').next().and_then(by_letter).is_some();
        let is_label =
            rest.chars().take(2).all(|it| !it.is_alphanumeric()) || rest.starts_with(')');
        (is_label && !goes_on && meant.is_none() && !self.points_elsewhere(remark?, first))
            .then(|| vec![first])
    }

    /// Whether the remark after an option's letter has another's label, or only another's words.
    fn points_elsewhere(&self, remark: &str, own: Choice) -> bool {
        let remark = remark.to_lowercase();
        let is_alike = |option: &Offer| {
            let text = option.text.to_lowercase();
            !remark.is_empty()
                && (text.contains(&remark) || format!("{remark} ").starts_with(&(text + " ")))
        };
        let is_named = |option: &Offer| {
            remark
                .split(' ')
                .filter_map(labelled)
                .any(|it| (Some(it.0), it.1) == (option.letter, ""))
        };
        let words: Vec<&str> =
            remark.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let is_quoted = |option: &Offer| {
            let text = option.text.to_lowercase();
            let first = text.split(|it: char| !it.is_alphanumeric()).next().unwrap_or_default();
            words.windows(2).any(|pair| pair[0].chars().eq(option.letter) && pair[1] == first)
        };
        let is_own = is_alike(&self.options[own.index()]);
        let mut others = self.options.iter().enumerate().filter(|&(at, _)| at != own.index());
        others.any(|(_, other)| {
            is_named(other)
                || (is_quoted(other) && other.letter != Some('a'))
                || (is_alike(other) && !is_own)
        })
    }
}

/// What stands before a line's colon.
fn name_of(line: Line<'_>) -> Option<&str> {
    Some(line.prose()?.split_once(": ")?.0)
}

/// The options, unless one is named twice, as in a whole paper's answers.
fn distinct(named: Vec<Choice>) -> Option<Vec<Choice>> {
    (1..named.len()).all(|at| !named[..at].contains(&named[at])).then_some(named)
}

/// The start of an answer such as `A, C - both are metals`.
pub(super) fn before_remark(answer: &str) -> &str {
    let ends = [" - ", " – ", " — ", ". ", " ("].iter().filter_map(|mark| answer.find(mark));
    &answer[..ends.min().unwrap_or(answer.len())]
}
