//! JSON and YAML as people write it: objects at any depth, with fields named as headings may be.

use std::rc::Rc;

use super::bank::Bank;
use super::columns::Columns;
use super::entry::{self, Entry, Known};
use super::error::RecordError;
use super::fields::{classify, words};
use super::keys::{self, items};
use crate::base::diagnostic::Result;
use crate::content::tree::{Kind, Node};
use crate::games::quiz::question::{self, Choice, Level, Matching, find_option, is_among};
use crate::kernel::{AnswerClaim, Field};

/// An object with more fields than this is a collection, and not a question.
const MOST_FIELDS: usize = 200;
/// Lists that are never the options.
const OTHER_LISTS: &str = "tags tag keywords hints images links references sources topics regions";

/// Whether one of the first keys in a text names a question.
pub(super) fn appears_in(sample: &str) -> bool {
    let keys = sample.split(':').take(MOST_FIELDS).filter_map(|before| {
        before.trim_end_matches(['"', ' ']).rsplit(['"', '\n', '{', '-']).next()
    });
    let fields: Vec<Field> = keys.map(|key| classify(key.trim())).collect();
    fields.iter().any(|field| matches!(field, Field::Question | Field::Answer(_)))
}

/// Returns whether there were any questions.
pub(super) fn read(roots: &[Node], bank: &mut Bank) -> Result<bool> {
    let mut finder = Finder { entries: Vec::new(), last: None, has_lists: false };
    for root in roots {
        finder.search(root, Surroundings::default());
    }
    if finder.entries.is_empty() {
        return Ok(false);
    }
    // With `choice1` to `choice4`, a number names one of those. In a list it may be an index.
    let known = if finder.has_lists { Known::Nothing } else { Known::WrittenByHand };
    entry::read(finder.entries.iter(), known, bank).map(|()| true)
}

/// What an object says of the questions inside it.
#[derive(Clone, Copy, Default)]
struct Surroundings<'a> {
    category: &'a str,
    passage: &'a str,
}

struct Finder<'a> {
    entries: Vec<Entry<'a>>,
    /// The keys of the last object, which are most often those of the next.
    last: Option<(Vec<&'a str>, Rc<Columns>)>,
    has_lists: bool,
}

impl<'a> Finder<'a> {
    fn search(&mut self, node: &'a Node, around: Surroundings<'a>) {
        let members = match &node.kind {
            Kind::List(items) => return items.iter().for_each(|item| self.search(item, around)),
            Kind::Map(members) => members,
            _ => return,
        };
        let names: Vec<&str> =
            members.iter().take(MOST_FIELDS).map(|(key, _)| scalar(key)).collect();
        let columns = match &self.last {
            Some((last, columns)) if *last == names => Rc::clone(columns),
            _ => Rc::clone(&self.last.insert((names.clone(), Rc::new(Columns::of(&names)))).1),
        };
        let object = Object { members, columns: &columns };
        let or_around = |own: &'a str, around| if own.is_empty() { around } else { own };
        let around = Surroundings {
            category: or_around(object.text(Field::Category), around.category),
            passage: or_around(object.text(Field::Passage), around.passage),
        };
        let text = object.question();
        let has_answers = !columns.answers.is_empty() || !columns.options.is_empty();
        let found_before = self.entries.len();
        if text.is_empty() || !has_answers {
            // An option such as `{"text": "Tin", "correct": true}` would pass for a question.
            let is_answers = |at: usize| {
                matches!(columns.fields.get(at), Some(Field::Option(None) | Field::Answer(_)))
            };
            for (_, (_, value)) in members.iter().enumerate().filter(|&(at, _)| !is_answers(at)) {
                self.search(value, around);
            }
        }
        // A `title` with no answers beside it is only a title. Answers with no text are a fault.
        let is_question = if text.is_empty() {
            !columns.answers.is_empty() && (!columns.options.is_empty() || columns.is_complete())
        } else {
            has_answers || names.iter().any(|name| classify(name) == Field::Question)
        };
        if is_question && self.entries.len() == found_before {
            let Surroundings { category, passage } = around;
            let (entry, has_list) = object.entry();
            self.has_lists |= has_list;
            // A question about a program makes no sense without it. A `code` may also be an id.
            let code = object.member("code").map(scalar).filter(|it| it.contains(['\n', '(', '=']));
            let passage =
                code.map_or(passage.into(), |it| format!("{passage}\n```\n{it}\n```").into());
            self.entries.push(Entry { line: node.line, text, category, passage, ..entry });
        }
    }
}

