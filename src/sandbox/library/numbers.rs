//! Ranges, what `for` can go through, and reading numbers from text.

use std::any::TypeId;
use std::ops::{Range, RangeInclusive};

use rhai::{Array, Dynamic, ImmutableString, Module};

use super::offer::offer;
use crate::base::wording::quote;
use crate::sandbox::error::Outcome;
use crate::sandbox::meter;

/// The numbers of `range(from, to, step)` that are still to come.
#[derive(Clone)]
struct Steps {
    next: Option<i64>,
    end: i64,
    step: i64,
}

impl Iterator for Steps {
    type Item = i64;

    fn next(&mut self) -> Option<i64> {
        let number = self
            .next
            .filter(|&next| if self.step > 0 { next < self.end } else { next > self.end })?;
        self.next = number.checked_add(self.step);
        Some(number)
    }
}

pub(super) fn register(module: &mut Module) {
    module
        .set_iterator::<Range<i64>>()
        .set_iterator::<RangeInclusive<i64>>()
        .set_iterator::<Steps>();
    module.set_iterable::<Array>().set_iter(TypeId::of::<ImmutableString>(), |value| {
        let (text, mut byte) = (value.into_immutable_string().unwrap_or_default(), 0);
        Box::new(std::iter::from_fn(move || {
            text[byte..].chars().next().inspect(|next| byte += next.len_utf8()).map(Dynamic::from)
        }))
    });
    offer!(module, "range", |from: i64, to: i64| Ok(from..to));
    offer!(module, "range", steps);
    offer!(module, "contains", |range: Range<i64>, number: i64| Ok(range.contains(&number)));
    offer!(module, "contains", |range: RangeInclusive<i64>, number: i64| Ok(
        range.contains(&number)
    ));
    offer!(module, "range", |range: Range<i64>, step: i64| steps(range.start, range.end, step));

    // These take the place of Rhai's own, whose errors repeat the whole text however long it is.
    offer!(module, "parse_int", |text: &str| parse(text, str::parse::<i64>));
    offer!(module, "parse_float", |text: &str| parse(text, str::parse::<f64>));
    offer!(module, "parse_int", |text: &str, radix: i64| match radix {
        2..=36 => parse(text, |digits| i64::from_str_radix(digits, radix as u32)),
        _ => Err("the radix must be from 2 to 36".into()),
    });
}

fn steps(from: i64, to: i64, step: i64) -> Outcome<Steps> {
    if step == 0 {
        Err("a range's step cannot be 0".into())
    } else {
        Ok(Steps { next: Some(from), end: to, step })
    }
}

fn parse<T, E>(text: &str, read: impl Fn(&str) -> Result<T, E>) -> Outcome<T> {
    meter::afford(text.len(), 0)?;
    read(text.trim()).map_err(|_| format!("{} is not a number", quote(text)).into())
}
