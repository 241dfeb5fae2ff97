//! The arena's screens.

mod board;
mod catalogue;
mod findings;
mod lane;
mod log;
mod prompt;

use super::Arena;
use super::event::Event;
use super::rules::{Fight, Happening, Run, Who};
use crate::base::screen::{Line, Look, Role, Screen};
pub(super) use lane::frames;

/// Below this many columns, what stands side by side is stacked or shortened.
const NARROW: usize = 60;

pub(super) fn screen(arena: &Arena, events: &[Event], look: Look) -> Screen {
    let mut screen = Screen::new();
    match (events, &arena.run) {
        ([Event::SpellsListed { .. }], _) => catalogue::spells(&mut screen, arena, look),
        ([Event::EffectsListed { .. }], _) => catalogue::effects(&mut screen, arena.book(), look),
        ([Event::EncountersListed { .. }], _) => {
            catalogue::encounters(&mut screen, arena.library(), look);
        }
        ([Event::Inspected { name }], _) => catalogue::inspect(&mut screen, arena, name),
        ([Event::Crafted { spell, replaced, .. }], _) => {
            catalogue::crafted(&mut screen, arena, spell, *replaced);
        }
        ([Event::Simulated(found)], _) => findings::show(&mut screen, found, look),
        (_, Some(run)) => fight(&mut screen, arena, run, events, look),
        (_, None) => {}
    }
    screen
}

fn fight(screen: &mut Screen, arena: &Arena, run: &Run, events: &[Event], look: Look) {
    let happenings: Vec<&Happening> = events.iter().filter_map(Event::happening).collect();
    let is_new = happenings.iter().any(|happening| matches!(happening, Happening::Started { .. }));
    if let Some(Happening::Took { reward }) = happenings.first() {
        prompt::took(screen, reward);
        screen.gap();
    }
    if is_new || happenings.is_empty() {
        let stage = &run.stages[run.stage];
        let title = line(screen).add(Role::Title, title(stage.name.as_str()));
        if run.stages.len() > 1 {
            title.text(format!(" · fight {} of {}", run.stage + 1, run.stages.len()));
        }
        if !stage.description.is_empty() {
            line(screen).prose(&stage.description);
        }
        screen.gap();
    }
    log::write(screen, &run.fight, &happenings);
    screen.gap();
    board::draw(screen, &run.fight, look);
    screen.gap();
    let has_acted = happenings.iter().any(|happening| log::is_players_move(happening));
    prompt::next(screen, arena, run, !has_acted, look);
}

/// Starts an indented line.
fn line(screen: &mut Screen) -> &mut Line {
    screen.line().text("  ")
}

/// A name as it opens a line: `Bone golem` for `bone_golem`.
fn title(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// What screens call a character. Enemies of one kind are numbered.
fn label(fight: &Fight, who: Who) -> String {
    if who == Who::PLAYER {
        return "You".into();
    }
    let name = &fight[who].name;
    let kin: Vec<Who> = fight.enemies().filter(|&other| fight[other].name == *name).collect();
    match kin.iter().position(|&other| other == who) {
        Some(index) if kin.len() > 1 => format!("{} {}", title(name.as_str()), index + 1),
        _ => title(name.as_str()),
    }
}
