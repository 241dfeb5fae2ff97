//! The arena's screens.

mod board;
mod catalogue;
mod findings;
mod lane;
mod log;
mod prompt;
mod words;

use super::event::Event;
use super::game::InHand;
use super::rules::{Happening, Run};
use crate::kernel::view::{Role, View};
use words::title;

pub(super) fn view(arena: InHand, events: &[Event]) -> View {
    let mut view = View::new();
    match (events, arena.run) {
        ([Event::SpellsListed { .. }], _) => catalogue::spells(&mut view, arena),
        ([Event::EffectsListed { .. }], _) => catalogue::effects(&mut view, arena.book),
        ([Event::EncountersListed { .. }], _) => {
            catalogue::encounters(&mut view, arena.library);
        }
        ([Event::Inspected { name }], _) => catalogue::inspect(&mut view, arena, name),
        ([Event::Crafted { spell, replaced, .. }], _) => {
            catalogue::crafted(&mut view, arena, spell, *replaced);
        }
        ([Event::Simulated(found)], _) => findings::show(&mut view, found),
        (_, Some(run)) => fight(&mut view, arena, run, events),
        (_, None) => {}
    }
    view
}

fn fight(view: &mut View, arena: InHand, run: &Run, events: &[Event]) {
    let happenings: Vec<&Happening> = events.iter().filter_map(Event::happening).collect();
    let is_new = happenings.iter().any(|happening| matches!(happening, Happening::Started { .. }));
    if let Some(Happening::Took { reward }) = happenings.first() {
        prompt::took(view, reward);
        view.gap();
    }
    if is_new || happenings.is_empty() {
        let stage = &run.stages[run.stage];
        let title = view.line().add(Role::Title, title(stage.name.as_str()));
        if run.stages.len() > 1 {
            title.text(format!(" · fight {} of {}", run.stage + 1, run.stages.len()));
        }
        if !stage.description.is_empty() {
            view.line().prose(&stage.description);
        }
        view.gap();
    }
    log::write(view, &run.fight, &happenings);
    view.gap();
    board::draw(view, &run.fight, &happenings);
    view.gap();
    let has_acted = happenings.iter().any(|happening| log::is_players_move(happening));
    prompt::next(view, arena, run, !has_acted);
}
