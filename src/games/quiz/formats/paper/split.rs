//! Finds the questions among a paper's lines.
//!
//! Options and answers are known by their looks. The lines between them are loose until the next
//! question's options or answer come, and are then shared between that question and the one before.

use std::collections::HashMap;

use super::draft::Draft;
use super::line::{Offer, is_detail, is_heeded, key_row, named, unfolded};
use crate::base::interrupt::checkpoint;
use crate::games::quiz::formats::bank::MOST_QUESTIONS;
use crate::games::quiz::formats::cells;
use crate::games::quiz::formats::lines::{Line, Look, run_together};
use crate::kernel::Field;

/// How text2qti and Respondus start a line of feedback.
const FEEDBACK: [&str; 2] = ["... ", "~ "];
const PUPILS_OWN: &str = "your answer";

#[derive(Default)]
pub(super) struct Paper<'t> {
    pub drafts: Vec<Draft<'t>>,
    /// The line of any text above the first question.
    pub preface: Option<usize>,
    is_markdown: bool,
    loose: Vec<Line<'t>>,
    /// The number of the last line that was not loose.
    last_taken: usize,
    /// Whether the last question has several options on a line.
    is_run_together: bool,
    /// Whether the lines are under a heading such as `Answers`.
    is_in_key: bool,
    /// The drafts that have each number.
    numbers: HashMap<usize, Vec<usize>>,
}

