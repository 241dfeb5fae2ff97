//! What the library's functions share: the ways to register one, and Rhai's rules for indexes.

use std::ops::Range;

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
pub(super) use {offer, offer_action, offer_pure};

/// An index as Rhai counts them: a negative one is from the end, and both are held within `0..=length`.
pub(super) fn offset(index: i64, length: usize) -> usize {
    let distance = usize::try_from(index.unsigned_abs()).unwrap_or(usize::MAX);
    if index < 0 { length.saturating_sub(distance) } else { distance.min(length) }
}

/// The index of an item that exists.
pub(super) fn position(index: i64, length: usize) -> Option<usize> {
    (-(length as i64)..length as i64).contains(&index).then(|| offset(index, length))
}

/// Up to `count` items from `start`.
pub(super) fn section(start: i64, count: i64, length: usize) -> Range<usize> {
    let start = offset(start, length);
    start..start + offset(count.max(0), length - start)
}

/// An index, or -1 for none.
pub(super) fn found(index: Option<usize>) -> i64 {
    index.map_or(-1, |index| index as i64)
}
