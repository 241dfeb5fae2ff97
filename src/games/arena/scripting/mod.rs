//! Where the arena calls Rhai: costs, hooks and bots.

mod api;
mod check;
mod scene;

use std::sync::Arc;

use rhai::Dynamic;

use super::book::{Bot, Cost, DamageKind, Hook, TunedEffect, round_up};
use super::error::Flaw;
use super::lane::LARGEST;
use super::name::Name;
use super::rules::Who;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random::Random;
use crate::base::wording::quote;
use crate::sandbox::{Allowance, Api, Function, Returned, Sandbox};
pub(super) use check::{doubts, slips};
pub(super) use scene::{Bearer, Change, Request, Scene};

/// What a hook is told beside `e`.
pub(super) enum Cue {
    Nothing,
    Value(i64),
    /// Health lost, and the other party to it.
    Blow(i64, Who),
    Dealing(i64, DamageKind),
    Someone(Who),
    Spell(Name),
}

/// What a hook's result means to the rules.
pub(super) enum Answer {
    Nothing,
    /// A modifier's new value.
    Value(i64),
    Reflect,
    Absorb,
}

/// Makes the script calls of one command, which share their fuel and their time.
pub(crate) struct Runner<'a> {
    sandbox: &'a Sandbox,
    allowance: Allowance,
    warnings: Vec<Diagnostic>,
}

impl<'a> Runner<'a> {
    pub fn new(sandbox: &'a Sandbox) -> Self {
        Self { sandbox, allowance: Allowance::default(), warnings: Vec::new() }
    }

    pub fn warn(&mut self, warning: impl Into<Diagnostic>) {
        self.warnings.push(warning.into());
    }

    /// What the scripts printed, and what else there is to say of them.
    pub fn into_warnings(mut self) -> Vec<Diagnostic> {
        let mut warnings = self.allowance.take_printed();
        warnings.append(&mut self.warnings);
        warnings
    }

    fn call(
        &mut self,
        api: &Api,
        function: &Function,
        arguments: &mut [Dynamic],
        random: &mut Random,
    ) -> Result<Returned> {
        self.sandbox.call(api, function, arguments, &mut self.allowance, random)
    }

    /// The mana that an effect costs with these parameters. A fraction is rounded up.
    pub fn price(&mut self, tuned: &TunedEffect) -> Result<i64> {
        let effect = &tuned.effect;
        let cost = match &effect.cost {
            Cost::Fixed(cost) => *cost,
            // A price must come out the same whenever it is worked out, so it has a stream of its own.
            Cost::Computed(function) => self
                .call(
                    api::of(effect),
                    function,
                    &mut [Dynamic::from(tuned.clone())],
                    &mut Random::new(0),
                )
                .and_then(|returned| number(returned, round_up, tuned, "cost"))
                .map_err(|fault| fault.during(format!("`{}` failed in cost", effect.name)))?,
        };
        if cost < 0 {
            return Err(Flaw::NegativeCost { effect: effect.name.clone(), cost }.into());
        }
        Ok(cost.min(LARGEST))
    }

    /// Whether one instance of an effect is stronger than another: it would cost more for as many
    /// turns, or else has larger numbers, or else lasts longer.
    pub fn is_stronger(&mut self, one: &TunedEffect, other: &TunedEffect) -> Result<bool> {
        let mut strength = |tuned: &TunedEffect| -> Result<_> {
            let level = tuned.lasting_like(other);
            let numbers: i64 = level.values().map(|(_, value)| value).sum();
            Ok((self.price(&level)?, numbers, tuned.turns()))
        };
        Ok(strength(one)? > strength(other)?)
    }

    /// Runs a hook in a scene, which it gives back.
    pub(super) fn hook(
        &mut self,
        scene: Scene,
        cue: &Cue,
        random: &mut Random,
    ) -> (Scene, Result<Answer>) {
        let (effect, hook) = (Arc::clone(&scene.active.tuned.effect), scene.hook);
        let Some(function) = effect.hook(hook) else { return (scene, Ok(Answer::Nothing)) };
        let e = Dynamic::from(api::Instance);
        let mut call =
            |arguments: &mut [Dynamic]| self.call(api::of(&effect), function, arguments, random);
        let (scene, returned) = scene.during(|| match *cue {
            Cue::Nothing => call(&mut [e]),
            Cue::Value(value) => call(&mut [e, value.into()]),
            Cue::Blow(amount, other) => call(&mut [e, amount.into(), Dynamic::from(other)]),
            Cue::Dealing(amount, ref kind) => call(&mut [e, amount.into(), kind.key().into()]),
            Cue::Someone(who) => call(&mut [e, Dynamic::from(who)]),
            Cue::Spell(ref name) => call(&mut [e, name.as_str().into()]),
        });
        let tuned = &scene.active.tuned;
        let answer = returned.and_then(|returned| match returned {
            _ if hook.is_modifier() => Ok(Answer::Value(
                number(returned, f64::round, tuned, hook.name())?.clamp(0, LARGEST),
            )),
            _ if hook != Hook::OnProjectile => Ok(Answer::Nothing),
            Returned::Nothing => Ok(Answer::Nothing),
            Returned::Text(word) if word == "reflect" => Ok(Answer::Reflect),
            Returned::Text(word) if word == "absorb" => Ok(Answer::Absorb),
            other => Err(misreturned(Flaw::NotAFate(describe(&other)), tuned, hook.name())),
        });
        (scene, answer.map_err(|fault| failed_in(fault, &effect.name, hook)))
    }

    /// The command that a bot returns for a state.
    pub fn consult(&mut self, bot: &Bot, state: Dynamic, random: &mut Random) -> Result<String> {
        match self.call(&api::API, &bot.function, &mut [state], random) {
            Ok(Returned::Text(command)) => Ok(command),
            Ok(other) => Ok(format!("({})", describe(&other))),
            Err(fault) => Err(fault.during(format!("the bot `{}` failed", bot.name))),
        }
    }
}

pub(super) fn failed_in(fault: Diagnostic, effect: &Name, hook: Hook) -> Diagnostic {
    fault.during(format!("`{effect}` failed in {}", hook.name()))
}

/// The number that the function under `field` of an effect returned.
fn number(
    returned: Returned,
    round: fn(f64) -> f64,
    tuned: &TunedEffect,
    field: &str,
) -> Result<i64> {
    match returned {
        Returned::Integer(number) => Ok(number),
        Returned::Fraction(number) if !number.is_nan() => Ok(round(number) as i64),
        other => Err(misreturned(Flaw::NotANumber(describe(&other)), tuned, field)),
    }
}

fn misreturned(flaw: Flaw, tuned: &TunedEffect, field: &str) -> Diagnostic {
    tuned.effect.script.place(Diagnostic::from(flaw).at_line(tuned.effect.line).at_word(field))
}

fn describe(returned: &Returned) -> String {
    match returned {
        Returned::Nothing => "nothing".into(),
        Returned::Integer(number) => number.to_string(),
        Returned::Fraction(number) => number.to_string(),
        Returned::Text(text) => format!("the text {}", quote(text)),
        Returned::Other("bool") => "true or false".into(),
        Returned::Other(_) => "another kind of value".into(),
    }
}
