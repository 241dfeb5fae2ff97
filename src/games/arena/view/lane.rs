//! The lane as a picture, standing still or with a projectile in flight.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use crate::games::arena::book::{Color, Spell, fit_to_cell};
use crate::games::arena::lane::{CELLS, Direction};
use crate::games::arena::name::Name;
use crate::games::arena::rules::{Active, Fight, Ground, Happening, Side, Who};
use crate::kernel::view::{self, Glyph, Role, Track};

/// Each cell with the edge after it, and one more edge before the first.
const PLACES: usize = 33;
/// However much flies at once, the animation stays brief.
const MOST_FRAMES: usize = 16;

/// The fight as it stands, and how the projectiles got there.
pub(super) fn track(fight: &Fight, happenings: &[&Happening]) -> Track {
    let mut places = ground();
    for wall in fight.ground.iter().filter(|it| it.active.tuned.effect.blocks) {
        places[column(wall.x)] = of_the_ground(&wall.active);
    }
    let player = fight.player();
    if player.is_alive() {
        let (pointer, ascii) =
            if player.facing == Direction::Left { ("◂", '<') } else { ("▸", '>') };
        places[beside(player.x, player.facing)] = glyph(Role::Dim, pointer, ascii);
    }
    let mut crowds = [0; PLACES];
    for flying in &fight.projectiles {
        // One that has not left its caster's cell is drawn at that cell's edge.
        let is_leaving = fight.at(flying.x).is_some();
        let place = if is_leaving { beside(flying.x, flying.direction) } else { column(flying.x) };
        let drawn = projectile(&flying.spell, flying.x);
        crowds[place] += 1;
        places[place] = match char::from_digit(crowds[place].min(9), 10) {
            Some(digit @ '2'..) => glyph(Role::Warn, "", digit),
            _ if is_leaving && drawn.text.width() > 1 => glyph(drawn.role, "*", '*'),
            _ => drawn,
        };
    }
    for who in fight.everyone().filter(|&who| fight[who].is_alive()) {
        places[column(fight[who].x)] = character(fight, who);
    }
    Track { places, frames: frames(fight, happenings) }
}

/// What lies on the ground, to stand under the lane. On each cell, the enemies' newest is drawn, or else the player's.
pub(super) fn underfoot<'a>(lying: impl Iterator<Item = &'a Ground>) -> Track {
    let mut lying: Vec<&Ground> = lying.collect();
    lying.sort_by_key(|ground| ground.active.origin.source.side);
    row(lying.into_iter().map(|ground| (ground.x, of_the_ground(&ground.active))))
}

pub(super) fn marks(cells: impl Iterator<Item = i64>) -> Track {
    row(cells.map(|x| (x, glyph(Role::Bad, "!", '!'))))
}

fn row(cells: impl Iterator<Item = (i64, Glyph)>) -> Track {
    let mut places = vec![glyph(Role::Plain, " ", ' '); PLACES];
    cells.for_each(|(x, drawn)| places[column(x)] = drawn);
    Track { places, frames: Vec::new() }
}

pub(super) fn of_the_ground(active: &Active) -> Glyph {
    let effect = &active.tuned.effect;
    let usual = if effect.blocks { '#' } else { '^' };
    let role = if active.origin.source.side == Side::Wizard { Role::Good } else { Role::Warn };
    glyph(role, effect.glyph.as_deref().unwrap_or_default(), usual)
}

fn ground() -> Vec<Glyph> {
    let edge = Glyph { role: Role::Plain, text: " ".into(), ascii: ' ' };
    [edge, glyph(Role::Dim, "·", '.')].into_iter().cycle().take(PLACES).collect()
}

fn glyph(role: Role, text: &str, ascii: char) -> Glyph {
    let text = fit_to_cell(text);
    let text = if (1..=2).contains(&text.width()) { text.into() } else { [ascii].iter().collect() };
    Glyph { role, text, ascii }
}

pub(super) fn character(fight: &Fight, who: Who) -> Glyph {
    match &fight[who].creature {
        Some(ally) if who.side == Side::Wizard => {
            glyph(Role::Good, &ally.kind.glyph.to_lowercase(), 'a')
        }
        Some(creature) => glyph(Role::Bad, &creature.kind.glyph, 'E'),
        None => glyph(Role::Good, "@", '@'),
    }
}

/// The name of the creature, or of the thing on the ground, that the lane shows as this sign.
pub(in crate::games::arena) fn drawn_as<'a>(fight: &'a Fight, sign: &str) -> Option<&'a Name> {
    let mut creatures = fight.everyone().skip(1).filter(|&who| fight[who].is_alive());
    let creature = creatures.find(|&who| &*character(fight, who).text == sign);
    let mut lying =
        fight.ground.iter().map(|it| &it.active).filter(|it| !it.tuned.effect.is_hidden);
    let lying = || lying.find(|active| &*of_the_ground(active).text == sign).map(Active::name);
    creature.map(|who| &fight[who].name).or_else(lying)
}

fn projectile(spell: &Spell, x: i64) -> Glyph {
    let animation = spell.recipe.animation.as_ref();
    let frames = animation.map_or(&[][..], |animation| &animation.frames);
    let frame = frames.get(x as usize % frames.len().max(1)).map_or("*", String::as_str);
    let color = animation.and_then(|animation| animation.color).map_or(view::Color::Yellow, shown);
    glyph(Role::Color(color), frame, '*')
}

fn column(x: i64) -> usize {
    2 * x.clamp(*CELLS.start(), *CELLS.end()) as usize + 1
}

fn beside(x: i64, direction: Direction) -> usize {
    column(x).saturating_add_signed(direction.step() as isize)
}

fn shown(color: Color) -> view::Color {
    match color {
        Color::Black | Color::Gray => view::Color::Gray,
        Color::Red => view::Color::Red,
        Color::Green => view::Color::Green,
        Color::Yellow => view::Color::Yellow,
        Color::Blue => view::Color::Blue,
        Color::Magenta => view::Color::Magenta,
        Color::Cyan => view::Color::Cyan,
        Color::White => view::Color::White,
    }
}

/// A picture for each cell that a projectile flew through.
fn frames(fight: &Fight, happenings: &[&Happening]) -> Vec<Vec<Glyph>> {
    // The fight is as the command left it, so its events are undone to find where everyone stood.
    let now = fight.everyone().map(|who| (who, (fight[who].x, fight[who].is_alive())));
    let mut places: BTreeMap<Who, (i64, bool)> = now.collect();
    let mut frames = Vec::new();
    for &happening in happenings.iter().rev() {
        match *happening {
            Happening::Moved { who, from, .. }
            | Happening::Pushed { who, from, .. }
            | Happening::Teleported { who, from, .. } => places.entry(who).or_default().0 = from,
            Happening::Died { who } => places.entry(who).or_default().1 = true,
            Happening::Summoned { who, .. } => places.entry(who).or_default().1 = false,
            Happening::Flew { ref spell, from, to } => {
                for cells in (1..=(to - from).abs()).rev() {
                    let mut picture = ground();
                    for (&who, &(x, _)) in places.iter().filter(|(_, at)| at.1) {
                        picture[column(x)] = character(fight, who);
                    }
                    let x = from + cells * Direction::between(from, to).step();
                    picture[column(x)] = projectile(spell, x);
                    frames.push(picture);
                }
            }
            _ => {}
        }
    }
    let stride = frames.len().div_ceil(MOST_FRAMES).max(1);
    let mut frames: Vec<_> = frames.into_iter().step_by(stride).collect();
    frames.reverse();
    frames
}
