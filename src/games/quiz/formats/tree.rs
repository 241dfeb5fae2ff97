//! Parlor's own form of a pack, which YAML, JSON and Rhai declarations share.

use super::bank::{Bank, Record, tidy};
use super::error::{BankError, Kind, RecordError};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::suggest;
use crate::content::tree::{self, DataError, Node};
use crate::content::yaml;
use crate::games::quiz::ladder::{Ladder, Plan};
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::{Choice, Level, Question, find_option};
use crate::sandbox::Declaration;

const PACK_FIELDS: &[&str] = &["name", "shuffle", "sequential", "ladder", "questions"];
const QUESTION_FIELDS: &[&str] =
    &["text", "options", "answer", "explanation", "level", "category", "shuffle"];

pub(super) fn read_yaml(text: &str, bank: &mut Bank) -> Result<()> {
    let document = yaml::read_each(text, "questions", |item| add(item, bank));
    let document = document.inspect_err(|_| bank.forget_faults())?;
    for warning in document.warnings {
        bank.warn(1, warning);
    }
    read(document.root, bank)
}

/// Reads a pack, or a bare list of questions. Each node is let go once read, to keep the peak low.
pub(super) fn read(root: Node, bank: &mut Bank) -> Result<()> {
    let questions = match root.kind {
        tree::Kind::Map(_) => {
            read_settings(&root, bank)?;
            take_field(root, "questions")
        }
        _ => Some(root),
    };
    match questions {
        Some(Node { kind: tree::Kind::List(items), .. }) => {
            items.into_iter().for_each(|item| add(item, bank));
            Ok(())
        }
        None | Some(Node { kind: tree::Kind::Null(_), .. }) => Ok(()),
        Some(other) => Err(other.expected("a list of questions")),
    }
}

fn take_field(map: Node, name: &str) -> Option<Node> {
    let tree::Kind::Map(entries) = map.kind else { return None };
    let found = entries.into_iter().find(|(key, _)| key.text().is_ok_and(|key| key == name));
    found.map(|(_, value)| value)
}

pub(super) fn read_script(declarations: &[Declaration], bank: &mut Bank) -> Result<()> {
    for Declaration { function, line, arguments } in declarations {
        match (*function, arguments.as_slice()) {
            ("question", [fields]) => add(fields.clone(), bank),
            ("question", _) => {
                let fault = BankError::Call("question", "one map");
                bank.add(*line, Err(Diagnostic::from(fault).into()));
            }
            ("pack", _) if bank.pack.name.is_some() => {
                return Err(bank.placed(*line, BankError::SecondPack.into()));
            }
            ("pack", [name, settings @ ..]) if settings.len() <= 1 => {
                settings.iter().try_for_each(|settings| read_settings(settings, bank))?;
                set(&mut bank.pack, "name", name)?;
            }
            ("pack", _) => {
                let fault = BankError::Call("pack", "a name, and perhaps a map of settings");
                return Err(bank.placed(*line, fault.into()));
            }
            _ => {}
        }
    }
    Ok(())
}

/// A field that is not known is left out, since it does no harm to the questions.
fn read_settings(map: &Node, bank: &mut Bank) -> Result<()> {
    for (key, value) in map.entries()? {
        let name = key.text()?;
        if !PACK_FIELDS.contains(&name) {
            bank.error(key.line, unknown_field(key, name, PACK_FIELDS));
        } else if !matches!(value.kind, tree::Kind::Null(_)) {
            set(&mut bank.pack, name, value)?;
        }
    }
    Ok(())
}

/// Sets one of a pack's own fields.
pub(super) fn set(pack: &mut Pack, field: &str, value: &Node) -> Result<()> {
    match field {
        "name" => {
            let mut name = value.text()?.into();
            tidy(&mut name);
            pack.name = Some(name).filter(|name| !name.is_empty());
        }
        "shuffle" => pack.shuffle = value.boolean()?,
        "sequential" => pack.sequential = value.boolean()?,
        "ladder" => pack.ladder = Some(ladder(value)?),
        _ => {}
    }
    Ok(())
}

fn ladder(node: &Node) -> Result<Ladder> {
    if let Ok(name) = node.text() {
        return Ladder::named(name)
            .ok_or_else(|| node.expected("`hu`, `uk`, `us` or a map of steps"));
    }
    let fields = node.fields(&["currency", "steps", "safe"])?;
    // A negative number becomes one that is too large, which the ladder refuses with its range.
    let numbers = |list: &Node| -> Result<Vec<u64>> {
        list.list()?.iter().map(|item| Ok(item.integer()?.try_into().unwrap_or(u64::MAX))).collect()
    };
    let safe = fields.read("safe", numbers)?.unwrap_or_default();
    let plan = Plan {
        currency: fields.read("currency", Node::text)?.unwrap_or_default().trim().into(),
        steps: numbers(fields.require("steps")?)?,
        safe: safe.into_iter().map(|step| step.try_into().unwrap_or(usize::MAX)).collect(),
    };
    Ladder::try_from(plan).map_err(|error| node.fault(error))
}

fn unknown_field(key: &Node, name: &str, known: &[&str]) -> Diagnostic {
    key.fault(DataError::UnknownField { name: name.into(), help: suggest(name, known) })
}

/// Adds a question, without any fields that are not known. One of them may be on every question.
fn add(mut node: Node, bank: &mut Bank) {
    if let tree::Kind::Map(entries) = &mut node.kind {
        let mut known = std::mem::take(entries).into_vec();
        known.retain(|(key, _)| {
            let stranger = key.text().ok().filter(|name| !QUESTION_FIELDS.contains(name));
            if let Some(name) = stranger {
                bank.error(key.line, unknown_field(key, name, QUESTION_FIELDS));
            }
            stranger.is_none()
        });
        *entries = known.into();
    }
    bank.add(node.line, question(&node));
}

fn question(node: &Node) -> Record {
    let fields = node.fields(QUESTION_FIELDS)?;
    let text = fields.require("text")?.text()?;
    let options =
        fields.require("options")?.list()?.iter().map(|option| option.text().map(String::from));
    let options: Vec<String> = options.collect::<Result<_>>()?;
    let answer = match fields.require("answer")? {
        Node { kind: tree::Kind::List(several), .. } if several.len() > 1 => {
            return Err(Kind::SeveralRight.into());
        }
        answer => choice(answer, &options)?,
    };
    Ok(Question {
        explanation: fields.read("explanation", Node::text)?.map(String::from),
        level: fields.read("level", level)?,
        category: fields.read("category", Node::text)?.map(String::from),
        shuffle: fields.read("shuffle", Node::boolean)?,
        ..Question::new(text, options, answer)
    })
}

/// A number is always a position here, so text is taken only where it could be nothing else.
fn choice(node: &Node, options: &[String]) -> Result<Choice> {
    let written = node.text()?.trim();
    let by_text = || find_option(options, written).filter(|_| written.parse::<i64>().is_err());
    Choice::parse(written)
        .or_else(by_text)
        .ok_or_else(|| node.fault(RecordError::UnknownAnswer(written.into())))
}

fn level(node: &Node) -> Result<Level> {
    let written = node.text()?;
    Level::parse(written).ok_or_else(|| node.fault(RecordError::Level(written.into())))
}
