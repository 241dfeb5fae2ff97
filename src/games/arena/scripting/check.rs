//! Tells `parlor check` what each of a script's hooks, costs and bots is given.

use super::api::{self, API};
use crate::base::diagnostic::Diagnostic;
use crate::games::arena::book::{Cost, Definitions, Hook};
use crate::games::arena::state;

/// The names in them that could only fail.
pub(in crate::games::arena) fn slips(file: &Definitions) -> Vec<Diagnostic> {
    let mut calls: Vec<_> = file.bots.iter().map(|bot| (&bot.function, Vec::new())).collect();
    for effect in &file.effects {
        let shapes = |names: &str| names.split(", ").map(|name| api::shape(name, effect)).collect();
        calls.extend(
            Hook::ALL
                .map(|(hook, _, arguments)| Some((effect.hook(hook)?, shapes(arguments))))
                .into_iter()
                .flatten(),
        );
        if let Cost::Computed(function) = &effect.cost {
            calls.push((function, shapes("p")));
        }
    }
    file.effects.first().map_or(&*API, |effect| api::of(effect)).check(calls)
}

/// The fields that its bots look for in the state, and that it never has. Rhai reads such a
/// field as `()`, so they are no errors.
pub(in crate::games::arena) fn doubts(file: &Definitions) -> Vec<Diagnostic> {
    let Some(first) = file.bots.first() else { return Vec::new() };
    let state = state::shape().allowing(&first.script.own_fields().into());
    let calls = file.bots.iter().map(|bot| (&bot.function, vec![Some(state.clone())]));
    API.unknown_fields(calls.collect())
}
