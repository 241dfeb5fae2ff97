//! Effects: what a script declares, and one use of it with its parameters filled in.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::params::Params;
use super::shelf::{Entry, Shelf};
use super::{Hook, fields};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::suggest;
use crate::content::tree::{DataError, Kind, Node};
use crate::games::arena::error::{Flaw, Noun};
use crate::games::arena::lane::LARGEST;
use crate::games::arena::name::{Mention, Name};
use crate::kernel::Report;
use crate::sandbox::{Function, Script};

/// The parameter that makes an effect last, and counts down while it does.
const TURNS: &str = "turns";
const MOST_PARAMETERS: usize = 32;
const MOST_TAGS: usize = 32;

/// The tag that costs its bearer the action.
const STUN: &str = "stun";
/// The tag that lets the projectiles of its bearer's friends fly over it.
const DUCK: &str = "duck";
/// The tag of an effect that is cast on oneself to harm others, and so is always of use.
const ATTACK: &str = "attack";

/// What happens when an effect lands on someone who has it already.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stacking {
    Refresh,
    Stack { most: i64 },
    Independent,
    Strongest,
}

pub(crate) enum Cost {
    Fixed(i64),
    Computed(Function),
}

#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub(crate) struct Effect {
    pub name: Name,
    /// A parameter's name in braces stands for its value.
    pub description: String,
    /// Names and defaults, in alphabetical order.
    pub parameters: Vec<(String, i64)>,
    pub cost: Cost,
    pub tags: Vec<Name>,
    pub stacking: Stacking,
    /// Whether screens leave it out.
    pub is_hidden: bool,
    /// Whether it lasts the whole fight, and cannot be dispelled.
    pub is_permanent: bool,
    /// Whether, on the ground, it stops walkers and projectiles.
    pub blocks: bool,
    /// What is drawn for it on the ground.
    pub glyph: Option<String>,
    pub script: Arc<Script>,
    /// Whether it is one of the shipped effects that run without the sandbox's library.
    pub is_bare: bool,
    /// The line of the script on which it is declared.
    pub line: usize,
    hooks: [Option<Function>; Hook::ALL.len()],
    /// Where `turns` is among the parameters.
    turns: Option<usize>,
}

impl Entry for Effect {
    const NOUN: Noun = Noun::Effect;

    fn name(&self) -> &Name {
        &self.name
    }
}

impl Effect {
    pub(super) fn read(
        name: Name,
        node: &Node,
        script: &Arc<Script>,
        report: &mut Report,
    ) -> Result<Self> {
        let mut known = vec!["description", "params", "cost", "tags", "stacking", "max_stacks"];
        known.extend(["hidden", "permanent", "blocks", "glyph"]);
        known.extend(Hook::ALL.map(|(_, name, _)| name));
        let fields = node.fields(&known)?;
        let parameters = fields.read("params", read_parameters)?.unwrap_or_default();
        let turns = parameters.iter().position(|(name, _)| name == TURNS);
        let flag = |field| fields.read(field, Node::boolean).map(Option::unwrap_or_default);
        let is_permanent = flag("permanent")?;
        let mut hooks: [Option<Function>; Hook::ALL.len()] = Default::default();
        for (hook, field, arguments) in Hook::ALL {
            let Some(node) = fields.get(field) else { continue };
            hooks[hook as usize] = Some(function(node, script, field, arguments)?);
            if turns.is_none() && !is_permanent && !hook.suits_an_instant() {
                let idle = Flaw::IdleHook { effect: name.clone(), hook: field };
                report.warn(node.fault(idle).at_word(field));
            }
        }
        if let Some(node) = fields.get("blocks").filter(|_| turns.is_none() && !is_permanent) {
            let idle = Flaw::IdleHook { effect: name.clone(), hook: "blocks" };
            report.warn(node.fault(idle).at_word("blocks"));
        }
        let cost = fields.read("cost", |node| match node.kind {
            Kind::Function(_) => function(node, script, "cost", "p").map(Cost::Computed),
            _ => Ok(Cost::Fixed(round_up(node.number()?) as i64)),
        })?;
        if let &Some(Cost::Fixed(cost @ ..0)) = &cost {
            let negative = Flaw::NegativeCost { effect: name.clone(), cost };
            report.warn(node.fault(negative).at_word("cost"));
        }
        let most = fields::at_least(fields, "max_stacks", 1)?;
        let words = [
            ("refresh", Stacking::Refresh),
            ("stack", Stacking::Stack { most: most.unwrap_or(LARGEST) }),
            ("independent", Stacking::Independent),
            ("strongest", Stacking::Strongest),
        ];
        let stacking =
            fields.read("stacking", |node| fields::choice(node, "a way to stack", &words))?;
        if most.is_some() && !matches!(stacking, Some(Stacking::Stack { .. })) {
            let misplaced = Flaw::Misplaced { field: "max_stacks", owner: "`stacking: \"stack\"`" };
            report.warn(node.fault(misplaced).at_word("max_stacks"));
        }
        let tags =
            fields.read("tags", |node| fields::list(node, "tags", MOST_TAGS, fields::name))?;
        let description = fields::description(fields)?;
        if let Some(blank) = unfilled_blank(&description, &parameters) {
            report.warn(node.fault(blank).at_word("description"));
        }
        Ok(Self {
            name,
            description,
            parameters,
            cost: cost.unwrap_or(Cost::Fixed(0)),
            tags: tags.unwrap_or_default(),
            stacking: stacking.unwrap_or(Stacking::Refresh),
            is_hidden: flag("hidden")?,
            is_permanent,
            blocks: flag("blocks")?,
            glyph: fields.read("glyph", |node| fields::glyph(node, report))?,
            script: Arc::clone(script),
            is_bare: false,
            line: node.line,
            hooks,
            turns,
        })
    }

