//! The quiz: a ladder to climb as in Who Wants to Be a Millionaire, practice, and a whole class.

mod ballot;
mod cards;
mod commands;
mod contest;
mod deal;
mod error;
mod event;
mod formats;
mod game;
mod ladder;
mod lesson;
mod library;
mod markbook;
mod pack;
mod question;
mod results;
mod review;
mod roster;
mod series;
mod start;
mod state;
mod view;

use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::kernel::view::View;
use crate::kernel::{
    Fields, Game, Moment, Players, Reader, RoomChange, Services, Situation, Slot, Spec,
};
use event::Event;
pub(crate) use formats::{Form, convert};
use game::{Quiz, Saved, Way};
use library::Packs;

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
                questions from a spreadsheet, YAML, GIFT, Aiken and more. With `--practice` it \
                asks them all and brings your misses back; with `--class` everyone answers each."
                .into(),
        short_form: "an option, such as `2` or `b`, or `answer` and your words".into(),
        players: Players::fixed(&[Players::SOLO]),
        ..Spec::default()
    };
    Slot::new(spec, commands::table(), Packs::shipped())
}

pub(super) fn readers() -> [Reader; 2] {
    [Reader::of::<Packs>(), roster::reader()]
}

impl Game for Quiz {
    type Event = Event;
    type Library = Packs;
    type Saved = Option<Saved>;

    fn describe(situation: &Situation<Self>, fields: &mut Fields) {
        state::describe(situation, fields);
    }

    fn view(situation: &Situation<Self>, events: &[Event]) -> View {
        view::view(situation, events)
    }

    fn expire(&mut self, now: Moment, _: &mut Random) -> Vec<Event> {
        match &mut self.way {
            Way::Lesson(lesson) => Event::of_lesson(lesson.reveal(now)),
            Way::Ladder(_) => Vec::new(),
        }
    }

    fn hear(&mut self, change: RoomChange, now: Moment) -> Vec<Event> {
        self.follow(change, now)
    }

    fn put_aside(self) -> Option<Self> {
        self.is_marked_class().then_some(self)
    }

    fn save(game: Option<&Self>, _: &Packs) -> Option<Saved> {
        game.map(Saved::from)
    }

    fn restore(saved: Option<Saved>, _: &mut Packs, _: &Services) -> Result<Option<Self>> {
        Ok(saved.map(Self::try_from).transpose()?)
    }
}
