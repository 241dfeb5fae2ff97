//! The lane as a picture, standing still or with a projectile in flight.

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use crate::base::screen::{Line, Look, Role, Screen};
use crate::games::arena::book::{Color, Spell, fit_to_cell};
use crate::games::arena::event::Event;
use crate::games::arena::lane::{CELLS, Direction};
use crate::games::arena::rules::{Fight, Happening, Who};

/// A cell is two columns wide, and there is one more before the first.
pub(super) const COLUMNS: usize = 33;
/// However much flies at once, the animation stays brief.
const MOST_FRAMES: usize = 16;

/// Each column's text. A wide glyph covers the next column too.
pub(super) struct Picture<'a> {
    columns: [(Role, &'a str); COLUMNS],
    look: Look,
}

impl<'a> Picture<'a> {
    fn new(look: Look) -> Self {
        let ground = |column| if column % 2 == 1 { (Role::Dim, "·") } else { (Role::Plain, " ") };
        Self { columns: std::array::from_fn(ground), look }
    }

    /// The fight as it stands.
    pub fn of(fight: &'a Fight, look: Look) -> Self {
        let mut picture = Self::new(look);
        let player = fight.player();
        if player.is_alive() {
            let pointer = if player.facing == Direction::Left { "◂" } else { "▸" };
            picture.columns[beside(player.x, player.facing)] = (Role::Dim, pointer);
        }
        for flying in &fight.projectiles {
            let (role, frame) = picture.frame(&flying.spell, flying.x);
            if fight.at(flying.x).is_none() {
                picture.put(flying.x, role, frame);
            } else {
                // It has not left its caster's cell, so it is drawn at that cell's edge.
                let narrow = if frame.width() == 1 { frame } else { "*" };
                picture.columns[beside(flying.x, flying.direction)] = (role, narrow);
            }
        }
        for who in fight.everyone().filter(|&who| fight[who].is_alive()) {
            picture.character(fight, who, fight[who].x);
        }
        picture
    }

    fn character(&mut self, fight: &'a Fight, who: Who, x: i64) {
        match &fight[who].foe {
            Some(foe) => self.put(x, Role::Bad, self.drawable(&foe.kind.glyph, "E")),
            None => self.put(x, Role::Good, "@"),
        }
    }

    fn frame(&self, spell: &'a Spell, x: i64) -> (Role, &'a str) {
        let animation = spell.recipe.animation.as_ref();
        let frames = animation.map_or(&[][..], |animation| &animation.frames);
        let frame = frames.get(x as usize % frames.len().max(1)).map_or("*", String::as_str);
        let color = animation.and_then(|animation| animation.color).map_or(AnsiColor::Yellow, ansi);
        (Role::Paint(color.on_default().bold()), self.drawable(frame, "*"))
    }

    fn drawable(&self, glyph: &'a str, otherwise: &'a str) -> &'a str {
        let glyph = fit_to_cell(glyph);
        let fits = (1..=2).contains(&glyph.width()) && (glyph.is_ascii() || !self.look.ascii);
        if fits { glyph } else { otherwise }
    }

    fn put(&mut self, x: i64, role: Role, glyph: &'a str) {
        self.columns[column(x)] = (role, glyph);
    }

    /// Adds the picture to a line. Its first cell starts one column on.
    pub fn write(&self, line: &mut Line) {
        let mut columns = self.columns.iter();
        while let Some(&(role, text)) = columns.next() {
            line.add(role, text);
            if text.width() == 2 {
                columns.next();
            }
        }
        line.rigid();
    }
}

fn column(x: i64) -> usize {
    2 * x.clamp(*CELLS.start(), *CELLS.end()) as usize + 1
}

fn beside(x: i64, direction: Direction) -> usize {
    column(x).saturating_add_signed(direction.step() as isize)
}

fn ansi(color: Color) -> AnsiColor {
    match color {
        Color::Black | Color::Gray => AnsiColor::BrightBlack,
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Yellow => AnsiColor::Yellow,
        Color::Blue => AnsiColor::Blue,
        Color::Magenta => AnsiColor::Magenta,
        Color::Cyan => AnsiColor::Cyan,
        Color::White => AnsiColor::White,
    }
}

/// A picture for each cell that a projectile flew through.
pub(in crate::games::arena) fn frames(fight: &Fight, events: &[Event], look: Look) -> Vec<Screen> {
    // The fight is as the command left it, so its events are undone to find where everyone stood.
    let mut places: Vec<_> = fight.characters.iter().map(|one| (one.x, one.is_alive())).collect();
    let mut frames = Vec::new();
    for happening in events.iter().rev().filter_map(Event::happening) {
        match *happening {
            Happening::Moved { who, from, .. } | Happening::Pushed { who, from, .. } => {
                places[who.index()].0 = from;
            }
            Happening::Died { who } => places[who.index()].1 = true,
            Happening::Flew { ref spell, from, to } => {
                for cells in (1..=(to - from).abs()).rev() {
                    let mut picture = Picture::new(look);
                    for (who, &(x, _)) in fight.everyone().zip(&places).filter(|(_, at)| at.1) {
                        picture.character(fight, who, x);
                    }
                    let x = from + cells * Direction::between(from, to).step();
                    let (role, frame) = picture.frame(spell, x);
                    picture.put(x, role, frame);
                    let mut screen = Screen::new();
                    picture.write(screen.line().pad_to(super::board::lane_margin(fight, look)));
                    frames.push(screen);
                }
            }
            _ => {}
        }
    }
    let stride = frames.len().div_ceil(MOST_FRAMES).max(1);
    let mut frames: Vec<Screen> = frames.into_iter().step_by(stride).collect();
    frames.reverse();
    frames
}
