//! One object, read as a question.

use std::borrow::Cow;

use super::offered::{Offered, are_contradicted, marked};
use super::values::{MOST_FIELDS, is_true, scalar, wording};
use crate::content::columns::{AnswerClaim, Field};
use crate::content::tree::{Kind, Node};
use crate::games::quiz::formats::columns::{Columns, Known};
use crate::games::quiz::formats::entry::{Entry, flagged};
use crate::games::quiz::formats::error::RecordError;
use crate::games::quiz::formats::fields::classify;
use crate::games::quiz::formats::keys::{self, items};
use crate::games::quiz::formats::lines::asks;
use crate::games::quiz::formats::marks::flag;
use crate::games::quiz::formats::options::listed;
use crate::games::quiz::formats::verdicts::{is_reason, may_be_reason};
use crate::games::quiz::question::{self, Level, Matching, is_among, whole_number};

/// Lists that are never the options.
const OTHER_LISTS: &str = "tags tag keywords hints images links references sources topics regions";

pub(super) struct Object<'a, 'c> {
    pub members: &'a [(Node, Node)],
    pub columns: &'c Columns,
}

impl<'a> Object<'a, '_> {
    fn value(&self, column: usize) -> &'a Node {
        &self.members[column].1
    }

    /// Beside options and an answer, a field of any name that asks something is the question.
    /// A `title` gives way to one, and so does a `question` that is only a number.
    pub fn question(&self) -> &'a str {
        let Columns { options, answers, .. } = self.columns;
        let named = match self.columns.find(Field::Question).map(|at| items(self.value(at))) {
            Some([only]) => wording(only),
            _ => self.text(Field::Question),
        };
        let is_title = self.member("title").is_some_and(|title| scalar(title) == named);
        let may_give_way = is_title || named.bytes().all(|byte| byte.is_ascii_digit());
        if !may_give_way || asks(named) || (options.is_empty() && answers.is_empty()) {
            return named;
        }
        let bodies = ["description", "text", "body", "content"].map(|name| self.member(name));
        let body = bodies.into_iter().flatten().map(scalar).find(|text| text.len() > named.len());
        let mut texts = self.columns.all(Field::Unknown).map(|at| scalar(self.value(at)));
        let asking = texts.find(|text| text.ends_with('?'));
        asking.or(body.filter(|_| !answers.is_empty() || !named.is_empty())).unwrap_or(named)
    }

    pub fn member(&self, name: &str) -> Option<&'a Node> {
        self.members.iter().take(MOST_FIELDS).find(|(key, _)| scalar(key) == name).map(|it| &it.1)
    }

    pub fn text(&self, field: Field) -> &'a str {
        self.columns
            .all(field)
            .map(|at| wording(self.value(at)))
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    /// The field that lists the options, and the fields that say which are right.
    fn list_and_answers(&self) -> (Option<&'a Node>, Vec<&'a Node>) {
        let Columns { options, answers, fields, .. } = self.columns;
        let is_list = |node: &&Node| matches!(node.kind, Kind::List(_) | Kind::Map(_));
        // Beside a short `answer`, a flag called `correct` only says how a player has done.
        let is_progress = |plain: &usize| {
            let answer = scalar(self.value(*plain));
            let is_text = options
                .iter()
                .flatten()
                .any(|&at| items(self.value(at)).iter().any(|it| wording(it) == answer));
            flag(scalar(self.value(answers[0]))).is_some()
                && !answer.is_empty()
                && (is_text || (options.is_empty() && !is_reason(answer)))
        };
        let answers = match self.columns.rival.filter(is_progress) {
            Some(plain) => vec![self.value(plain)],
            None => answers.iter().map(|&at| self.value(at)).collect(),
        };
        if let Some(list) =
            self.columns.all(Field::Option(None)).map(|at| self.value(at)).find(is_list)
        {
            return (Some(list), answers);
        } else if !options.is_empty() || fields.contains(&Field::Wrong) {
            return (None, answers);
        }
        let claims = (0..fields.len()).filter(|&at| matches!(fields[at], Field::Answer(_)));
        let (lists, keys): (Vec<&Node>, Vec<&Node>) =
            claims.map(|at| self.value(at)).partition(|it| is_list(it) && wording(it).is_empty());
        let has_objects = |list: &Node| items(list).iter().any(|it| is_list(&it));
        let is_unexplained = |&at: &usize| {
            !is_among(&scalar(&self.members[at].0).to_lowercase(), OTHER_LISTS)
                && items(self.value(at)).len() > 1
        };
        match lists[..] {
            [list, ..] if has_objects(list) || !keys.is_empty() => {
                (Some(list), keys.into_iter().take(1).collect())
            }
            _ => (
                self.columns.all(Field::Unknown).find(is_unexplained).map(|at| self.value(at)),
                answers,
            ),
        }
    }

    /// Whether a statement has a flag called `correct`, and an `answer` that could be the reason for that.
    fn is_judged_or_answered(&self) -> bool {
        let (Some(plain), [flagged]) = (self.columns.rival, &self.columns.answers[..]) else {
            return false;
        };
        let answer = scalar(self.value(plain));
        flag(scalar(self.value(*flagged))).is_some()
            && self.columns.options.is_empty()
            && may_be_reason(self.question(), answer)
            && !is_reason(answer)
    }

    /// All but the question's own text, and what is known of how its answer counts.
    pub fn entry(&self) -> (Entry<'a>, Known) {
        let (list, answers) = self.list_and_answers();
        let options: Vec<Offered> = match list.map(|list| &list.kind) {
            Some(Kind::List(items)) => Offered::of_list(items, !answers.is_empty()),
            Some(Kind::Map(members)) => members.iter().map(Offered::of_member).collect(),
            _ => {
                let offered = |column: &Option<usize>| {
                    let Some((key, value)) = column.map(|at| &self.members[at]) else {
                        return Offered::default();
                    };
                    let id = Some(scalar(key)).filter(|key| key.len() > 1).unwrap_or_default();
                    Offered::named(scalar(key), value).called(id)
                };
                self.columns.options.iter().map(offered).collect()
            }
        };
        // In `{"a_correct": true}` the answers are the keys.
        let named = |answer: &'a Node| match &answer.kind {
            Kind::Map(members) if wording(answer).is_empty() => {
                let right = members.iter().filter(|(_, value)| is_true(value));
                right.map(|(key, _)| scalar(key).trim_end_matches("_correct")).collect()
            }
            _ => items(answer).iter().map(wording).collect::<Vec<_>>(),
        };
        let mut answers: Vec<&str> =
            answers.into_iter().flat_map(named).filter(|it| !it.is_empty()).collect();
        let wrong = self.columns.all(Field::Wrong).flat_map(|at| match &self.members[at] {
            (key, one) if scalar(key).ends_with('s') && !scalar(one).is_empty() => {
                listed(scalar(one), None)
            }
            (_, list) => items(list).iter().map(|option| wording(option).into()).collect(),
        });
        // A list called `answers`, with nothing to say which is right, is the options.
        let is_bare_list = options.is_empty()
            && answers.len() > 1
            && !self.columns.fields.contains(&Field::Wrong)
            && self.columns.fields.contains(&Field::Answer(AnswerClaim::Answer));
        let texts: Vec<Cow<str>> = match &options[..] {
            _ if is_bare_list => answers.drain(..).map(Cow::from).collect(),
            [only] => listed(only.text, None),
            all => all.iter().map(|option| option.text.into()).collect(),
        };
        let is_listed = list.is_some() || options.len() == 1;
        let flagged = flagged(&answers, options.len());
        // An index counts places, whatever ids the options have.
        let is_index = self.columns.known == Known::Index
            && list.is_some_and(|list| list.list().is_ok())
            && answers.iter().all(|answer| whole_number(answer).is_some());
        let marked =
            if flagged.is_empty() { marked(&options, &answers, is_index) } else { flagged };
        let pairs = self.member("pairs").and_then(|it| keys::pairs(it).ok());
        let settled = match pairs {
            Some(pairs) => Some(Ok(question::Kind::Match(Matching { pairs, decoys: Vec::new() }))),
            None if list
                .and_then(|it| it.list().ok())
                .is_some_and(|it| it.iter().any(has_options)) =>
            {
                let (problem, layout) =
                    ("an option has options of its own", "close the list of options with `]`");
                Some(Err(RecordError::Layout { problem, layout }.into()))
            }
            None if self.is_judged_or_answered() => {
                let problem = "`correct` could be the key, or only how a player has done";
                let layout = "remove it, or rename `answer` to `explanation`";
                Some(Err(RecordError::Layout { problem, layout }.into()))
            }
            None => {
                are_contradicted(&options, &answers).then(|| Err(RecordError::Contradicted.into()))
            }
        };
        let accepted = self.columns.all(Field::Accepted).flat_map(|at| items(self.value(at)));
        let entry = Entry {
            marked,
            accepted: accepted.map(wording).filter(|it| !it.is_empty()).collect(),
            options: texts,
            wrong: wrong.collect(),
            answers,
            kind: self.text(Field::Kind),
            tolerance: self.text(Field::Tolerance),
            explanation: self.text(Field::Explanation),
            level: Level::parse(self.text(Field::Level)),
            settled,
            ..Entry::default()
        };
        // With `choice1` to `choice4`, a number names one of those. In a list it may be an index.
        let is_from_zero = options.first().is_some_and(|first| first.id.ends_with('0'));
        let is_from_one = options.first().is_some_and(|first| first.id.ends_with('1'));
        let known = match self.columns.known {
            Known::Index if is_listed || is_from_zero => Known::Index,
            Known::Index => Known::Nothing,
            _ if is_from_one && !is_listed => Known::WrittenByHand,
            _ => Known::Nothing,
        };
        let echo = self.columns.echoes().next().map_or("", |at| scalar(self.value(at)));
        (entry.checked_by(echo), known)
    }
}

fn has_options(node: &Node) -> bool {
    let Kind::Map(members) = &node.kind else { return false };
    let mut lists = members.iter().take(MOST_FIELDS).filter(|(_, value)| items(value).len() > 1);
    lists.any(|(key, _)| classify(scalar(key)) == Field::OPTIONS)
}
