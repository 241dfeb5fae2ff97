//! The arena's state, written once for both of its readers: JSON for the console, Rhai for bots.

use std::sync::Arc;

use rhai::Dynamic;
use serde_json::Value as Json;

use super::book::Spell;
use super::lane::Direction;
use super::name::Name;
use super::rules::{Active, Character, Fight, Ground, Phase, Projectile, Reward, Run, Who};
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

/// The parts of the state that change only when the spells or their prices do.
pub(super) struct Repertoire<T> {
    spells: T,
    /// Each spell, with its command.
    casts: Vec<(Arc<Spell>, T)>,
}

impl<T: Tree> Repertoire<T> {
    pub fn new(spells: &[&Arc<Spell>], caster: Option<&Character>) -> Self {
        let entry = |spell: &Spell| {
            let cost = caster.map_or(spell.cost, |caster| caster.price(spell));
            let cooldown = i64::from(spell.recipe.cooldown);
            let always = [("kind", spell.recipe.kind.word().into()), ("cost", cost.into())];
            T::map(always.into_iter().chain((cooldown > 0).then(|| ("cooldown", cooldown.into()))))
        };
        let cast = |spell: &Spell| T::from(&*format!("cast {}", quoted(spell.name().as_str())));
        Self {
            spells: T::map(spells.iter().map(|spell| (spell.name().as_str(), entry(spell)))),
            casts: spells.iter().map(|&spell| (Arc::clone(spell), cast(spell))).collect(),
        }
    }

    fn actions(&self, character: &Character, turn: i64) -> T {
        if character.is_stunned() {
            return T::list(["arena wait".into()]);
        }
        let affordable = self.casts.iter().filter(|(spell, _)| character.can_cast(spell, turn));
        let face = match character.facing {
            Direction::Left => "arena face right",
            Direction::Right => "arena face left",
        };
        let others = ["arena wait", "arena move left", "arena move right", face];
        // Turning is free for the player, and no use to an enemy, whose bot has one command a turn.
        let others = others.into_iter().take(if character.creature.is_some() { 3 } else { 4 });
        T::list(affordable.map(|(_, command)| command.clone()).chain(others.map(T::from)))
    }
}

/// Works out one field from the run, if there is one.
type Field<T> = fn(Option<&Run>) -> T;

/// The fields that come before `spells`.
fn of_the_run<T: Tree>() -> [(&'static str, Field<T>); 9] {
    [
        ("encounter", |run| run.map(|run| run.encounter.as_str().into()).unwrap_or_default()),
        ("fight", |run| run.map_or(0, |run| run.progress().0 as i64).into()),
        ("fights", |run| run.map_or(0, |run| run.progress().1 as i64).into()),
        ("turn", |run| run.map_or(0, |run| run.fight.turn).into()),
        ("player", |run| run.map(|run| character(run.fight.player())).unwrap_or_default()),
        ("enemies", |run| {
            run.map_or_else(|| T::list([]), |run| characters(&run.fight, run.fight.enemies()))
        }),
        ("allies", |run| {
            run.map_or_else(|| T::list([]), |run| characters(&run.fight, run.fight.allies()))
        }),
        ("ground", |run| T::list(run.iter().flat_map(|run| &run.fight.ground).map(ground))),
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
        return repertoire.actions(run.fight.player(), run.fight.turn);
    }
    T::list((1..=rewards(Some(run)).len()).map(|number| T::from(&*format!("arena take {number}"))))
}

pub(super) fn actions(run: &Run, spells: &[&Arc<Spell>]) -> Vec<String> {
    let actions = open_actions::<Json>(run, &Repertoire::new(spells, Some(run.fight.player())));
    serde_json::from_value(actions).unwrap_or_default()
}

/// The actions as an agent is offered them: each cast in both directions, and so no turning round.
pub(super) fn moves(run: &Run, spells: &[&Arc<Spell>]) -> Vec<String> {
    let aimed = |action: String| match action {
        _ if action.starts_with("arena face ") => Vec::new(),
        _ if action.starts_with("cast ") => {
            Direction::WORDS.map(|(way, _)| format!("{action} {way}")).into()
        }
        _ => vec![action],
    };
    actions(run, spells).into_iter().flat_map(aimed).collect()
}

pub(super) fn describe<'a>(
    run: Option<&Run>,
    spells: impl FnOnce() -> Vec<&'a Arc<Spell>>,
    fields: &mut Fields,
) {
    for (name, field) in of_the_run::<Json>() {
        fields.add(name, || field(run));
    }
    fields.add("spells", || {
        Repertoire::<Json>::new(&spells(), run.map(|it| it.fight.player())).spells
    });
    fields.add("rewards", || Json::list(rewards(run).iter().map(reward)));
    fields.add("descent", || run.and_then(descent::<Json>));
}

