//! The arena's state, written once for both of its readers: JSON for the console, Rhai for bots.
//! A bot is given only the fields that it looks at.

use std::sync::Arc;

use rhai::Dynamic;
use serde_json::Value as Json;

use super::book::Spell;
use super::lane::Direction;
use super::name::Name;
use super::rules::{Active, Character, Fight, Ground, Phase, Projectile, Reward, Run, Who};
use crate::kernel::Fields;
use crate::lang::quoted;
use crate::sandbox::{Reach, Shape};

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
    /// The commands to wait and to move, then those to face left and to face right.
    others: [T; 5],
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
            others: [
                "arena wait",
                "arena move left",
                "arena move right",
                "arena face left",
                "arena face right",
            ]
            .map(T::from),
        }
    }

    fn actions(&self, character: &Character, turn: i64) -> T {
        let [wait, left, right, faces @ ..] = &self.others;
        if character.is_stunned() {
            return T::list([wait.clone()]);
        }
        let mut actions = Vec::with_capacity(self.casts.len() + self.others.len());
        let affordable = self.casts.iter().filter(|(spell, _)| character.can_cast(spell, turn));
        actions.extend(affordable.map(|(_, command)| command).chain([wait, left, right]).cloned());
        // Turning is free for the player, and no use to an enemy, whose bot has one command a turn.
        if character.creature.is_none() {
            actions.push(faces[character.facing.opposite() as usize].clone());
        }
        T::list(actions)
    }
}

impl Repertoire<Dynamic> {
    /// For a bot that is asked again and again. If it cannot change the spells, it gets no copy.
    pub fn kept_for(mut self, reach: &Reach) -> Self {
        if reach.field("spells") == Some(&Reach::Lookups) {
            self.spells = self.spells.into_shared();
        }
        self
    }
}

/// A field's name, and how to work out as much of it as is looked at.
type Field<Of, T> = (&'static str, fn(Of, &Reach) -> T);

/// Those of the fields that are looked at.
fn seen<Of: Copy, T, const N: usize>(
    fields: [Field<Of, T>; N],
    of: Of,
    reach: &Reach,
) -> impl Iterator<Item = (&'static str, T)> {
    fields.into_iter().filter_map(move |(name, field)| Some((name, field(of, reach.field(name)?))))
}

/// The fields that come before `spells`.
fn of_the_run<'a, T: Tree>() -> [Field<Option<&'a Run>, T>; 9] {
    [
        ("encounter", |run, _| run.map(|run| run.encounter.as_str().into()).unwrap_or_default()),
        ("fight", |run, _| run.map_or(0, |run| run.progress().0 as i64).into()),
        ("fights", |run, _| run.map_or(0, |run| run.progress().1 as i64).into()),
        ("turn", |run, _| run.map_or(0, |run| run.fight.turn).into()),
        ("player", |run, reach| {
            run.map(|run| character(run.fight.player(), reach)).unwrap_or_default()
        }),
        ("enemies", |run, reach| {
            run.map_or_else(
                || T::list([]),
                |run| characters(&run.fight, run.fight.enemies(), reach),
            )
        }),
        ("allies", |run, reach| {
            run.map_or_else(|| T::list([]), |run| characters(&run.fight, run.fight.allies(), reach))
        }),
        ("ground", |run, _| T::list(run.iter().flat_map(|run| &run.fight.ground).map(ground))),
        ("projectiles", |run, _| {
            run.map_or_else(|| T::list([]), |run| projectiles(&run.fight, Who::PLAYER))
        }),
    ]
}

/// The rest of what a bot that plays the wizard is given.
fn of_the_wizard<'a>() -> [Field<(&'a Run, &'a Repertoire<Dynamic>), Dynamic>; 7] {
    [
        ("status", |(run, _), _| run.phase.word().into()),
        ("over", |(run, _), _| run.phase.is_over().into()),
        ("spells", |(_, repertoire), _| repertoire.spells.clone()),
        ("rewards", |(run, _), _| Dynamic::list(rewards(Some(run)).iter().map(reward))),
        ("actions", |(run, repertoire), _| open_actions(run, repertoire)),
        ("reserve", |(run, _), _| run.reserve().into()),
        ("descent", |(run, _), _| descent(run).unwrap_or_default()),
    ]
}

