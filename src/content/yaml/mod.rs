//! The only module that knows serde_yaml, which is archived upstream and may need replacing.
//!
//! It closes that crate's traps: deep nesting and aliases are bounded, every scalar keeps its
//! spelling, and every value keeps its line.

mod brackets;
mod tree;

use serde::Serialize;

use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::base::limits::{self, Limit};
use crate::base::wording::{quote, shorten};
use crate::content::tree::Node;
use tree::{Guide, Reader};

#[derive(Debug, thiserror::Error)]
pub(crate) enum YamlError {
    #[error("this is not valid YAML: {0}")]
    Syntax(String),
    #[error("{} starts a comment, so it is not part of the text", quote(.0))]
    CutByComment(String),
    #[error("cannot write YAML: {0}")]
    Unwritable(String),
}

impl Fault for YamlError {
    fn code(&self) -> &'static str {
        "yaml"
    }

    fn help(&self) -> Option<String> {
        match self {
            Self::Syntax(_) => {
                Some("check the indentation, and put text that has `: ` or ` #` in quotes".into())
            }
            Self::CutByComment(_) => {
                Some("put the whole text in quotes, or a space after the `#`".into())
            }
            Self::Unwritable(_) => None,
        }
    }
}

/// The keys under which a format always has scalars.
///
/// serde_yaml gives a scalar's spelling only to a reader that asks for text before seeing what is
/// there. So a file with numbers under other keys is parsed twice: for its shape, then for its text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outline {
    pub scalars: &'static [&'static str],
    pub lists_of_scalars: &'static [&'static str],
}

pub(crate) struct Document {
    pub root: Node,
    pub warnings: Vec<Diagnostic>,
}

/// Reads a content file. Errors carry their line but no file.
pub(crate) fn read(text: &str, outline: Outline) -> Result<Document> {
    check_cost(text)?;
    let mut first = Reader::new(text, outline).read(Guide::Unknown);
    if first.misled {
        first = Reader::new(text, Outline::default()).read(Guide::Unknown);
    }
    let document = first.result?;
    if first.lost_spelling {
        Reader::new(text, outline).read(Guide::Like(&document.root)).result
    } else {
        Ok(document)
    }
}

/// Reads a file that Parlor wrote, in which each scalar's type is what it looks like.
pub(crate) fn read_typed(text: &str) -> Result<serde_json::Value> {
    check_cost(text)?;
    // Building the tree is what holds the file to the limits and finds repeated keys.
    refuse_repeated_keys(&Reader::new(text, Outline::default()).read(Guide::Unknown).result?.root)?;
    serde_yaml::from_str(text).map_err(|error| syntax_error(&error))
}

pub(crate) fn write(value: &impl Serialize) -> Result<String> {
    serde_yaml::to_string(value).map_err(|error| YamlError::Unwritable(error.to_string()).into())
}

/// Whether `key` looks like a key of the top-level map. It tells formats apart without parsing.
pub(crate) fn has_top_key(text: &str, key: &str) -> bool {
    let lines = || {
        text.lines().filter(|line| !line.trim_start().starts_with('#') && !line.trim().is_empty())
    };
    let Some(first) = lines().find(|line| !line.starts_with("---") && !line.starts_with('%'))
    else {
        return false;
    };
    let starts_with_key = |rest: &str| {
        let after = rest.trim_start_matches(['"', '\'']).strip_prefix(key);
        after.is_some_and(|after| after.trim_start_matches(['"', '\'', ' ']).starts_with(':'))
    };
    if first.trim_start().starts_with('{') {
        return text.split(['{', ',', '\n']).any(|part| starts_with_key(part.trim_start()));
    }
    let indent = &first[..first.len() - first.trim_start().len()];
    lines().filter_map(|line| line.strip_prefix(indent)).any(starts_with_key)
}

fn refuse_repeated_keys(node: &Node) -> Result<()> {
    match &node.kind {
        crate::content::tree::Kind::Map(_) => {
            node.entries()?.iter().try_for_each(|(_, value)| refuse_repeated_keys(value))
        }
        crate::content::tree::Kind::List(items) => items.iter().try_for_each(refuse_repeated_keys),
        _ => Ok(()),
    }
}

