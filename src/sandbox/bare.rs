//! Engines without the library, for shipped scripts that only do sums and call their game.
//!
//! Building the library takes longer than all the rest of a short command. These engines also lack
//! the guards that a user's script needs, so no other script may run on them.

use std::sync::OnceLock;

use rhai::{Engine, Module};

use super::{Api, Sandbox, declare, engine};
use crate::base::interrupt::Interrupt;

impl Sandbox {
    /// A sandbox whose scripts do nothing at their top level but declare.
    pub fn bare(vocabulary: Vec<&'static str>) -> Self {
        let loader = OnceLock::from(build(declare::functions(&vocabulary)));
        Self { loader, ..Self::new(vocabulary, Interrupt::default()) }
    }
}

impl Api {
    pub fn bare(additions: Module) -> Self {
        Self(build(additions))
    }
}

/// Rhai has the operators on numbers built in. `min` and `abs` on whole numbers are all that is added.
fn build(additions: Module) -> Engine {
    let mut sums = Module::new();
    sums.set_native_fn("min", |a: i64, b: i64| Ok(a.min(b)));
    sums.set_native_fn("abs", |number: i64| Ok(number.saturating_abs()));
    engine::with([sums.into(), additions.into()])
}