struct Object<'a, 'c> {
    members: &'a [(Node, Node)],
    columns: &'c Columns,
}

impl<'a> Object<'a, '_> {
    fn value(&self, column: usize) -> &'a Node {
        &self.members[column].1
    }

    /// Beside options and an answer, a field of any name that asks something is the question.
    fn question(&self) -> &'a str {
        let Columns { options, answers, .. } = self.columns;
        if self.columns.find(Field::Question).is_some() || options.is_empty() || answers.is_empty()
        {
            return self.text(Field::Question);
        }
        let mut texts = self.columns.all(Field::Unknown).map(|at| scalar(self.value(at)));
        texts.find(|text| text.ends_with('?')).unwrap_or_default()
    }

    fn member(&self, name: &str) -> Option<&'a Node> {
        self.members.iter().take(MOST_FIELDS).find(|(key, _)| scalar(key) == name).map(|it| &it.1)
    }

    fn text(&self, field: Field) -> &'a str {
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
        let answers: Vec<&Node> = answers.iter().map(|&at| self.value(at)).collect();
        if let Some(list) =
            self.columns.all(Field::Option(None)).map(|at| self.value(at)).find(is_list)
        {
            return (Some(list), answers);
        } else if !options.is_empty() || fields.contains(&Field::Wrong) {
            return (None, answers);
        }
        let claims = (0..fields.len()).filter(|&at| matches!(fields[at], Field::Answer(_)));
        let (lists, keys): (Vec<&Node>, Vec<&Node>) =
            claims.map(|at| self.value(at)).partition(is_list);
        let has_objects =
            |list: &Node| items(list).iter().any(|it| matches!(it.kind, Kind::Map(_)));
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

    /// All but the question's own text, and whether its options are a list.
    fn entry(&self) -> (Entry<'a>, bool) {
        let (list, answers) = self.list_and_answers();
        let options: Vec<Offered> = match list.map(|list| &list.kind) {
            Some(Kind::List(items)) => items.iter().map(Offered::of).collect(),
            Some(Kind::Map(members)) => members.iter().map(Offered::of_member).collect(),
            _ => {
                let value =
                    |column: &Option<usize>| column.map_or("", |at| wording(self.value(at)));
                self.columns
                    .options
                    .iter()
                    .map(|at| Offered { text: value(at), id: "", is_right: false })
                    .collect()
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
        let answers: Vec<&str> =
            answers.into_iter().flat_map(named).filter(|it| !it.is_empty()).collect();
        let wrong = self.columns.all(Field::Wrong).flat_map(|at| items(self.value(at)));
        let is_bare_list = options.is_empty()
            && answers.len() > 1
            && !self.columns.fields.contains(&Field::Wrong)
            && self.columns.fields.contains(&Field::Answer(AnswerClaim::Answer));
        let how = "add a field such as `correct`; or name the list `correct_answers`, if each may be typed";
        let entry = Entry {
            marked: marked(&options, &answers),
            options: options.iter().map(|option| option.text.into()).collect(),
            wrong: wrong.map(|option| wording(option).into()).collect(),
            answers,
            kind: self.text(Field::Kind),
            tolerance: self.text(Field::Tolerance),
            explanation: self.text(Field::Explanation),
            level: Level::parse(self.text(Field::Level)),
            settled: match self.member("pairs").and_then(|it| keys::pairs(it).ok()) {
                Some(pairs) => {
                    Some(Ok(question::Kind::Match(Matching { pairs, decoys: Vec::new() })))
                }
                None => is_bare_list.then(|| Err(RecordError::NoAnswer { how }.into())),
            },
            ..Entry::default()
        };
        let is_from_zero = self.members.iter().any(|(key, _)| scalar(key).ends_with('0'));
        (entry, list.is_some() || is_from_zero)
    }
}

/// One option, with what the file says of it.
struct Offered<'a> {
    text: &'a str,
    /// What an answer may call it.
    id: &'a str,
    is_right: bool,
}

