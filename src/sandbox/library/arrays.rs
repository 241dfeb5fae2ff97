//! Padding, comparing and sorting arrays, which Rhai does out of the meter's sight, or slowly.

use std::cmp::Ordering;

use rhai::{Array, Dynamic, FnPtr, ImmutableString, Map, Module, NativeCallContext as Call};

use super::in_place;
use super::values::descend;
use crate::sandbox::error::Outcome;
use crate::sandbox::meter;

pub(super) fn register(module: &mut Module) {
    in_place("pad").set_into_module(module, pad);
    comparing(module);
    sorting(module);
}

/// One item at a time, since each copy may itself be large.
fn pad(items: &mut Array, length: i64, item: Dynamic) -> Outcome<()> {
    let missing = (length.max(0) as usize).saturating_sub(items.len());
    meter::afford(0, missing.saturating_mul(size_of::<Dynamic>()))?;
    items.reserve_exact(missing);
    std::iter::repeat_n(item, missing)
        .try_for_each(|copy| meter::afford(0, 0).map(|()| items.push(copy)))
}

/// Rhai looks `==` up afresh for each pair of items, which would be most of a bot's time.
fn comparing(module: &mut Module) {
    for (name, wanted) in [("==", true), ("!=", false)] {
        module.set_native_fn(name, move |call: Call, a: &mut Array, b: Array| {
            Ok((a.len() == b.len() && all_equal(&call, a.iter().zip(&b), 0)?) == wanted)
        });
        module.set_native_fn(name, move |call: Call, a: &mut Map, b: Map| {
            Ok(equal_maps(&call, a, &b, 0)? == wanted)
        });
    }
    module.set_native_fn("contains", |call: Call, items: &mut Array, item: Dynamic| {
        Ok(position(&call, items, &item, 0)? >= 0)
    });
    module.set_native_fn("index_of", |call: Call, items: &mut Array, item: Dynamic| {
        position(&call, items, &item, 0)
    });
    module.set_native_fn("index_of", |call: Call, items: &mut Array, text: ImmutableString| {
        index_of_text(&call, items, text, 0)
    });
    module.set_native_fn("index_of", |call: Call, items: &mut Array, text, start| {
        index_of_text(&call, items, text, start)
    });
}

/// Text may name a function that tests the items. Rhai tries any function, so that looking for the
/// text "word" would declare one. Here only the script's own functions count.
fn index_of_text(call: &Call, items: &Array, text: ImmutableString, start: i64) -> Outcome<i64> {
    let defines =
        |script: &Module| (0..=2).any(|arity| script.get_script_fn(&text, arity).is_some());
    if !call.iter_namespaces().any(defines) {
        return position(call, items, &text.into(), start);
    }
    call.call_native_fn("index_of", (items.clone(), FnPtr::new(text)?, start))
}

fn position(call: &Call, items: &Array, wanted: &Dynamic, start: i64) -> Outcome<i64> {
    let start = if start < 0 { start.saturating_add(items.len() as i64).max(0) } else { start };
    for (index, item) in items.iter().enumerate().skip(start as usize) {
        if equal(call, item, wanted, 0)? {
            return Ok(index as i64);
        }
    }
    Ok(-1)
}

fn equal(call: &Call, a: &Dynamic, b: &Dynamic, depth: usize) -> Outcome<bool> {
    if let (Some(a), Some(b)) = (a.read_lock::<Array>(), b.read_lock::<Array>()) {
        Ok(a.len() == b.len() && all_equal(call, a.iter().zip(b.iter()), depth)?)
    } else if let (Some(a), Some(b)) = (a.read_lock::<Map>(), b.read_lock::<Map>()) {
        equal_maps(call, &a, &b, depth)
    } else if a.is_variant() || a.is_blob() || a.is_char() != b.is_char() {
        // Such as a game's own types, which say for themselves when they are equal.
        meter::afford(0, 0)?;
        Ok(call.call_native_fn("==", (a.clone(), b.clone())).unwrap_or(false))
    } else {
        Ok(compare(a, b)? == Some(Ordering::Equal))
    }
}

fn equal_maps(call: &Call, a: &Map, b: &Map, depth: usize) -> Outcome<bool> {
    meter::afford(a.len(), 0)?;
    Ok(a.keys().eq(b.keys()) && all_equal(call, a.values().zip(b.values()), depth)?)
}

