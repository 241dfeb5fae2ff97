//! Writes packs as YAML, CSV and JSON that read back unchanged, and a game's review as CSV.

use std::fmt::Write;

use serde_json::{Map, Value as Json, json};

use crate::base::json;
use crate::content::sheet::guard;
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::{Choice, ChoiceQuestion, Part, Question, is_among};

/// The last headings of a review, by which a later review knows that it may replace the file.
const REVIEW: [&str; 3] = ["Player", "Chose", "Result"];

/// A form that a pack can be written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Form {
    Yaml,
    Csv,
    Json,
}

impl Form {
    pub(super) fn write(self, pack: &Pack) -> String {
        match self {
            Self::Yaml => yaml(pack),
            Self::Csv => csv(pack),
            Self::Json => {
                let mut fields = settings(pack);
                fields.insert("questions".into(), json!(pack.questions));
                json::pretty(&fields.into()) + "\n"
            }
        }
    }
}

/// The pack's own fields that differ from the defaults.
fn settings(pack: &Pack) -> Map<String, Json> {
    let ladder =
        pack.ladder.as_ref().map(|ladder| ladder.name().map_or_else(|| json!(ladder), Json::from));
    let fields = [
        ("name", pack.name.clone().map(Json::from)),
        ("shuffle", pack.shuffle.then_some(true.into())),
        ("sequential", pack.sequential.then_some(true.into())),
        ("ladder", ladder),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
}

/// Written by hand, since serde_yaml leaves bare both the characters that reorder a terminal's
/// line and words such as `no`, which other readers take for a boolean.
fn yaml(pack: &Pack) -> String {
    let mut text = String::new();
    for (name, value) in settings(pack) {
        let _ = writeln!(text, "{name}: {}", yaml_value(&value));
    }
    text.push_str("questions:\n");
    for question in &pack.questions {
        let Json::Object(fields) = json!(question) else { continue };
        for (index, (name, value)) in fields.iter().enumerate() {
            let lead = if index == 0 { "  - " } else { "    " };
            let _ = writeln!(text, "{lead}{name}: {}", yaml_value(value));
        }
    }
    text
}

fn yaml_value(value: &Json) -> String {
    let is_plain = |text: &str| {
        text.starts_with(char::is_alphabetic)
            && text.chars().all(|next| next.is_alphanumeric() || " .'!()-/".contains(next))
            && !is_among(&text.to_lowercase(), "y n yes no on off true false null")
    };
    match value {
        Json::String(text) if is_plain(text) => text.clone(),
        Json::Array(items) => {
            format!("[{}]", items.iter().map(yaml_value).collect::<Vec<_>>().join(", "))
        }
        Json::Object(fields) => {
            let fields =
                fields.iter().map(|(name, value)| format!("{name}: {}", yaml_value(value)));
            format!("{{ {} }}", fields.collect::<Vec<_>>().join(", "))
        }
        // JSON's text is YAML's too, but for the few characters that YAML folds or forbids.
        _ => ['\u{2028}', '\u{2029}', '\u{feff}', '\u{fffe}', '\u{ffff}'].into_iter().fold(
            json::line(value),
            |text, odd| {
                if text.contains(odd) {
                    text.replace(odd, &format!("\\u{:04x}", u32::from(odd)))
                } else {
                    text
                }
            },
        ),
    }
}

fn csv(pack: &Pack) -> String {
    let settings = settings(pack);
    let headings = settings.keys().map(|name| format!("Pack {name}")).collect();
    let cell = |value: &Json| value.as_str().map_or_else(|| yaml_value(value), String::from);
    let mut first_row: Vec<String> = settings.values().map(cell).collect();
    let rows = pack.questions.iter().map(|question| {
        (question, std::mem::replace(&mut first_row, vec![String::new(); settings.len()]))
    });
    table(headings, &rows.collect::<Vec<_>>())
}

/// Each question of a ladder with who answered it and what they chose.
pub(in crate::games::quiz) fn review(answers: &[(&ChoiceQuestion, &str, Choice)]) -> String {
    reviewed(answers.iter().map(|&(question, player, chose)| {
        (question.clone().widened(), player, question.option(chose), chose == question.key.answer)
    }))
}

/// Each part with who answered it, what they gave, and whether that was right.
pub(in crate::games::quiz) fn review_parts(answers: &[(&Part, &str, &str, bool)]) -> String {
    reviewed(
        answers
            .iter()
            .map(|&(part, player, gave, right)| (part.clone().widened(), player, gave, right)),
    )
}

/// The byte-order mark makes Excel read the file as UTF-8.
fn reviewed<'a>(answers: impl Iterator<Item = (Question, &'a str, &'a str, bool)>) -> String {
    let answers: Vec<_> = answers.collect();
    let rows = answers.iter().map(|&(ref question, player, gave, right)| {
        (question, [player, gave, if right { "right" } else { "wrong" }].map(String::from).into())
    });
    format!("\u{feff}{}", table(REVIEW.map(String::from).into(), &rows.collect::<Vec<_>>()))
}

pub(in crate::games::quiz) fn is_review(start: &str) -> bool {
    start
        .lines()
        .next()
        .is_some_and(|line| line.starts_with("Question,A,B,") && line.ends_with(&REVIEW.join(",")))
}

/// Questions as CSV, each followed by its cells of the `further` columns.
fn table(further: Vec<String>, rows: &[(&Question, Vec<String>)]) -> String {
    type Detail = (&'static str, fn(&Question) -> Option<String>);
    let details: [Detail; 4] = [
        ("Explanation", |question| question.explanation.clone()),
        ("Level", |question| question.level.map(|level| level.to_string())),
        ("Category", |question| question.category.clone()),
        ("Shuffle", |question| question.shuffle.map(|shuffle| shuffle.to_string())),
    ];
    let is_used =
        |(_, detail): &Detail| rows.iter().any(|(question, _)| detail(question).is_some());
    let details: Vec<Detail> = details.into_iter().filter(is_used).collect();
    let most_options = rows
        .iter()
        .map(|(question, _)| question.key.one_of().map_or(2, |it| it.options.len()))
        .max()
        .unwrap_or(2);
    let choices = || (0..most_options).map(Choice::at);

    // Writing to memory cannot fail, and every row has the same length.
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut write = |cells: Vec<String>| {
        let _ = writer.write_record(cells.iter().map(|cell| guard(cell).into_owned()));
    };
    let mut headings = vec!["Question".to_string()];
    headings.extend(choices().map(|choice| choice.letter().into()));
    headings.push("Answer".into());
    headings.extend(details.iter().map(|&(name, _)| name.into()).chain(further));
    write(headings);
    for (question, further) in rows {
        let mut cells = vec![question.text.clone()];
        let one_of = question.key.one_of();
        cells.extend(choices().map(|choice| one_of.map_or("", |it| it.option(choice)).into()));
        cells.push(one_of.map_or_else(|| question.key.solution(), |it| it.answer.letter().into()));
        cells.extend(details.iter().map(|(_, detail)| detail(question).unwrap_or_default()));
        cells.extend_from_slice(further);
        write(cells);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
