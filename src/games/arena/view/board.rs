//! The fight as it stands: the lane with its ground and its dangers, a row of bars, effects and
//! intent for each character, and a row for each thing in the air or on the ground.

use std::collections::BTreeSet;

use super::words::{self, LONG, label, object, plain, title, turns};
use super::{catalogue, lane};
use crate::base::wording::{all, count, shorten};
use crate::games::arena::book::{Book, Hook};
use crate::games::arena::lane::Direction;
use crate::games::arena::rules::{
    Active, Character, Fight, Forecast, Ground, Happening, Impact, Intent, Obstacle, Projectile,
    Run, Side, Who,
};
use crate::kernel::view::{Block, Gauge, Meter, PanelRow, Role, Text, View};

const LONGEST_LABEL: usize = 16;
/// With this many rows for the air and the ground, the screen after a move leaves out the dead and
/// what never changes, so that the lane stays in sight on a small terminal.
const CROWD: usize = 3;
/// Parameters that are used up, and so are worth showing beside an effect's name.
const STORES: [(&str, &str); 2] = [("points", "point"), ("charges", "charge")];

pub(super) fn draw(
    view: &mut View,
    book: &Book,
    run: &Run,
    forecast: &Forecast,
    happenings: &[&Happening],
    has_acted: bool,
) {
    let fight = &run.fight;
    let track = |label, track, notes| PanelRow { label, gauge: Gauge::Track(track), notes };
    let turn = Text::of(Role::Strong, format!("Turn {}", fight.turn));
    let mut rows = vec![track(turn, lane::track(fight, happenings), Vec::new())];
    let lying = || fight.ground.iter().filter(|it| !it.active.tuned.effect.is_hidden);
    if lying().next().is_some() {
        rows.push(track(Text::of(Role::Dim, "Ground"), lane::underfoot(lying()), Vec::new()));
    }
    if !forecast.danger.is_empty() {
        let note = match words::harm(forecast.wait).filter(|_| forecast.wait.is_hit) {
            Some((role, cost)) => Text::of(role, format!("{cost} if you stay")),
            None => Text::of(Role::Dim, "you are clear"),
        };
        let marks = lane::marks(forecast.danger.iter().copied());
        rows.push(track(Text::of(Role::Warn, "Danger"), marks, vec![note]));
    }
    let flights = fight.projectiles.iter().zip(&forecast.impacts);
    let mut things: Vec<PanelRow> = flights
        .map(|(flying, impact)| remark("In flight", flight(fight, flying, impact)))
        .collect();
    things.extend(legend(lying(), fight.player().x));
    let is_crowded = has_acted && things.len() >= CROWD;
    let mut shown: Vec<Who> = fight.everyone().skip(1).collect();
    shown.retain(|&who| fight[who].is_alive() || !(fight[who].is_summoned() || is_crowded));
    // The lane's order is what tells two of a kind apart.
    shown.sort_by_key(|&who| if fight[who].is_alive() { fight[who].x } else { i64::MAX });
    rows.extend([Who::PLAYER].into_iter().chain(shown).map(|who| character(book, fight, who)));
    let relics = fight.player().effects.iter().filter(|it| is_relic(it, Who::PLAYER));
    let relics: Vec<Text> = relics.map(|active| effect(active, Who::PLAYER).into()).collect();
    if !relics.is_empty() && !is_crowded {
        rows.push(remark("Relics", relics));
    }
    let hardships =
        run.descent().into_iter().flat_map(|it| it.dungeon.difficulties.iter().take(it.hardship));
    let hardships =
        hardships.filter_map(|part| catalogue::filled(&part.measure(&book.effects).ok()?));
    let hardships: Vec<Text> = hardships.map(Text::from).collect();
    if !hardships.is_empty() && !is_crowded {
        rows.push(remark("Each foe", hardships));
    }
    rows.extend(things);
    view.add(Block::Panel(rows));
}

pub(super) fn remark(label: &str, notes: Vec<Text>) -> PanelRow {
    PanelRow { label: Text::of(Role::Dim, label), gauge: Gauge::None, notes }
}

