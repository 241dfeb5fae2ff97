//! What `parlor check` finds out about a game by playing it at random.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::api::API;
use super::error::Flaw;
use super::referee::{Move, Position, Referee, Turn, as_fractions};
use super::rules::{Hook, Rules, Takes};
use super::sight::{HIDDEN_FIELDS, Sights};
use super::trial::play_through;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random::Random;
use crate::kernel::{Players, Report, Services};
use crate::sandbox::Shape;

/// It plays this many games, or as many as this many Rhai operations allow.
const GAMES: u64 = 200;
const FUEL: u64 = 3_000_000;
/// The moves of a game after which it no longer draws every position.
const DRAWN_MOVES: usize = 300;
/// Fewer games than this may all be drawn by chance.
const TELLING_DRAWS: usize = 20;

/// What the games so far have shown.
#[derive(Default)]
struct Findings {
    games: usize,
    has_paid: bool,
    /// Whether the public view ever lacked anything of the state.
    has_hidden: bool,
    fields: BTreeSet<String>,
    seen_fields: BTreeSet<String>,
    /// The first move that was offered and then refused.
    refused: Option<Move>,
}

/// Plays with the fewest players and with the most, calling every hook. The first fault ends it.
pub(super) fn check(rules: &Rules, services: &Services, report: &mut Report) {
    let mut most = rules.players.names().to_vec();
    most.extend((most.len()..rules.max_players).map(|index| format!("Player {}", index + 1)));
    let most = Players::try_from(most).ok().filter(|most| most.len() > rules.players.len());
    let mut findings = Findings::default();
    let played = [&rules.players].into_iter().chain(&most).try_for_each(|players| {
        let mut referee = Referee::new(rules, players, &services.sandbox);
        for seed in 0..GAMES {
            findings.play(&mut referee, seed)?;
            if referee.spent() > FUEL {
                break;
            }
        }
        Ok::<_, Diagnostic>(())
    });
    match played {
        Ok(()) => report.warnings.extend(findings.of_whole_games(rules)),
        // Text cannot be made up, which is no fault of the game.
        Err(fault) if fault.place().is_none() && fault.code() == "no_action" => {
            report.warn(rules.blame(fault.during("only its start was checked")));
        }
        Err(fault) => {
            // A field that is misspelt may well be its cause.
            if !findings.fields.is_empty() {
                report.warnings.extend(findings.unknown_fields(rules));
            }
            return report.error(fault);
        }
    }
    report.warnings.extend(findings.of_any_play(rules));
}

impl Findings {
    fn play(&mut self, referee: &mut Referee, seed: u64) -> Result<()> {
        let (options, mut refused) = (referee.rules.options.iter().cloned().collect(), None);
        let (payoffs, _) = play_through(
            referee,
            options,
            &mut Random::new(seed),
            |position, steps, referee| match position.turn {
                Turn::Of(_) if steps > DRAWN_MOVES => Ok(()),
                _ => self.look_at(position, referee, seed),
            },
            |chosen| _ = refused.get_or_insert_with(|| chosen.clone()),
        )?;
        self.refused = self.refused.take().or(refused);
        self.games += 1;
        self.has_paid |= as_fractions(&payoffs).iter().any(|&payoff| payoff != 0.0);
        Ok(())
    }

    fn look_at(&mut self, position: &Position, referee: &mut Referee, seed: u64) -> Result<()> {
        let Sights { everyone, players } = Sights::of(position, referee)?;
        if let Json::Object(state) = position.state.to_json() {
            self.has_hidden |= state.iter().any(|(name, it)| everyone.seen.get(name) != Some(it));
            self.fields.extend(state.into_iter().map(|(name, _)| name));
        }
        let sights = players.iter().chain([&everyone]);
        self.seen_fields.extend(sights.flat_map(|sight| sight.seen.keys().cloned()));
        if let (Some(hook), Turn::Of(players)) = (&referee.rules.imagine, &position.turn) {
            let seen = referee.seen(&position.state, Some(players[0]))?;
            let guess = referee.imagine(hook, &seen, players[0], &mut Random::new(seed))?;
            Sights::of(&referee.judge(guess)?, referee)?;
        }
        Ok(())
    }

    /// The doubts that hold however little was played.
    fn of_any_play(&self, rules: &Rules) -> impl Iterator<Item = Diagnostic> {
        let refused = self.refused.as_ref().map(|chosen| {
            let run = &rules.verbs[chosen.verb].run.function;
            run.blame(Flaw::OffersRefused(chosen.written(rules)).into())
        });
        let hidden = HIDDEN_FIELDS.into_iter().find(|&name| self.seen_fields.contains(name));
        let blame = |name| rules.blame(Diagnostic::from(Flaw::HiddenField(name)).at_word(name));
        refused.into_iter().chain(hidden.map(blame))
    }

    /// The doubts about what never happened.
    fn of_whole_games(&self, rules: &Rules) -> Vec<Diagnostic> {
        let mut doubts = self.unknown_fields(rules);
        if !self.has_paid && rules.players.len() > 1 && self.games >= TELLING_DRAWS {
            doubts.push(rules.payoffs.function.blame(Flaw::AlwaysDrawn(self.games).into()));
        }
        let open_book =
            rules.sees.as_ref().filter(|_| !self.has_hidden && rules.options.is_empty());
        doubts.extend(open_book.map(|sees| sees.function.blame(Flaw::HidesNothing.into())));
        doubts
    }

    /// The fields that hooks look for and that no state had. Rhai reads such a field as `()`.
    fn unknown_fields(&self, rules: &Rules) -> Vec<Diagnostic> {
        // Other options, or a rare move, may bring a field that random play did not.
        let mut unmet = rules.script.own_fields();
        unmet.retain(|name| !self.fields.contains(name));
        let unmet = unmet.into();
        let shape =
            |noun, met: &BTreeSet<String>| Shape::of::<rhai::Map>(noun, met).allowing(&unmet);
        let state = shape("the state", &self.fields);
        let seen = shape(
            if rules.sees.is_some() { "what `sees` returns" } else { "the state" },
            &self.seen_fields,
        );
        let of_verbs = rules.verbs.iter().flat_map(|verb| {
            let choices =
                if let Takes::Choice { choices, .. } = &verb.takes { Some(choices) } else { None };
            [&verb.run].into_iter().chain(&verb.when).chain(choices)
        });
        let of_state = [&rules.to_move, &rules.payoffs]
            .into_iter()
            .chain(&rules.sees)
            .chain(&rules.imagine)
            .chain(of_verbs);
        let of_seen = rules.view.iter();
        let hooks = of_state.map(|hook| (hook, &state)).chain(of_seen.map(|hook| (hook, &seen)));
        let calls =
            hooks.map(|(Hook { function, .. }, shape)| (function, vec![Some(shape.clone())]));
        API.unknown_fields(calls.collect())
    }
}
