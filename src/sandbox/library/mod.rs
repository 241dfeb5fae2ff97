//! Every function that a content script can call: Rhai's own, and ours in place of the unsafe ones.
//!
//! One of Rhai's functions is safe if it takes time in proportion to what the script holds, at most
//! triples that, and never prints or descends into a value. The meter then sees it soon enough.
//! `tests.rs` lists the functions that have been read with that in mind.

mod arrays;
mod extras;
#[cfg(test)]
mod tests;
mod text;
mod values;

use std::sync::{Arc, LazyLock};

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
    BitFieldPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{FuncRegistration, Module};

pub(super) use extras::{extras, retry_leniently};
pub(super) use values::{brief, descend, freeze, freeze_function, show};

/// The packages of Rhai's that reach nothing outside the script.
static STOCK: LazyLock<Arc<Module>> = LazyLock::new(|| {
    let mut module = Module::new();
    ArithmeticPackage::init(&mut module);
    LogicPackage::init(&mut module);
    BasicMathPackage::init(&mut module);
    BitFieldPackage::init(&mut module);
    BasicIteratorPackage::init(&mut module);
    MoreStringPackage::init(&mut module);
    BasicArrayPackage::init(&mut module);
    BasicMapPackage::init(&mut module);
    // Left lazy, the packages would be searched entry by entry at every call.
    module.register_lazy_functions();
    module.into()
});

/// The library, built once for all engines.
pub(super) fn shared() -> Arc<Module> {
    static LIBRARY: LazyLock<Arc<Module>> = LazyLock::new(|| {
        // A function replaces an earlier one that has the same name and parameters.
        let mut module = Module::clone(&STOCK);
        for register in [text::register, arrays::register, values::register, extras] {
            register(&mut module);
        }
        module.into()
    });
    Arc::clone(&LIBRARY)
}

/// For a function that changes its first argument, and so may not be used on a constant.
fn in_place(name: &str) -> FuncRegistration {
    FuncRegistration::new(name).with_purity(false)
}
