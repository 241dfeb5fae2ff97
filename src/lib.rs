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

// The layers, from the top down. Each imports only from those below it.
mod cli;
#[cfg(fuzzing)]
pub mod fuzz;

mod repl;
mod transcript;

mod printer;

mod console;

mod games;

mod lang;
mod script;

// The leaves.
mod data;
mod decode;
mod diagnostic;
mod files;
#[cfg(test)]
mod grammar;
mod interrupt;
mod json;
mod limits;
mod memory;
mod progress;
mod random;
mod screen;
mod sheet;
mod shipped;
mod wording;
mod yaml;

#[doc(hidden)]
pub use cli::main;
pub use console::{Console, Error, Reply};
pub use memory::CountingAllocator;
