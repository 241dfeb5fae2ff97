//! The fight as it stands: the lane, and a row of bars, effects and intent for each character.

use unicode_width::UnicodeWidthStr;

use super::lane::{COLUMNS, Picture};
use super::{NARROW, label, line};
use crate::base::screen::{Line, Look, Role, Screen};
use crate::base::wording::{count, shorten};
use crate::games::arena::lane::Direction;
use crate::games::arena::rules::{Active, Character, Fight, Intent, Who};

/// An effect with more turns left than this is shown as simply being there.
pub(super) const LONG: i64 = 99;
const LONGEST_LABEL: usize = 16;

fn short_label(fight: &Fight, who: Who) -> String {
    shorten(&label(fight, who), LONGEST_LABEL)
}

/// The column at which the bars start.
fn margin(fight: &Fight) -> usize {
    let widest = fight.everyone().map(|who| short_label(fight, who).width()).max();
    widest.unwrap_or(0).max(8) + 4
}

/// The columns before the lane, which has a line to itself where the screen is narrow.
pub(super) fn lane_margin(fight: &Fight, look: Look) -> usize {
    let margin = margin(fight) - 1;
    if margin + COLUMNS <= look.width { margin } else { 1 }
}

pub(super) fn draw(screen: &mut Screen, fight: &Fight, look: Look) {
    let (margin, lane_margin) = (margin(fight), lane_margin(fight, look));
    let mut lane = line(screen).strong(format!("Turn {}", fight.turn));
    if lane.width() > lane_margin {
        lane = screen.line();
    }
    Picture::of(fight, look).write(lane.pad_to(lane_margin));

    let is_narrow = look.width < NARROW;
    let cells = if is_narrow { 5 } else { 10 };
    for who in fight.everyone() {
        let character = &fight[who];
        let mut row = line(screen).text(short_label(fight, who)).pad_to(margin);
        let role =
            if character.health * 4 <= character.max_health { Role::Bad } else { Role::Good };
        bar(row, role, character.health, character.max_health, cells);
        if who == Who::PLAYER {
            row.text(if is_narrow { " mana" } else { "   mana " });
            bar(
                row,
                Role::Command,
                character.mana,
                character.max_mana,
                if is_narrow { 0 } else { cells },
            );
        }
        let notes = notes(fight, who);
        let width: usize = notes.iter().map(|(_, note)| note.width() + 3).sum();
        if !notes.is_empty() && row.width() + width > look.width {
            row = screen.line().pad_to(if is_narrow { 4 } else { margin });
        } else {
            row.text("   ").hang(margin);
        }
        for (index, (role, note)) in notes.iter().enumerate() {
            row.dim(if index > 0 { " · " } else { "" }).add(*role, note);
        }
    }
    for flying in &fight.projectiles {
        let owner = match flying.caster {
            Who::PLAYER => "your".into(),
            who => format!("{}'s", label(fight, who)),
        };
        let row = line(screen).dim("In flight").pad_to(margin - 1).text(" ").hang(4);
        let role = if flying.caster == Who::PLAYER { Role::Plain } else { Role::Warn };
        row.add(role, format!("{owner} {} {}", flying.spell.name(), arrow(flying.direction)));
        row.text(format!(" {} a turn", count(flying.speed() as usize, "cell")));
    }
}

/// A bar that is empty only at nothing and full only at the maximum, then the number.
fn bar(line: &mut Line, role: Role, value: i64, most: i64, cells: i64) {
    let filled = match value {
        0 => 0,
        _ if value == most || cells == 0 => cells,
        _ => ((value * cells + most / 2) / most).clamp(1, cells - 1),
    };
    line.add(role, "█".repeat(filled as usize)).dim("░".repeat((cells - filled) as usize));
    line.text(format!(" {value:>4}"));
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
