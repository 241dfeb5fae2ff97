//! The ways in and out: the command line, the prompt, the test runner and the terminal.

pub(crate) mod cli;
mod env;
#[cfg(fuzzing)]
pub mod fuzz;
mod live;
mod repl;
mod room;
mod terminal;
mod transcript;