    pub fn hook(&self, hook: Hook) -> Option<&Function> {
        self.hooks[hook as usize].as_ref()
    }

    /// Whether its name or one of its tags has this key.
    pub fn answers_to(&self, key: &str) -> bool {
        self.name.key() == key || self.has_tag(key)
    }

    pub fn has_tag(&self, key: &str) -> bool {
        self.tags.iter().any(|tag| tag.key() == key)
    }

    /// Whether it is listed among what spells are made of. Relics, traits and workings are not.
    pub fn is_for_spells(&self) -> bool {
        !self.is_hidden && !self.is_permanent
    }

    pub fn is_attack(&self) -> bool {
        self.has_tag(ATTACK)
    }

    pub fn ducks(&self) -> bool {
        self.has_tag(DUCK)
    }

    pub fn stuns(&self) -> bool {
        self.has_tag(STUN)
    }

    pub fn parameter(&self, name: &str) -> Result<usize, Flaw> {
        let names = || self.parameters.iter().map(|(known, _)| known);
        names().position(|known| known == name).ok_or_else(|| Flaw::UnknownParameter {
            effect: self.name.clone(),
            name: name.into(),
            help: suggest(name, names()),
        })
    }
}

/// A cost as a whole number. What floating point adds to `50 * 1.1` is not a fraction to pay for,
/// and a cost below zero stays below it.
pub(crate) fn round_up(cost: f64) -> f64 {
    const NOISE: f64 = 1e-6;
    if cost < -NOISE { cost.floor() } else { (cost - NOISE).ceil() }
}

/// The first word in braces that no parameter will take the place of.
fn unfilled_blank(description: &str, parameters: &[(String, i64)]) -> Option<Flaw> {
    let names = || parameters.iter().map(|(name, _)| name.as_str());
    let is_word =
        |it: &&str| !it.is_empty() && it.chars().all(|it| it.is_alphabetic() || it == '_');
    let blanks = description.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0));
    let name = blanks.filter(is_word).find(|blank| names().all(|name| name != *blank))?;
    Some(Flaw::UnfilledBlank { name: name.into(), help: suggest(name, names()) })
}

fn read_parameters(node: &Node) -> Result<Vec<(String, i64)>> {
    let entries = node.entries()?;
    if entries.len() > MOST_PARAMETERS {
        return Err(node.fault(Flaw::TooMany { what: "parameters", most: MOST_PARAMETERS }));
    }
    let parameter = |(key, value): &(Node, Node)| {
        let name = String::from(fields::name(key)?);
        if ["target", "source", "stacks", "effect"].contains(&&*name) {
            return Err(key.fault(Flaw::ReservedParameter(name)));
        }
        Ok((name, fields::integer(value)?))
    };
    entries.iter().map(parameter).collect()
}

/// The function that a script gave for `field`, which must take these arguments.
pub(super) fn function(
    node: &Node,
    script: &Arc<Script>,
    field: &'static str,
    arguments: &'static str,
) -> Result<Function> {
    let function =
        if let Kind::Function(number) = node.kind { script.function(number) } else { None };
    function
        .filter(|function| function.arities().any(|arity| arity == arguments.split(',').count()))
        .ok_or_else(|| {
            Diagnostic::from(Flaw::BadFunction { field, arguments })
                .at_line(node.line)
                .at_word(field)
        })
}

/// An effect as a spell or an enemy names it, with the parameters that differ from its defaults.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    pub effect: Mention,
    #[serde(default, skip_serializing_if = "Params::is_empty")]
    pub params: Params,
}

impl Part {
    /// The most in one spell, or on one enemy.
    pub const MOST: usize = 32;

    /// An effect with its defaults.
    pub fn of(effect: &Name) -> Self {
        Self { effect: effect.clone().into(), params: Params::default() }
    }

