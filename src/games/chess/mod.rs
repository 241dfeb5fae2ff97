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
mod table;
#[cfg(test)]
mod tests;
mod view;

use cozy_chess::BitBoard;
use serde_json::Value as Json;

use super::{About, Command, Content, Context, Fit, Game, Host, Purpose, Report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::screen::{Look, Screen};
use event::Event;
pub(crate) use opponent::serve as serve_uci;
use opponent::{Mind, Outside};
use save::Saved;
use table::Table;

#[derive(Default)]
pub(crate) struct Chess {
    table: Option<Table>,
    outside: Outside,
}

impl Chess {
    /// Replaces the game in hand.
    fn begin(&mut self, table: Table) -> Vec<Event> {
        let game = &self.table.insert(table).game;
        std::iter::once(Event::started(game)).chain(game.outcome().map(Event::ended)).collect()
    }

    /// Acts on the game in hand, or on a new one that is kept only if the act succeeds.
    fn at_table(
        &mut self,
        act: impl FnOnce(&mut Table) -> Result<Vec<Event>>,
    ) -> Result<Vec<Event>> {
        if let Some(table) = &mut self.table {
            return act(table);
        }
        let mut table = Table::default();
        let mut events = act(&mut table)?;
        events.insert(0, Event::started(&self.table.insert(table).game));
        Ok(events)
    }

    /// The same, for an act that may need an engine.
    fn thinking(
        &mut self,
        context: &mut Context,
        act: impl FnOnce(&mut Table, &mut Mind) -> Result<Vec<Event>>,
    ) -> Result<Vec<Event>> {
        let mut mind = Mind::new(&self.outside, context);
        self.at_table(|table| act(table, &mut mind))
    }
}

impl Game for Chess {
    type Event = Event;
    type Staged = ();
    type Saved = Option<Saved>;

    const ABOUT: &'static About = &About {
        name: "chess",
        aliases: &[],
        summary: "play a friend or the computer",
        first_command: "chess Nf3",
        rules: "White moves first, and whoever mates the other's king wins. Type a move as the piece \
                (K, Q, R, B, N, or none for a pawn) and its new square, as in `Nf3` or `e4`, or as two \
                squares, as in `g1f3`. `O-O` and `O-O-O` castle, and `e8=Q` promotes. A move that \
                is not legal is refused with the reason. `chess start --vs 3` plays the computer, \
                whose levels go from 1 to 8.",
        short_form: "a move, such as `Nf3`",
        declares: &[],
        script_counts: &[],
    };
    const COMMANDS: &'static [Command<Self>] = commands::COMMANDS;

    fn is_idle(&self) -> bool {
        self.table.is_none()
    }

    fn short_form(&self, word: &str, _: &Host) -> Option<&'static str> {
        notation::looks_like_move(word).then_some("move")
    }

    fn state(&self, _: &Host) -> Json {
        table::state(self.table.as_ref())
    }

    fn view(&self, events: &[Event], look: Look) -> Screen {
        self.table.as_ref().map_or_else(Screen::new, |table| view::draw(table, events, look))
    }

    fn value(event: &Event) -> Option<Json> {
        if let Event::Counted { nodes, .. } = event { Some((*nodes).into()) } else { None }
    }

    fn standing(&self) -> Option<String> {
        let game = &self.table.as_ref()?.game;
        Some(match game.outcome() {
            Some(outcome) => outcome.verdict().text().into(),
            None => game.position().turn().to_string().to_lowercase(),
        })
    }

    fn complete(&self, placeholder: &str, _: &Host) -> Vec<String> {
        let fresh = Table::default();
        let table = self.table.as_ref().unwrap_or(&fresh);
        match placeholder {
            "MOVE" => table.legal(BitBoard::FULL),
            "LEVEL" => {
                (1..).map_while(engine::Level::new).map(|it| it.number().to_string()).collect()
            }
            "SQUARE" => {
                let movable = BitBoard::FULL
                    .into_iter()
                    .filter(|from| !table.legal(from.bitboard()).is_empty());
                movable.map(|square| square.to_string()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn recognise(content: &Content) -> Fit {
        pgn::recognise(content)
    }

    fn read(
        &self,
        content: &Content,
        purpose: Purpose,
        host: &Host,
        report: &mut Report,
    ) -> Result<()> {
        report.kind = "pgn";
        match purpose {
            Purpose::Check => pgn::check(content, host, report),
            Purpose::Play => Err(pgn::PgnError::Loaded(content.name.clone()).into()),
        }
    }

    fn install(&mut self, _: Vec<()>, _: &Host) -> Vec<Diagnostic> {
        Vec::new()
    }

    fn save(&self) -> Option<Saved> {
        self.table.as_ref().map(Saved::of)
    }

    fn restore(&self, saved: Option<Saved>, _: &Host) -> Result<Self> {
        Ok(Self { table: saved.map(Saved::replay).transpose()?, outside: self.outside.clone() })
    }
}
