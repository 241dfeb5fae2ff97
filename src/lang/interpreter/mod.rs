//! Walks the tree. Commands, game state and replies are left to a [`Environment`].
#![expect(clippy::inline_always, reason = "the few steps of a loop cost less than calls to them")]

mod assign;
mod call;
mod environment;
mod error;
mod expression;
mod halt;
mod machine;
mod statement;
mod variables;

pub(crate) use environment::{Effort, Environment, Named, Reply, Site};
pub(crate) use error::{Callee, is_false_claim, read_only, unknown_function, unknown_name};
pub(crate) use halt::{Halt, Quit};
pub(crate) use statement::run;
pub(crate) use variables::{Def, SavedDef, Variables};
