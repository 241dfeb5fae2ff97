//! Lists written as YAML, or declared by a Rhai script.

use super::collector::Collector;
use super::error::ListError;
use super::lines;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::content::tree::{Fields, Kind, Node};
use crate::content::yaml;
use crate::games::hangman::list::Entry;
use crate::sandbox::Declaration;

/// The Rhai functions that add a word, and that name the list.
pub(in crate::games::hangman) const WORD: &str = "word";
pub(in crate::games::hangman) const LIST: &str = "list";
/// How a question script names itself, which a word script may do in the same way.
const PACK: &str = "pack";

/// Whether YAML is a list of words with no `words:` above it.
pub(super) fn is_bare_list(text: &str) -> bool {
    let first = lines::sample(text).find(|line| !line.starts_with("---")).unwrap_or_default();
    first.trim_start().strip_prefix("- ").is_some_and(|item| {
        !item.contains(':') || item.trim_start_matches(['{', ' ']).starts_with("word:")
    })
}

pub(super) fn read_yaml(text: &str, collector: &mut Collector) -> Result<()> {
    let yaml::Document { root, warnings } = yaml::read(text)?;
    collector.report.warnings.extend(warnings);
    let words = match &root.kind {
        Kind::Null(_) => return Ok(()),
        Kind::List(words) => words,
        _ => {
            let fields = root.fields(&["name", "words"])?;
            fields.get("name").map(|name| rename(name, collector)).transpose()?;
            fields.require("words")?;
            fields.read("words", Node::list)?.unwrap_or_default()
        }
    };
    for node in words {
        match entry(node) {
            Ok(entry) => collector.add(entry, node.line),
            Err(fault) => collector.report.error(fault),
        }
    }
    Ok(())
}

pub(super) fn read_declarations(declarations: &[Declaration], collector: &mut Collector) {
    for Declaration { function, line, arguments } in declarations {
        let read = match (*function, &arguments[..]) {
            (WORD, [word]) => entry(word).map(|entry| collector.add(entry, *line)),
            (WORD, [word, details]) => details
                .fields(&["clue", "category"])
                .and_then(|details| described(word, details))
                .map(|entry| collector.add(entry, *line)),
            (LIST, [name]) => rename(name, collector),
            (PACK, [name, ..]) if name.text().is_ok() => rename(name, collector),
            (WORD | LIST, _) => {
                Err(Diagnostic::from(ListError::Arguments(function)).at_line(*line))
            }
            _ => Ok(()),
        };
        collector.report.errors.extend(read.err());
    }
}

fn rename(name: &Node, collector: &mut Collector) -> Result<()> {
    let text = Some(name.text()?).filter(|text| !text.trim().is_empty());
    collector.name = text.ok_or_else(|| name.expected("a name"))?.into();
    Ok(())
}

/// Reads a word that stands alone, or a map with its clue and category.
fn entry(node: &Node) -> Result<Entry<'_>> {
    if !matches!(node.kind, Kind::Map(_)) {
        return Ok(Entry { word: node.text()?, ..Entry::default() });
    }
    let fields = node.fields(&["word", "clue", "category"])?;
    described(fields.require("word")?, fields)
}

fn described<'a>(word: &'a Node, details: Fields<'a>) -> Result<Entry<'a>> {
    let detail = |name| details.read(name, Node::text).map(Option::unwrap_or_default);
    Ok(Entry { word: word.text()?, clue: detail("clue")?, category: detail("category")? })
}
