//! The arena's state, written once for both of its readers: JSON for the console, Rhai for bots.

use std::sync::Arc;

use rhai::Dynamic;
use serde_json::Value as Json;

use super::book::Spell;
use super::lane::Direction;
use super::rules::{Active, Character, Fight, Phase, Projectile, Reward, Run, Who};
use crate::lang::quoted;

/// A tree of values. A simulation builds one every turn, so it does not go by way of JSON.
pub(super) trait Tree:
    Clone + Default + From<i64> + From<bool> + for<'a> From<&'a str>
{
    fn list(items: impl IntoIterator<Item = Self>) -> Self;
    fn map<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self;
}

impl Tree for Json {
    fn list(items: impl IntoIterator<Item = Self>) -> Self {
        items.into_iter().collect()
    }

    fn map<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        fields.into_iter().collect()
    }
}

impl Tree for Dynamic {
    fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::from_array(items.into_iter().collect())
    }

    fn map<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        // For maps this small, inserting is quicker than `collect`, which sorts a copy first.
        let mut map = rhai::Map::new();
        map.extend(fields.into_iter().map(|(name, value)| (name.into(), value)));
        Self::from_map(map)
    }
}

/// The parts of the state that change only when the spells do.
pub(super) struct Repertoire<T> {
    spells: T,
    /// Each spell's cost and command.
    casts: Vec<(i64, T)>,
}

impl<T: Tree> Repertoire<T> {
    pub fn new(spells: &[&Arc<Spell>]) -> Self {
        let entry = |spell: &Spell| {
            T::map([("kind", spell.recipe.kind.word().into()), ("cost", spell.cost.into())])
        };
        let cast = |spell: &Spell| T::from(&*format!("cast {}", quoted(spell.name().as_str())));
        Self {
            spells: T::map(spells.iter().map(|spell| (spell.name().as_str(), entry(spell)))),
            casts: spells.iter().map(|spell| (spell.cost, cast(spell))).collect(),
        }
    }

    fn actions(&self, character: &Character) -> T {
        if character.is_stunned() {
            return T::list(["arena wait".into()]);
        }
        let affordable = self.casts.iter().filter(|(cost, _)| *cost <= character.mana);
        let turn = match character.facing {
            Direction::Left => "arena face right",
            Direction::Right => "arena face left",
        };
        let others = ["arena wait", "arena move left", "arena move right", turn];
        // Turning is free for the player, and no use to an enemy, whose bot has one command a turn.
        let others = others.into_iter().take(if character.foe.is_some() { 3 } else { 4 });
        T::list(affordable.map(|(_, command)| command.clone()).chain(others.map(T::from)))
    }
}

pub(super) fn of<T: Tree>(run: Option<&Run>, repertoire: &Repertoire<T>) -> T {
    let phase = run.map(|run| &run.phase);
    let fight = run.map(|run| &run.fight);
    let rewards = if let Some(Phase::Reward(rewards)) = phase { &rewards[..] } else { &[] };
    let actions = match run {
        Some(run) if run.phase == Phase::Fighting => repertoire.actions(run.fight.player()),
        _ => T::list((1..=rewards.len()).map(|number| T::from(&*format!("arena take {number}")))),
    };
    T::map([
        ("status", phase.map_or("idle", Phase::word).into()),
        ("over", phase.is_some_and(Phase::is_over).into()),
        ("encounter", run.map(|run| run.encounter.as_str().into()).unwrap_or_default()),
        ("fight", run.map_or(0, |run| run.stage as i64 + 1).into()),
        ("fights", run.map_or(0, |run| run.stages.len() as i64).into()),
        ("turn", fight.map_or(0, |fight| fight.turn).into()),
        ("player", fight.map(|fight| character(fight.player())).unwrap_or_default()),
        ("enemies", T::list(fight.iter().flat_map(|fight| &fight.characters[1..]).map(character))),
        ("projectiles", fight.map_or_else(|| T::list([]), |fight| projectiles(fight, Who::PLAYER))),
        ("spells", repertoire.spells.clone()),
        ("rewards", T::list(rewards.iter().map(reward))),
        ("actions", actions),
    ])
}

/// The state from an enemy's side: it is the `player`, and the wizard is its one enemy.
pub(super) fn for_enemy(fight: &Fight, who: Who, spells: &[&Arc<Spell>]) -> Dynamic {
    let repertoire = Repertoire::<Dynamic>::new(spells);
    let allies =
        fight.enemies().filter(|&other| other != who).map(|other| character(&fight[other]));
    Dynamic::map([
        ("status", Phase::Fighting.word().into()),
        ("over", false.into()),
        ("turn", fight.turn.into()),
        ("player", character(&fight[who])),
        ("enemies", Dynamic::list([character(fight.player())])),
        ("allies", Dynamic::list(allies)),
        ("projectiles", projectiles(fight, who)),
        ("actions", repertoire.actions(&fight[who])),
        ("spells", repertoire.spells),
        ("rewards", Dynamic::list([])),
    ])
}

fn character<T: Tree>(character: &Character) -> T {
    T::map([
        ("name", character.name.as_str().into()),
        ("health", character.health.into()),
        ("max_health", character.max_health.into()),
        ("mana", character.mana.into()),
        ("max_mana", character.max_mana.into()),
        ("x", character.x.into()),
        ("facing", character.facing.word().into()),
        ("speed", character.speed.into()),
        ("effects", T::list(character.effects.iter().map(effect))),
        ("intent", character.intent().map(|intent| T::from(&*intent)).unwrap_or_default()),
    ])
}

fn effect<T: Tree>(active: &Active) -> T {
    T::map([
        ("name", active.name().as_str().into()),
        ("turns", active.turns().into()),
        ("stacks", active.stacks.into()),
        ("params", T::map(active.dose.values().map(|(name, value)| (name, value.into())))),
    ])
}

fn projectiles<T: Tree>(fight: &Fight, seen_by: Who) -> T {
    T::list(fight.projectiles.iter().map(|projectile: &Projectile| {
        T::map([
            ("spell", projectile.spell.name().as_str().into()),
            ("x", projectile.x.into()),
            ("direction", projectile.direction.word().into()),
            ("speed", projectile.speed().into()),
            ("own", (projectile.caster == seen_by).into()),
        ])
    }))
}

fn reward<T: Tree>(reward: &Reward) -> T {
    let (kind, field, value) = match reward {
        Reward::Spell { spell } => ("spell", "spell", spell.as_str().into()),
        &Reward::Rest { amount } => ("rest", "amount", amount.into()),
        &Reward::Vigour { amount } => ("vigour", "amount", amount.into()),
        &Reward::Focus { amount } => ("focus", "amount", amount.into()),
    };
    T::map([("kind", kind.into()), (field, value)])
}
