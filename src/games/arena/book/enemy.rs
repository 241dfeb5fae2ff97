//! A kind of enemy: its numbers, its spells and how it behaves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::shelf::Entry;
use super::{DamageKind, Part, fields};
use crate::base::diagnostic::Result;

use crate::content::tree::{DataError, Node};
use crate::games::arena::error::Noun;
use crate::games::arena::lane::{CELLS, LARGEST};
use crate::games::arena::name::{Mention, Name};
use crate::kernel::Report;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(from = "Mention", into = "Mention")]
pub(crate) enum Behaviour {
    Chase,
    Still,
    Bot(Mention),
}

impl From<Mention> for Behaviour {
    fn from(mention: Mention) -> Self {
        match mention.name.key() {
            "chase" => Self::Chase,
            "still" => Self::Still,
            _ => Self::Bot(mention),
        }
    }
}

impl From<Behaviour> for Mention {
    fn from(behaviour: Behaviour) -> Self {
        match behaviour {
            Behaviour::Chase => Name::of("chase").into(),
            Behaviour::Still => Name::of("still").into(),
            Behaviour::Bot(mention) => mention,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Enemy {
    pub name: Name,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    pub glyph: String,
    pub health: i64,
    /// Its base speed, in thousandths of a cell a turn.
    pub pace: i64,
    pub strike: i64,
    pub sight: i64,
    pub mana: i64,
    pub regen: i64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<Mention>,
    /// What it has on it when a fight begins.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Part>,
    /// The percentage that it takes off each kind of damage. Below 0, it takes more.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub resist: BTreeMap<Name, i64>,
    #[serde(skip)]
    resist_line: Option<usize>,
    pub behaviour: Behaviour,
}

impl Entry for Enemy {
    const NOUN: Noun = Noun::Enemy;

    fn name(&self) -> &Name {
        &self.name
    }
}

impl Enemy {
    /// The pace of one cell a turn.
    pub const ONE_CELL: i64 = 1000;
    const FIELDS: &[&str] = &[
        "name",
        "description",
        "glyph",
        "health",
        "speed",
        "strike",
        "sight",
        "mana",
        "regen",
        "spells",
        "effects",
        "resist",
        "behaviour",
    ];

    /// Reads an enemy's fields. A script gives the name apart from them.
    pub(super) fn read(name: Option<Name>, node: &Node, report: &mut Report) -> Result<Self> {
        let fields = node.fields(&Self::FIELDS[usize::from(name.is_some())..])?;
        let name = name.map_or_else(|| fields::name(fields.require("name")?), Ok)?;
        let health = fields::at_least(fields, "health", 1)?;
        let behaviour = fields.read("behaviour", fields::mention)?;
        let behaviour = behaviour.map_or(Behaviour::Chase, Behaviour::from);
        let spells = fields.read("spells", fields::spell_list)?.unwrap_or_default();
        let initial = || name.as_str().chars().take(1).flat_map(char::to_uppercase).collect();
        let usual_strike = if matches!(behaviour, Behaviour::Still) { 0 } else { 3 };
        let usual_mana = if spells.is_empty() { 0 } else { 100 };
        Ok(Self {
            description: fields::description(fields)?,
            glyph: fields
                .read("glyph", |node| fields::glyph(node, report))?
                .unwrap_or_else(initial),
            health: health.ok_or_else(|| node.fault(DataError::MissingField("health")))?,
            pace: fields.read("speed", read_pace)?.unwrap_or(Self::ONE_CELL),
            strike: fields::at_least(fields, "strike", 0)?.unwrap_or(usual_strike),
            sight: fields::at_least(fields, "sight", 0)?.unwrap_or(*CELLS.end()),
            mana: fields::at_least(fields, "mana", 0)?.unwrap_or(usual_mana),
            regen: fields::at_least(fields, "regen", 0)?.unwrap_or(0),
            effects: fields.read("effects", Part::read_list)?.unwrap_or_default(),
            resist: fields.read("resist", read_resistances)?.unwrap_or_default(),
            resist_line: fields.get("resist").map(|node| node.line),
            name,
            spells,
            behaviour,
        })
    }

    /// The kinds of damage in its `resist`.
    pub(super) fn resisted(&self) -> impl Iterator<Item = Mention> {
        self.resist.keys().map(|kind| Mention { name: kind.clone(), line: self.resist_line })
    }

    /// What is left of some damage after its resistance.
    pub fn resisting(&self, amount: i64, kind: &DamageKind) -> i64 {
        let percent = self.resist.get(kind.key()).copied().unwrap_or(0);
        (amount * (100 - percent) / 100).clamp(0, LARGEST)
    }
}

fn read_resistances(node: &Node) -> Result<BTreeMap<Name, i64>> {
    let entry = |(kind, percent): &(Node, Node)| {
        Ok((fields::name(kind)?, fields::integer(percent)?.min(100)))
    };
    node.entries()?.iter().map(entry).collect()
}

fn read_pace(node: &Node) -> Result<i64> {
    match node.number()? {
        ..0.0 => Err(node.expected("a speed of 0 or more")),
        cells => Ok(((cells * Enemy::ONE_CELL as f64).round() as i64).min(LARGEST)),
    }
}
