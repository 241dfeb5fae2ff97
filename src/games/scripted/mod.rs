//! Whole games that are written in Rhai, and the one computer opponent that plays them all.
//!
//! `rules` reads what a script declares, `referee` calls its hooks and judges what they return,
//! and `game` is one game in play.

mod api;
mod check;
mod commands;
mod error;
mod event;
mod game;
mod library;
mod referee;
mod rules;
mod save;
mod search;
mod sight;
mod trial;
mod view;

use std::sync::Arc;

use crate::base::diagnostic::Result;
use crate::kernel::view::View;
use crate::kernel::{Fields, Game, Services, Situation};
use event::Event;
use game::Scripted;
pub(super) use library::{MAKER, reader, shipped_names};
use rules::Rules;
use save::Saved;

impl Game for Scripted {
    type Event = Event;
    type Library = Arc<Rules>;
    type Saved = Saved;

    fn describe(situation: &Situation<Self>, fields: &mut Fields) {
        let seen = situation.game.map(|game| game.sight(situation.viewer).seen.as_ref());
        for (name, value) in seen.into_iter().flatten() {
            if !sight::HIDDEN_FIELDS.contains(&name.as_str()) {
                fields.add(name, || value);
            }
        }
    }

    fn view(situation: &Situation<Self>, events: &[Event]) -> View {
        view::view(situation.library, situation.game, situation.viewer, events)
    }

    fn save(game: Option<&Self>, rules: &Arc<Rules>) -> Saved {
        Saved::of(game, rules)
    }

    fn restore(saved: Saved, rules: &mut Arc<Rules>, services: &Services) -> Result<Option<Self>> {
        saved.restore(rules, services)
    }
}
