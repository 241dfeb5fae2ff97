//! Functions on arrays that call back into the script, and sorting.

use rhai::{Array, Dynamic, FnPtr, Module, NativeCallContext as Call};

use super::offer::{found, offer, offer_pure};
use super::values::compare;
use crate::sandbox::error::Outcome;
use crate::sandbox::meter;

pub(super) fn register(module: &mut Module) {
    visiting(module);
    sorting(module);
}

/// Calls `function` on an item as Rhai's library would: as `this`, as an argument, or with its index too.
fn visit(call: &Call, function: &FnPtr, item: &mut Dynamic, index: usize) -> Outcome<Dynamic> {
    meter::afford(0, 0)?;
    function.call_raw_with_extra_args(
        "callback",
        call,
        Some(item),
        [],
        [(index as i64).into()],
        Some(0),
    )
}

/// Whether `test` holds for an item, which it sees only a copy of.
fn holds(call: &Call, test: &FnPtr, item: &Dynamic, index: usize) -> Outcome<bool> {
    let verdict = visit(call, test, &mut item.clone(), index)?;
    verdict
        .as_bool()
        .map_err(|found| format!("the test must give true or false, but it gave {found}").into())
}

/// The first item for which `test` gives `wanted`.
fn first(call: &Call, items: &Array, test: &FnPtr, wanted: bool) -> Outcome<Option<usize>> {
    for (index, item) in items.iter().enumerate() {
        if holds(call, test, item, index)? == wanted {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Takes out and returns the items for which `test` gives `wanted`.
fn take_out(call: &Call, items: &mut Array, test: &FnPtr, wanted: bool) -> Outcome<Array> {
    let verdicts = items.iter().enumerate().map(|(index, item)| holds(call, test, item, index));
    let mut verdicts = verdicts.collect::<Outcome<Vec<bool>>>()?.into_iter();
    Ok(items.extract_if(.., |_| verdicts.next() == Some(wanted)).collect())
}

fn reduce(call: &Call, items: &Array, combine: &FnPtr, start: Dynamic) -> Outcome<Dynamic> {
    items.iter().enumerate().try_fold(start, |total, (index, item)| {
        meter::afford(0, 0)?;
        let extra = [(index as i64).into()];
        combine.call_raw_with_extra_args(
            "reduce",
            call,
            Some(&mut item.clone()),
            [total],
            extra,
            Some(1),
        )
    })
}

fn visiting(module: &mut Module) {
    offer_pure!(module, "map", |call: Call, items: &mut Array, change: FnPtr| -> Outcome<Array> {
        items
            .iter()
            .enumerate()
            .map(|(index, item)| visit(&call, &change, &mut item.clone(), index))
            .collect()
    });
    offer!(module, "for_each", |call: Call, items: &mut Array, action: FnPtr| {
        items
            .iter_mut()
            .enumerate()
            .try_for_each(|(index, item)| visit(&call, &action, item, index).map(drop))
    });
    offer_pure!(module, "filter", |call: Call, items: &mut Array, test: FnPtr| {
        take_out(&call, &mut items.clone(), &test, true)
    });
    offer!(module, "drain", |call: Call, items: &mut Array, test: FnPtr| take_out(
        &call, items, &test, true
    ));
    offer!(module, "retain", |call: Call, items: &mut Array, test: FnPtr| take_out(
        &call, items, &test, false
    ));
    offer_pure!(module, "some", |call: Call, items: &mut Array, test: FnPtr| {
        first(&call, items, &test, true).map(|index| index.is_some())
    });
    offer_pure!(module, "all", |call: Call, items: &mut Array, test: FnPtr| {
        first(&call, items, &test, false).map(|index| index.is_none())
    });
    offer_pure!(module, "index_of", |call: Call, items: &mut Array, test: FnPtr| {
        first(&call, items, &test, true).map(found)
    });
    offer_pure!(module, "find", |call: Call, items: &mut Array, test: FnPtr| {
        first(&call, items, &test, true)
            .map(|index| index.map_or(Dynamic::UNIT, |index| items[index].clone()))
    });
    offer_pure!(module, "reduce", |call: Call, items: &mut Array, combine: FnPtr| {
        reduce(&call, items, &combine, Dynamic::UNIT)
    });
    offer_pure!(module, "reduce", |call: Call,
                                   items: &mut Array,
                                   combine: FnPtr,
                                   start: Dynamic| {
        reduce(&call, items, &combine, start)
    });
    offer_pure!(module, "zip", |call: Call,
                                items: &mut Array,
                                others: Array,
                                combine: FnPtr|
     -> Outcome<Array> {
        let pair = |(item, other): (&Dynamic, Dynamic)| {
            meter::afford(0, 0).and_then(|()| combine.call_raw(&call, None, [item.clone(), other]))
        };
        items.iter().zip(others).map(pair).collect()
    });
}

fn sorting(module: &mut Module) {
    for (name, wrong_way) in
        [("sort", std::cmp::Ordering::Greater), ("sort_desc", std::cmp::Ordering::Less)]
    {
        offer!(module, name, move |items: &mut Array| {
            sort(items, |a, b| match compare(a, b)? {
                Some(order) => Ok(order == wrong_way),
                None => Err(format!("cannot sort {} with {}", a.type_name(), b.type_name()).into()),
            })
        });
    }
    for name in ["sort", "sort_by"] {
        offer!(module, name, |call: Call, items: &mut Array, order: FnPtr| {
            sort(items, |a, b| {
                meter::afford(0, 0)?;
                let order = order.call_raw(&call, None, [a.clone(), b.clone()])?;
                let wrong_way = order
                    .as_int()
                    .map(|order| order > 0)
                    .or_else(|_| order.as_bool().map(|right| !right));
                wrong_way.map_err(|found| {
                    format!("the order must be a whole number, but it was {found}").into()
                })
            })
        });
    }
}

/// A stable merge sort. Unlike the standard one it passes errors on, and bears an inconsistent order.
fn sort(
    items: &mut Array,
    mut wrong_way: impl FnMut(&Dynamic, &Dynamic) -> Outcome<bool>,
) -> Outcome<()> {
    meter::afford(items.len(), 2 * items.len() * size_of::<Dynamic>())?;
    let mut order: Vec<usize> = (0..items.len()).collect();
    let mut width = 1;
    while width < order.len() {
        let mut merged = Vec::with_capacity(order.len());
        for runs in order.chunks(2 * width) {
            let (mut left, mut right) = runs.split_at(width.min(runs.len()));
            while let (Some(&a), Some(&b)) = (left.first(), right.first()) {
                let run = if wrong_way(&items[a], &items[b])? { &mut right } else { &mut left };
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
