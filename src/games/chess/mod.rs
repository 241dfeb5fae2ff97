//! Chess, standard and Chess960: its rules, its notations, its board, PGN files, an opponent,
//! and ways to study: variations, a review, puzzles and openings.

mod clock;
mod commands;
#[expect(clippy::pedantic, missing_docs, reason = "it is public only for the benches")]
pub mod engine;
mod event;
#[cfg(fuzzing)]
pub(crate) mod fuzz;
mod library;
mod notation;
mod opening;
mod opponent;
mod parallel;
mod pgn;
mod puzzle;
mod review;
mod rules;
mod save;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod view;

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random::Random;
use crate::kernel::view::View;
use crate::kernel::{
    self, Content, Fields, Fit, Game, Moment, Purpose, Reader, Reading, Registry, Report, Services,
    Situation, Slot, Spec,
};
use event::Event;
use library::Library;
pub(crate) use opponent::serve as serve_uci;
use rules::Ending;
use save::Saved;
use table::Table;

/// The languages that `--letters` takes.
pub(crate) const LETTERS: &[&str] = notation::Letters::CODES;

pub(super) fn slot() -> Slot {
    let spec = Spec {
        name: "chess".into(),
        summary: "play a friend or the computer".into(),
        first_command: "chess Nf3".into(),
        rules: "White moves first, and whoever mates the other's king wins. Type a move as the piece \
                (K, Q, R, B, N, or none for a pawn) and its new square, as in `Nf3` or `e4`, or as two \
                squares, as in `g1f3`. `O-O` and `O-O-O` castle, and `e8=Q` promotes. A move that \
                is not legal is refused with the reason. `chess start --vs 3` plays the computer, \
                whose levels go from 1 to 8. `chess review` finds the errors of a game, and \
                `chess puzzle` sets a puzzle.".into(),
        short_form: "a move, such as `Nf3`".into(),
        players: state::PLAYERS.clone(),
        ..Spec::default()
    };
    Slot::new(spec, commands::table(), Library::default())
}

pub(super) fn reader() -> Reader {
    let refusal = |file: &Content| pgn::PgnError::Loaded(file.name.clone()).into();
    Reader::new(pgn::recognise, Reading::CheckOnly { check: pgn::check, refusal })
}

/// The readers of openings and of puzzles.
pub(super) fn table_readers() -> [Reader; 2] {
    let refusal = |file: &Content| puzzle::PuzzleError::Loaded(file.name.clone()).into();
    [
        Reader::of::<Library>(),
        Reader::new(puzzle::recognise, Reading::CheckOnly { check: puzzle::check, refusal }),
    ]
}

impl kernel::Library for Library {
    type Staged = (String, opening::Book);

    const DECLARES: &[&str] = &[];
    const COUNTS: &[&str] = &[];

    fn recognise(content: &Content) -> Fit {
        opening::recognise(content)
    }

    fn read(
        content: &Content,
        _: Purpose,
        _: &Services,
        report: &mut Report,
    ) -> Result<Self::Staged> {
        Ok((content.path.display().to_string(), opening::read(content.text()?.lines(), report)))
    }

    fn install(files: Vec<Self::Staged>, games: &mut Registry, _: &Services) -> Vec<Diagnostic> {
        if let Some((library, _)) = games.parts::<Table>() {
            for (file, book) in files {
                library.openings.add(file, book);
            }
        }
        Vec::new()
    }
}

impl Game for Table {
    type Event = Event;
    type Library = Library;
    type Saved = Option<Saved>;

    fn describe(situation: &Situation<Self>, fields: &mut Fields) {
        state::describe(situation, fields);
    }

    fn view(situation: &Situation<Self>, events: &[Event]) -> View {
        view::draw(situation, events)
    }

    /// A flag falls, wherever the cursor is.
    fn expire(&mut self, now: Moment, _: &mut Random) -> Vec<Event> {
        self.tree = self.tree.live();
        let ended = self.end(Ending::Flagged(self.game().position().turn()), now);
        Vec::from_iter(ended.ok().and(self.game().outcome()).map(Event::ended))
    }

    fn put_aside(self) -> Option<Self> {
        let is_empty = self.tree.line_length() == 0 && !self.tree.is_annotated();
        (!is_empty).then_some(Self { is_newcomer: false, ..self })
    }

    fn save(game: Option<&Self>, library: &Library) -> Option<Saved> {
        let mut saved = Saved::of(game?);
        saved.training = (!library.training.is_new()).then(|| Arc::clone(&library.training));
        Some(saved)
    }

    fn restore(
        mut saved: Option<Saved>,
        library: &mut Library,
        _: &Services,
    ) -> Result<Option<Self>> {
        library.training =
            saved.as_mut().and_then(|saved| saved.training.take()).unwrap_or_default();
        Ok(saved.map(Saved::replay).transpose()?)
    }
}
