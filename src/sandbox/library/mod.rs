//! The allow-list: every function that a script can call.
//!
//! Rhai's own packages give only arithmetic, whose functions all take constant time. Text,
//! arrays and maps are ours, because Rhai's versions loop, allocate and recurse where the meter
//! cannot see. Each function here asks the meter before it works.

mod arrays;
mod callbacks;
mod maps;
mod numbers;
mod text;
mod values;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rhai::packages::{ArithmeticPackage, BasicMathPackage, LogicPackage, Package};
use rhai::{Array, Dynamic, Module};

use super::error::Outcome;
use super::meter;
pub(super) use values::{brief, descend, show};

/// Registers a function. The first argument may be `&mut`, as for a method.
macro_rules! offer {
    ($module:expr, $name:expr, $function:expr) => {
        $module.set_native_fn($name, $function);
    };
}

/// Registers a function that changes its first argument, cannot fail and gives nothing back.
macro_rules! offer_action {
    ($module:expr, $name:expr, $function:expr) => {
        rhai::FuncRegistration::new($name).with_purity(false).set_into_module($module, $function);
    };
}

/// Registers a function that leaves its `&mut` first argument alone, and so may be used on a constant.
macro_rules! offer_pure {
    ($module:expr, $name:expr, $function:expr) => {
        rhai::FuncRegistration::new($name).with_purity(true).set_into_module($module, $function);
    };
}
use {offer, offer_action, offer_pure};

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
        ] {
            register(&mut module);
        }
        super::compile::register_guards(&mut module);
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

/// An index as Rhai counts them: a negative one is from the end, and both are held within `0..=length`.
fn offset(index: i64, length: usize) -> usize {
    let distance = usize::try_from(index.unsigned_abs()).unwrap_or(usize::MAX);
    if index < 0 { length.saturating_sub(distance) } else { distance.min(length) }
}

/// The index of an item that exists.
fn position(index: i64, length: usize) -> Option<usize> {
    (-(length as i64)..length as i64).contains(&index).then(|| offset(index, length))
}

/// Up to `count` items from `start`.
fn section(start: i64, count: i64, length: usize) -> Range<usize> {
    let start = offset(start, length);
    start..start + offset(count.max(0), length - start)
}

/// An index, or -1 for none.
fn found(index: Option<usize>) -> i64 {
    index.map_or(-1, |index| index as i64)
}