pub(super) fn character(book: &Book, fight: &Fight, who: Who) -> PanelRow {
    let &Character { health, max_health, mana, max_mana, .. } = &fight[who];
    let role = if health * 4 <= max_health { Role::Bad } else { Role::Good };
    let mut meters = vec![Meter { name: "", value: health, most: max_health, role }];
    if who == Who::PLAYER {
        meters.push(Meter { name: "mana", value: mana, most: max_mana, role: Role::Command });
    }
    let mut label = shorten(&label(fight, who), LONGEST_LABEL);
    if let Some(creature) = &fight[who].creature
        && !title(creature.kind.name.as_str()).starts_with(&creature.kind.glyph)
    {
        label = format!("{label} ({})", lane::character(fight, who).text);
    }
    let notes = notes(book, fight, who).into_iter();
    PanelRow {
        label: label.into(),
        gauge: Gauge::Meters(meters),
        notes: notes.map(|(role, note)| Text::of(role, note)).collect(),
    }
}

fn is_relic(active: &Active, who: Who) -> bool {
    who == Who::PLAYER && active.tuned.effect.is_permanent && !active.tuned.effect.is_hidden
}

/// What follows a character's bars.
fn notes(book: &Book, fight: &Fight, who: Who) -> Vec<(Role, String)> {
    let character = &fight[who];
    if !character.is_alive() {
        return vec![(Role::Dim, "dead".into())];
    }
    let shown =
        character.effects.iter().filter(|it| !it.tuned.effect.is_hidden && !is_relic(it, who));
    let mut notes: Vec<_> = shown.map(|active| (Role::Plain, effect(active, who))).collect();
    if character.speed != 100 {
        notes.push((Role::Plain, format!("speed {}%", character.speed)));
    }
    if who != Who::PLAYER && character.max_mana > 0 {
        notes.push((Role::Plain, format!("mana {}", character.mana)));
    }
    if !fight.is_decided() {
        notes.extend(intent(character, who.side));
        notes.extend(threat(character, book).map(|what| (Role::Dim, what)));
    }
    notes
}

fn effect(active: &Active, who: Who) -> String {
    let mut words = vec![plain(active.name())];
    if active.stacks > 1 {
        words.push(format!("x{}", active.stacks));
    }
    let stored =
        STORES.iter().filter_map(|&(name, noun)| Some((active.tuned.get(name).ok()?, noun)));
    words.extend(stored.map(|(left, noun)| format!("({})", count(left.max(0) as usize, noun))));
    // The player's effects have already counted the action that is about to be taken.
    let is_stunned_player = who == Who::PLAYER && active.tuned.effect.stuns();
    match active.turns() + i64::from(is_stunned_player) {
        0 => words.push("ends now".into()),
        left @ ..=LONG => words.push(turns(left)),
        _ => {}
    }
    words.join(" ")
}

fn intent(character: &Character, side: Side) -> Option<(Role, String)> {
    let alarm = if side == Side::Enemy { Role::Warn } else { Role::Plain };
    let (role, text) = match &character.creature.as_ref()?.intent {
        _ if character.is_stunned() => (Role::Plain, "cannot act".into()),
        Intent::Walk { .. } if character.stride(character.speed).0 == 0 => {
            (Role::Plain, "too slow to move".into())
        }
        Intent::Walk { toward } => {
            (Role::Plain, format!("{} {}", character.intent()?, arrow(*toward)))
        }
        Intent::Cast { spell, .. } => (alarm, format!("cast {}", plain(spell))),
        Intent::Strike => {
            let mut effects = character.effects.iter().map(|active| &active.tuned.effect);
            let changer = effects.find(|it| !it.is_hidden && it.hook(Hook::ModifyDealt).is_some());
            let note = changer.map(|it| format!(", changed by {}", plain(&it.name)));
            (alarm, character.intent()? + note.as_deref().unwrap_or_default())
        }
        Intent::Wait => (Role::Plain, character.intent()?),
    };
    Some((role, format!("next: {text}")))
}

