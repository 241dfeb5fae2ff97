//! Content as a tree with line numbers. YAML files and Rhai declarations both become one,
//! so a question or a spell has a single reader whichever way it was written.

use compact_str::CompactString;

use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::base::interrupt::checkpoint;
use crate::base::wording::{quote, suggest};

/// A value, and the line on which it stands, counted from 1.
#[derive(Debug, PartialEq)]
pub(crate) struct Node {
    pub line: usize,
    pub kind: Kind,
}

/// One copy may be of most of a file, so it answers to Ctrl-C and to the memory budget.
impl Clone for Node {
    fn clone(&self) -> Self {
        checkpoint();
        Self { line: self.line, kind: self.kind.clone() }
    }
}

/// Scalars stay as written, so `1.10` and `yes` are text until a reader asks for something else.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Kind {
    Text(CompactString),
    /// Nothing at all, `~` or `null`, with its spelling.
    Null(&'static str),
    List(Box<[Node]>),
    /// Keys in the order written. Each is `Text` or `Null`.
    Map(Box<[(Node, Node)]>),
    /// A Rhai function, by its number in the script that declared it.
    Function(usize),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum DataError {
    #[error("expected {wanted}, but found {found}")]
    Expected { wanted: &'static str, found: String },
    #[error("unknown field {}", quote(.name))]
    UnknownField { name: String, help: String },
    #[error("{} is given twice", quote(.0))]
    RepeatedField(String),
    #[error("`{0}` is missing")]
    MissingField(&'static str),
    #[error("{} has no space after its colon, so YAML takes it for one word", quote(&format!("{}:{}", .0, .1)))]
    Unspaced(String, String),
}

impl Fault for DataError {
    fn code(&self) -> &'static str {
        match self {
            Self::Expected { .. } => "wrong_type",
            Self::UnknownField { .. } | Self::Unspaced(..) => "unknown_field",
            Self::RepeatedField(_) => "repeated_field",
            Self::MissingField(_) => "missing_field",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Expected { wanted: "text", .. } => {
                "put text that has `: `, `[` or `{` in quotes".into()
            }
            Self::Expected { wanted, .. } => format!("write {wanted} here"),
            Self::UnknownField { help, .. } => help.clone(),
            Self::RepeatedField(_) => {
                "remove one, or look for a missing `-` before a new entry".into()
            }
            Self::MissingField(name) => format!("add `{name}:` to this entry"),
            Self::Unspaced(name, value) => format!("write {}", quote(&format!("{name}: {value}"))),
        })
    }
}

impl Node {
    /// A fault at this node's line.
    pub fn fault(&self, fault: impl Into<Diagnostic>) -> Diagnostic {
        let fault = fault.into().at_line(self.line);
        match &self.kind {
            Kind::Text(text) => fault.at_word(text),
            _ => fault,
        }
    }

    /// The fault of finding this node where `wanted` should stand, such as "a list".
    pub fn expected(&self, wanted: &'static str) -> Diagnostic {
        let found = match &self.kind {
            Kind::Text(text) => quote(text),
            Kind::Null(_) => "nothing".into(),
            Kind::List(_) => "a list".into(),
            Kind::Map(_) => "a map".into(),
            Kind::Function(_) => "a function".into(),
        };
        self.fault(DataError::Expected { wanted, found })
    }

    /// Any scalar, as it was written.
    pub fn text(&self) -> Result<&str> {
        match &self.kind {
            Kind::Text(text) => Ok(text),
            Kind::Null(spelling) => Ok(spelling),
            _ => Err(self.expected("text")),
        }
    }

    fn scalar<T>(&self, wanted: &'static str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        let parsed = if let Kind::Text(text) = &self.kind { parse(text.trim()) } else { None };
        parsed.ok_or_else(|| self.expected(wanted))
    }

    /// A whole number. One too large to hold is taken as the largest there is.
    pub fn integer(&self) -> Result<i64> {
        self.scalar("a whole number", |text| match text.parse::<i64>() {
            Ok(number) => Some(number),
            Err(error) => match error.kind() {
                std::num::IntErrorKind::PosOverflow => Some(i64::MAX),
                std::num::IntErrorKind::NegOverflow => Some(i64::MIN),
                _ => None,
            },
        })
    }

    /// A finite number, which may have a fraction.
    pub fn number(&self) -> Result<f64> {
        self.scalar("a number", |text| text.parse().ok().filter(|number: &f64| number.is_finite()))
    }

    pub fn boolean(&self) -> Result<bool> {
        self.scalar("`true` or `false`", |text| match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        })
    }

    pub fn list(&self) -> Result<&[Node]> {
        match &self.kind {
            Kind::List(items) => Ok(items),
            _ => Err(self.expected("a list")),
        }
    }

    /// A map whose keys are the author's to choose. None may be given twice.
    pub fn entries(&self) -> Result<&[(Node, Node)]> {
        let Kind::Map(entries) = &self.kind else { return Err(self.expected("a map")) };
        let mut seen = std::collections::HashSet::new();
        for (key, _) in entries {
            checkpoint();
            if !seen.insert(key.text()?) {
                return Err(key.fault(DataError::RepeatedField(key.text()?.into())));
            }
        }
        Ok(entries)
    }

    /// Refuses a key that has swallowed its value, as in `{ amount:4 }`.
    pub fn check_spaced_from(&self, value: &Self) -> Result<()> {
        match (self.text()?.split_once(':'), &value.kind) {
            (Some((name, rest)), Kind::Null(_)) => {
                Err(self.fault(DataError::Unspaced(name.into(), rest.into())))
            }
            _ => Ok(()),
        }
    }

    /// A map whose keys must be among `known`. None may be given twice.
    pub fn fields(&self, known: &[&str]) -> Result<Fields<'_>> {
        let Kind::Map(entries) = &self.kind else { return Err(self.expected("a map")) };
        for (index, (key, value)) in entries.iter().enumerate() {
            let name = key.text()?;
            if !known.contains(&name) {
                key.check_spaced_from(value)?;
                return Err(key.fault(DataError::UnknownField {
                    name: name.into(),
                    help: suggest(name, known),
                }));
            }
            if entries[..index].iter().any(|(earlier, _)| earlier.kind == key.kind) {
                return Err(key.fault(DataError::RepeatedField(name.into())));
            }
        }
        Ok(Fields { line: self.line, entries })
    }
}

/// A map whose keys have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a> {
    line: usize,
    entries: &'a [(Node, Node)],
}

impl<'a> Fields<'a> {
    fn find(self, name: &str) -> Option<&'a Node> {
        let is_named = |key: &Node| matches!(&key.kind, Kind::Text(key) if **key == *name);
        self.entries.iter().find(|(key, _)| is_named(key)).map(|(_, value)| value)
    }

    /// An optional field. One left empty counts as absent.
    pub fn get(self, name: &str) -> Option<&'a Node> {
        self.find(name).filter(|value| !matches!(value.kind, Kind::Null(_)))
    }

    /// An optional field, read by a method of [`Node`]: `fields.read("level", Node::integer)`.
    pub fn read<T>(
        self,
        name: &str,
        read: impl FnOnce(&'a Node) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(name).map(read).transpose()
    }

    pub fn require(self, name: &'static str) -> Result<&'a Node> {
        self.find(name)
            .ok_or_else(|| Diagnostic::from(DataError::MissingField(name)).at_line(self.line))
    }
}
