//! The lines that give a question's answer, or its explanation.

use super::draft::Draft;
use super::line::{Offer, is_heeded, is_labels, named};
use super::lists;
use super::split::{AHEAD, FEEDBACK, Paper, starts_options};
use crate::content::columns::Field;
use crate::games::quiz::formats::cells;
use crate::games::quiz::formats::error::RecordError;
use crate::games::quiz::formats::lines::{Line, Look, announced, asks};
use crate::games::quiz::formats::marks::unticked;
use crate::games::quiz::question::Choice;

impl<'t> Paper<'t> {
    /// Takes an answer or an explanation. The answer may be on the line after its name.
    pub fn take_named(&mut self, line: Line<'t>, rest: &mut &[Line<'t>]) -> bool {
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
            None => false,
            Some((Field::Answer(_), "")) if self.take_listed_answers(rest) => true,
            _ if !is_open && starts_options(rest) => false,
            // A paper may have a place for the pupil's own answer, which is not the key.
            Some(_) if is_pupils_own(line.text) => true,
            Some((name @ Field::Answer(_), text)) if !(is_answered && self.loose.is_empty()) => {
                let mut answer = Line { text, ..line };
                if let Some((&next, after)) = rest.split_first().filter(|_| text.is_empty()) {
                    // The name may be only a caption, or a place for the pupil to write.
                    if matches!(named(next), Some((Field::Answer(_), _)))
                        || matches!(next.look, Look::Rule | Look::Heading)
                        || next.numbered().is_some()
                        || starts_options(after)
                        || [Some(&next), after.first()]
                            .iter()
                            .all(|it| it.is_some_and(|it| it.look == Look::Bullet))
                    {
                        // With no options, the question would go unnoticed.
                        if next.look == Look::Bullet
                            && !self.loose.is_empty()
                            && self.drafts.last().is_none_or(|it| !it.is_open())
                        {
                            self.begin();
                        }
                        return true;
                    }
                    (answer, *rest) = (next, after);
                }
                let is_taken = self.take_answer(answer);
                if let Some(draft) = self.drafts.last_mut().filter(|_| is_taken) {
                    draft.answer_name = Some(name);
                }
                is_taken
            }
            Some((field, text)) if self.loose.is_empty() => {
                let Some(draft) = self.drafts.last_mut() else { return false };
                let differs = |first: Line| is_labels(first.text) && first.text != text;
                if draft.answer_name == Some(field)
                    && is_labels(text)
                    && draft.answer.is_some_and(differs)
                {
                    draft.fault = Some(RecordError::TwoAnswers.into());
                    return true;
                } else if field == Field::ANSWER && !text.is_empty() {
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

    /// Takes several lines that each name one of the last question's options. If some have a
    /// tick, only those are right.
    fn take_listed_answers(&mut self, rest: &mut &[Line<'t>]) -> bool {
        let has_moved_on = self.has_moved_on();
        let Some(draft) = self.drafts.last_mut().filter(|it| it.is_open() && !it.is_marked())
        else {
            return false;
        };
        let named = |&line: &Line| {
            let (is_ticked, text) = unticked(line.prose()?.trim_start_matches("- "));
            let is_named = text.len() == 1 || draft.is_quoted_by(line);
            Some((*draft.named_by(text).filter(|_| is_named)?.first()?, is_ticked))
        };
        let named: Vec<(Choice, bool)> =
            rest.iter().take(draft.options.len()).map_while(named).collect();
        let has_ticks = named.iter().any(|it| it.1);
        if named.len() < 2 || has_moved_on {
            return false;
        }
        for &(choice, is_ticked) in &named {
            draft.options[choice.index()].is_marked |= is_ticked || !has_ticks;
        }
        self.last_taken = rest[named.len() - 1].number;
        *rest = &rest[named.len()..];
        self.loose.clear();
        true
    }

    fn take_answer(&mut self, answer: Line<'t>) -> bool {
        let is_asked = self.loose.iter().any(|line| asks(line.text));
        let is_for_last = self.drafts.last().is_some_and(|draft| {
            draft.is_open() && (self.loose.is_empty() || !(draft.is_marked() || is_asked))
        });
        let is_quoted =
            self.drafts.last().is_some_and(|it| it.is_open() && it.is_quoted_by(answer));
        let mut listed = lists::List::default();
        if !is_quoted && (!is_for_last || self.has_moved_on()) {
            if self.loose.is_empty() {
                return false;
            }
            listed = lists::take(&mut self.loose, answer.text);
            self.begin();
        }
        // On a page, a paragraph between the options and their answer is a hint or a caption.
        let loose = std::mem::take(&mut self.loose);
        let own = if self.is_markdown { self.attached(&loose) } else { loose.len() };
        let Some(draft) = self.drafts.last_mut() else { return false };
        draft.end_options(&loose[..own]);
        draft.keeps_number = !self.is_markdown && !draft.options.is_empty();
        (draft.answer, draft.listed) = (Some(answer), listed);
        true
    }

    /// Takes an answer that looks like one more option: `B) Tin` over again, or `A: b`.
    pub fn take_echo(&mut self, line: Line<'t>, rest: &[Line<'t>]) -> bool {
        let is_ready = |it: &&Draft| it.is_open() && it.options.len() > 1 && !it.is_marked();
        let Some(draft) = self.drafts.last().filter(is_ready) else { return false };
        let Some(offer) = Offer::of(line).filter(|it| it.place() < Some(draft.options.len()))
        else {
            return false;
        };
        if !self.loose.is_empty() || starts_options(&[&[line], &rest[..rest.len().min(1)]].concat())
        {
            return false;
        }
        let is_named = offer.label == "A:" && draft.options[0].label != offer.label;
        match line.text.split_once(':').filter(|_| is_named) {
            Some((_, text)) => self.take_answer(Line { text: text.trim(), ..line }),
            None => offer.letter.is_some() && draft.is_quoted_by(line) && self.take_answer(line),
        }
    }

    /// Takes a line such as `B` under the options, or `A: text` under `Q: text`.
    pub fn take_bare_answer(&mut self, line: Line<'t>, rest: &[Line]) -> bool {
        let is_open = self
            .drafts
            .last()
            .is_some_and(|it| it.is_open() && it.options.len() > 1 && !it.is_marked());
        // A number alone may be that of the next question.
        let is_number_below = line.text.starts_with(char::is_numeric)
            && (line.text.len() > 1 || line.number > self.last_taken + 1);
        if is_open && self.loose.len() < 3 && self.loose.iter().all(|it| it.look == Look::Rule) {
            let is_key =
                line.prose().is_some_and(is_labels) && !is_number_below && !starts_options(rest);
            self.seen.bare_answers |= is_key;
            return is_key && self.take_answer(line);
        }
        let text = line.prose().and_then(|text| text.strip_prefix(['A', 'R']));
        let text =
            text.and_then(|it| it.trim_start_matches(char::is_numeric).strip_prefix([':', '.']));
        let is_asked = || {
            self.loose.iter().rev().take(AHEAD).any(|it| {
                announced(it.text).is_some() || it.text.starts_with('Q') && it.numbered().is_some()
            })
        };
        match text.map(str::trim).filter(|text| !text.is_empty() && is_asked()) {
            Some(text) => self.take_answer(Line { text, ..line }),
            None => false,
        }
    }
}

fn is_pupils_own(line: &str) -> bool {
    line.get(.."your answer".len()).is_some_and(|start| start.eq_ignore_ascii_case("your answer"))
}
