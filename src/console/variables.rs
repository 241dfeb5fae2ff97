//! Variables and `def`s.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Console, room};
use crate::base::diagnostic::Result;

use crate::lang::ast::Expr;
use crate::lang::{Evaluator, Names, Source, Value};

#[derive(Debug, Default)]
pub(super) struct Variables {
    pub globals: BTreeMap<String, Value>,
    /// The parameters of the running `def`, then the variables of its `for` loops, innermost last.
    pub locals: Vec<(String, Value)>,
    /// By name in lower case.
    pub defs: BTreeMap<String, Arc<Def>>,
}

/// A `def`, kept as the text that made it, so that a save needs no form of its own for code.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Def {
    pub text: String,
    pub file: String,
    pub line: usize,
    /// Where its relative paths start.
    pub folder: PathBuf,
}

impl Def {
    pub fn source(&self) -> Source<'_> {
        Source { file: &self.file, first_line: self.line, text: &self.text }
    }
}

impl Variables {
    pub fn get(&self, name: &str) -> Option<&Value> {
        let local = self.locals.iter().rfind(|(local, _)| local == name);
        local.map(|(_, value)| value).or_else(|| self.globals.get(name))
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Value> {
        let local = self.locals.iter_mut().rfind(|(local, _)| local == name);
        local.map(|(_, value)| value).or_else(|| self.globals.get_mut(name))
    }

    /// Changes the variable that `name` means here, or makes a global one.
    pub fn set(&mut self, name: &str, value: Value) {
        match self.get_mut(name) {
            Some(variable) => *variable = value,
            None => drop(self.globals.insert(name.into(), value)),
        }
    }

    pub fn def(&self, name: &str) -> Option<&Arc<Def>> {
        if self.defs.is_empty() { None } else { self.defs.get(&name.to_lowercase()) }
    }
}

impl Console {
    /// Carries out `let`.
    pub(super) fn assign(&mut self, source: Source, name: &str, expr: &Expr) -> Result<()> {
        self.check_variable_name(source, name)?;
        // `let all = all + more` grows in place, or a loop of it would take quadratic time.
        if let Some(more) = (Evaluator { names: self, source }).addition_to(name, expr)
            && let Some(appended) = self.variables.get_mut(name).and_then(|all| all.append(&more))
        {
            return Ok(appended?);
        }
        let value = Evaluator { names: self, source }.value(expr)?;
        self.variables.set(name, value);
        Ok(())
    }
}

impl Names for Console {
    fn value_of(&self, name: &str) -> Option<Value> {
        let state = || self.state(name).or_else(|| (name == room::NAME).then(|| self.room.state()));
        self.variables.get(name).cloned().or_else(|| state().map(Value::from))
    }

    fn field_of(&self, name: &str, field: &str) -> Option<Value> {
        let game = self.games.get(name).filter(|_| self.variables.get(name).is_none())?;
        game.field(field).map(Value::from)
    }

    fn names(&self) -> Vec<&str> {
        let locals = self.variables.locals.iter().map(|(name, _)| name);
        let variables = locals.chain(self.variables.globals.keys()).map(String::as_str);
        variables.chain(self.games.names()).chain([room::NAME]).collect()
    }
}