/// Refuses what serde_yaml cannot afford, since it parses a whole text before any of it is seen:
/// very many values, which take a hundred bytes each, and deep brackets, which take quadratic time.
pub(crate) fn check_cost(text: &str) -> Result<()> {
    let starts_value = |pair: &&[u8]| {
        matches!(pair, [b',' | b'[' | b'{', _] | [b':' | b'-' | b'?', b' ' | b'\t' | b'\n' | b'\r'])
    };
    if text.len() > limits::YAML_VALUES
        && text.as_bytes().windows(2).filter(starts_value).count() > limits::YAML_VALUES
    {
        return Err(Limit::Values.into());
    }
    let mut parsed = 0;
    for end in brackets::suspects(text) {
        parsed += end;
        let start = Reader::new(&text[..end], Outline::default()).read(Guide::Unknown);
        if start.limit == Some(Limit::Nesting) || parsed > limits::FILE {
            return Err(Diagnostic::from(Limit::Nesting).at_line(text[..end].lines().count()));
        }
        // The reader stops at its first fault, but the parser would go on into the brackets.
        if start.stopped_early() {
            return start.result.map(drop);
        }
    }
    Ok(())
}

fn syntax_error(error: &serde_yaml::Error) -> Diagnostic {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let fault = Diagnostic::from(YamlError::Syntax(shorten(cause, 200)));
    match error.location() {
        Some(location) => fault.at_line(location.line()),
        None => fault,
    }
}

#[cfg(test)]
mod tests {
    use super::{Outline, read};

    const OUTLINE: Outline = Outline { scalars: &["text"], lists_of_scalars: &["options"] };

    #[test]
    fn scalars_keep_their_spelling_and_line_with_or_without_an_outline() {
        for outline in [OUTLINE, Outline::default()] {
            let root = read("# note\ntext: 007\n\noptions: [1.10, null, True, 0x1F]\n", outline)
                .unwrap()
                .root;
            let fields = root.fields(&["text", "options"]).unwrap();
            let options = fields.require("options").unwrap();
            let spellings: Vec<&str> =
                options.list().unwrap().iter().map(|node| node.text().unwrap()).collect();
            assert_eq!(spellings, ["1.10", "null", "True", "0x1F"]);
            assert_eq!((fields.require("text").unwrap().text().unwrap(), options.line), ("007", 4));
        }
    }

    #[test]
    fn a_value_of_another_shape_than_the_outline_says_is_still_read() {
        let root = read("- text: [a]\n- text: 1.50\n", OUTLINE).unwrap().root;
        let text = |index: usize| {
            root.list().unwrap()[index].fields(&["text"]).unwrap().require("text").unwrap()
        };
        assert_eq!(text(0).text().unwrap_err().line(), Some(1));
        assert_eq!(text(1).text().unwrap(), "1.50");
    }

    #[test]
    fn text_cut_by_a_comment_is_warned_about() {
        let warnings = read("a: fine # a comment\ntext: C# is #1\n", OUTLINE).unwrap().warnings;
        assert_eq!(
            warnings.iter().map(crate::base::diagnostic::Diagnostic::line).collect::<Vec<_>>(),
            [Some(2)]
        );
    }

    #[test]
    fn deep_nesting_and_alias_bombs_meet_a_limit() {
        let aliases = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(1000));
        for text in [
            "{a: ".repeat(100_000),
            "{a: '}', b: ".repeat(100_000),
            "- ".repeat(100),
            aliases,
            format!("[{}]", "a,".repeat(6_000_001)),
        ] {
            assert_eq!(read(&text, OUTLINE).err().map(|error| error.code()), Some("limit"));
        }
    }

    #[test]
    fn brackets_inside_text_are_not_nesting() {
        assert!(read(&format!("text: 'a{}'", " [".repeat(1000)), OUTLINE).is_ok());
    }
}
