//! What is in the book, in numbers: the lists, and one thing in full.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::words::{LONG, band, plain, turns};
use crate::base::wording::{all, count, either, shorten};
use crate::games::arena::book::{
    Book, Cost, Delivery, Effect, Encounter, Enemy, Hook, Plan, Spell, Stacking, TunedEffect,
};
use crate::games::arena::game::InHand;
use crate::games::arena::name::{Mention, Name};
use crate::games::arena::rules::{Run, Side, Who};
use crate::kernel::view::{Block, Column, Role, Style, Table, Text, View};
use crate::lang::quoted;

/// Characters of a spell's line in a list. `inspect` tells the rest.
const LONGEST_SUMMARY: usize = 300;

/// An effect's description with its numbers in it, if it has a place for any.
pub(super) fn filled(tuned: &TunedEffect) -> Option<String> {
    let template = &tuned.effect.description;
    let is_long = tuned.turns().is_some_and(|turns| turns > LONG);
    let worded = template
        .replace("{turns} turns", if is_long { "the whole fight" } else { "{turns} turns" });
    let filled = tuned.values().fold(worded, |text, (name, value)| {
        text.replace(&format!("{{{name}}}"), &value.to_string())
    });
    // A permanent effect is not tuned by a spell, so numbers that it does not mention are only its memory.
    let has_no_numbers = tuned.values().next().is_none() || tuned.effect.is_permanent;
    let is_complete = filled != *template || (has_no_numbers && !filled.is_empty());
    is_complete.then(|| filled.trim_end_matches('.').replace(" 1 turns", " 1 turn"))
}

/// An effect as `craft` takes it: `damage:amount=8`.
fn written(tuned: &TunedEffect) -> String {
    let values: Vec<String> =
        tuned.values().map(|(name, value)| format!("{name}={value}")).collect();
    let colon = if values.is_empty() { "" } else { ":" };
    quoted(&format!("{}{colon}{}", tuned.effect.name, values.join(","))).into()
}

/// What a tuned effect does, or its bare numbers if its description has no place for them.
fn told(tuned: &TunedEffect) -> String {
    filled(tuned).unwrap_or_else(|| written(tuned))
}

/// What a relic does.
pub(super) fn power(relic: &Name, book: &Book) -> Option<String> {
    let effect = book.effects.get(relic).filter(|effect| !effect.is_hidden)?;
    Some(told(&TunedEffect::by_default(effect)))
}

/// What a spell does, or what two would if they were forged into one.
pub(super) fn summary(spells: &[&Spell]) -> String {
    let cooldown = spells.iter().map(|spell| spell.recipe.cooldown).max().filter(|&it| it > 0);
    let cooldown = cooldown.map(|it| format!("cooldown {}", turns(it.into())));
    let effects = spells.iter().flat_map(|spell| &spell.effects);
    let parts: Vec<String> = effects.map(told).chain(cooldown).collect();
    shorten(&parts.join("; "), LONGEST_SUMMARY)
}

const NAME: Column = Column::LEFT.most(20);

fn typed(name: &Name) -> Text {
    Text::of(Role::Command, quoted(name.as_str()))
}

/// What each of the player's spells and relics does.
pub(super) fn kit(view: &mut View, book: &Book, run: Option<&Run>, spells: &[&Arc<Spell>]) {
    let spells = spells.iter().map(|spell| {
        let cost = run.map_or(spell.cost, |run| run.fight.player().price(spell));
        let kind = spell.recipe.kind.word();
        [typed(spell.name()), format!("{cost} mana").into(), kind.into(), summary(&[spell]).into()]
    });
    let relics = run.iter().flat_map(|run| run.kit.relic_names()).filter_map(|name| {
        Some([plain(name).into(), Text::new(), "relic".into(), power(name, book)?.into()])
    });
    let columns = [NAME, Column::RIGHT.least(8), Column::LEFT.least(10), Column::PROSE];
    view.add(Block::Table(Table::new(columns, spells.chain(relics))));
}

pub(super) fn spells(view: &mut View, arena: InHand) {
    let spells = arena.spells();
    kit(view, arena.book, arena.run, &spells);
    view.gap();
    match spells.first().map(|spell| quoted(spell.name().as_str())) {
        Some(name) => view
            .line()
            .prose(&format!("`cast {name}` casts one, and `arena inspect {name}` says more.")),
        None => view.line().prose("You know no spells here. `arena start practice` has them all."),
    };
}

