//! Who Wants to Be a Millionaire, for one player, several, or a classroom of teams.

mod commands;
mod deal;
mod error;
mod event;
mod formats;
mod ladder;
mod library;
mod lifeline;
mod pack;
mod question;
mod rules;
mod saved;
mod setup;

mod state;
#[cfg(test)]
mod tests;
mod view;

use crate::base::diagnostic::Result;
use crate::kernel::view::View;
use crate::kernel::{Fields, Game, Players, Reader, Services, Situation, Slot, Spec};
use event::Event;
pub(crate) use formats::{Form, convert};
use library::Packs;
use rules::Contest;
use saved::Saved;

pub(super) fn slot() -> Slot {
    let spec = Spec {
        name: "quiz".into(),
        aliases: &["millionaire"],
        summary: "climb fifteen questions to become a millionaire".into(),
        first_command: "quiz start".into(),
        rules:
            "Climb a ladder of fifteen questions of rising difficulty. Answer each once, or walk \
                away with what you have won. A wrong answer ends the climb and pays the last safe \
                step. Each of the three lifelines works once. `quiz start FILE` plays your own \
                questions from a spreadsheet, YAML, GIFT, Aiken and more."
                .into(),
        short_form: "an option, such as `2` or `b`".into(),
        players: Players::fixed(&[Players::SOLO]),
        ..Spec::default()
    };
    Slot::new(spec, commands::table(), Packs::shipped())
}

pub(super) fn reader() -> Reader {
    Reader::of::<Packs>()
}

impl Game for Contest {
    type Event = Event;
    type Library = Packs;
    type Saved = Option<Saved>;

    fn describe(situation: &Situation<Self>, fields: &mut Fields) {
        state::describe(situation.game, fields);
    }

    fn view(situation: &Situation<Self>, events: &[Event]) -> View {
        view::view(situation.game, events)
    }

    fn save(game: Option<&Self>, _: &Packs) -> Option<Saved> {
        game.map(Saved::from)
    }

    fn restore(saved: Option<Saved>, _: &mut Packs, _: &Services) -> Result<Option<Self>> {
        Ok(saved.map(Self::try_from).transpose()?)
    }
}
