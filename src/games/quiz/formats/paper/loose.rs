//! Shares the lines between two questions: some end the one, and some start the other.

use super::draft::Draft;
use super::key::is_question;
use super::line::is_detail;
use super::split::{FEEDBACK, KeyPlace, Paper};
use crate::base::interrupt::checkpoint;
use crate::games::quiz::formats::lines::{Line, Look, announced};

impl<'t> Paper<'t> {
    /// Whether the loose lines have the start of another question in them.
    pub fn has_moved_on(&self) -> bool {
        let mut latest = self.loose.iter().rev().take(100);
        latest.any(|line| {
            line.look == Look::Heading
                || line.numbered().is_some()
                || announced(line.text).is_some()
        })
    }

    /// Starts a question whose text is at the end of the loose lines.
    pub fn begin(&mut self) {
        self.seen.options |= self.drafts.last().is_some_and(|it| !it.options.is_empty());
        let loose = std::mem::take(&mut self.loose);
        let (before, stem) = loose.split_at(self.stem_start(&loose));
        let mut passage = self.finish_last(before);
        self.leave_key();
        if self.drafts.is_empty() {
            self.preface = passage.take().map(|(line, _)| line);
        }
        if let Some((number, _)) = stem.first().and_then(|line| line.numbered())
            && self.key != KeyPlace::Nowhere
        {
            self.numbers.entry(number).or_default().push(self.drafts.len());
        }
        // text2qti has the question's feedback above its options.
        let feedback = stem.iter().position(|line| line.text.starts_with(FEEDBACK[0]));
        let feedback = feedback.filter(|_| before.last().is_some_and(|&line| is_detail(line)));
        let (stem, feedback) = stem.split_at(feedback.unwrap_or(stem.len()));
        self.drafts.push(Draft {
            line: stem.first().map_or(self.last_taken + 1, |line| line.number),
            passage: passage.map(|(_, text)| text).unwrap_or_default(),
            stem: joined(stem),
            explanation: feedback.first().map_or("", |it| &it.text[FEEDBACK[0].len()..]).into(),
            is_in_deck: !self.seen.options,
            ..Draft::default()
        });
    }

    fn stem_start(&self, loose: &[Line]) -> usize {
        let divides = |line: &Line| matches!(line.look, Look::Heading | Look::Rule);
        let last_text = loose.iter().rposition(|line| line.look != Look::Rule).unwrap_or(0);
        let divider = loose.iter().take(last_text + 1).rposition(divides);
        let floor = divider.map_or(0, |at| at + usize::from(loose[at].look == Look::Rule));
        let announced = |lines: &[Line]| {
            lines.iter().rposition(|it| announced(it.text).is_some_and(|it| !it.is_empty()))
        };
        if let Some(at) =
            loose.get(floor..).and_then(|it| numbered_start(it).or_else(|| announced(it)))
        {
            return floor + at;
        } else if divider.is_some() {
            return floor.min(loose.len());
        }
        let after_gap = |at: &usize| loose[*at].number > loose[at - 1].number + 1;
        let attached = self.attached(loose);
        match self.drafts.last() {
            None if self.is_markdown || loose.iter().any(|line| line.look == Look::Code) => 0,
            None => (1..loose.len()).rfind(after_gap).unwrap_or(0),
            Some(last) if last.answer.is_some() && last.explanation.is_empty() => {
                let own = &loose[..attached.min(loose.len().saturating_sub(1))];
                own.iter().take_while(|&&line| is_detail(line)).count()
            }
            Some(_) if attached == loose.len() => 0,
            Some(_) if loose[..attached].iter().any(|line| line.text.ends_with('?')) => 0,
            Some(_) => attached,
        }
    }

    /// How many lines follow the last that was taken, with no empty line between.
    pub fn attached(&self, lines: &[Line]) -> usize {
        let mut previous = self.last_taken;
        let follows = |line: &&Line| {
            std::mem::replace(&mut previous, line.number) + 1 >= line.number
                || line.look == Look::Code
        };
        lines.iter().take_while(follows).count()
    }

    /// Gives the last question the lines that end it, and returns the text that is left, with its line.
    /// A numbered line in that text is a question with no answer.
    pub fn finish_last(&mut self, lines: &[Line<'t>]) -> Option<(usize, String)> {
        let is_text = |line: &Line| {
            checkpoint();
            !matches!(line.look, Look::Heading | Look::Rule) && !is_detail(*line)
        };
        let end = lines.iter().take_while(|line| is_text(line) && !is_question(**line)).count();
        let (attached, mut used) = (self.attached(&lines[..end]), 0);
        if let Some(last) = self.drafts.last_mut().filter(|_| self.key != KeyPlace::Here) {
            if last.is_open() && last.explanation.is_empty() {
                used = lines[..attached].iter().take_while(|it| it.numbered().is_none()).count();
                last.end_options(&lines[..used]);
            }
            if self.is_markdown || !last.explanation.is_empty() {
                last.explanation.extend(["\n", &joined(&lines[used..end])]);
                used = end;
            }
        }
        if self.key != KeyPlace::Here
            && (self.key != KeyPlace::Nowhere || !self.drafts.is_empty())
            && lines[used..].iter().any(|&line| is_question(line))
        {
            self.take_unanswered(&lines[used..]);
            return None;
        }
        let left = lines[used..].iter().filter(|line| is_text(line));
        if let Some(numbered) = left.clone().find(|line| line.numbered().is_some())
            && !self.drafts.is_empty()
        {
            self.drafts.push(Draft { line: numbered.number, ..Draft::default() });
            return None;
        }
        Some((left.clone().next()?.number, joined(left)))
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

pub(super) fn joined<'l>(lines: impl IntoIterator<Item = &'l Line<'l>>) -> String {
    lines.into_iter().flat_map(|line| ["\n", line.text]).skip(1).collect()
}
