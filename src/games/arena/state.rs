//! The arena's state, written once for both of its readers: JSON for the console, Rhai for bots.

use std::sync::Arc;

use rhai::Dynamic;
use serde_json::Value as Json;

use super::book::Spell;
use super::lane::Direction;
use super::rules::{Active, Character, Fight, Phase, Projectile, Reward, Run, Who};
use crate::kernel::Fields;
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

/// Works out one field from the run, if there is one.
type Field<T> = fn(Option<&Run>) -> T;

/// The fields that come before `spells`.
fn of_the_run<T: Tree>() -> [(&'static str, Field<T>); 7] {
    [
        ("encounter", |run| run.map(|run| run.encounter.as_str().into()).unwrap_or_default()),
        ("fight", |run| run.map_or(0, |run| run.stage as i64 + 1).into()),
        ("fights", |run| run.map_or(0, |run| run.stages.len() as i64).into()),
        ("turn", |run| run.map_or(0, |run| run.fight.turn).into()),
        ("player", |run| run.map(|run| character(run.fight.player())).unwrap_or_default()),
        ("enemies", |run| {
            T::list(run.iter().flat_map(|run| &run.fight.characters[1..]).map(character))
        }),
        ("projectiles", |run| {
            run.map_or_else(|| T::list([]), |run| projectiles(&run.fight, Who::PLAYER))
        }),
    ]
}

fn rewards(run: Option<&Run>) -> &[Reward] {
    if let Some(Run { phase: Phase::Reward(rewards), .. }) = run { rewards } else { &[] }
}

fn open_actions<T: Tree>(run: &Run, repertoire: &Repertoire<T>) -> T {
    if run.phase == Phase::Fighting {
        return repertoire.actions(run.fight.player());
    }
    T::list((1..=rewards(Some(run)).len()).map(|number| T::from(&*format!("arena take {number}"))))
}

pub(super) fn actions(run: &Run, spells: &[&Arc<Spell>]) -> impl Iterator<Item = String> + use<> {
    let actions = open_actions::<Json>(run, &Repertoire::new(spells));
    serde_json::from_value::<Vec<String>>(actions).unwrap_or_default().into_iter()
}

pub(super) fn describe<'a>(
    run: Option<&Run>,
    spells: impl FnOnce() -> Vec<&'a Arc<Spell>>,
    fields: &mut Fields,
) {
    for (name, field) in of_the_run::<Json>() {
        fields.add(name, || field(run));
    }
    fields.add("spells", || Repertoire::<Json>::new(&spells()).spells);
    fields.add("rewards", || Json::list(rewards(run).iter().map(reward)));
}

/// The state as a bot that plays the wizard is given it.
pub(super) fn for_wizard(run: &Run, repertoire: &Repertoire<Dynamic>) -> Dynamic {
    let own = of_the_run().map(|(name, field)| (name, field(Some(run))));
    Dynamic::map(own.into_iter().chain([
        ("status", run.phase.word().into()),
        ("over", run.phase.is_over().into()),
        ("spells", repertoire.spells.clone()),
        ("rewards", Dynamic::list(rewards(Some(run)).iter().map(reward))),
        ("actions", open_actions(run, repertoire)),
    ]))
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
        ("params", T::map(active.tuned.values().map(|(name, value)| (name, value.into())))),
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
