//! Calls a game's hooks, and holds what they return to sense.

use serde_json::{Map, Number, Value as Json};

use super::api::{API, take_spoken};
use super::error::Flaw;
use super::rules::{Hook, Rules, Takes};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random::Random;
use crate::base::wording::{quote, suggest};
use crate::kernel::{Player, Players};
use crate::lang::quoted;
use crate::sandbox::{Allowance, Plain, Sandbox};

/// A state, and how the game stands in it.
#[derive(Debug, Clone)]
pub(super) struct Position {
    pub state: Plain,
    pub turn: Turn,
}

#[derive(Debug, Clone)]
pub(super) enum Turn {
    /// At least one player.
    Of(Vec<Player>),
    /// Each player's payoff.
    Over(Vec<Number>),
}

/// One of the game's commands, by its index, with its argument if it takes one.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Move {
    pub verb: usize,
    pub argument: Option<Plain>,
}

/// What one player may do.
#[derive(Debug, Clone, Default)]
pub(super) struct Open {
    pub moves: Vec<Move>,
    /// The open commands that take any text, which cannot be listed.
    pub free_text: Vec<usize>,
}

/// What came of a hook that may say things, and may refuse.
pub(super) enum Ruling {
    Done { next: Position, said: Vec<String> },
    Refused(String),
}

pub(super) struct Referee<'a> {
    pub rules: &'a Rules,
    pub players: &'a Players,
    names: Vec<Plain>,
    sandbox: &'a Sandbox,
    allowance: Allowance,
    /// The fuel of the allowances before this one.
    spent: u64,
}

impl Move {
    /// As it is typed after the game's name.
    pub fn written(&self, rules: &Rules) -> String {
        let verb = &rules.verbs[self.verb].name;
        match self.word() {
            None => verb.clone(),
            // The words of an argument are joined, so plain ones need no quotes.
            Some(text) if text.split(' ').all(|word| quoted(word) == word) => {
                format!("{verb} {text}")
            }
            Some(text) => format!("{verb} {}", quoted(&text)),
        }
    }

    pub fn word(&self) -> Option<String> {
        self.argument.as_ref()?.word()
    }
}

impl<'a> Referee<'a> {
    pub fn new(rules: &'a Rules, players: &'a Players, sandbox: &'a Sandbox) -> Self {
        let names = players.iter().map(|(_, name)| Plain::text(name)).collect();
        Self { rules, players, names, sandbox, allowance: Allowance::default(), spent: 0 }
    }

    /// Gives the hooks fresh fuel and time, for work that plays many moves, and returns what they printed.
    pub fn renew(&mut self) -> Vec<Diagnostic> {
        self.spent = self.spent();
        std::mem::take(&mut self.allowance).take_printed()
    }

    /// The Rhai operations so far, which are the same on every machine.
    pub fn spent(&self) -> u64 {
        self.spent + self.allowance.spent()
    }

    pub fn start(&mut self, mut options: Map<String, Json>, random: &mut Random) -> Result<Ruling> {
        options.insert("players".into(), self.players.names().into());
        self.change(&self.rules.start, &[&Plain::from_json(&options.into())?], random)
    }

    pub fn play(
        &mut self,
        state: &Plain,
        player: Player,
        chosen: &Move,
        random: &mut Random,
    ) -> Result<Ruling> {
        let (run, name) = (&self.rules.verbs[chosen.verb].run, self.names[player.0].clone());
        match &chosen.argument {
            Some(argument) => self.change(run, &[state, &name, argument], random),
            None => self.change(run, &[state, &name], random),
        }
    }

    fn change(&mut self, hook: &Hook, arguments: &[&Plain], random: &mut Random) -> Result<Ruling> {
        take_spoken();
        let (state, spoken) = (self.call(hook, arguments, random), take_spoken());
        if let Some(why) = spoken.refusal {
            return Ok(Ruling::Refused(why));
        }
        Ok(Ruling::Done { next: self.judge(Self::state(hook, state?)?)?, said: spoken.said })
    }

    /// Asks whether the game is over, and if not, who is to move.
    pub fn judge(&mut self, state: Plain) -> Result<Position> {
        let Rules { payoffs, to_move, .. } = self.rules;
        let paid = self.ask(payoffs, &[&state])?;
        if !paid.is_nothing() {
            return Ok(Position { state, turn: Turn::Over(self.payoffs(&paid)?) });
        }
        let names = self.ask(to_move, &[&state])?.into_items().unwrap_or_else(|one| vec![one]);
        let mut players = Vec::with_capacity(names.len());
        for name in &names {
            let player = self.player(to_move, name)?;
            players.extend(Some(player).filter(|player| !players.contains(player)));
        }
        if players.is_empty() {
            return Err(nonsense(
                to_move,
                &Json::Array(Vec::new()),
                "someone, while `payoffs` is `()`",
            ));
        }
        Ok(Position { state, turn: Turn::Of(players) })
    }