fn all_equal<'a>(
    call: &Call,
    pairs: impl Iterator<Item = (&'a Dynamic, &'a Dynamic)>,
    depth: usize,
) -> Outcome<bool> {
    descend(depth)?;
    for (a, b) in pairs {
        if !equal(call, a, b, depth + 1)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The order of two scalars, or `None` for a pair that has none.
fn compare(a: &Dynamic, b: &Dynamic) -> Outcome<Option<Ordering>> {
    if let (Ok(a), Ok(b)) = (a.as_immutable_string_ref(), b.as_immutable_string_ref()) {
        return meter::afford(a.len().min(b.len()) / 16, 0).map(|()| Some(a.cmp(&b)));
    }
    meter::afford(0, 0)?;
    let number = |value: &Dynamic| {
        value.as_float().or_else(|_| value.as_int().map(|whole| whole as f64)).ok()
    };
    Ok(if let (Ok(a), Ok(b)) = (a.as_int(), b.as_int()) {
        Some(a.cmp(&b))
    } else if let (Some(a), Some(b)) = (number(a), number(b)) {
        a.partial_cmp(&b)
    } else if let (Ok(a), Ok(b)) = (a.as_char(), b.as_char()) {
        Some(a.cmp(&b))
    } else if let (Ok(a), Ok(b)) = (a.as_bool(), b.as_bool()) {
        Some(a.cmp(&b))
    } else {
        (a.is_unit() && b.is_unit()).then_some(Ordering::Equal)
    })
}

/// Rhai's sorts cannot be stopped, and they drop the errors of the function that gives the order.
fn sorting(module: &mut Module) {
    for (changing, copying, order) in
        [("sort", "order", Ordering::Less), ("sort_desc", "order_desc", Ordering::Greater)]
    {
        let goes_first = move |a: &Dynamic, b: &Dynamic| match compare(a, b)? {
            Some(found) => Ok(found == order),
            None => Err(format!("cannot sort {} with {}", b.type_name(), a.type_name()).into()),
        };
        in_place(changing)
            .set_into_module(module, move |items: &mut Array| sort(items, goes_first));
        module.set_native_fn(copying, move |mut items: Array| {
            sort(&mut items, goes_first).map(|()| items)
        });
    }
    for (changing, copying) in [("sort", "order"), ("sort_by", "order_by")] {
        in_place(changing).set_into_module(module, sort_by);
        module.set_native_fn(copying, |call: Call, mut items: Array, order: FnPtr| {
            sort_by(call, &mut items, order).map(|()| items)
        });
    }
    in_place("sort").set_into_module(module, |call: Call, items: &mut Array, name: &str| {
        sort_by(call, items, FnPtr::new(name)?)
    });
}

#[expect(clippy::needless_pass_by_value, reason = "Rhai passes them by value")]
fn sort_by(call: Call, items: &mut Array, order: FnPtr) -> Outcome<()> {
    sort(items, |a, b| {
        let order = order.call_raw(&call, None, [a.clone(), b.clone()])?;
        let goes_first = order.as_int().map(|order| order < 0).or_else(|_| order.as_bool());
        goes_first
            .map_err(|found| format!("the order must be a whole number, but it was {found}").into())
    })
}

/// A stable merge sort. Unlike the standard one it passes errors on, and bears an inconsistent order.
fn sort(
    items: &mut Array,
    goes_first: impl Fn(&Dynamic, &Dynamic) -> Outcome<bool>,
) -> Outcome<()> {
    meter::afford(items.len(), 2 * items.len() * size_of::<Dynamic>())?;
    let mut order: Vec<usize> = (0..items.len()).collect();
    let mut width = 1;
    while width < order.len() {
        let mut merged = Vec::with_capacity(order.len());
        for runs in order.chunks(2 * width) {
            let (mut left, mut right) = runs.split_at(width.min(runs.len()));
            while let (Some(&a), Some(&b)) = (left.first(), right.first()) {
                let run = if goes_first(&items[b], &items[a])? { &mut right } else { &mut left };
                merged.extend(run.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        order = merged;
        width *= 2;
    }
    *items = order.into_iter().map(|index| items[index].take()).collect();
    Ok(())
}