impl<'t> Paper<'t> {
    pub fn of(lines: &[Line<'t>], is_markdown: bool) -> Self {
        let mut paper = Self { is_markdown, ..Self::default() };
        let mut parts = Vec::with_capacity(lines.len());
        for (after, &line) in (1..).zip(lines) {
            checkpoint();
            match unfolded(line).filter(|_| !starts_options(&lines[after..])) {
                Some(own) => parts.extend(own),
                None => parts.push(line),
            }
        }
        let mut rest = &parts[..];
        while let Some((&line, after)) = rest.split_first()
            && paper.drafts.len() <= MOST_QUESTIONS
        {
            checkpoint();
            rest = after;
            if paper.take_key_row(line, rest)
                || paper.take_option(line, rest)
                || paper.take_named(line, &mut rest)
            {
                paper.last_taken = line.number;
            } else {
                paper.loose.push(line);
            }
        }
        let loose = std::mem::take(&mut paper.loose);
        if let Some(line) = paper.finish_last(&loose).first().filter(|_| !is_markdown) {
            paper.drafts.push(Draft { line: line.number, ..Draft::default() });
        }
        paper
    }

    fn take_option(&mut self, line: Line<'t>, rest: &[Line]) -> bool {
        let Some(offer) = Offer::of(line) else { return false };
        let (is_box, has_moved_on) = (offer.letter.is_none(), self.has_moved_on());
        let open = self.drafts.last_mut().filter(|draft| draft.is_open() && !has_moved_on);
        match open {
            Some(draft) if is_box && self.loose.iter().all(|line| line.look == Look::Code) => {
                draft.extend_option(&std::mem::take(&mut self.loose));
            }
            Some(draft) if offer.place() == Some(draft.options.len()) && !starts_options(rest) => {
                draft.extend_option(&std::mem::take(&mut self.loose));
            }
            Some(draft) if !is_box && draft.lists_statements(&offer) && is_first(line, rest) => {
                for Offer { label, text, .. } in std::mem::take(&mut draft.options) {
                    draft.stem.extend(["\n", &label, " ", &text]);
                }
                draft.stem.extend(["\n", &joined(&std::mem::take(&mut self.loose))]);
                self.is_run_together = next_place(rest) != Some(1);
            }
            _ if is_box || is_first(line, rest) => {
                self.is_run_together = !is_box && next_place(rest) != Some(1);
                self.begin();
            }
            Some(draft) if offer.is_spaced && self.loose.is_empty() && !starts_options(rest) => {
                draft.is_out_of_order = true;
            }
            _ => return false,
        }
        let pieces = if self.is_run_together { run_together(line.text) } else { vec![line.text] };
        let offers = pieces.into_iter().filter_map(|text| Offer::of(Line { text, ..line }));
        if let Some(draft) = self.drafts.last_mut() {
            draft.options.extend(offers);
        }
        true
    }

    /// Takes an answer or an explanation. The answer may be on the line after its name.
    fn take_named(&mut self, line: Line<'t>, rest: &mut &[Line<'t>]) -> bool {
        let is_open = self.drafts.last().is_some_and(Draft::is_open) && self.loose.is_empty();
        let feedback = FEEDBACK.iter().find_map(|it| line.prose()?.strip_prefix(it));
        let number = line.text.strip_prefix("= ").filter(|number| {
            self.loose.last().is_some_and(|it| it.numbered().is_some())
                && cells::number(number, "").is_some()
        });
        let found = (feedback.filter(|_| is_open).map(|text| (Field::Explanation, text)))
            .or(number.map(|text| (Field::ANSWER, text.trim())))
            .or_else(|| named(line).filter(|&(field, _)| is_heeded(field)));
        let is_answered = self.drafts.last().is_some_and(|draft| draft.answer.is_some());
        match found {
            Some((Field::Option(_), value)) => value.is_empty() && starts_options(rest),
            _ if starts_options(rest) && !is_open => false,
            // A paper may have a place for the pupil's own answer, which is not the key.
            Some(_) if line.text.to_lowercase().starts_with(PUPILS_OWN) => true,
            Some((Field::Answer(_), "")) if self.starts_key(rest) => {
                let loose = std::mem::take(&mut self.loose);
                self.finish_last(&loose);
                self.is_in_key = true;
                true
            }
            Some((Field::Answer(_), text)) if !(is_answered && self.loose.is_empty()) => {
                let mut answer = Line { text, ..line };
                if let Some((&next, after)) = rest.split_first().filter(|_| text.is_empty()) {
                    // The name may be only a caption, or a place for the pupil to write.
                    if matches!(named(next), Some((Field::Answer(_), _)))
                        || matches!(next.look, Look::Rule | Look::Heading)
                        || next.numbered().is_some()
                    {
                        return true;
                    }
                    (answer, *rest) = (next, after);
                }
                self.take_answer(answer)
            }
            Some((field, text)) if self.loose.is_empty() => {
                let Some(draft) = self.drafts.last_mut() else { return false };
                if field == Field::ANSWER && !text.is_empty() {
                    draft.answer = Some(Line { text, ..line });
                    return true;
                }
                // Each option may have feedback, and the right one's explains the most.
                let is_right = draft.options.last().is_some_and(|option| option.is_marked);
                if draft.explanation.is_empty() || (is_right && feedback.is_some()) {
                    draft.explanation = text.into();
                }
                true
            }
            _ => false,
        }
    }

    fn take_answer(&mut self, answer: Line<'t>) -> bool {
        let asks = self.loose.iter().any(|line| line.text.contains('?'));
        let is_for_last = self.drafts.last().is_some_and(|draft| {
            draft.is_open() && (self.loose.is_empty() || !(draft.is_marked() || asks))
        });
        let is_quoted =
            self.drafts.last().is_some_and(|it| it.is_open() && it.is_quoted_by(answer));
        let mut listed = Vec::new();
        if !is_quoted && (!is_for_last || self.has_moved_on()) {
            if self.loose.is_empty() {
                return false;
            }
            listed = self.take_list();
            self.begin();
        }
        // On a page, a paragraph between the options and their answer is a hint or a caption.
        let loose = std::mem::take(&mut self.loose);
        let own = if self.is_markdown { self.attached(&loose) } else { loose.len() };
        let Some(draft) = self.drafts.last_mut() else { return false };
        draft.extend_option(&loose[..own]);
        draft.keeps_number = !self.is_markdown && !draft.options.is_empty();
        (draft.answer, draft.listed) = (Some(answer), listed);
        true
    }