pub(super) fn effects(view: &mut View, book: &Book) {
    let rows = book.effects.entries().filter(|effect| effect.is_for_spells()).map(|effect| {
        let tuned = TunedEffect::by_default(effect);
        let text =
            filled(&tuned).unwrap_or_else(|| format!("{} {}", effect.description, written(&tuned)));
        [typed(&effect.name), text.trim_start().into()]
    });
    view.add(Block::Table(Table::new([NAME, Column::PROSE], rows)));
    view.gap();
    view.line().prose("`arena inspect damage` gives an effect's parameters.");
    view.line().prose("`arena craft zap projectile damage:amount=8` makes a spell of them.");
}

pub(super) fn encounters(view: &mut View, book: &Book) {
    let rows = book.encounters.entries().map(|one| [typed(&one.name), opponents(one).into()]);
    let more = Book::EXPANSION_ENCOUNTERS
        .into_iter()
        .filter(|(name, _)| book.encounters.lookup(name).is_none());
    let rows = rows.chain(more.map(|(name, what)| [typed(&Name::of(name)), what.into()]));
    view.add(Block::Table(Table::new([NAME, Column::PROSE], rows)));
    view.gap();
    view.line().prose("`arena start campaign` begins one.");
}

fn names<'a>(mentions: impl IntoIterator<Item = &'a Mention>) -> String {
    all(mentions.into_iter().map(|mention| &mention.name))
}

fn opponents(encounter: &Encounter) -> String {
    match &encounter.plan {
        Plan::Fight(stage) => band(&stage.enemies.iter().map(|placed| &placed.enemy.name)),
        Plan::Descent(dungeon) => {
            let classes = either(dungeon.classes.iter().map(|it| &it.name));
            format!("{} drawn from a seed, as {classes}", count(dungeon.floors(), "floor"))
        }
        Plan::Campaign { fights, .. } => {
            format!("{}: {}", count(fights.len(), "fight"), names(fights))
        }
    }
}

/// Everything of this name: a spell and its effect often share one.
pub(super) fn inspect(view: &mut View, arena: InHand, name: &Name) {
    let book = arena.book;
    let forged = arena.run.and_then(|run| run.kit.spell(name.as_str(), book).ok());
    if let Some(found) = forged.or_else(|| book.spells.get(name)) {
        spell(view, found);
    }
    if let Some(found) = book.effects.get(name) {
        let usual = TunedEffect::by_default(found);
        effect(view, found, &usual);
        let actives = arena.run.into_iter().flat_map(|Run { fight, .. }| {
            let worn = fight.everyone().flat_map(|who| &fight[who].effects);
            worn.chain(fight.ground.iter().map(|it| &it.active))
        });
        let here = actives.filter(|it| it.name() == name).map(|it| told(&it.tuned));
        for text in here.filter(|it| *it != told(&usual)).collect::<BTreeSet<_>>() {
            fact(view, "Just now", text);
        }
    }
    if let Some(found) = book.enemies.get(name) {
        let is_ally = |Run { fight, .. }: &Run| {
            fight
                .roster
                .side(Side::Wizard)
                .any(|who| who != Who::PLAYER && fight[who].name == *name)
        };
        let what = if arena.run.is_some_and(is_ally) {
            format!("your ally, drawn as {}", found.glyph.to_lowercase())
        } else {
            format!("enemy, drawn as {}", found.glyph)
        };
        enemy(view, found, &what, book);
    }
    if let Some(found) = arena.library.encounters.get(name) {
        heading(view, name, "encounter", &found.description);
        fact(view, "Against", opponents(found));
        fact(view, "Begin", format!("arena start {}", quoted(name.as_str())));
    }
}

pub(super) fn crafted(view: &mut View, arena: InHand, name: &Name, replaced: bool) {
    let Some(made) = arena.book.spells.get(name) else { return };
    spell(view, made);
    view.gap();
    let row = view.line().text(if replaced { "It replaces the spell of that name. " } else { "" });
    if arena.run.is_none_or(|run| run.kit.knows(name, arena.book) && !run.phase.is_over()) {
        row.prose(&format!("`cast {}` tries it.", quoted(name.as_str())));
    } else {
        row.prose("You can try it after `arena start practice`.");
    }
}