    fn payoffs(&self, paid: &Plain) -> Result<Vec<Number>> {
        let (hook, paid) = (&self.rules.payoffs, paid.to_json());
        let wrong = || nonsense(hook, &paid, "`()`, or a map from names to numbers");
        let mut payoffs = vec![Number::from(0); self.players.len()];
        for (name, payoff) in paid.as_object().ok_or_else(wrong)? {
            payoffs[self.player(hook, &Plain::text(name))?.0] =
                payoff.as_number().ok_or_else(wrong)?.clone();
        }
        Ok(payoffs)
    }

    fn player(&self, hook: &Hook, name: &Plain) -> Result<Player> {
        self.names.iter().position(|own| own == name).map(Player).ok_or_else(|| {
            match name.to_json() {
                Json::String(name) => {
                    let help = suggest(&name, self.players.names());
                    failed(hook, Flaw::NoSuchPlayer { name, help }.into())
                }
                other => nonsense(hook, &other, "a player's name, or an array of names"),
            }
        })
    }

    pub fn open(&mut self, state: &Plain, player: Player) -> Result<Open> {
        let (mut open, name) = (Open::default(), self.names[player.0].clone());
        for (verb, declared) in self.rules.verbs.iter().enumerate() {
            if let Some(when) = &declared.when {
                match self.ask(when, &[state, &name])?.to_json() {
                    Json::Bool(true) => {}
                    Json::Bool(false) => continue,
                    other => return Err(nonsense(when, &other, "true or false")),
                }
            }
            match &declared.takes {
                Takes::Nothing => open.moves.push(Move { verb, argument: None }),
                Takes::AnyText { .. } => open.free_text.push(verb),
                Takes::Choice { choices: hook, .. } => {
                    let wrong = |found: Plain| {
                        nonsense(hook, &found.to_json(), "an array of numbers or words")
                    };
                    for choice in self.ask(hook, &[state, &name])?.into_items().map_err(wrong)? {
                        if !choice.is_scalar() {
                            return Err(wrong(choice));
                        }
                        open.moves.push(Move { verb, argument: Some(choice) });
                    }
                }
            }
        }
        Ok(open)
    }

    /// What a player may know of a state, or what everyone may.
    pub fn seen(&mut self, state: &Plain, player: Option<Player>) -> Result<Plain> {
        let Some(sees) = &self.rules.sees else { return Ok(state.clone()) };
        let name = player.map(|player| self.names[player.0].clone()).unwrap_or_default();
        let seen = self.ask(sees, &[state, &name]).map_err(|fault| match (player, fault.code()) {
            (None, "script_failed") => fault.with_help(
                "`player` is `()` here, for what everyone may see, so test `player != ()` first",
            ),
            _ => fault,
        });
        Self::state(sees, seen?)
    }

    /// A whole state that fits what a player has seen.
    pub fn imagine(
        &mut self,
        hook: &Hook,
        seen: &Plain,
        player: Player,
        random: &mut Random,
    ) -> Result<Plain> {
        let name = self.names[player.0].clone();
        Self::state(hook, self.call(hook, &[seen, &name], random)?)
    }

    /// Calls a hook that only looks. It has a stream of its own, so it always answers the same.
    pub fn ask(&mut self, hook: &Hook, arguments: &[&Plain]) -> Result<Plain> {
        self.call(hook, arguments, &mut Random::new(0))
    }

    fn call(&mut self, hook: &Hook, arguments: &[&Plain], random: &mut Random) -> Result<Plain> {
        let returned =
            self.sandbox.call_plain(&API, &hook.function, arguments, &mut self.allowance, random);
        returned.map_err(|fault| failed(hook, fault))
    }

    fn state(hook: &Hook, value: Plain) -> Result<Plain> {
        if value.is_map() { Ok(value) } else { Err(nonsense(hook, &value.to_json(), "a map")) }
    }
}

pub(super) fn as_fractions(payoffs: &[Number]) -> Vec<f64> {
    payoffs.iter().map(|payoff| payoff.as_f64().unwrap_or(0.0)).collect()
}

/// Those with the highest payoff. No one wins if that is below 0, or if everyone has 0.
pub(super) fn winners(payoffs: &[f64]) -> Vec<Player> {
    let best = payoffs.iter().copied().fold(f64::MIN, f64::max);
    let is_won = best >= 0.0 && payoffs.iter().any(|&payoff| payoff != 0.0);
    (0..payoffs.len()).filter(|&index| is_won && payoffs[index] >= best).map(Player).collect()
}

/// The fault of a hook that returned something other than what is `wanted`.
pub(super) fn nonsense(hook: &Hook, found: &Json, wanted: &'static str) -> Diagnostic {
    // An array or a map may hold a secret, and the error may go to any player.
    let found = match found {
        Json::Null => "nothing".into(),
        Json::Array(items) => if items.is_empty() { "an empty array" } else { "an array" }.into(),
        Json::Object(_) => "such a map".into(),
        scalar => quote(&scalar.to_string()),
    };
    failed(hook, Flaw::Returned { found, wanted }.into())
}

fn failed(hook: &Hook, fault: Diagnostic) -> Diagnostic {
    if fault.code() == crate::base::interrupt::Cancelled::CODE {
        return fault;
    }
    hook.function.blame(fault).during(format!("`{}` failed", hook.name))
}