/// The state as a bot that plays the wizard is given it.
pub(super) fn for_wizard(run: &Run, repertoire: &Repertoire<Dynamic>) -> Dynamic {
    let own = of_the_run().map(|(name, field)| (name, field(Some(run))));
    Dynamic::map(
        own.into_iter()
            .chain([
                ("status", run.phase.word().into()),
                ("over", run.phase.is_over().into()),
                ("spells", repertoire.spells.clone()),
                ("rewards", Dynamic::list(rewards(Some(run)).iter().map(reward))),
                ("actions", open_actions(run, repertoire)),
            ])
            .chain(descent(run).map(|descent| ("descent", descent))),
    )
}

/// The state from a creature's side: it is the `player`, and its foes are the `enemies`.
pub(super) fn for_creature(fight: &Fight, who: Who, spells: &[&Arc<Spell>]) -> Dynamic {
    let repertoire = Repertoire::<Dynamic>::new(spells, Some(&fight[who]));
    let allies = fight.roster.side(who.side).filter(|&other| other != who);
    Dynamic::map([
        ("status", Phase::Fighting.word().into()),
        ("over", false.into()),
        ("turn", fight.turn.into()),
        ("player", character(&fight[who])),
        ("enemies", characters(fight, fight.roster.side(who.side.other()))),
        ("allies", characters(fight, allies)),
        ("ground", Dynamic::list(fight.ground.iter().map(ground))),
        ("projectiles", projectiles(fight, who)),
        ("actions", repertoire.actions(&fight[who], fight.turn)),
        ("spells", repertoire.spells),
        ("rewards", Dynamic::list([])),
    ])
}

fn descent<T: Tree>(run: &Run) -> Option<T> {
    let descent = run.descent()?;
    let act = descent.dungeon.locate(descent.depth() - 1).map_or(0, |(act, ..)| act);
    Some(T::map([
        ("seed", descent.seed.map(|seed| i64::from(seed).into()).unwrap_or_default()),
        ("class", descent.class().map(|class| class.name.as_str().into()).unwrap_or_default()),
        ("difficulty", (descent.hardship as i64 + 1).into()),
        ("act", (act as i64 + 1).into()),
        ("room", descent.room.map(|room| room.word().into()).unwrap_or_default()),
        ("relics", names(run.relics.iter().map(|part| &part.effect.name))),
        ("essences", names(&descent.essences)),
        ("score", descent.score(run).into()),
    ]))
}

fn names<'a, T: Tree>(names: impl IntoIterator<Item = &'a Name>) -> T {
    T::list(names.into_iter().map(|name| name.as_str().into()))
}

fn characters<T: Tree>(fight: &Fight, members: impl Iterator<Item = Who>) -> T {
    T::list(members.map(|who| character(&fight[who])))
}

fn ground<T: Tree>(Ground { x, active }: &Ground) -> T {
    T::map([("name", active.name().as_str().into()), ("x", (*x).into()), ("turns", turns(active))])
}

fn turns<T: Tree>(active: &Active) -> T {
    if active.tuned.effect.is_permanent { T::default() } else { active.turns().into() }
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
        ("turns", turns(active)),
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
    let name = |field, name: &Name| (field, T::from(name.as_str()));
    let number = |amount: &i64| ("amount", T::from(*amount));
    let (kind, fields) = match reward {
        Reward::Spell { spell } => ("spell", vec![name("spell", spell)]),
        Reward::Rest { amount } => ("rest", vec![number(amount)]),
        Reward::Vigour { amount } => ("vigour", vec![number(amount)]),
        Reward::Focus { amount } => ("focus", vec![number(amount)]),
        Reward::Class { class } => ("class", vec![name("class", class)]),
        Reward::Fight { enemies } => ("fight", vec![("enemies", names(enemies))]),
        Reward::Elite { enemies } => ("elite", vec![("enemies", names(enemies))]),
        Reward::Boss { enemies } => ("boss", vec![("enemies", names(enemies))]),
        Reward::Shrine => ("shrine", vec![]),
        Reward::Forge => ("forge", vec![]),
        Reward::Relic { relic } => ("relic", vec![name("relic", relic)]),
        Reward::Pact { relic, amount } => ("pact", vec![name("relic", relic), number(amount)]),
        Reward::Essence { essence } => ("essence", vec![name("essence", essence)]),
        Reward::Forged { essence, spell } => {
            ("forged", vec![name("essence", essence), name("spell", spell)])
        }
        Reward::Leave => ("leave", vec![]),
    };
    T::map([("kind", kind.into())].into_iter().chain(fields))
}
