//! Works out expressions. Each part is worked out once, from left to right, since a call may have effects.

use std::borrow::Cow;

use super::environment::Environment;
use super::error::RunError;
use super::halt::Halt;
use super::machine::{Code, Machine};
use crate::base::limits::{self, Limit};
use crate::base::wording::shorten;
use crate::lang::syntax::tree::{Expr, ExprKind, Piece, Range, Span};
use crate::lang::value::{Arithmetic, Bounds, Comparison, Fields, Value, ValueError, negate};

/// Puts the caret of a refusal under an expression.
#[inline]
pub(super) fn at<T>(span: Span, result: Result<T, impl Into<ValueError>>) -> Result<T, Halt> {
    result.map_err(|error| span.blame(error.into()).into())
}

impl<H: Environment> Machine<'_, H> {
    #[inline(always)]
    pub fn value(&mut self, code: &Code, expr: &Expr) -> Result<Value, Halt> {
        match (self.integer(expr), &expr.kind) {
            (Some(number), _) => Ok(Value::Integer(number)),
            (None, ExprKind::Call(call)) => self.call(code, expr.span, call),
            (None, _) => self.any_value(code, expr),
        }
    }

    /// The result of plain arithmetic on whole numbers, which is most of what a loop works out.
    /// It has no effects, so anything else, and any error, is left to be worked out afresh.
    #[inline(always)]
    pub fn integer(&self, expr: &Expr) -> Option<i64> {
        let value = match &expr.kind {
            ExprKind::Constant(value) => value,
            ExprKind::Variable(variable) => self.variable(variable)?,
            ExprKind::Chain(first, links) => return self.integer_chain(first, links),
            _ => return None,
        };
        if let &Value::Integer(number) = value { Some(number) } else { None }
    }

    fn integer_chain(&self, first: &Expr, links: &[(Arithmetic, Expr)]) -> Option<i64> {
        let mut total = self.integer(first)?;
        for (operator, right) in links {
            total = operator.of_integers(total, self.integer(right)?)?;
        }
        Some(total)
    }

    #[inline(never)]
    fn any_value(&mut self, code: &Code, expr: &Expr) -> Result<Value, Halt> {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Call(call) => self.call(code, span, call),
            ExprKind::Chain(first, links) => {
                let first = self.value(code, first)?;
                self.chain_from(code, span, first, links)
            }
            ExprKind::Constant(value) => Ok(value.clone()),
            ExprKind::Variable(variable) => (self.variable(variable).cloned())
                .or_else(|| self.provided(code.source.at(variable.span)))
                .ok_or_else(|| self.unknown(code, variable)),
            ExprKind::Text(pieces) => Ok(Value::text(self.join(code, span, pieces)?)),
            ExprKind::List(items) => {
                let items = self.values(code, span, items.iter())?;
                at(span, Value::list(items).within_limits())
            }
            ExprKind::Map(fields) => self.map(code, span, fields),
            ExprKind::Range(range) => at(span, self.bounds(code, range)?.to_list()),
            ExprKind::Do(command) => self.unseen(code, span, command),
            ExprKind::Negate(inner) => at(span, negate(&self.value(code, inner)?)),
            ExprKind::Path(base, steps) => self.path(code, base, steps),
            ExprKind::Not(inner) => Ok(Value::Bool(!self.truth(code, inner)?)),
            ExprKind::And(operands) => {
                self.reaches(code, operands, false).map(|it| Value::Bool(!it))
            }
            ExprKind::Or(operands) => self.reaches(code, operands, true).map(Value::Bool),
            ExprKind::Compare(..) => self.truth(code, expr).map(Value::Bool),
        }
    }

    pub fn chain_from(
        &mut self,
        code: &Code,
        span: Span,
        mut left: Value,
        links: &[(Arithmetic, Expr)],
    ) -> Result<Value, Halt> {
        for (operator, right) in links {
            let right = self.value(code, right)?;
            if let (Value::Integer(total), &Value::Integer(next)) = (&mut left, &right)
                && let Some(result) = operator.of_integers(*total, next)
            {
                *total = result;
            } else {
                left = at(span, operator.apply(left, right))?;
            }
        }
        Ok(left)
    }

    /// A condition. Only `true` and `false` will do.
    #[inline(always)]
    pub fn truth(&mut self, code: &Code, expr: &Expr) -> Result<bool, Halt> {
        if let ExprKind::Compare(left, comparison, right) = &expr.kind
            && let (Some(left), Some(right)) = (self.integer(left), self.integer(right))
            && let Some(holds) = comparison.of_order(left.cmp(&right))
        {
            return Ok(holds);
        }
        self.any_truth(code, expr)
    }

    #[inline(never)]
    fn any_truth(&mut self, code: &Code, expr: &Expr) -> Result<bool, Halt> {
        let ExprKind::Compare(left, comparison, right) = &expr.kind else {
            return match self.value(code, expr)? {
                Value::Bool(truth) => Ok(truth),
                other => at(expr.span, Err(other.is_not("true or false"))),
            };
        };
        let left = self.value(code, left)?;
        self.compare(code, expr.span, &left, *comparison, right).map(|(holds, _)| holds)
    }

    /// Whether a comparison holds, and its right side unless that is a range, which is never listed.
    #[inline(never)]
    fn compare(
        &mut self,
        code: &Code,
        span: Span,
        left: &Value,
        comparison: Comparison,
        right: &Expr,
    ) -> Result<(bool, Option<Value>), Halt> {
        if let (Comparison::In | Comparison::NotIn, ExprKind::Range(range)) =
            (comparison, &right.kind)
        {
            let is_in = at(span, self.bounds(code, range)?.contains(left))?;
            return Ok((is_in == (comparison == Comparison::In), None));
        }
        let right = self.value(code, right)?;
        Ok((at(span, comparison.apply(left, &right))?, Some(right)))
    }

    /// Whether an operand has the `decisive` truth. Those after it are not worked out.
    fn reaches(&mut self, code: &Code, operands: &[Expr], decisive: bool) -> Result<bool, Halt> {
        for operand in operands {
            if self.truth(code, operand)? == decisive {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Fails unless a claim is true, naming the part of it that is false and the sides that it compares.
    pub fn assert(&mut self, code: &Code, claim: &Expr) -> Result<(), Halt> {
        let (inner, wanted) = match &claim.kind {
            ExprKind::And(parts) => return parts.iter().try_for_each(|it| self.assert(code, it)),
            ExprKind::Not(inner) => (&**inner, false),
            _ => (claim, true),
        };
        let (truth, sides) = match &inner.kind {
            ExprKind::Compare(left, comparison, written) => {
                let left = self.value(code, left)?;
                let (holds, right) = self.compare(code, inner.span, &left, *comparison, written)?;
                (holds, Some((left, right.ok_or(written.span))))
            }
            _ => (self.truth(code, inner)?, None),
        };
        if truth == wanted {
            return Ok(());
        }
        let written = |span| shorten(code.source.at(span), 200);
        let sides =
            sides.map(|(left, right)| (left.shown(), right.map_or_else(written, |it| it.shown())));
        Err(claim.span.blame(RunError::Assertion { claim: written(claim.span), sides }).into())
    }

    pub fn bounds(&mut self, code: &Code, range: &Range) -> Result<Bounds, Halt> {
        let mut end = |expr: &Expr| at(expr.span, self.value(code, expr)?.as_integer());
        Ok(Bounds {
            start: end(&range.start)?,
            end: end(&range.end)?,
            is_inclusive: range.is_inclusive,
        })
    }

    fn path(&mut self, code: &Code, base: &Expr, steps: &[Expr]) -> Result<Value, Halt> {
        let (start, steps) = match self.state_field(code, base, steps) {
            Some(field) => (field, &steps[1..]),
            None => (self.value(code, base)?, steps),
        };
        steps.iter().try_fold(start, |whole, step| match &step.kind {
            ExprKind::Range(range) => at(step.span, whole.slice(self.bounds(code, range)?)),
            _ => at(step.span, whole.index(&self.value(code, step)?)),
        })
    }

    /// The value of `chess.turn`, where a path starts like that.
    fn state_field(&self, code: &Code, base: &Expr, steps: &[Expr]) -> Option<Value> {
        let ExprKind::Variable(variable) = &base.kind else { return None };
        let field = steps.first()?.constant_text().filter(|_| self.variable(variable).is_none())?;
        self.env.field(code.source.at(variable.span), field).map(Value::from)
    }

    /// Several values, which together may be no larger than one.
    fn values<'e>(
        &mut self,
        code: &Code,
        span: Span,
        exprs: impl Iterator<Item = &'e Expr>,
    ) -> Result<Vec<Value>, Halt> {
        let mut size = 0;
        let values = exprs.map(|expr| {
            let value = self.value(code, expr)?;
            size += value.size();
            at(span, if size > limits::VALUE { Err(Limit::Value) } else { Ok(value) })
        });
        values.collect()
    }

    fn map(&mut self, code: &Code, span: Span, fields: &[(Expr, Expr)]) -> Result<Value, Halt> {
        let parts = self.values(code, span, fields.iter().flat_map(|(name, it)| [name, it]))?;
        let fields: Fields =
            parts.chunks(2).map(|pair| (pair[0].printed().into(), pair[1].clone())).collect();
        at(span, Value::map(fields).within_limits())
    }

    pub fn join<'p>(
        &mut self,
        code: &Code,
        span: Span,
        pieces: &'p [Piece],
    ) -> Result<Cow<'p, str>, Halt> {
        if let [Piece::Text(only)] = pieces {
            return Ok(only.as_str().into());
        }
        let mut joined = String::new();
        for piece in pieces {
            match piece {
                Piece::Text(text) => joined += text,
                Piece::Value(expr) => joined += &self.value(code, expr)?.printed(),
            }
            if joined.len() > limits::VALUE {
                return at(span, Err(Limit::Value));
            }
        }
        Ok(joined.into())
    }
}
