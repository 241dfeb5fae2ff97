//! The allow-list: every function that a script can call.
//!
//! Rhai's own packages give only arithmetic, whose functions all take constant time. Text,
//! arrays and maps are ours, because Rhai's versions loop, allocate and recurse where the meter
//! cannot see. Each function here asks the meter before it works.

mod arrays;
mod callbacks;
mod maps;
mod numbers;
mod offer;
mod text;
mod values;

use std::sync::{Arc, OnceLock};

use rhai::packages::{ArithmeticPackage, BasicMathPackage, LogicPackage, Package};
use rhai::{Array, Dynamic, Module};

use super::error::Outcome;
use super::meter;
use offer::{offer, offer_pure};
pub(super) use values::{brief, descend, freeze, freeze_function, show};

/// The library, built once for all engines.
pub(super) fn shared() -> Arc<Module> {
    static LIBRARY: OnceLock<Arc<Module>> = OnceLock::new();
    Arc::clone(LIBRARY.get_or_init(|| {
        let mut module = Module::new();
        ArithmeticPackage::init(&mut module);
        LogicPackage::init(&mut module);
        BasicMathPackage::init(&mut module);
        // Left lazy, the packages would be searched entry by entry at every call.
        module.register_lazy_functions();
        for register in [
            numbers::register,
            values::register,
            text::register,
            arrays::register,
            callbacks::register,
            maps::register,
            chance,
            values::guards,
        ] {
            register(&mut module);
        }
        module.into()
    }))
}

fn chance(module: &mut Module) {
    offer!(module, "random", |low: i64, high: i64| -> Outcome<i64> {
        if low > high {
            return Err(format!(
                "random({low}, {high}) has no numbers to choose from; put the lower one first"
            )
            .into());
        }
        Ok(meter::draw(|random| random.between(low, high)))
    });
    offer_pure!(module, "pick", |items: &mut Array| -> Outcome<Dynamic> {
        meter::draw(|random| random.pick(items).cloned())
            .ok_or_else(|| "cannot pick from an empty array".into())
    });
    // It shuffles in place and returns the array too, so both ways of calling it do what was meant.
    offer_pure!(module, "shuffle", |items: &mut Array| -> Outcome<Array> {
        meter::afford(16 * items.len(), 0)?;
        meter::draw(|random| random.shuffle(items));
        Ok(items.clone())
    });
}
