//! Evaluates expressions and words. It only reads, so evaluating never changes anything.

use std::borrow::Cow;

use super::args::Arg;
use super::ast::{Expr, ExprKind, Operator, Piece, Precedence, Word, WordForm};
use super::chunk::Source;
use super::operate::{self, EvalError};
use super::value::Value;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::{self, Limit};
use crate::base::wording::nearest;

/// Where names get their values: variables, and the games' states.
pub(crate) trait Names {
    fn value_of(&self, name: &str) -> Option<Value>;

    /// One field of a game's state, if that is what `name` means, without the cost of the other fields.
    fn field_of(&self, name: &str, field: &str) -> Option<Value>;

    /// Every name that has a value, for suggestions.
    fn names(&self) -> Vec<&str>;
}

pub(crate) struct Evaluator<'a, N> {
    pub names: &'a N,
    pub source: Source<'a>,
}

impl<N: Names> Evaluator<'_, N> {
    pub fn value(&self, expr: &Expr) -> Result<Value> {
        let blame = |error: EvalError| self.blame(expr.text, error);
        match &expr.kind {
            ExprKind::Null => Ok(Value::Null),
            &ExprKind::Bool(truth) => Ok(Value::Bool(truth)),
            &ExprKind::Integer(number) => Ok(Value::Integer(number)),
            ExprKind::Text(pieces) => Ok(Value::text(self.join(expr.text, pieces)?)),
            ExprKind::List(items) => self.list(expr.text, items),
            ExprKind::Name(name) => self.names.value_of(name).ok_or_else(|| {
                let nearest = nearest(name, self.names.names()).map(String::from);
                blame(EvalError::UnknownName { name: (*name).into(), nearest })
            }),
            ExprKind::Len(inner) => operate::length(&self.value(inner)?).map_err(blame),
            ExprKind::Not(inner) => Ok(Value::Bool(!self.truth(inner)?)),
            ExprKind::Negate(inner) => match self.value(inner)? {
                Value::Integer(number) => {
                    number.checked_neg().map(Value::Integer).ok_or(EvalError::Overflow)
                }
                other => Err(EvalError::expected("a number", &other)),
            }
            .map_err(blame),
            ExprKind::Path(base, steps) => {
                let (start, steps) = match self.first_field(base, steps) {
                    Some(field) => (field, &steps[1..]),
                    None => (self.value(base)?, &steps[..]),
                };
                steps.iter().try_fold(start, |whole, step| {
                    operate::index(&whole, &self.value(step)?)
                        .map_err(|error| self.blame(step.text, error))
                })
            }
            ExprKind::Chain(first, links) => {
                if let Some(&(joiner @ (Operator::And | Operator::Or), _)) = links.first() {
                    return Ok(Value::Bool(self.deciding(first, links, joiner)?.1));
                }
                links.iter().try_fold(self.value(first)?, |left, (operator, right)| {
                    operate::apply(*operator, left, &self.value(right)?).map_err(blame)
                })
            }
        }
    }

    /// The value of `chess.turn`, where a path starts like that.
    fn first_field(&self, base: &Expr, steps: &[Expr]) -> Option<Value> {
        let (ExprKind::Name(name), ExprKind::Text(pieces)) = (&base.kind, &steps.first()?.kind)
        else {
            return None;
        };
        let [Piece::Text(field)] = &pieces[..] else { return None };
        self.names.field_of(name, field)
    }

    /// A condition. Only `true` and `false` will do.
    pub fn truth(&self, expr: &Expr) -> Result<bool> {
        match self.value(expr)? {
            Value::Bool(truth) => Ok(truth),
            other => Err(self.blame(expr.text, EvalError::expected("true or false", &other))),
        }
    }

    /// How many times to repeat.
    pub fn count(&self, expr: &Expr) -> Result<u64> {
        match self.value(expr)? {
            Value::Integer(count @ 0..) => Ok(count as u64),
            other => {
                Err(self.blame(expr.text, EvalError::expected("a count of 0 or more", &other)))
            }
        }
    }

    /// What `for` goes through: a list's items, a map's names or the characters of text.
    pub fn items(&self, expr: &Expr) -> Result<Box<dyn Iterator<Item = Value>>> {
        Ok(match self.value(expr)? {
            Value::List(list) => {
                Box::new((0..list.items.len()).map(move |index| list.items[index].clone()))
            }
            Value::Map(map) => {
                Box::new((0..map.items.len()).map(move |index| Value::text(&map.items[index].0)))
            }
            Value::Text(text) => {
                Box::new(text.chars().collect::<Vec<_>>().into_iter().map(Value::text))
            }
            other => {
                return Err(
                    self.blame(expr.text, EvalError::expected("a list, a map or text", &other))
                );
            }
        })
    }

    /// The part of a false claim that made it so, and the two sides of that part if it compares.
    pub fn culprit<'e>(&self, claim: &'e Expr<'e>) -> Result<(&'e str, Option<(Value, Value)>)> {
        let (claim_text, inner) = match &claim.kind {
            ExprKind::Not(inner) => (claim.text, &inner.kind),
            kind => (claim.text, kind),
        };
        match (inner, &claim.kind) {
            (_, ExprKind::Chain(first, links))
                if matches!(links.first(), Some((Operator::And, _))) =>
            {
                self.culprit(self.deciding(first, links, Operator::And)?.0)
            }
            (ExprKind::Chain(left, links), _) => match &links[..] {
                [(operator, right)] if operator.precedence() == Precedence::Comparison => {
                    Ok((claim_text, Some((self.value(left)?, self.value(right)?))))
                }
                _ => Ok((claim_text, None)),
            },
            _ => Ok((claim_text, None)),
        }
    }

    /// What an expression adds to the end of the text or list `name`, if that is all it does and it can.
    pub fn addition_to(&self, name: &str, expr: &Expr) -> Option<Value> {
        let is_name = |expr: &Expr| matches!(expr.kind, ExprKind::Name(found) if found == name);
        match &expr.kind {
            ExprKind::Chain(first, links)
                if is_name(first) && !matches!(self.names.value_of(name)?, Value::Integer(_)) =>
            {
                let mut parts = links.iter().map(|(operator, part)| {
                    self.value(part).ok().filter(|_| *operator == Operator::Add)
                });
                let first = parts.next()??;
                parts.try_fold(first, |sum, part| operate::apply(Operator::Add, sum, &part?).ok())
            }
            ExprKind::Text(pieces) => match &pieces[..] {
                [Piece::Value(first), rest @ ..] if is_name(first) => {
                    self.join(expr.text, rest).ok().map(Value::text)
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// A word as a command's argument.
    pub fn argument<'w>(&self, word: &Word<'w>) -> Result<Arg<'w>> {
        let (text, as_typed) = match &word.form {
            WordForm::Bare => (word.text.into(), true),
            WordForm::Interpolated(pieces) => {
                (self.join(word.text, pieces)?, word.text.starts_with("--"))
            }
            WordForm::Quoted(pieces) => (self.join(word.text, pieces)?, false),
        };
        let is_flag = as_typed && text.len() > 2 && text.starts_with("--");
        Ok(Arg { text, span: self.source.span(word.text), is_flag })
    }

    /// A word as the argument of a `def`, where a number or a list stays one.
    pub fn parameter(&self, word: &Word) -> Result<Value> {
        match &word.form {
            WordForm::Bare => Ok(Value::of_word(word.text)),
            WordForm::Interpolated(pieces) if let [Piece::Value(expr)] = &pieces[..] => {
                self.value(expr)
            }
            _ => Ok(Value::text(self.argument(word)?.text)),
        }
    }

    /// The operand of an `and` or `or` that decides it, and the outcome.
    fn deciding<'e>(
        &self,
        first: &'e Expr<'e>,
        links: &'e [(Operator, Expr<'e>)],
        joiner: Operator,
    ) -> Result<(&'e Expr<'e>, bool)> {
        let decisive = joiner == Operator::Or;
        for operand in std::iter::once(first).chain(links.iter().map(|(_, operand)| operand)) {
            if self.truth(operand)? == decisive {
                return Ok((operand, decisive));
            }
        }
        Ok((first, !decisive))
    }

    fn list(&self, at: &str, items: &[Expr]) -> Result<Value> {
        let mut size = 0;
        let values = items.iter().map(|item| {
            let value = self.value(item)?;
            size += value.size();
            if size > limits::VALUE { Err(self.blame(at, Limit::Value)) } else { Ok(value) }
        });
        Value::list(values.collect::<Result<_>>()?)
            .within_limits()
            .map_err(|limit| self.blame(at, limit))
    }

    fn join<'p>(&self, at: &str, pieces: &[Piece<'p>]) -> Result<Cow<'p, str>> {
        if let [Piece::Text(only)] = pieces {
            return Ok(only.clone());
        }
        let mut joined = String::new();
        for piece in pieces {
            match piece {
                Piece::Text(text) => joined += text,
                Piece::Value(expr) => joined += &self.value(expr)?.printed(),
            }
            if joined.len() > limits::VALUE {
                return Err(self.blame(at, Limit::Value));
            }
        }
        Ok(joined.into())
    }

    fn blame(&self, at: &str, fault: impl Into<Diagnostic>) -> Diagnostic {
        fault.into().at_span(self.source.span(at))
    }
}
