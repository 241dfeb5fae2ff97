//! The interpreter's state while one top-level statement runs, and its reading of variables.

use std::path::Path;

use super::environment::{Effort, Environment};
use super::error::unknown_name;
use super::halt::Halt;
use super::variables::{Variables, put};
use crate::base::limits::{self, Limit};
use crate::lang::syntax::Source;
use crate::lang::syntax::tree::Variable;
use crate::lang::value::Value;

pub(super) struct Machine<'a, H> {
    pub env: H,
    pub effort: &'a mut Effort,
    /// The locals of every `def` that is running. Those of the innermost start at `frame`.
    pub stack: Vec<Option<Value>>,
    pub frame: usize,
    /// The keywords that are known to be no command. Any command may change that.
    pub uncontested: Vec<&'static str>,
}

/// The top-level statement or the `def` that is running.
#[derive(Clone, Copy)]
pub(super) struct Code<'a> {
    pub source: Source<'a>,
    pub folder: Option<&'a Path>,
}

impl<'a, H: Environment> Machine<'a, H> {
    pub fn new(env: H, effort: &'a mut Effort) -> Self {
        Self { env, effort, stack: Vec::new(), frame: 0, uncontested: Vec::new() }
    }

    /// Counts a statement or a pass of a loop.
    #[inline(always)]
    pub fn step(&mut self) -> Result<(), Halt> {
        self.effort.steps += 1;
        if self.effort.steps > limits::STEPS {
            return Err(Limit::Steps.into());
        }
        Ok(self.env.interrupt().check()?)
    }

    /// A local is unset only if the statement that declared it did not run, and then the global is meant.
    #[inline(always)]
    pub fn variable(&self, variable: &Variable) -> Option<&Value> {
        let local = variable.slot.and_then(|slot| self.stack.get(self.frame + slot as usize));
        local.and_then(Option::as_ref).or_else(|| self.env.variables().global(variable.symbol))
    }

    #[inline(always)]
    pub fn variable_mut(&mut self, variable: &Variable) -> Option<&mut Value> {
        let local = variable.slot.and_then(|slot| self.stack.get_mut(self.frame + slot as usize));
        local
            .and_then(Option::as_mut)
            .or_else(|| self.env.variables_mut().global_mut(variable.symbol))
    }

    #[inline(always)]
    pub fn set_local(&mut self, variable: &Variable, value: Value) {
        put(&mut self.stack, self.frame + variable.slot.unwrap_or_default() as usize, value);
    }

    /// The value of a name that is no variable.
    pub fn provided(&self, name: &str) -> Option<Value> {
        let args = (name == Variables::ARGS).then(|| self.env.variables().args.clone());
        args.or_else(|| self.env.state(name).map(Value::from))
    }

    #[cold]
    pub fn unknown(&self, code: &Code, variable: &Variable) -> Halt {
        // The names of locals are not kept, but each is written somewhere in the code.
        let name = code.source.at(variable.span);
        let before = code.source.text.get(..variable.span.range().start).unwrap_or_default();
        let words = before.rsplit(|it: char| !it.is_alphanumeric() && it != '_');
        let locals = words.filter(|&it| it != name && self.stack.len() > self.frame).take(200);
        let globals = self.env.variables().globals().map(|(name, _)| name);
        let known = self.env.state_names().into_iter().chain([Variables::ARGS]);
        variable.span.blame(unknown_name(name, known.chain(globals).chain(locals))).into()
    }
}
