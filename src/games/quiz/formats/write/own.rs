//! Writes packs as YAML and JSON that read back unchanged.

use std::fmt::Write;

use serde_json::{Map, Value as Json, json};

use crate::base::json;
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::is_among;

pub(super) fn json(pack: &Pack) -> String {
    let mut fields = settings(pack);
    fields.insert("questions".into(), json!(pack.questions));
    json::pretty(&fields.into()) + "\n"
}

/// The pack's own fields that differ from the defaults.
pub(super) fn settings(pack: &Pack) -> Map<String, Json> {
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
pub(super) fn yaml(pack: &Pack) -> String {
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

pub(super) fn yaml_value(value: &Json) -> String {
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
