//! A game as its script declares it.

use std::sync::Arc;

use serde_json::Value as Json;

use super::error::Flaw;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::content::tree::{Kind, Node};
use crate::kernel::{NameLimits, Players};
use crate::sandbox::{Declaration, Function, Script};

pub(super) const DECLARES: &[&str] = &["game"];
pub(super) const NAMES: NameLimits = NameLimits { most: 20, longest: 60 };
/// The commands that every game has, and the options of its `start`.
const BUILT_IN: [&str; 6] = ["start", "new", "show", "undo", "hint", "simulate"];
const BUILT_IN_OPTIONS: [&str; 4] = ["players", "vs", "as", "runs"];
const MOST_ENTRIES: usize = 100;

pub(super) struct Rules {
    pub name: String,
    pub summary: String,
    /// A paragraph for `help`.
    pub help: Option<String>,
    pub players: Players,
    pub max_players: usize,
    /// Each with its default: a truth, a number or text.
    pub options: Vec<(String, Json)>,
    pub verbs: Vec<Verb>,
    pub start: Hook,
    pub to_move: Hook,
    pub payoffs: Hook,
    pub sees: Option<Hook>,
    pub imagine: Option<Hook>,
    pub view: Option<Hook>,
    pub script: Arc<Script>,
    pub line: usize,
    pub is_shipped: bool,
}

/// One of the game's own commands.
pub(super) struct Verb {
    pub name: String,
    pub help: Option<String>,
    pub takes: Takes,
    pub when: Option<Hook>,
    pub run: Hook,
}

pub(super) enum Takes {
    Nothing,
    AnyText { usage: String },
    Choice { usage: String, choices: Hook },
}

/// A function of the script, under the name by which errors call it.
pub(super) struct Hook {
    pub name: String,
    pub function: Function,
}

impl Takes {
    pub fn usage(&self) -> Option<&str> {
        match self {
            Self::Nothing => None,
            Self::AnyText { usage } | Self::Choice { usage, .. } => Some(usage),
        }
    }
}

impl Rules {
    pub fn read(declaration: &Declaration, script: &Arc<Script>) -> Result<Self> {
        let line = declaration.line;
        let [name, details] = &declaration.arguments[..] else {
            return Err(Diagnostic::from(Flaw::Arguments).at_line(line));
        };
        let fields = details.fields(&[
            "summary",
            "help",
            "players",
            "max_players",
            "options",
            "start",
            "to_move",
            "commands",
            "payoffs",
            "sees",
            "imagine",
            "view",
        ])?;
        let required = |name, form| hook(script, name, fields.require(name)?, form);
        let optional = |name, form| fields.read(name, |node| hook(script, name, node, form));
        let players = fields.read("players", players)?;
        let players = players.unwrap_or_else(|| Players::fixed(&[Players::SOLO]));
        let max_players = fields.read("max_players", |node| {
            let fits = |most: &usize| (players.len()..=NAMES.most).contains(most);
            let most = usize::try_from(node.integer()?).ok().filter(fits);
            most.ok_or_else(|| node.expected("a number from that of `players` to 20"))
        })?;
        let verbs = entries(fields.require("commands")?)?.iter();
        let rules = Self {
            name: word(name, "a game", &[])?,
            summary: fields.read("summary", Node::text)?.unwrap_or("a game in Rhai").into(),
            help: fields.read("help", Node::text)?.map(String::from),
            max_players: max_players.unwrap_or(players.len()),
            players,
            options: fields.read("options", options)?.unwrap_or_default(),
            verbs: verbs
                .map(|(name, node)| Verb::read(script, name, node))
                .collect::<Result<_>>()?,
            start: required("start", &["options"])?,
            to_move: required("to_move", &["s"])?,
            payoffs: required("payoffs", &["s"])?,
            sees: optional("sees", &["s", "player"])?,
            imagine: optional("imagine", &["seen", "player"])?,
            view: optional("view", &["s"])?,
            script: Arc::clone(script),
            line,
            is_shipped: false,
        };
        if rules.verbs.is_empty() {
            Err(details.fault(Flaw::NoCommands).at_word("commands"))
        } else if rules.imagine.is_some() && rules.sees.is_none() {
            Err(details.fault(Flaw::NothingToImagine).at_word("imagine"))
        } else {
            Ok(rules)
        }
    }

