//! Frees the variables that closures have captured, when a run ends.
//!
//! Rhai shares such a variable by counting references, so one that holds its own closure, as in
//! `let f = 0; f = || f;`, would never be freed. Nothing outlives a run but copies. So whatever is
//! still shared at its end is such a cycle, and emptying it frees it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock, Weak};

use rhai::{Dynamic, Scope};

enum Capture {
    /// It was moved to a cell of ours, which is freed as usual unless it is part of a cycle.
    Variable(Weak<RwLock<Dynamic>>),
    /// Rhai lets no one move a constant, so it is kept until the run ends.
    Constant(Dynamic),
}

#[derive(Default)]
struct Captures {
    /// By the address of the value.
    known: BTreeMap<usize, Capture>,
    /// How many were left when those that had been freed were last dropped from the list.
    survivors: usize,
}

thread_local! {
    static CAPTURES: RefCell<Captures> =
        const { RefCell::new(Captures { known: BTreeMap::new(), survivors: 0 }) };
}

/// Notes a shared variable that is about to be read. The first such read is the capture itself,
/// and until then the scope holds the only reference.
pub(super) fn track(name: &str, scope: &mut Scope) {
    CAPTURES.with_borrow_mut(|Captures { known, survivors }| {
        if address(scope, name).is_none_or(|address| known.contains_key(&address)) {
            return;
        }
        let capture = match scope.get_mut(name) {
            Some(variable) => {
                let cell = Arc::new(RwLock::new(variable.take().flatten()));
                let capture = Capture::Variable(Arc::downgrade(&cell));
                *variable = cell.into();
                capture
            }
            None => Capture::Constant(scope.get(name).cloned().unwrap_or_default()),
        };
        known.extend(address(scope, name).map(|address| (address, capture)));
        if known.len() > 2 * *survivors + 16 {
            known
                .retain(|_, it| !matches!(it, Capture::Variable(cell) if cell.strong_count() == 0));
            *survivors = known.len();
        }
    });
}

/// A variable that is in use has none, but then Rhai refuses to read it too.
fn address(scope: &Scope, name: &str) -> Option<usize> {
    Some(std::ptr::from_ref::<Dynamic>(&*scope.get(name)?.read_lock::<Dynamic>()?).addr())
}

/// Empties every captured variable that is still alive.
pub(super) fn release() {
    for capture in CAPTURES.take().known.into_values() {
        match capture {
            Capture::Variable(cell) => drop(
                cell.upgrade()
                    .map(|cell| cell.write().unwrap_or_else(PoisonError::into_inner).take()),
            ),
            Capture::Constant(mut shared) => {
                drop(shared.write_lock::<Dynamic>().map(|mut value| value.take()))
            }
        }
    }
}
