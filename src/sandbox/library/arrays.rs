//! Functions on arrays that call no script.

use std::ops::{Range, RangeInclusive};

use rhai::{Array, Dynamic, Module};

use super::offer::{found, offer, offer_action, offer_pure, offset, position, section};
use super::values::equal;
use crate::sandbox::error::Outcome;
use crate::sandbox::meter;

const ITEM: usize = size_of::<Dynamic>();

pub(super) fn register(module: &mut Module) {
    reading(module);
    growing(module);
    shrinking(module);
}

fn reading(module: &mut Module) {
    for name in ["len", "get$len"] {
        offer_pure!(module, name, |items: &mut Array| items.len() as i64);
    }
    for name in ["is_empty", "get$is_empty"] {
        offer_pure!(module, name, |items: &mut Array| items.is_empty());
    }
    offer_pure!(module, "get", |items: &mut Array, index: i64| {
        position(index, items.len()).map_or(Dynamic::UNIT, |index| items[index].clone())
    });
    offer_pure!(module, "contains", |items: &mut Array, item: Dynamic| index_of(items, &item)
        .map(|at| at.is_some()));
    offer_pure!(module, "index_of", |items: &mut Array, item: Dynamic| index_of(items, &item)
        .map(found));
    offer_pure!(module, "extract", |items: &mut Array, start: i64, count: i64| extract(
        items, start, count
    ));
    offer_pure!(module, "extract", |items: &mut Array, start: i64| extract(items, start, i64::MAX));
    offer_pure!(module, "extract", |items: &mut Array, range: Range<i64>| {
        extract(items, range.start.max(0), range.end.saturating_sub(range.start.max(0)))
    });
    offer_pure!(module, "extract", |items: &mut Array, range: RangeInclusive<i64>| {
        let start = *range.start().max(&0);
        extract(items, start, range.end().saturating_sub(start).saturating_add(1))
    });
}

fn index_of(items: &Array, wanted: &Dynamic) -> Outcome<Option<usize>> {
    for (index, item) in items.iter().enumerate() {
        if equal(item, wanted, 0)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

fn extract(items: &Array, start: i64, count: i64) -> Outcome<Array> {
    let kept = &items[section(start, count, items.len())];
    meter::afford(kept.len(), kept.len() * ITEM).map(|()| kept.to_vec())
}

fn growing(module: &mut Module) {
    for name in ["push", "+="] {
        offer!(module, name, |items: &mut Array, item: Dynamic| room(items, 1)
            .map(|()| items.push(item)));
    }
    for name in ["append", "+="] {
        offer!(module, name, |items: &mut Array, more: Array| room(items, more.len())
            .map(|()| items.extend(more)));
    }
    offer!(module, "+", |mut items: Array, more: Array| -> Outcome<Array> {
        room(&items, more.len())?;
        items.extend(more);
        Ok(items)
    });
    offer!(module, "insert", |items: &mut Array, index: i64, item: Dynamic| {
        meter::afford(items.len() / 8, 0)?;
        room(items, 1).map(|()| items.insert(offset(index, items.len()), item))
    });
    offer_action!(module, "set", |items: &mut Array, index: i64, item: Dynamic| {
        if let Some(index) = position(index, items.len()) {
            items[index] = item;
        }
    });
    offer!(module, "pad", |items: &mut Array, length: i64, item: Dynamic| {
        // One at a time, since each copy of the item may itself be large.
        while (items.len() as i64) < length {
            room(items, 1)?;
            items.push(item.clone());
        }
        Ok(())
    });
    offer!(module, "reverse", |items: &mut Array| meter::afford(items.len(), 0)
        .map(|()| items.reverse()));
}

/// Makes sure that the array may grow by `more` items.
fn room(items: &Array, more: usize) -> Outcome<()> {
    let grows = items.len() + more > items.capacity();
    meter::afford(more, if grows { more.max(items.capacity()) * ITEM } else { 0 })
}

fn shrinking(module: &mut Module) {
    offer!(module, "pop", |items: &mut Array| Ok(items.pop().unwrap_or_default()));
    offer!(module, "shift", |items: &mut Array| remove(items, 0));
    offer!(module, "remove", remove);
    offer_action!(module, "clear", Array::clear);
    offer_action!(module, "truncate", |items: &mut Array, count: i64| items
        .truncate(count.max(0) as usize));
    offer!(module, "chop", |items: &mut Array, count: i64| {
        drain(items, 0, (items.len() as i64).saturating_sub(count.max(0))).map(drop)
    });
    offer!(module, "split", |items: &mut Array, start: i64| drain(items, start, i64::MAX));
    offer!(module, "drain", drain);
    offer!(module, "dedup", |items: &mut Array| {
        let mut outcome = Ok(());
        items
            .dedup_by(|a, b| equal(a, b, 0).map_err(|error| outcome = Err(error)).unwrap_or(false));
        outcome
    });
}

fn remove(items: &mut Array, index: i64) -> Outcome<Dynamic> {
    meter::afford(items.len() / 8, 0)?;
    Ok(position(index, items.len()).map_or(Dynamic::UNIT, |index| items.remove(index)))
}

fn drain(items: &mut Array, start: i64, count: i64) -> Outcome<Array> {
    let taken = section(start, count, items.len());
    meter::afford(items.len() / 8, taken.len() * ITEM).map(|()| items.drain(taken).collect())
}