    /// Places a fault of the whole game.
    pub fn blame(&self, fault: impl Into<Diagnostic>) -> Diagnostic {
        self.script.place(fault.into().at_line(self.line))
    }
}

impl Verb {
    fn read(script: &Arc<Script>, name: &Node, details: &Node) -> Result<Self> {
        let name = word(name, "a command", &BUILT_IN)?;
        let fields = details.fields(&["usage", "help", "choices", "when", "run"])?;
        let own = |field: &str, node, form| hook(script, &format!("{name}.{field}"), node, form);
        let usage = fields.read("usage", Node::text)?.map(String::from);
        let takes = match (usage, fields.get("choices")) {
            (None, None) => Takes::Nothing,
            (Some(usage), None) => Takes::AnyText { usage },
            (usage, Some(node)) => Takes::Choice {
                usage: usage.unwrap_or("CHOICE".into()),
                choices: own("choices", node, &["s", "player"])?,
            },
        };
        let form: &[&str] =
            if takes.usage().is_some() { &["s", "player", "argument"] } else { &["s", "player"] };
        Ok(Self {
            help: fields.read("help", Node::text)?.map(String::from),
            when: fields.read("when", |node| own("when", node, &["s", "player"]))?,
            run: own("run", fields.require("run").map_err(|it| it.at_word(&name))?, form)?,
            takes,
            name,
        })
    }
}

fn hook(script: &Arc<Script>, name: &str, node: &Node, parameters: &[&str]) -> Result<Hook> {
    let wrong = || {
        let form = format!("|{}| ...", parameters.join(", "));
        Diagnostic::from(Flaw::WrongFunction(form)).during(format!("`{name}`"))
    };
    let function =
        if let Kind::Function(number) = node.kind { script.function(number) } else { None };
    match function {
        Some(function) if function.arities().any(|arity| arity == parameters.len()) => {
            Ok(Hook { name: name.into(), function })
        }
        Some(function) => Err(function.blame(wrong())),
        None => Err(node.fault(wrong())),
    }
}

/// A name that can be typed as a command and read in an expression. Case makes no difference to it.
fn word(node: &Node, what: &'static str, taken: &[&str]) -> Result<String> {
    let name = node.text()?;
    let is_sound = name.starts_with(char::is_alphabetic)
        && name.chars().all(|next| next.is_alphanumeric() || next == '_')
        && name.chars().count() <= 30;
    if !is_sound {
        return Err(node.fault(Flaw::BadName { name: name.into(), what }));
    }
    if taken.iter().any(|taken| taken.eq_ignore_ascii_case(name)) {
        return Err(
            node.fault(Flaw::NameTaken { name: name.into(), what: "one that every game has" })
        );
    }
    Ok(name.into())
}

fn entries(node: &Node) -> Result<&[(Node, Node)]> {
    let entries = node.entries()?;
    let mut names: Vec<_> =
        entries.iter().map(|(name, _)| Ok(name.text()?.to_lowercase())).collect::<Result<_>>()?;
    names.sort();
    names.dedup();
    if entries.len() > MOST_ENTRIES || names.len() < entries.len() {
        return Err(node.expected("at most 100 entries, whose names differ by more than case"));
    }
    Ok(entries)
}

fn players(node: &Node) -> Result<Players> {
    let names = node.list()?.iter().map(|name| name.text().map(String::from));
    let names: Vec<String> = names.collect::<Result<_>>()?;
    let players = NAMES.check(&names).and_then(|()| names.try_into());
    players.map_err(|error| node.fault(error).at_word("players"))
}

/// A declaration keeps scalars as text, so a default has the type that it looks like.
fn options(node: &Node) -> Result<Vec<(String, Json)>> {
    let option = |(name, default): &(Node, Node)| {
        let text = default.text()?;
        let typed = text.parse().ok().filter(|json: &Json| json.is_number() || json.is_boolean());
        Ok((word(name, "an option", &BUILT_IN_OPTIONS)?, typed.unwrap_or_else(|| text.into())))
    };
    entries(node)?.iter().map(option).collect()
}
