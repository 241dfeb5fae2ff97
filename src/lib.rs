//! Parlor: one small command language that plays a Millionaire quiz, hangman, chess and a spell arena.
//!
//! Make a [`Console`], run text in it, and read the [`Reply`] of each command and the games' state:
//!
//! ```
//! let mut console = parlor::Console::new(42);
//!
//! let replies = console.run("chess e4 e5; print chess.turn");
//! assert!(replies.iter().all(parlor::Reply::is_ok));
//! assert_eq!(replies[1].text(), "white");
//!
//! let refused = console.run("chess Ke3");
//! assert_eq!(refused[0].error().map(parlor::Error::code), Some("illegal_move"));
//! assert_eq!(console.state("chess").unwrap()["moves"][1], "e5");
//! ```
//!
//! A program that loads Rhai scripts should install the [`CountingAllocator`].

// From the top down, the layers are app, console, games, kernel, lang and sandbox, content, base.
// Each imports only from those below it.
mod app;
mod base;
mod console;
mod content;
mod games;
mod kernel;
mod lang;
mod sandbox;

#[doc(hidden)]
pub use app::cli::main;
#[cfg(fuzzing)]
pub use app::fuzz;
pub use base::memory::CountingAllocator;
pub use console::{Console, Error, Reply};

/// The chess engine's parts, for the benches that tune and test it. They may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::base::interrupt::Interrupt;
    pub use crate::base::random::Random;
    pub use crate::games::chess::engine;
}
