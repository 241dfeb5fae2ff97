//! A game as it is saved: the text of its script, so that it outlives the file, and its state.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::game::{Computer, MOST_NEWS, MOST_UNDOS, Scripted};
use super::referee::Referee;
use super::rules::{DECLARES, Rules};
use crate::base::bulk;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::Cancelled;
use crate::base::random::Random;
use crate::kernel::{Inconsistent, Players, Services};
use crate::sandbox::{Plain, Source, with_room_for_calls};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    shipped: bool,
    play: Option<SavedPlay>,
    source: Source,
}

/// Each state is JSON in text, which keeps its types and its depth out of YAML's way.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPlay {
    players: Players,
    computer: Option<Computer>,
    state: String,
    news: Vec<String>,
    earlier: Vec<(String, Random)>,
}

impl Saved {
    pub fn of(game: Option<&Scripted>, rules: &Rules) -> Self {
        let text = |state: &Plain| state.to_json().to_string();
        let play = game.map(|game| SavedPlay {
            players: game.players.clone(),
            computer: game.computer,
            state: text(&game.position.state),
            news: game.news.clone(),
            earlier: game
                .earlier
                .iter()
                .map(|it| (bulk::text(it, || text(&it.0)), it.1.clone()))
                .collect(),
        });
        Self { shipped: rules.is_shipped, play, source: rules.script.source().clone() }
    }

    /// Runs the saved script again, for the rules of the game of this name.
    pub fn rules(name: &str, saved: &Json, services: &Services) -> Result<Rules> {
        let saved = Self::deserialize(saved)
            .map_err(|_| Inconsistent(format!("there is no game `{name}`")))?;
        let loaded = services.sandbox.load(saved.source).map_err(damaged)?;
        let mut games = loaded.declarations.iter().filter(|it| DECLARES.contains(&it.function));
        let is_named = |it: &&crate::sandbox::Declaration| {
            it.arguments.first().is_some_and(|own| own.text().is_ok_and(|own| own == name))
        };
        let declared = games
            .rfind(is_named)
            .ok_or_else(|| Inconsistent(format!("its script has no game `{name}`")))?;
        Ok(Rules {
            is_shipped: saved.shipped,
            ..Rules::read(declared, &loaded.script).map_err(damaged)?
        })
    }

    pub fn restore(self, rules: &Arc<Rules>, services: &Services) -> Result<Option<Scripted>> {
        let Some(SavedPlay { players, computer, state, news, earlier }) = self.play else {
            return Ok(None);
        };
        let is_sound = (rules.players.len()..=rules.max_players).contains(&players.len())
            && computer.is_none_or(|computer| computer.person < players.len())
            && news.len() <= MOST_NEWS
            && earlier.len() <= MOST_UNDOS;
        if !is_sound {
            return Err(Inconsistent(format!(
                "the players or the past of `{}` make no sense",
                rules.name
            ))
            .into());
        }
        let earlier =
            earlier.into_iter().map(|(state, random)| Ok(Arc::new((read_state(&state)?, random))));
        let earlier = earlier.collect::<Result<_>>()?;
        let mut referee = Referee::new(rules, &players, &services.sandbox);
        let state = read_state(&state)?;
        let game =
            with_room_for_calls(|| Scripted::new(rules, referee.judge(state)?, &mut referee));
        let game = Scripted { computer, news, earlier, ..game.map_err(damaged)? };
        if game.awaits_the_computer() {
            return Err(Inconsistent(format!(
                "`{}` is waiting for the computer, which answers at once",
                rules.name
            ))
            .into());
        }
        Ok(Some(game))
    }
}

fn read_state(text: &str) -> Result<Plain> {
    let json = serde_json::from_str(text).ok().filter(Json::is_object);
    Plain::from_json(&json.ok_or_else(|| Inconsistent("a game's state is not a map".into()))?)
}

fn damaged(fault: Diagnostic) -> Diagnostic {
    if fault.code() == Cancelled::CODE { fault } else { Inconsistent(fault.summary()).into() }
}