impl<'a> Offered<'a> {
    /// A text, or an object such as `{"id": "a", "text": "Tin", "correct": true}`.
    fn of(node: &'a Node) -> Self {
        let Kind::Map(members) = &node.kind else {
            return Self { text: scalar(node), id: "", is_right: false };
        };
        if let [only] = &members[..]
            && wording(node).is_empty()
        {
            return Self::of_member(only);
        }
        let is_id = |key: &Node| {
            let name = words(scalar(key));
            name.last().is_some_and(|word| is_among(word, "id key index letter label value"))
        };
        let text = wording(node);
        let ids =
            members.iter().filter(|(key, value)| is_id(key) && !std::ptr::eq(scalar(value), text));
        let says_right = |(key, value): &(Node, Node)| {
            // The text of `{"answer": "true"}` is no mark.
            is_true(value)
                && !std::ptr::eq(scalar(value), text)
                && matches!(classify(scalar(key)), Field::Answer(_))
        };
        let id = ids.map(|(_, value)| scalar(value)).next().unwrap_or_default();
        Self { text, id, is_right: members.iter().any(says_right) }
    }

    /// `"a": "Tin"`, or `"Tin": true`.
    fn of_member((key, value): &'a (Node, Node)) -> Self {
        let name = scalar(key);
        let is_label = matches!(classify(name), Field::Option(_));
        match scalar(value) {
            flag @ ("true" | "false") if !is_label => {
                Self { text: name, id: "", is_right: flag == "true" }
            }
            _ => Self { id: name, ..Self::of(value) },
        }
    }
}

/// The options that say they are right, or else those that the answers name by id and by nothing else.
fn marked(options: &[Offered], answers: &[&str]) -> Vec<Choice> {
    let flagged: Vec<Choice> =
        (0..options.len()).filter(|&at| options[at].is_right).map(Choice::at).collect();
    if !flagged.is_empty() || answers.len() > MOST_FIELDS {
        return flagged;
    }
    let texts: Vec<&str> = options.iter().map(|option| option.text).collect();
    let by_id = |answer: &&str| {
        let choice =
            Choice::at(options.iter().position(|option| option.id.eq_ignore_ascii_case(answer))?);
        find_option(&texts, answer).is_none_or(|by_text| by_text == choice).then_some(choice)
    };
    answers.iter().map(by_id).collect::<Option<_>>().unwrap_or_default()
}

fn scalar(node: &Node) -> &str {
    if let Kind::Text(text) = &node.kind { text.trim() } else { "" }
}

fn is_true(node: &Node) -> bool {
    scalar(node) == "1" || node.boolean().unwrap_or(false)
}

/// A text, or the text of an object that wraps one.
fn wording(node: &Node) -> &str {
    let Kind::Map(members) = &node.kind else { return scalar(node) };
    let named = |names: &str| {
        let is_text =
            |key: &Node| words(scalar(key)).last().is_some_and(|word| is_among(word, names));
        members
            .iter()
            .take(MOST_FIELDS)
            .find(|(key, value)| !scalar(value).is_empty() && is_text(key))
    };
    let likeliest_first = [
        "text texto texte content",
        "answer option choice respuesta resposta reponse antwort title name description",
        "value label en",
    ];
    likeliest_first.into_iter().find_map(named).map_or("", |(_, value)| scalar(value))
}
