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
mod opening;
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

const DESCENT: &str = "\
`arena start descent` is a run of three acts, each with a boss. Choose a class, and then a door on each floor, by number. \
A fight gives a spell, and an elite a relic. A shrine sells a relic for some of your health, and a forge works an essence into a spell.

In a fight, `!` marks the cells that are hit next turn. `spells` lists what you have, and `inspect` takes any name or sign on the screen. \
`--difficulty N` makes it harder, and `--seed N` plays the same run again.

The guide is docs/descent.md.";

const MODDING: &str = "\
Spells, effects, enemies and whole runs are short scripts. Put this in blast.rhai:

    effect(\"boom\", #{ cost: 12, on_apply: |e| {
        for c in near(e.x, 1) { c.damage(10); }
    } });
    spell(\"boom\", #{ kind: \"projectile\", effects: [\"boom\"] });

Then `load blast.rhai`, `arena start practice` and `cast boom`. After an edit, `reload`. \
A relic is an effect with `permanent: true` that an encounter puts on its player, as in `player: { effects: [NAME] }`.

`arena start workshop` has sample mechanics to try: summons, walls, traps and more. \
`arena inspect NAME` describes any of them, and `arena craft` makes a spell with no file at all. \
`arena simulate ENCOUNTER --bot planner` tells you whether a fight is fair.

The guide is docs/modding.md, and the samples are in scripts/mechanics. \
For a whole new game, see `help inventing`.";

pub(super) fn slot() -> Slot {
    let spec = Spec {
        name: "arena".into(),
        summary: "fight with spells".into(),
        first_command: "cast fireball".into(),
        rules: "You are the wizard, @, on a lane of 16 cells. Each turn you cast a spell, move or \
                wait; then projectiles fly and each enemy does what it showed as its next step. \
                Spells cost mana, which comes back a little each turn, and `!` marks the cells that \
                are about to be hit. `arena start descent` is a run with classes and relics that is \
                never the same twice, `arena start campaign` is seven set fights, and \
                `arena start practice` has a dummy to try spells on. `help modding` tells how to \
                write your own."
            .into(),
        short_form: "a spell's name, `left`, `right`, or a choice's number".into(),
        topics: &[("descent", DESCENT), ("modding", MODDING)],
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
        view::view(situation, events)
    }

    /// What is loaded or crafted meanwhile passes it by, so its book is its own, as a restored one's is.
    fn put_aside(self) -> Option<Self> {
        self.run.is_under_way().then_some(Self { is_restored: true, ..self })
    }

    fn save(game: Option<&Self>, armoury: &Armoury) -> Saved {
        Saved::of(game, armoury)
    }

    fn restore(saved: Saved, armoury: &mut Armoury, services: &Services) -> Result<Option<Self>> {
        with_room_for_calls(|| saved.restore(armoury, &services.sandbox))
    }
}
