//! Chess, standard and Chess960: its rules, its notations, its board, PGN files and an opponent.

mod commands;
#[expect(clippy::pedantic, missing_docs, reason = "it is public only for the benches")]
pub mod engine;
mod event;
mod notation;
mod opponent;
mod pgn;
mod rules;
mod save;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod view;

use crate::base::diagnostic::Result;
use crate::kernel::view::View;
use crate::kernel::{Fields, Game, Reader, Reading, Services, Situation, Slot, Spec, Viewer};
use event::Event;
use opponent::Outside;
pub(crate) use opponent::serve as serve_uci;
use rules::Side;
use save::Saved;
use table::Table;

pub(super) fn slot() -> Slot {
    let spec = Spec {
        name: "chess".into(),
        summary: "play a friend or the computer".into(),
        first_command: "chess Nf3".into(),
        rules: "White moves first, and whoever mates the other's king wins. Type a move as the piece \
                (K, Q, R, B, N, or none for a pawn) and its new square, as in `Nf3` or `e4`, or as two \
                squares, as in `g1f3`. `O-O` and `O-O-O` castle, and `e8=Q` promotes. A move that \
                is not legal is refused with the reason. `chess start --vs 3` plays the computer, \
                whose levels go from 1 to 8.".into(),
        short_form: "a move, such as `Nf3`".into(),
        players: state::PLAYERS.clone(),
        ..Spec::default()
    };
    Slot::new(spec, commands::table(), Outside::default())
}

pub(super) fn reader() -> Reader {
    let refusal = |file: &crate::kernel::Content| pgn::PgnError::Loaded(file.name.clone()).into();
    Reader::new(pgn::recognise, Reading::CheckOnly { check: pgn::check, refusal })
}

impl Game for Table {
    type Event = Event;
    type Library = Outside;
    type Saved = Option<Saved>;

    fn describe(situation: &Situation<Self>, fields: &mut Fields) {
        state::describe(situation.game, fields);
    }

    fn view(situation: &Situation<Self>, events: &[Event]) -> View {
        let Some(table) = situation.game else { return View::new() };
        // A player with a screen of their own sees the board from their own side.
        let bottom = match situation.viewer {
            Viewer::Player(player) => [Side::White, Side::Black][player.0],
            Viewer::Everyone | Viewer::Shared(_) => table.bottom,
        };
        view::draw(&Table { bottom, ..table.clone() }, events)
    }

    fn save(game: Option<&Self>, _: &Outside) -> Option<Saved> {
        game.map(Saved::of)
    }

    fn restore(saved: Option<Saved>, _: &mut Outside, _: &Services) -> Result<Option<Self>> {
        Ok(saved.map(Saved::replay).transpose()?)
    }
}
