//! Carries out `let`.

use super::environment::{Environment, Named};
use super::error::read_only;
use super::expression::at;
use super::halt::Halt;
use super::machine::{Code, Machine};
use crate::lang::syntax::tree::{Expr, ExprKind, Piece, Variable};
use crate::lang::value::{Arithmetic, Joined, Value};

impl<H: Environment> Machine<'_, H> {
    #[inline(always)]
    pub fn assign(
        &mut self,
        code: &Code,
        variable: &Variable,
        keys: &[Expr],
        expr: &Expr,
    ) -> Result<(), Halt> {
        // Replacing a number is the common case, and there is nothing to grow in place.
        if keys.is_empty() && matches!(self.variable(variable), Some(Value::Integer(_))) {
            let value = self.value(code, expr)?;
            match (self.variable_mut(variable), value) {
                (Some(Value::Integer(old)), Value::Integer(new)) => *old = new,
                (Some(place), value) => *place = value,
                (None, value) => self.env.variables_mut().set(variable.symbol, value),
            }
            return Ok(());
        }
        self.store(code, variable, keys, expr)
    }

    #[inline(never)]
    fn store(
        &mut self,
        code: &Code,
        variable: &Variable,
        keys: &[Expr],
        expr: &Expr,
    ) -> Result<(), Halt> {
        if self.variable(variable).is_none() {
            self.prepare(code, variable, keys.is_empty())?;
        }
        let path = keys.iter().map(|key| self.value(code, key)).collect::<Result<Vec<_>, _>>()?;
        let new = self.unjoined(code, expr)?;
        match self.variable_mut(variable) {
            Some(whole) => whole.store(&path, new).or_else(|(key, error)| {
                at(keys.get(key).map_or(expr.span, |key| key.span), Err(error))
            }),
            None if keys.is_empty() => {
                self.env.variables_mut().set(variable.symbol, new.finish());
                Ok(())
            }
            None => Err(self.unknown(code, variable)),
        }
    }

    /// Checks a name that is not a variable yet.
    fn prepare(&mut self, code: &Code, variable: &Variable, is_whole: bool) -> Result<(), Halt> {
        let name = code.source.at(variable.span);
        match (!is_whole).then(|| self.provided(name)).flatten() {
            None if is_whole => Ok(self.env.check_name(code.source, name, Named::Variable)?),
            None => Err(self.unknown(code, variable)),
            Some(_) => Err(variable.span.blame(read_only(name)).into()),
        }
    }

    /// A value. If it adds to the end of text or of a list, the adding is left to be done.
    fn unjoined(&mut self, code: &Code, expr: &Expr) -> Result<Joined, Halt> {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Chain(first, links) => {
                let first = self.value(code, first)?;
                let only_adds = links.iter().all(|(operator, _)| *operator == Arithmetic::Add);
                if !(only_adds && matches!(first, Value::Text(_) | Value::List(_))) {
                    return self.chain_from(code, span, first, links).map(Joined::new);
                }
                links.iter().try_fold(Joined::new(first), |mut joined, (_, tail)| {
                    at(span, joined.push(self.value(code, tail)?)).map(|()| joined)
                })
            }
            ExprKind::Text(pieces) if let [Piece::Value(first), rest @ ..] = &pieces[..] => {
                let mut joined = Joined::new(match self.value(code, first)? {
                    text @ Value::Text(_) => text,
                    other => Value::text(other.printed()),
                });
                at(span, joined.push(Value::text(self.join(code, span, rest)?))).map(|()| joined)
            }
            _ => self.value(code, expr).map(Joined::new),
        }
    }
}
