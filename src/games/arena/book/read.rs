//! Reads one file's definitions, whether it is YAML, a Rhai script or a Merlin table.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::bot::Bot;
use super::{Behaviour, Effect, Encounter, Enemy, Recipe, effect, fields, link, merlin};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::heavy::Heavy;
use crate::base::interrupt::checkpoint;
use crate::base::{budget, limits};
use crate::content::tree::Node;
use crate::content::yaml;
use crate::games::arena::error::{Flaw, Noun};
use crate::games::arena::name::{Mention, Name};
use crate::kernel::{Content, Fit, Report};
use crate::sandbox::{Loaded, QuotedCall};

const SECTIONS: [&str; 3] = ["spells", "enemies", "encounters"];

/// What one file defines, in the order written. The names in it are not yet resolved.
#[derive(Clone, Default)]
pub(crate) struct Definitions {
    pub effects: Vec<Arc<Effect>>,
    pub spells: Heavy<Vec<Arc<Recipe>>>,
    pub enemies: Heavy<Vec<Arc<Enemy>>>,
    pub encounters: Heavy<Vec<Arc<Encounter>>>,
    pub bots: Vec<Arc<Bot>>,
    /// A Merlin table's spells, which become recipes once their effects are known.
    pub(super) rows: Heavy<Vec<Arc<merlin::Row>>>,
    /// The names of the records that could not be read.
    pub(super) unread: Vec<(Noun, Name)>,
    /// A script loads whole or not at all; other files lose only their bad records.
    pub is_script: bool,
}

pub(crate) fn recognise(content: &Content) -> Fit {
    let Ok(text) = content.text() else { return Fit::No };
    if merlin::is_table(text) || SECTIONS.iter().any(|key| yaml::has_top_key(text, key)) {
        Fit::Certain
    } else if yaml::has_top_key(text, "effects") {
        Fit::Likely
    } else {
        Fit::No
    }
}

impl Definitions {
    pub fn read(content: &Content, report: &mut Report) -> Result<Self> {
        report.kind = "arena";
        Self::default().count(report);
        let definitions = match &content.script {
            Some(loaded) => Self::of_script(loaded, report)?,
            None if merlin::is_table(content.text()?) => {
                Self { rows: Heavy(merlin::read(content.text()?, report)), ..Self::default() }
            }
            None => Self::of_yaml(content.text()?, report)?,
        };
        let mut seen = BTreeSet::new();
        for (noun, name) in definitions.names() {
            if !seen.insert((noun, name)) {
                report.warn(Flaw::DefinedTwice(noun, name.clone()));
            }
        }
        Ok(definitions)
    }

    pub fn of_script(loaded: &Loaded, report: &mut Report) -> Result<Self> {
        let mut definitions = Self { is_script: true, ..Self::default() };
        let script = &loaded.script;
        for declaration in &loaded.declarations {
            let arguments = |second| match &declaration.arguments[..] {
                [name, body] => Ok((fields::mention(name)?, body)),
                _ => Err(Diagnostic::from(Flaw::BadDeclaration(declaration.function, second))
                    .at_line(declaration.line)),
            };
            match declaration.function {
                "effect" => {
                    let (name, body) = arguments("a map")?;
                    definitions.effects.push(Effect::read(name.name, body, script, report)?.into());
                }
                "spell" => {
                    let (name, body) = arguments("a map")?;
                    definitions.spells.push(Recipe::read(Some(name), body, report)?.into());
                }
                "enemy" => {
                    let (name, body) = arguments("a map")?;
                    definitions.enemies.push(Enemy::read(Some(name.name), body, report)?.into());
                }
                "encounter" => {
                    let (name, body) = arguments("a map")?;
                    definitions.encounters.push(Encounter::read(Some(name.name), body)?.into());
                }
                "bot" => {
                    let (name, body) = arguments("a function")?;
                    let function = effect::function(body, script, "bot", "arena")?;
                    let (reach, script) = (function.reach(), Arc::clone(script));
                    let bot = Bot { name: name.name, function, reach, script };
                    definitions.bots.push(bot.into());
                }
                _ => {}
            }
        }
        Ok(definitions)
    }

    fn of_yaml(text: &str, report: &mut Report) -> Result<Self> {
        // Spells may be very many, so each is read as it comes. Its faults count only in sound YAML.
        let (mut definitions, mut found) = (Self::default(), Report::default());
        let document = yaml::read_each(text, SECTIONS[0], |node| {
            definitions.add_spell(&node, &mut found);
        })?;
        report.warnings.extend(document.warnings);
        let sections = document.root.fields(&SECTIONS).map_err(|fault| {
            if yaml::has_top_key(text, "effects") {
                fault.with_help("effects are written in Rhai; docs/modding.md shows how")
            } else {
                fault
            }
        })?;
        let [spells, enemies, encounters] =
            SECTIONS.map(|key| sections.read(key, Node::list).map(Option::unwrap_or_default));
        spells?.iter().for_each(|node| definitions.add_spell(node, &mut found));
        for node in enemies? {
            let enemy = Enemy::read(None, node, &mut found);
            let enemy = definitions.sound(Noun::Enemy, node, enemy, &mut found);
            definitions.enemies.extend(enemy);
        }
        for node in encounters? {
            let encounter = Encounter::read(None, node);
            let encounter = definitions.sound(Noun::Encounter, node, encounter, &mut found);
            definitions.encounters.extend(encounter);
        }
        report.absorb(found);
        Ok(definitions)
    }