/// A bot's argument, for `parlor check`.
pub(super) fn shape() -> Shape {
    let player = Shape::of::<rhai::Map>("a character", of_a_character::<Json>().map(|it| it.0));
    let names =
        of_the_run::<Json>().map(|it| it.0).into_iter().chain(of_the_wizard().map(|it| it.0));
    Shape::of::<rhai::Map>("the arena's state", names.filter(|&name| name != "player"))
        .with("player", &player)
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
/// Only here is `take 0` listed, since bots and scripts pick from `actions` by chance or by place.
pub(super) fn moves(run: &Run, spells: &[&Arc<Spell>]) -> Vec<String> {
    let aimed = |action: String| match action {
        _ if action.starts_with("arena face ") => Vec::new(),
        _ if action.starts_with("cast ") => {
            Direction::WORDS.map(|(way, _)| format!("{action} {way}")).into()
        }
        _ => vec![action],
    };
    let recovery = run.recovery().map(|_| "arena take 0".into());
    actions(run, spells).into_iter().flat_map(aimed).chain(recovery).collect()
}

pub(super) fn describe<'a>(
    run: Option<&Run>,
    spells: impl FnOnce() -> Vec<&'a Arc<Spell>>,
    fields: &mut Fields,
) {
    for (name, field) in of_the_run::<Json>() {
        fields.add(name, || field(run, &Reach::Whole));
    }
    fields.add("spells", || {
        Repertoire::<Json>::new(&spells(), run.map(|it| it.fight.player())).spells
    });
    fields.add("rewards", || Json::list(rewards(run).iter().map(reward)));
    fields.add("reserve", || run.map_or(0, Run::reserve));
    fields.add("descent", || run.and_then(descent::<Json>));
}

/// The state as a bot that plays the wizard is given it.
pub(super) fn for_wizard(run: &Run, repertoire: &Repertoire<Dynamic>, reach: &Reach) -> Dynamic {
    let own = seen(of_the_wizard(), (run, repertoire), reach);
    Dynamic::map(seen(of_the_run(), Some(run), reach).chain(own))
}

/// A creature in its fight, with its spells.
type Standpoint<'a> = (&'a Fight, Who, &'a Repertoire<Dynamic>);

/// The state from a creature's side: it is the `player`, and its foes are the `enemies`.
pub(super) fn for_creature(
    fight: &Fight,
    who: Who,
    spells: &[&Arc<Spell>],
    reach: &Reach,
) -> Dynamic {
    let repertoire = Repertoire::<Dynamic>::new(spells, Some(&fight[who]));
    let fields: [Field<Standpoint, Dynamic>; 11] = [
        ("status", |_, _| Phase::Fighting.word().into()),
        ("over", |_, _| false.into()),
        ("turn", |(fight, ..), _| fight.turn.into()),
        ("player", |(fight, who, _), reach| character(&fight[who], reach)),
        ("enemies", |(fight, who, _), reach| {
            characters(fight, fight.roster.side(who.side.other()), reach)
        }),
        ("allies", |(fight, who, _), reach| {
            characters(fight, fight.roster.side(who.side).filter(|&it| it != who), reach)
        }),
        ("ground", |(fight, ..), _| Dynamic::list(fight.ground.iter().map(ground))),
        ("projectiles", |(fight, who, _), _| projectiles(fight, who)),
        ("actions", |(fight, who, repertoire), _| repertoire.actions(&fight[who], fight.turn)),
        ("spells", |(.., repertoire), _| repertoire.spells.clone()),
        ("rewards", |_, _| Dynamic::list([])),
    ];
    Dynamic::map(seen(fields, (fight, who, &repertoire), reach))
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
        ("relics", names(run.kit.relic_names())),
        ("essences", names(&descent.essences)),
        ("score", run.score().into()),
    ]))
}

fn names<'a, T: Tree>(names: impl IntoIterator<Item = &'a Name>) -> T {
    T::list(names.into_iter().map(|name| name.as_str().into()))
}

fn characters<T: Tree>(fight: &Fight, members: impl Iterator<Item = Who>, reach: &Reach) -> T {
    T::list(members.map(|who| character(&fight[who], reach.items())))
}

fn ground<T: Tree>(Ground { x, active }: &Ground) -> T {
    T::map([("name", active.name().as_str().into()), ("x", (*x).into()), ("turns", turns(active))])
}

fn turns<T: Tree>(active: &Active) -> T {
    if active.tuned.effect.is_permanent { T::default() } else { active.turns().into() }
}

fn of_a_character<'a, T: Tree>() -> [Field<&'a Character, T>; 10] {
    [
        ("name", |it, _| it.name.as_str().into()),
        ("health", |it, _| it.health.into()),
        ("max_health", |it, _| it.max_health.into()),
        ("mana", |it, _| it.mana.into()),
        ("max_mana", |it, _| it.max_mana.into()),
        ("x", |it, _| it.x.into()),
        ("facing", |it, _| it.facing.word().into()),
        ("speed", |it, _| it.speed.into()),
        ("effects", |it, _| T::list(it.effects.iter().map(effect))),
        ("intent", |it, _| it.intent().map(|intent| T::from(&*intent)).unwrap_or_default()),
    ]
}

fn character<T: Tree>(character: &Character, reach: &Reach) -> T {
    T::map(seen(of_a_character(), character, reach))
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
