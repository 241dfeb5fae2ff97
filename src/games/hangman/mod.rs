//! Hangman: guess a hidden word or phrase, a letter at a time.

mod commands;
mod deck;
mod error;
mod event;
mod evil;
mod formats;
mod gallows;
mod guessed;
mod guessing;
mod hint;
mod jamo;
mod letters;
mod library;
mod list;
mod options;
mod round;
mod save;
mod script;
mod series;
mod solver;
mod state;
mod view;
mod word;

use crate::base::diagnostic::Result;
use crate::kernel::view::View;
use crate::kernel::{Fields, Game, Players, Reader, Services, Situation, Slot, Spec};
use event::Event;
use library::Lists;
use save::Saved;
use series::Series;

pub(super) fn slot() -> Slot {
    let spec = Spec {
        name: "hang".into(),
        aliases: &["hangman"],
        summary: "guess the word before the gallows is full".into(),
        first_command: "hang guess e".into(),
        rules: "Guess a hidden word, a letter at a time. Its first and last letters are shown \
                wherever they occur, and the fourth miss loses. A letter tried before costs \
                nothing, nor does a clue or a hint; a wrong `solve` costs one miss."
            .into(),
        short_form: "a letter such as `e`, `guess LETTERS` or `solve WORD`".into(),
        players: Players::fixed(&[Players::SOLO]),
        ..Spec::default()
    };
    Slot::new(spec, commands::table(), Lists::shipped())
}

pub(super) fn reader() -> Reader {
    Reader::of::<Lists>()
}

impl Game for Series {
    type Event = Event;
    type Library = Lists;
    type Saved = Option<Saved>;

    fn describe(situation: &Situation<Self>, fields: &mut Fields) {
        state::describe(situation.game, fields);
    }

    fn view(situation: &Situation<Self>, events: &[Event]) -> View {
        view::view(situation.game, situation.viewer, events)
    }

    fn save(game: Option<&Self>, _: &Lists) -> Option<Saved> {
        game.map(Saved::of)
    }

    fn restore(saved: Option<Saved>, _: &mut Lists, _: &Services) -> Result<Option<Self>> {
        Ok(saved.map(Saved::restore).transpose()?)
    }
}
