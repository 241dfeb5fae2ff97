//! Spells: the recipe that YAML, Rhai, `craft` and Merlin tables all give, and how the book builds it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::shelf::Entry;
use super::{Part, TunedEffect, fields};
use crate::base::diagnostic::Result;
use crate::content::tree::Node;
use crate::games::arena::error::{Flaw, Noun};
use crate::games::arena::lane::LARGEST;
use crate::games::arena::name::{Mention, Name};

use crate::kernel::Report;

const USUAL_SPEED: i64 = 4;
const SELF_CAST_PERCENT: i64 = 70;
const MOST_FRAMES: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SpellKind {
    #[serde(rename = "projectile")]
    Projectile,
    #[serde(rename = "self")]
    SelfCast,
}

impl SpellKind {
    pub const WORDS: [(&str, Self); 2] =
        [("projectile", Self::Projectile), ("self", Self::SelfCast)];

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Color {
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    White,
    Gray,
}

impl Color {
    const WORDS: [(&str, Self); 11] = [
        ("black", Self::Black),
        ("red", Self::Red),
        ("green", Self::Green),
        ("yellow", Self::Yellow),
        ("blue", Self::Blue),
        ("magenta", Self::Magenta),
        ("cyan", Self::Cyan),
        ("white", Self::White),
        ("gray", Self::Gray),
        ("grey", Self::Gray),
        ("purple", Self::Magenta),
    ];
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Animation {
    /// One for each cell of the flight, round and round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sprite: Option<Sprite>,
}

/// A Merlin table's picture, which is kept but not drawn.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sprite {
    pub path: String,
    pub width: u32,
    pub height: u32,
}

/// A spell as it was written. It names its effects, so it can be built again when they change.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    pub name: Mention,
    pub kind: SpellKind,
    pub effects: Vec<Part>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed: Option<i64>,
    /// The turns after a cast in which it cannot be cast again.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub cooldown: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub animation: Option<Animation>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Recipe {
    pub fn new(name: Mention, kind: SpellKind, effects: Vec<Part>) -> Self {
        let description = String::new();
        Self { name, kind, effects, speed: None, cooldown: 0, animation: None, description }
    }

    /// This spell with another's effects after its own, and the other's name before its own.
    pub fn blended(&self, added: &Self) -> Result<Arc<Self>> {
        let effects: Vec<Part> =
            self.effects.iter().chain(&added.effects).map(Part::without_line).collect();
        if effects.len() > Part::MOST {
            return Err(Flaw::TooMany { what: "effects", most: Part::MOST }.into());
        }
        Ok(Arc::new(Self {
            name: Name::new(&format!("{}_{}", added.name.name, self.name.name))?.into(),
            effects,
            cooldown: self.cooldown.max(added.cooldown),
            description: String::new(),
            ..self.clone()
        }))
    }

    /// A copy for use away from its file, whose faults point at no line of it.
    pub fn without_lines(&self) -> Arc<Self> {
        let mut recipe = self.clone();
        recipe.name.line = None;
        for part in &mut recipe.effects {
            part.effect.line = None;
        }
        Arc::new(recipe)
    }

    /// Reads a spell's fields. A script gives the name apart from them.
    pub(super) fn read(name: Option<Mention>, node: &Node, report: &mut Report) -> Result<Self> {
        let known = ["name", "kind", "effects", "speed", "cooldown", "animation", "description"];
        let fields = node.fields(&known[usize::from(name.is_some())..]).map_err(|fault| {
            let mut keys =
                node.entries().into_iter().flatten().filter_map(|(key, _)| key.text().ok());
            match keys.find(|key| !known.contains(key)) {
                Some("cost") => fault.with_help("remove it: a spell costs what its effects do"),
                _ => fault,
            }
        })?;
        let mut recipe = Self {
            name: name.map_or_else(|| fields::mention(fields.require("name")?), Ok)?,
            kind: fields::choice(fields.require("kind")?, "a kind of spell", &SpellKind::WORDS)?,
            effects: Part::read_list(fields.require("effects")?)?,
            speed: fields::at_least(fields, "speed", 1)?,
            cooldown: fields::at_least(fields, "cooldown", 0)?.unwrap_or(0) as u32,
            animation: fields.read("animation", |node| read_animation(node, report))?,
            description: fields::description(fields)?,
        };
        if recipe.kind == SpellKind::SelfCast && recipe.speed.take().is_some() {
            let misplaced = Flaw::Misplaced { field: "speed", owner: "projectiles" };
            report.warn(node.fault(misplaced).at_word("speed"));
        }
        Ok(recipe)
    }
}

fn read_animation(node: &Node, report: &mut Report) -> Result<Animation> {
    let fields = node.fields(&["frames", "color"])?;
    let frames = fields.read("frames", |node| {
        fields::list(node, "frames", MOST_FRAMES, |frame| fields::glyph(frame, report))
    })?;
    let color = fields.read("color", |node| fields::choice(node, "a colour", &Color::WORDS))?;
    Ok(Animation { frames: frames.unwrap_or_default(), color, sprite: None })
}

/// How a spell reaches whoever it acts on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Delivery {
    Projectile { speed: i64 },
    SelfCast,
}

/// A spell that is ready to cast.
pub(crate) struct Spell {
    pub recipe: Arc<Recipe>,
    pub delivery: Delivery,
    pub effects: Vec<TunedEffect>,
    pub cost: i64,
}

impl Entry for Spell {
    const NOUN: Noun = Noun::Spell;

    fn name(&self) -> &Name {
        self.name()
    }
}

impl Spell {
    pub fn name(&self) -> &Name {
        &self.recipe.name.name
    }

    /// The builder for projectiles, which cost what their effects do.
    pub(super) fn projectile(recipe: Arc<Recipe>, effects: Vec<TunedEffect>, cost: i64) -> Self {
        let speed = recipe.speed.unwrap_or(USUAL_SPEED).clamp(1, LARGEST);
        Self { recipe, delivery: Delivery::Projectile { speed }, effects, cost }
    }

    /// The builder for self-cast spells, which are cheaper.
    pub(super) fn self_cast(recipe: Arc<Recipe>, effects: Vec<TunedEffect>, cost: i64) -> Self {
        let cost = (cost * SELF_CAST_PERCENT + 99) / 100;
        Self { recipe, delivery: Delivery::SelfCast, effects, cost }
    }
}
