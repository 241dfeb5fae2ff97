//! What the interpreter needs of the console.

use std::path::Path;

use serde_json::Value as Json;

use super::halt::Halt;
use super::variables::Variables;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::Interrupt;
use crate::base::limits::{self, Limit, MIB};
use crate::lang::args::Arg;
use crate::lang::syntax::Source;
use crate::lang::value::Value;

pub(crate) trait Environment {
    fn variables(&self) -> &Variables;

    fn variables_mut(&mut self) -> &mut Variables;

    /// The state that a name stands for, such as a game's.
    fn state(&self, name: &str) -> Option<Json>;

    /// One field of a state, if it can be had without the cost of the others.
    fn field(&self, name: &str, field: &str) -> Option<Json>;

    /// The names that have a state, for suggestions.
    fn state_names(&self) -> Vec<&str>;

    /// Refuses a name, which is a slice of `source`, if the user may not take it.
    fn check_name(&self, source: Source, name: &str, named: Named) -> Result<()>;

    /// Whether a word starts a command now.
    fn is_command(&self, word: &str) -> bool;

    /// Where relative paths start outside any `def`.
    fn folder(&self) -> &Path;

    fn interrupt(&self) -> &Interrupt;

    /// A statement that is shown is about to run.
    fn begin(&mut self, statement: &str);

    /// Runs a command that is not a `def`, and gives its `value` if it has one.
    fn command(
        &mut self,
        site: Site,
        words: &[Arg],
        effort: &mut Effort,
    ) -> Result<Option<Json>, Halt>;

    fn reply(&mut self, site: Site, reply: Reply) -> Result<(), Halt>;
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Named {
    Variable,
    Def,
}

/// A statement that is running.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Site<'a> {
    pub source: Source<'a>,
    pub text: &'a str,
    /// Where its relative paths start, if it is in a `def`.
    pub folder: Option<&'a Path>,
    /// False under `do`, and directly under `fails`, which replies for it.
    pub is_shown: bool,
}

/// What a statement other than a command has to say.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Reply<'a> {
    Printed(&'a Value),
    /// An `assert` was true.
    Held,
    /// `fails` met a refusal, and had named its code if `is_named`.
    Refused {
        error: &'a Diagnostic,
        is_named: bool,
    },
    /// `try` caught an error.
    Caught(&'a Diagnostic),
}

/// What one top-level statement has used, with all that it has called and sourced.
#[derive(Debug, Default)]
pub(crate) struct Effort {
    /// Statements and loop passes.
    pub steps: u64,
    /// The `def`s and sourced files that are running.
    calls: usize,
    /// Whether a `do` is running.
    pub(super) is_unseen: bool,
}

impl Effort {
    /// Runs a `def` or a file one level further in, if the limit allows.
    #[inline]
    pub fn deeper<O, T>(
        owner: &mut O,
        effort: impl Fn(&mut O) -> &mut Self,
        work: impl FnOnce(&mut O) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        if effort(owner).calls >= limits::NESTING {
            return Err(Limit::Nesting.into());
        }
        effort(owner).calls += 1;
        let result = Self::with_stack(|| work(owner));
        effort(owner).calls -= 1;
        result
    }

    /// Runs work with stack enough for blocks and expressions nested to the limit, as each call may have.
    #[inline]
    pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
        let room = if cfg!(debug_assertions) { 4 * MIB } else { MIB };
        stacker::maybe_grow(room, 4 * room, work)
    }
}
