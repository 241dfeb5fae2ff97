//! What is in the book, in numbers: the lists, and one thing in full.

use unicode_width::UnicodeWidthStr;

use super::{NARROW, line};
use crate::base::screen::{Look, Role, Screen};
use crate::base::wording::{all, count, shorten};
use crate::games::arena::Arena;
use crate::games::arena::book::{
    Book, Cost, Delivery, Dose, Effect, Encounter, Enemy, Hook, Placement, Plan, Spell, Stacking,
};
use crate::games::arena::name::{Mention, Name};
use crate::lang::quoted;

/// Characters of a spell's line in a list. `inspect` tells the rest.
const LONGEST_SUMMARY: usize = 300;

/// An effect's description with its numbers in it, if it has a place for any.
fn filled(dose: &Dose) -> Option<String> {
    let template = &dose.effect.description;
    let filled = dose.values().fold(template.clone(), |text, (name, value)| {
        text.replace(&format!("{{{name}}}"), &value.to_string())
    });
    let is_complete = filled != *template || (dose.values().next().is_none() && !filled.is_empty());
    is_complete.then(|| filled.trim_end_matches('.').replace(" 1 turns", " 1 turn"))
}

/// An effect as `craft` takes it: `damage:amount=8`.
fn written(dose: &Dose) -> String {
    let values: Vec<String> =
        dose.values().map(|(name, value)| format!("{name}={value}")).collect();
    let colon = if values.is_empty() { "" } else { ":" };
    quoted(&format!("{}{colon}{}", dose.effect.name, values.join(","))).into()
}

/// What a dose does, or its bare numbers if its description has no place for them.
fn told(dose: &Dose) -> String {
    filled(dose).unwrap_or_else(|| written(dose))
}

pub(super) fn summary(spell: &Spell) -> String {
    shorten(&spell.doses.iter().map(told).collect::<Vec<_>>().join("; "), LONGEST_SUMMARY)
}

/// Rows of a name, some fixed columns and a text, which goes underneath on a narrow screen.
fn table(screen: &mut Screen, rows: &[(&Name, String, String)], look: Look) {
    let widths = rows.iter().map(|(name, ..)| quoted(name.as_str()).width());
    let names = widths.max().unwrap_or(0);
    for (name, columns, text) in rows {
        let row = line(screen).command(quoted(name.as_str())).pad_to(names.min(20) + 2);
        row.text("  ").text(columns);
        let margin = row.width();
        if look.width < NARROW {
            screen.line().text("    ").text(text);
        } else {
            row.text(text).hang(margin);
        }
    }
    screen.gap();
}

pub(super) fn spells(screen: &mut Screen, arena: &Arena, look: Look) {
    let spells = arena.spells();
    let rows = spells.iter().map(|spell| {
        let columns = format!("{:>3} mana  {:<10}  ", spell.cost, spell.recipe.kind.word());
        (spell.name(), columns, summary(spell))
    });
    table(screen, &rows.collect::<Vec<_>>(), look);
    match spells.first().map(|spell| quoted(spell.name().as_str())) {
        Some(name) => line(screen)
            .prose(&format!("`cast {name}` casts one, and `arena inspect {name}` says more.")),
        None => line(screen).prose("You know no spells here. `arena start practice` has them all."),
    };
}

pub(super) fn effects(screen: &mut Screen, book: &Book, look: Look) {
    let rows = book.effects.entries().map(|effect| {
        let dose = Dose::by_default(effect);
        let text =
            filled(&dose).unwrap_or_else(|| format!("{} {}", effect.description, written(&dose)));
        (&effect.name, String::new(), text.trim_start().into())
    });
    table(screen, &rows.collect::<Vec<_>>(), look);
    line(screen).prose("`arena inspect damage` gives an effect's parameters.");
    line(screen).prose("`arena craft zap projectile damage:amount=8` makes a spell of them.");
}

pub(super) fn encounters(screen: &mut Screen, book: &Book, look: Look) {
    let rows = book.encounters.entries().map(|one| (&one.name, String::new(), opponents(one)));
    table(screen, &rows.collect::<Vec<_>>(), look);
    line(screen).prose("`arena start campaign` begins one.");
}

fn names<'a>(mentions: impl IntoIterator<Item = &'a Mention>) -> String {
    all(mentions.into_iter().map(|mention| &mention.name))
}

/// The enemies of a fight, each kind once: `skeleton x2 and lich`.
pub(super) fn roster(enemies: &[Placement]) -> String {
    let names = || enemies.iter().map(|placement| &placement.enemy.name);
    let kinds =
        names().enumerate().filter(|&(index, name)| !names().take(index).any(|n| n == name));
    all(kinds.map(|(_, name)| match names().filter(|&other| other == name).count() {
        1 => name.to_string(),
        several => format!("{name} x{several}"),
    }))
}

fn opponents(encounter: &Encounter) -> String {
    match &encounter.plan {
        Plan::Fight(stage) => roster(&stage.enemies),
        Plan::Campaign { fights, .. } => {
            format!("{}: {}", count(fights.len(), "fight"), names(fights))
        }
    }
}