/// What the attack that a creature is about to cast will do, since no projectile will show it.
fn threat(character: &Character, book: &Book) -> Option<String> {
    let Intent::Cast { spell, .. } = &character.creature.as_ref()?.intent else { return None };
    let attack = book.spells.get(spell)?.effects.iter().find(|tuned| tuned.effect.is_attack())?;
    catalogue::filled(attack).filter(|_| !character.is_stunned())
}

fn flight(fight: &Fight, flying: &Projectile, impact: &Impact) -> Vec<Text> {
    let (role, owner) = match flying.caster {
        Who::PLAYER => (Role::Plain, "your".into()),
        who => (Role::Warn, format!("{}'s", object(fight, who))),
    };
    let (name, way) = (plain(flying.spell.name()), arrow(flying.direction));
    let when =
        if impact.turns == 1 { "next turn".into() } else { format!("in {}", turns(impact.turns)) };
    let end = match &impact.obstacle {
        Obstacle::Character(who) => format!("hits {} {when}", object(fight, *who)),
        Obstacle::Wall(wall) => format!("hits the {} {when}", plain(wall)),
        Obstacle::None => format!("leaves the lane {when}"),
    };
    let mut notes = vec![Text::of(role, format!("{owner} {name} {way}"))];
    if let Some(load) = &impact.load {
        notes.extend((load.damage > 0).then(|| format!("{} damage", load.damage).into()));
        // The player knows their own spells, and needs the numbers of anyone else's.
        notes.extend(load.lasting.iter().map(|tuned| {
            let told = catalogue::filled(tuned).filter(|_| flying.caster != Who::PLAYER);
            Text::from(told.unwrap_or_else(|| plain(&tuned.effect.name)))
        }));
    }
    notes.push(end.into());
    notes
}

/// What the marks on the ground mean, each meaning once. Where the picture cannot tell them apart,
/// because two look alike or lie on one cell, it says where they are from the player's cell, `here`.
fn legend<'a>(lying: impl Iterator<Item = &'a Ground>, here: i64) -> Vec<PanelRow> {
    let mut kinds: Vec<(Text, Vec<&Ground>)> = Vec::new();
    for one in lying {
        let meaning = ground(one);
        match kinds.iter_mut().find(|(known, _)| *known == meaning) {
            Some((_, alike)) => alike.push(one),
            None => kinds.push((meaning, vec![one])),
        }
    }
    let look = |it: &Ground| lane::of_the_ground(&it.active).text;
    let notes = |(meaning, own): &(Text, Vec<&Ground>)| {
        let mut others = kinds.iter().filter(|(other, _)| other != meaning).flat_map(|it| &it.1);
        let is_unclear =
            others.any(|other| own.iter().any(|it| it.x == other.x || look(it) == look(other)));
        let cells: BTreeSet<i64> = own.iter().map(|it| it.x - here).collect();
        let place = is_unclear.then(|| Text::from(all(cells.into_iter().map(words::cell))));
        // Its words are those of whoever laid it, to whom the player may be the foe.
        let is_own = own[0].active.origin.source.side == Side::Wizard;
        let notes = [meaning.clone()].into_iter().chain(place).collect();
        remark(if is_own { "Yours" } else { "Hostile" }, notes)
    };
    kinds.iter().map(notes).collect()
}

fn ground(Ground { active, .. }: &Ground) -> Text {
    let glyph = lane::of_the_ground(active);
    let mut note = Text::of(glyph.role, &*glyph.text);
    note.text(format!(" {}", plain(active.name())));
    let description = &active.tuned.effect.description;
    if active.turns() <= LONG && !description.contains("{turns}") {
        note.text(format!(" {}", turns(active.turns())));
    }
    if !description.is_empty() {
        let what = catalogue::filled(&active.tuned).unwrap_or_else(|| description.clone());
        note.text(format!(": {what}"));
    }
    note
}

pub(super) fn arrow(direction: Direction) -> char {
    if direction == Direction::Left { '←' } else { '→' }
}
