//! The arena's screens.

mod board;
mod catalogue;
mod descent;
mod findings;
mod lane;
mod log;
mod offer;
mod prompt;
mod words;

use super::book::Book;
use super::event::Event;
use super::game::{Arena, InHand};
use super::rules::{Course, Happening, Phase};
use crate::kernel::view::{Role, View};
use crate::kernel::{Situation, Viewer};
pub(super) use lane::drawn_as;
use words::{plain, title};

pub(super) fn view(situation: &Situation<Arena>, events: &[Event]) -> View {
    let (mut view, arena) = (View::new(), InHand::new(situation.game, situation.library));
    match (events, situation.game) {
        ([Event::SpellsListed { .. }], _) => catalogue::spells(&mut view, arena),
        ([Event::EffectsListed { .. }], _) => catalogue::effects(&mut view, arena.book),
        ([Event::EncountersListed { .. }], _) => {
            catalogue::encounters(&mut view, arena.library);
        }
        ([Event::Inspected { name }], _) if arena.inspectable().contains(name) => {
            catalogue::inspect(&mut view, arena, name);
        }
        ([Event::Inspected { name }], _) => {
            let book = Book::expanded();
            catalogue::inspect(&mut view, InHand { run: None, book, library: book }, name);
        }
        ([Event::Crafted { spell, replaced, .. }], _) => {
            catalogue::crafted(&mut view, arena, spell, *replaced);
        }
        ([Event::Simulated(found)], _) => findings::show(&mut view, found),
        (_, Some(game)) => {
            play(&mut view, game, situation.aside, events);
            // Only a player with a screen of their own may lack a keyboard.
            if matches!(situation.viewer, Viewer::Player(_)) {
                prompt::keys(&mut view, &game.book, &game.run);
            }
        }
        (_, None) => {}
    }
    view
}

fn play(view: &mut View, arena: &Arena, aside: Option<&Arena>, events: &[Event]) {
    let Arena { run, book, forecast, .. } = arena;
    let happenings: Vec<&Happening> = events.iter().filter_map(Event::happening).collect();
    let has_acted = happenings.iter().any(|happening| log::is_players_move(happening));
    let is_new = happenings.iter().any(|happening| matches!(happening, Happening::Started { .. }));
    if let Some(Happening::Took { reward }) = happenings.first() {
        offer::took(view, reward);
        view.gap();
    }
    match &run.course {
        _ if has_acted && !is_new => {}
        Course::Descent(descent) => descent::heading(view, book, run, descent),
        Course::Campaign(campaign) => {
            let stage = &campaign.stages[campaign.stage];
            let title = view.line().add(Role::Title, title(stage.name.as_str()));
            if let (fight, fights @ 2..) = run.progress() {
                title.text(format!(" · fight {fight} of {fights}"));
            }
            if !stage.description.is_empty() {
                view.line().prose(&stage.description);
            }
        }
    }
    view.gap();
    log::write(view, book, &run.fight, &happenings);
    view.gap();
    match run.descent() {
        Some(descent) if descent.stage.is_none() => descent::pack(view, book, run, descent),
        _ => board::draw(view, book, run, forecast, &happenings, has_acted),
    }
    view.gap();
    match (run.descent(), &run.phase) {
        (Some(descent), Phase::Reward(rewards)) => {
            descent::choose(view, book, run, descent, rewards)
        }
        (Some(descent), Phase::Won | Phase::Lost) => descent::summary(view, book, run, descent),
        _ => prompt::next(view, book, run, forecast, !has_acted),
    }
    if let Some(earlier) = aside.filter(|_| !has_acted || run.phase.is_over()) {
        let name = plain(&earlier.run.encounter);
        view.hint().prose(&format!("Your {name} is put aside; `arena recall` brings it back."));
    }
}