/// Everything of this name: a spell and its effect often share one.
pub(super) fn inspect(screen: &mut Screen, arena: &Arena, name: &Name) {
    let book = arena.book();
    if let Some(found) = book.spells.get(name) {
        spell(screen, found);
    }
    if let Some(found) = book.effects.get(name) {
        effect(screen, found, &Dose::by_default(found));
    }
    if let Some(found) = book.enemies.get(name) {
        enemy(screen, found, book);
    }
    if let Some(found) = arena.library().encounters.get(name) {
        heading(screen, name, "encounter", &found.description);
        fact(screen, "Against", opponents(found));
        fact(screen, "Begin", format!("arena start {}", quoted(name.as_str())));
    }
}

pub(super) fn crafted(screen: &mut Screen, arena: &Arena, name: &Name, replaced: bool) {
    let Some(made) = arena.book().spells.get(name) else { return };
    spell(screen, made);
    screen.gap();
    let row = line(screen).text(if replaced { "It replaces the spell of that name. " } else { "" });
    if arena.run.as_ref().is_none_or(|run| run.knows(name) && !run.phase.is_over()) {
        row.prose(&format!("`cast {}` tries it.", quoted(name.as_str())));
    } else {
        row.prose("You can try it after `arena start practice`.");
    }
}

fn heading(screen: &mut Screen, name: &Name, what: &str, description: &str) {
    screen.gap();
    line(screen).add(Role::Title, name).dim(" · ").text(what);
    if !description.is_empty() {
        line(screen).text(description);
    }
}

fn fact(screen: &mut Screen, label: &str, text: impl AsRef<str>) {
    line(screen).text("  ").dim(label).pad_to(14).text(text).hang(14);
}

fn spell(screen: &mut Screen, spell: &Spell) {
    let kind = match spell.delivery {
        Delivery::Projectile { speed } => {
            format!("projectile, {} a turn", count(speed as usize, "cell"))
        }
        Delivery::SelfCast => "self-cast spell".into(),
    };
    heading(
        screen,
        spell.name(),
        &format!("{kind} · {} mana", spell.cost),
        &spell.recipe.description,
    );
    for dose in &spell.doses {
        let text = filled(dose).unwrap_or_else(|| dose.effect.description.clone());
        screen.line().text("    ").strong(written(dose)).text("  ").text(text).hang(6);
    }
    if let Some(sprite) =
        spell.recipe.animation.as_ref().and_then(|animation| animation.sprite.as_ref())
    {
        fact(
            screen,
            "Sprite",
            format!("{}, {} by {}, not drawn", sprite.path, sprite.width, sprite.height),
        );
    }
}

fn effect(screen: &mut Screen, effect: &Effect, dose: &Dose) {
    let what = if dose.turns().is_some() { "lasting effect" } else { "instant effect" };
    heading(
        screen,
        &effect.name,
        what,
        &filled(dose).unwrap_or_else(|| effect.description.clone()),
    );
    fact(screen, "Defaults", written(dose));
    fact(
        screen,
        "Cost",
        match effect.cost {
            Cost::Fixed(cost) => format!("{cost} mana"),
            Cost::Computed(_) => "follows from its parameters".into(),
        },
    );
    if dose.turns().is_some() {
        fact(
            screen,
            "Stacking",
            match effect.stacking {
                Stacking::Refresh => "refresh: a second one starts it again".into(),
                Stacking::Stack { most } => format!("stack: a second one adds to it, up to {most}"),
                Stacking::Independent => "independent: each one runs by itself".into(),
            },
        );
    }
    if !effect.tags.is_empty() {
        fact(screen, "Tags", all(&effect.tags));
    }
    fact(
        screen,
        "Hooks",
        all(Hook::ALL.into_iter().filter(|&hook| effect.hook(hook).is_some()).map(Hook::name)),
    );
    fact(screen, "Script", format!("{}:{}", effect.script.source().name, effect.line));
}

fn enemy(screen: &mut Screen, enemy: &Enemy, book: &Book) {
    heading(screen, &enemy.name, &format!("enemy, drawn as {}", enemy.glyph), &enemy.description);
    fact(screen, "Health", enemy.health.to_string());
    fact(screen, "Speed", format!("{} a turn", enemy.pace as f64 / Enemy::ONE_CELL as f64));
    fact(screen, "Strike", enemy.strike.to_string());
    fact(screen, "Sight", count(enemy.sight as usize, "cell"));
    fact(screen, "Behaviour", Mention::from(enemy.behaviour.clone()).name);
    if enemy.mana > 0 {
        fact(screen, "Mana", format!("{}, and {} more a turn", enemy.mana, enemy.regen));
    }
    for spell in enemy.spells.iter().filter_map(|spell| book.spells.get(&spell.name)) {
        fact(screen, "Casts", format!("{}: {}", spell.name(), summary(spell)));
    }
    for dose in enemy.effects.iter().filter_map(|part| part.measure(&book.effects).ok()) {
        fact(screen, "Has", told(&dose));
    }
}
