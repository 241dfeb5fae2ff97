//! The spell arena: a turn-based fight on a lane, with effects that are Rhai scripts.
//!
//! `book` reads and prices content, `rules` plays it, and `scripting` is where either calls Rhai.

mod book;
mod commands;
mod error;
mod event;
mod game;
mod lane;
mod library;
mod name;
mod rules;
mod save;
mod scripting;
mod simulate;
mod state;
mod view;

use crate::base::diagnostic::Result;
use crate::kernel::view::View;
use crate::kernel::{Fields, Game, Reader, Services, Situation, Slot, Spec};
use crate::sandbox::with_room_for_calls;
use event::Event;
use game::{Arena, Armoury, InHand};
use save::Saved;

pub(super) fn slot() -> Slot {
    let spec = Spec {
        name: "arena".into(),
        summary: "fight with spells".into(),
        first_command: "cast fireball".into(),
        rules: "You are the wizard, @, on a lane of 16 cells. Each turn you cast a spell, move or \
                wait; then projectiles fly and each enemy does what it showed as its next step. \
                Spells cost mana, which comes back a little each turn. `arena start campaign` is \
                a run of fights with a reward after each, and `arena start practice` has a dummy \
                to try spells on."
            .into(),
        short_form: "a spell's name, such as `fireball`, or `left` or `right`".into(),
        players: game::PLAYERS.clone(),
        ..Spec::default()
    };
    Slot::new(spec, commands::table(), Armoury::default())
}

pub(super) fn reader() -> Reader {
    Reader::of::<Armoury>()
}

impl Game for Arena {
    type Event = Event;
    type Library = Armoury;
    type Saved = Saved;

    fn describe(situation: &Situation<Self>, fields: &mut Fields) {
        let in_hand = InHand::new(situation.game, situation.library);
        state::describe(in_hand.run, || in_hand.spells(), fields);
    }

    fn view(situation: &Situation<Self>, events: &[Event]) -> View {
        view::view(InHand::new(situation.game, situation.library), events)
    }

    fn save(game: Option<&Self>, armoury: &Armoury) -> Saved {
        Saved::of(game, armoury)
    }

    fn restore(saved: Saved, armoury: &mut Armoury, services: &Services) -> Result<Option<Self>> {
        with_room_for_calls(|| saved.restore(armoury, &services.sandbox))
    }
}