fn heading(view: &mut View, name: &Name, what: &str, description: &str) {
    view.gap();
    view.line().add(Role::Title, name).dim(" · ").text(what);
    if !description.is_empty() {
        view.line().text(description);
    }
}

fn fact(view: &mut View, label: &str, text: impl AsRef<str>) {
    let row = [Text::of(Role::Dim, label), text.as_ref().into()];
    let table = Table::new([Column::LEFT.least(9), Column::LEFT.gap(1)], [row]);
    view.add(Block::Table(Table { is_detail: true, ..table }));
}

fn spell(view: &mut View, spell: &Spell) {
    let kind = match spell.delivery {
        Delivery::Projectile { speed } => {
            format!("projectile, {} a turn", count(speed as usize, "cell"))
        }
        Delivery::SelfCast => "self-cast spell".into(),
    };
    heading(
        view,
        spell.name(),
        &format!("{kind} · {} mana", spell.cost),
        &spell.recipe.description,
    );
    for tuned in &spell.effects {
        let text = filled(tuned).unwrap_or_else(|| tuned.effect.description.clone());
        view.paragraph(Style::Detail).strong(written(tuned)).text("  ").text(text);
    }
    if spell.recipe.cooldown > 0 {
        fact(view, "Cooldown", turns(spell.recipe.cooldown.into()));
    }
    if let Some(sprite) =
        spell.recipe.animation.as_ref().and_then(|animation| animation.sprite.as_ref())
    {
        fact(
            view,
            "Sprite",
            format!("{}, {} by {}, not drawn", sprite.path, sprite.width, sprite.height),
        );
    }
}

fn effect(view: &mut View, effect: &Effect, tuned: &TunedEffect) {
    let what = match tuned.turns() {
        Some(_) if effect.is_permanent => "permanent effect",
        Some(_) => "lasting effect",
        None => "instant effect",
    };
    heading(view, &effect.name, what, &filled(tuned).unwrap_or_else(|| effect.description.clone()));
    fact(view, "Defaults", written(tuned));
    fact(
        view,
        "Cost",
        match effect.cost {
            Cost::Fixed(cost) => format!("{cost} mana"),
            Cost::Computed(_) => "follows from its parameters".into(),
        },
    );
    if tuned.turns().is_some() {
        fact(
            view,
            "Stacking",
            match effect.stacking {
                Stacking::Refresh => "refresh: a second one starts it again".into(),
                Stacking::Stack { most } => format!("stack: a second one adds to it, up to {most}"),
                Stacking::Independent => "independent: each one runs by itself".into(),
                Stacking::Strongest => "strongest: of two, the stronger stays".into(),
            },
        );
    }
    if !effect.tags.is_empty() {
        fact(view, "Tags", all(&effect.tags));
    }
    fact(
        view,
        "Hooks",
        all(Hook::ALL.into_iter().filter_map(|(hook, name, _)| effect.hook(hook).map(|_| name))),
    );
    fact(view, "Script", format!("{}:{}", effect.script.source().name, effect.line));
}

fn enemy(view: &mut View, enemy: &Enemy, what: &str, book: &Book) {
    heading(view, &enemy.name, what, &enemy.description);
    fact(view, "Health", enemy.health.to_string());
    fact(view, "Speed", format!("{} a turn", enemy.pace as f64 / Enemy::ONE_CELL as f64));
    fact(view, "Strike", enemy.strike.to_string());
    fact(view, "Sight", count(enemy.sight as usize, "cell"));
    fact(view, "Behaviour", Mention::from(enemy.behaviour.clone()).name);
    if enemy.mana > 0 {
        fact(view, "Mana", format!("{}, and {} more a turn", enemy.mana, enemy.regen));
    }
    for (kind, percent) in &enemy.resist {
        let change = if *percent < 0 { "more" } else { "less" };
        fact(view, "Takes", format!("{}% {change} {} damage", percent.abs(), plain(kind)));
    }
    for spell in book.spells_of(enemy) {
        fact(view, "Casts", format!("{}: {}", spell.name(), summary(&[spell])));
    }
    for tuned in enemy.effects.iter().filter_map(|part| part.measure(&book.effects).ok()) {
        fact(view, "Has", told(&tuned));
    }
}