    /// A copy for use away from its file, whose faults point at no line of it.
    pub fn without_line(&self) -> Self {
        Self { params: self.params.clone(), ..Self::of(&self.effect.name) }
    }

    pub(super) fn read_list(node: &Node) -> Result<Vec<Self>> {
        fields::list(node, "effects", Self::MOST, Self::read)
    }

    /// Reads `{ effect: damage, amount: 8 }`, or an effect's name alone.
    pub(super) fn read(node: &Node) -> Result<Self> {
        if let Kind::Text(_) = node.kind {
            return Ok(Self { effect: fields::mention(node)?, params: Params::default() });
        }
        let (mut effect, mut params) = (None, BTreeMap::new());
        for (key, value) in node.entries()? {
            key.check_spaced_from(value)?;
            if let Kind::Map(_) = value.kind {
                let help =
                    "name the effect beside its numbers, as in `{ effect: damage, amount: 8 }`";
                return Err(value.expected("a whole number").with_help(help));
            }
            match key.text()? {
                "effect" => effect = Some(fields::mention(value)?),
                name => drop(params.insert(name.into(), fields::integer(value)?)),
            }
        }
        let effect = effect.ok_or_else(|| node.fault(DataError::MissingField("effect")))?;
        Ok(Self { effect, params: params.into() })
    }

    /// Finds the effect and fills in its parameters, none of which may be negative.
    pub fn measure(&self, effects: &Shelf<Effect>) -> Result<TunedEffect> {
        let blame = |flaw: Flaw| {
            let word = match &flaw {
                Flaw::UnknownParameter { name: word, .. } | Flaw::TooSmall { field: word, .. } => {
                    word.clone()
                }
                _ => self.effect.name.to_string(),
            };
            self.effect.fault(Diagnostic::from(flaw).at_word(&word))
        };
        let effect = effects.resolve(&self.effect)?;
        let tuned = TunedEffect::new(effect, self.params.iter()).map_err(blame)?;
        tuned.check(0).map_err(blame)?;
        Ok(tuned)
    }
}

/// An effect with a value for each of its parameters.
#[derive(Clone)]
pub(crate) struct TunedEffect {
    pub effect: Arc<Effect>,
    values: Vec<i64>,
}

impl TunedEffect {
    pub fn by_default(effect: &Arc<Effect>) -> Self {
        let values = effect.parameters.iter().map(|&(_, default)| default).collect();
        Self { effect: Arc::clone(effect), values }
    }

    pub fn new<'a>(
        effect: &Arc<Effect>,
        given: impl IntoIterator<Item = (&'a str, i64)>,
    ) -> Result<Self, Flaw> {
        let mut tuned = Self::by_default(effect);
        for (name, value) in given {
            tuned.set(name, value)?;
        }
        Ok(tuned)
    }

    /// The same values for a new definition of the effect, as far as it still has those parameters.
    pub fn refitted(&self, effect: &Arc<Effect>) -> Self {
        let kept = |(name, default): &(String, i64)| self.get(name).unwrap_or(*default);
        Self { effect: Arc::clone(effect), values: effect.parameters.iter().map(kept).collect() }
    }

    /// Refuses `turns` below 1, and any other value below `floor`.
    pub fn check(&self, floor: i64) -> Result<(), Flaw> {
        self.values().try_for_each(|(name, value)| match if name == TURNS { 1 } else { floor } {
            least if value < least => Err(Flaw::TooSmall { field: name.into(), value, least }),
            _ => Ok(()),
        })
    }

    pub fn get(&self, name: &str) -> Result<i64, Flaw> {
        Ok(self.values[self.effect.parameter(name)?])
    }

    pub fn set(&mut self, name: &str, value: i64) -> Result<(), Flaw> {
        let least = if name == TURNS { 0 } else { -LARGEST };
        self.values[self.effect.parameter(name)?] = value.clamp(least, LARGEST);
        Ok(())
    }

    pub fn values(&self) -> impl Iterator<Item = (&str, i64)> {
        let names = self.effect.parameters.iter().map(|(name, _)| name.as_str());
        names.zip(self.values.iter().copied())
    }

    /// The turns left, unless the effect is instant. A permanent one has as many as there can be.
    pub fn turns(&self) -> Option<i64> {
        if self.effect.is_permanent {
            return Some(LARGEST);
        }
        self.effect.turns.map(|index| self.values[index])
    }

    /// The same effect, but lasting as long as another instance of it.
    pub fn lasting_like(&self, other: &Self) -> Self {
        let mut copy = self.clone();
        if let (Some(index), Ok(turns)) = (self.effect.turns, other.get(TURNS)) {
            copy.values[index] = turns;
        }
        copy
    }

    pub fn count_down(&mut self) {
        if let Some(index) = self.effect.turns.filter(|_| !self.effect.is_permanent) {
            self.values[index] = (self.values[index] - 1).max(0);
        }
    }
}
