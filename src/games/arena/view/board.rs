//! The fight as it stands: the lane, and a row of bars, effects and intent for each character.

use super::lane;
use super::words::{LONG, label};
use crate::base::wording::{count, shorten};
use crate::games::arena::lane::Direction;
use crate::games::arena::rules::{Active, Character, Fight, Happening, Intent, Who};
use crate::kernel::view::{Block, Gauge, Meter, PanelRow, Role, Text, View};

const LONGEST_LABEL: usize = 16;

pub(super) fn draw(view: &mut View, fight: &Fight, happenings: &[&Happening]) {
    let turn = Text::of(Role::Strong, format!("Turn {}", fight.turn));
    let gauge = Gauge::Track(lane::track(fight, happenings));
    let mut rows = vec![PanelRow { label: turn, gauge, notes: Vec::new() }];
    for who in fight.everyone() {
        let &Character { health, max_health, mana, max_mana, .. } = &fight[who];
        let role = if health * 4 <= max_health { Role::Bad } else { Role::Good };
        let mut meters = vec![Meter { name: "", value: health, most: max_health, role }];
        if who == Who::PLAYER {
            meters.push(Meter { name: "mana", value: mana, most: max_mana, role: Role::Command });
        }
        rows.push(PanelRow {
            label: shorten(&label(fight, who), LONGEST_LABEL).into(),
            gauge: Gauge::Meters(meters),
            notes: notes(fight, who).into_iter().map(|(role, note)| Text::of(role, note)).collect(),
        });
    }
    for flying in &fight.projectiles {
        let (role, owner) = match flying.caster {
            Who::PLAYER => (Role::Plain, "your".into()),
            who => (Role::Warn, format!("{}'s", label(fight, who))),
        };
        let mut note =
            Text::of(role, format!("{owner} {} {}", flying.spell.name(), arrow(flying.direction)));
        note.text(format!(" {} a turn", count(flying.speed() as usize, "cell")));
        rows.push(PanelRow {
            label: Text::of(Role::Dim, "In flight"),
            gauge: Gauge::None,
            notes: vec![note],
        });
    }
    view.add(Block::Panel(rows));
}

/// What follows a character's bars.
fn notes(fight: &Fight, who: Who) -> Vec<(Role, String)> {
    let character = &fight[who];
    if !character.is_alive() {
        return vec![(Role::Dim, "dead".into())];
    }
    let mut notes: Vec<_> =
        character.effects.iter().map(|active| (Role::Plain, effect(active))).collect();
    if character.speed != 100 {
        notes.push((Role::Plain, format!("speed {}%", character.speed)));
    }
    if who != Who::PLAYER && character.max_mana > 0 {
        notes.push((Role::Plain, format!("mana {}", character.mana)));
    }
    notes.extend(intent(character).filter(|_| !fight.is_decided()));
    notes
}

fn effect(active: &Active) -> String {
    let stacks = if active.stacks > 1 { format!(" x{}", active.stacks) } else { String::new() };
    match active.turns() {
        0 => format!("{}{stacks} ending", active.name()),
        turns @ ..=LONG => format!("{}{stacks} {turns}", active.name()),
        _ => format!("{}{stacks}", active.name()),
    }
}

fn intent(character: &Character) -> Option<(Role, String)> {
    let text = format!("next: {}", character.intent()?);
    Some(match character.foe.as_ref()?.intent {
        Intent::Wait => (Role::Plain, text),
        Intent::Walk { toward } => (Role::Plain, format!("{text} {}", arrow(toward))),
        Intent::Strike | Intent::Cast { .. } => (Role::Warn, text),
    })
}

fn arrow(direction: Direction) -> char {
    if direction == Direction::Left { '←' } else { '→' }
}