    /// Takes the last loose lines, if they are bullets or are numbered from 1.
    fn take_list(&mut self) -> Vec<&'t str> {
        let bullets = self.loose.iter().rev().take_while(|line| line.look == Look::Bullet).count();
        let last = self.loose.last().and_then(|line| line.numbered());
        let count = last.map_or(bullets, |(number, _)| number);
        let start = self.loose.len().saturating_sub(count);
        let item = |(place, line): (usize, &Line<'t>)| match line.numbered() {
            Some((number, text)) => (number == place).then_some(text),
            None => last.is_none().then(|| line.text.trim_start_matches("- ")),
        };
        let items: Option<Vec<&str>> = (1..).zip(&self.loose[start..]).map(item).collect();
        let items = items.filter(|_| count > 1 && start > 0).unwrap_or_default();
        self.loose.truncate(self.loose.len() - items.len());
        items
    }

    /// Whether a row of the key comes next, perhaps under a table's headings or a section's.
    fn starts_key(&self, rest: &[Line]) -> bool {
        let mut rows = rest.iter().take(3).skip_while(|line| {
            line.look == Look::Heading || (line.text.starts_with('|') && key_row(**line).is_empty())
        });
        let is_known = |(number, _): &(usize, &str)| self.numbers.contains_key(number);
        rows.next().is_some_and(|&line| key_row(line).iter().any(is_known))
    }

    /// Where two unanswered questions have one number, the key cannot say which is meant.
    fn take_key_row(&mut self, line: Line<'t>, rest: &[Line]) -> bool {
        let row = if self.is_in_key && !starts_options(rest) { key_row(line) } else { Vec::new() };
        let mut is_taken = false;
        for (number, text) in row {
            let Some(mut waiting) = self.numbers.remove(&number) else { continue };
            waiting.retain(|&at| self.drafts[at].answer.is_none());
            if let [only] = waiting[..] {
                self.drafts[only].answer = Some(Line { text, ..line });
            }
            self.loose.clear();
            is_taken = true;
        }
        is_taken
    }

    /// Whether the loose lines have the start of another question in them.
    fn has_moved_on(&self) -> bool {
        let mut latest = self.loose.iter().rev().take(100);
        latest.any(|line| line.look == Look::Heading || line.numbered().is_some())
    }

    /// Starts a question whose text is at the end of the loose lines.
    fn begin(&mut self) {
        let loose = std::mem::take(&mut self.loose);
        let (before, stem) = loose.split_at(self.stem_start(&loose));
        let mut passage = self.finish_last(before);
        if self.drafts.is_empty() {
            self.preface = passage.first().map(|line| line.number);
            passage.clear();
        }
        if let Some((number, _)) = stem.first().and_then(|line| line.numbered()) {
            self.numbers.entry(number).or_default().push(self.drafts.len());
        }
        // text2qti has the question's feedback above its options.
        let feedback = stem.iter().position(|line| line.text.starts_with(FEEDBACK[0]));
        let feedback = feedback.filter(|_| before.last().is_some_and(|&line| is_detail(line)));
        let (stem, feedback) = stem.split_at(feedback.unwrap_or(stem.len()));
        self.drafts.push(Draft {
            line: stem.first().map_or(self.last_taken + 1, |line| line.number),
            passage: joined(&passage),
            stem: joined(stem),
            explanation: feedback.first().map_or("", |it| &it.text[FEEDBACK[0].len()..]).into(),
            ..Draft::default()
        });
        self.is_in_key = false;
    }

    fn stem_start(&self, loose: &[Line]) -> usize {
        let divides = |line: &Line| matches!(line.look, Look::Heading | Look::Rule);
        let last_text = loose.iter().rposition(|line| line.look != Look::Rule).unwrap_or(0);
        let divider = loose.iter().take(last_text + 1).rposition(divides);
        let floor = divider.map_or(0, |at| at + usize::from(loose[at].look == Look::Rule));
        if let Some(at) = loose.get(floor..).and_then(numbered_start) {
            return floor + at;
        } else if divider.is_some() {
            return floor.min(loose.len());
        }
        let after_gap = |at: &usize| loose[*at].number > loose[at - 1].number + 1;
        let attached = self.attached(loose);
        match self.drafts.last() {
            None if self.is_markdown || loose.iter().any(|line| line.look == Look::Code) => 0,
            None => (1..loose.len()).rfind(after_gap).unwrap_or(0),
            Some(last) if last.answer.is_some() && last.explanation.is_empty() => 0,
            Some(_) if attached == loose.len() => 0,
            Some(_) if loose[..attached].iter().any(|line| line.text.ends_with('?')) => 0,
            Some(_) => attached,
        }
    }

    /// How many lines follow the last that was taken, with no empty line between.
    fn attached(&self, lines: &[Line]) -> usize {
        let mut previous = self.last_taken;
        let follows = |line: &&Line| {
            std::mem::replace(&mut previous, line.number) + 1 >= line.number
                || line.look == Look::Code
        };
        lines.iter().take_while(follows).count()
    }

    /// Gives the last question the lines that end it, and returns the text that is left.
    /// A numbered line in that text is a question with no answer.
    fn finish_last(&mut self, lines: &[Line<'t>]) -> Vec<Line<'t>> {
        let is_text =
            |line: &Line| !matches!(line.look, Look::Heading | Look::Rule) && !is_detail(*line);
        let asks = |line: &Line| line.numbered().is_some() && line.text.contains('?');
        let end = lines.iter().take_while(|line| is_text(line) && !asks(line)).count();
        let (attached, mut used) = (self.attached(&lines[..end]), 0);
        if let Some(last) = self.drafts.last_mut().filter(|_| !self.is_in_key) {
            if last.is_open() && last.explanation.is_empty() {
                used = lines[..attached].iter().take_while(|it| it.numbered().is_none()).count();
                last.extend_option(&lines[..used]);
            }
            if self.is_markdown || !last.explanation.is_empty() {
                last.explanation.extend(["\n", &joined(&lines[used..end])]);
                used = end;
            }
        }
        let mut left: Vec<Line> = lines[used..].iter().copied().filter(is_text).collect();
        if let Some(at) = left.iter().position(|line| line.numbered().is_some())
            && !self.drafts.is_empty()
        {
            self.drafts.push(Draft { line: left[at].number, ..Draft::default() });
            left.clear();
        }
        left
    }
}

/// The last line that numbers a question. Statements `1.` to `3.` below a question's start do not.
fn numbered_start(lines: &[Line]) -> Option<usize> {
    let numbers = (0..lines.len()).filter_map(|at| Some((at, lines[at].numbered()?.0)));
    let mut numbers: Vec<(usize, usize)> = numbers.collect();
    let is_named = |&&(at, _): &&(usize, usize)| {
        lines[at].look == Look::Heading || lines[at].text.starts_with(char::is_alphabetic)
    };
    if let Some(&(at, _)) = numbers.iter().rfind(is_named) {
        return Some(at);
    }
    let count = numbers.last()?.1;
    if let Some(first) = numbers.len().checked_sub(count).filter(|_| count > 1)
        && numbers[first].0 > 0
        && numbers[first..].iter().map(|it| it.1).eq(1..=count)
    {
        numbers.truncate(first);
    }
    numbers.last().map(|it| it.0)
}

/// The place of the next line that is plainly an option.
fn next_place(lines: &[Line]) -> Option<usize> {
    let mut offers = lines.iter().filter_map(|&line| Offer::of(line)).take(20);
    offers.find(|offer| offer.is_spaced || offer.place() < Some(2))?.place()
}

/// Whether a line is option A, and not a question about A. Lincoln.
fn is_first(line: Line, rest: &[Line]) -> bool {
    Offer::of(line).is_some_and(|offer| offer.place() == Some(0))
        && (next_place(rest) == Some(1)
            || (run_together(line.text).len() > 1 && !starts_with_a(rest)))
}

fn starts_with_a(lines: &[Line]) -> bool {
    lines.first().and_then(|&line| Offer::of(line)).is_some_and(|it| it.place() == Some(0))
}

fn starts_options(lines: &[Line]) -> bool {
    lines.split_first().is_some_and(|(&first, rest)| is_first(first, rest))
}

fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n")
}
