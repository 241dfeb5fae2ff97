//! The engine's own source, for the tuner and the matches: the library does not export it.
#![allow(dead_code, unused_imports, reason = "each program needs only part of the engine")]

#[path = "../../src/games/chess/engine/mod.rs"]
pub(crate) mod engine;
#[path = "../../src/interrupt.rs"]
pub(crate) mod interrupt;
#[path = "../../src/random.rs"]
pub(crate) mod random;

/// As much of the library's diagnostics as `interrupt` names.
pub(crate) mod diagnostic {
    pub(crate) trait Fault {
        fn code(&self) -> &'static str;
        fn help(&self) -> Option<String>;
    }
}

/// Whether repetition, fifty moves or a lack of material lets either side have a draw.
pub(crate) fn is_drawn(position: &engine::Position) -> bool {
    let now = engine::position::key(position.board());
    let repeats = position.earlier().iter().filter(|&&then| then == now).count();
    repeats >= 2 || engine::position::is_spent(position.board())
}