    fn add_spell(&mut self, node: &Node, report: &mut Report) {
        if let Some(recipe) =
            self.sound(Noun::Spell, node, Recipe::read(None, node, report), report)
        {
            budget::reserve(recipe.effects.len() * link::EFFECT_BYTES);
            self.spells.push(recipe);
        }
    }

    /// A record that could be read. The fault of one that could not goes in the report.
    fn sound<T>(
        &mut self,
        noun: Noun,
        node: &Node,
        record: Result<T>,
        report: &mut Report,
    ) -> Option<Arc<T>> {
        checkpoint();
        if record.is_err() && self.unread.len() < limits::FAULTS {
            let mut entries = node.entries().into_iter().flatten();
            let name = entries.find(|(key, _)| key.text().is_ok_and(|key| key == "name"));
            self.unread.extend(name.and_then(|(_, name)| Some((noun, fields::name(name).ok()?))));
        }
        let record = record.map_err(|fault| report.error(fault)).ok()?;
        budget::reserve(link::ENTRY_BYTES);
        Some(Arc::new(record))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = (Noun, &Name)> {
        (self.effects.iter().map(|effect| (Noun::Effect, &effect.name)))
            .chain(self.spells.iter().map(|recipe| (Noun::Spell, &recipe.name.name)))
            .chain(self.rows.iter().map(|row| (Noun::Spell, &row.name)))
            .chain(self.enemies.iter().map(|enemy| (Noun::Enemy, &enemy.name)))
            .chain(self.encounters.iter().map(|encounter| (Noun::Encounter, &encounter.name)))
            .chain(self.bots.iter().map(|bot| (Noun::Bot, &bot.name)))
            .inspect(|_| checkpoint())
    }

    /// All that the definitions name.
    pub(super) fn mentions(&self) -> impl Iterator<Item = (Noun, Name)> {
        let of_spells = self.spells.iter().flat_map(|recipe| &recipe.effects);
        let parts = of_spells.chain(self.enemies.iter().flat_map(|enemy| &enemy.effects));
        let spells = self.enemies.iter().flat_map(|enemy| &enemy.spells);
        let bots = self.enemies.iter().filter_map(|enemy| match &enemy.behaviour {
            Behaviour::Bot(bot) => Some((Noun::Bot, bot)),
            Behaviour::Chase | Behaviour::Still => None,
        });
        (parts.map(|part| (Noun::Effect, &part.effect)))
            .chain(spells.map(|spell| (Noun::Spell, spell)))
            .chain(bots)
            .chain(self.encounters.iter().flat_map(|encounter| encounter.mentions()))
            .map(|(noun, mention)| (noun, mention.name.clone()))
            .chain(self.named_in_hooks().map(|(noun, mention, _)| (noun, mention.name)))
            .inspect(|_| checkpoint())
    }

    pub(super) fn quoted_calls(&self) -> impl Iterator<Item = QuotedCall> {
        self.effects.first().into_iter().flat_map(|effect| effect.script.quoted_calls())
    }

    /// The names that stand in quotes in a script's calls of `apply`, `place` and `summon`.
    pub(super) fn named_in_hooks(&self) -> impl Iterator<Item = (Noun, Mention, QuotedCall)> {
        self.quoted_calls().filter_map(|call| {
            let noun = match (call.function.as_str(), call.is_method, call.position) {
                ("apply", true, 0) | ("place", false, 0) => Noun::Effect,
                ("summon", false, 0) => Noun::Enemy,
                _ => return None,
            };
            let (name, line) = (Name::new(&call.text.0).ok()?, Some(call.text.1));
            Some((noun, Mention { name, line }, call))
        })
    }

    /// Writes in the report how much there is, and a command that tries it.
    pub fn count(&self, report: &mut Report) {
        report.counts = vec![("spells", self.spells.len()), ("effects", self.effects.len())];
        let others = [
            ("enemies", self.enemies.len()),
            ("encounters", self.encounters.len()),
            ("bots", self.bots.len()),
        ];
        report.counts.extend(others.into_iter().filter(|&(_, count)| count > 0));
        let first = |wanted| self.names().find(|&(noun, _)| noun == wanted).map(|(_, name)| name);
        let commands = [
            (Noun::Encounter, "arena start"),
            (Noun::Spell, "cast"),
            (Noun::Enemy, "arena start"),
            (Noun::Bot, "arena simulate duel --bot"),
            (Noun::Effect, "arena inspect"),
        ];
        report.next = commands.into_iter().find_map(|(noun, command)| {
            Some(format!("{command} {}", crate::lang::quoted(first(noun)?.as_str())))
        });
    }
}
