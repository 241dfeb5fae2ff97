//! Showing, comparing and copying any value, within the limits on depth and size.

use std::cmp::Ordering;
use std::fmt::Write;
use std::ops::{Range, RangeInclusive};

use rhai::{Array, Dynamic, FnPtr, ImmutableString, Map, Module};

use super::offer::{offer, offer_pure};
use crate::base::limits::NESTING;
use crate::base::wording::shorten;
use crate::sandbox::error::Outcome;
use crate::sandbox::meter;

pub(super) fn register(module: &mut Module) {
    for name in ["to_string", "print"] {
        offer_pure!(module, name, |value: &mut Dynamic| show(value));
    }
    for name in ["to_debug", "debug"] {
        offer_pure!(module, name, |value: &mut Dynamic| -> Outcome<String> {
            let mut text = String::new();
            write_value(value, 0, &mut text).map(|()| text)
        });
    }
    offer!(module, "print", || Ok(String::new()));
    offer!(module, "to_hex", |number: i64| Ok(format!("{number:x}")));
    offer!(module, "to_octal", |number: i64| Ok(format!("{number:o}")));
    offer!(module, "to_binary", |number: i64| Ok(format!("{number:b}")));
    for (name, wanted) in [("==", true), ("!=", false)] {
        offer_pure!(module, name, move |a: &mut Array, b: Array| equal_arrays(a, &b, 0)
            .map(|same| same == wanted));
        offer_pure!(module, name, move |a: &mut Map, b: Map| equal_maps(a, &b, 0)
            .map(|same| same == wanted));
    }
}

/// The operators through which `compile` passes `switch`, indexes and `${...}`.
pub(super) fn guards(module: &mut Module) {
    module.set_native_fn("&", |(): (), value: Dynamic| show(&value));
    module.set_native_fn("^", |(): (), value: Dynamic| -> Outcome<Dynamic> {
        if value.is::<Range<i64>>() || value.is::<RangeInclusive<i64>>() {
            return Err("a range cannot be an index or the subject of `switch`; use `sub_string` or `extract`".into());
        }
        if value.is_array() || value.is_map() || value.is_fnptr() {
            // A value that can be copied and shown within the limits can also be hashed.
            return freeze(&value, 0).and_then(|copy| show(&copy).map(|_| copy));
        }
        Ok(value)
    });
}

/// Charges for one step into a value, and refuses to go deeper than the limit.
pub(in crate::sandbox) fn descend(depth: usize) -> Outcome<()> {
    if depth > NESTING {
        return Err(format!(
            "a value is nested deeper than the limit of {NESTING}, or holds itself"
        )
        .into());
    }
    meter::afford(0, 0)
}

/// A value as it appears inside text.
pub(in crate::sandbox) fn show(value: &Dynamic) -> Outcome<ImmutableString> {
    if let Ok(text) = value.as_immutable_string_ref() {
        return Ok(text.clone());
    }
    let mut text = String::new();
    match value.as_char() {
        Ok(character) => text.push(character),
        Err(_) if value.is_unit() => {}
        Err(_) => write_value(value, 0, &mut text)?,
    }
    Ok(text.into())
}

/// A thrown value, for an error message.
pub(in crate::sandbox) fn brief(value: &Dynamic) -> String {
    match show(value) {
        Ok(text) if text.is_empty() => "the script threw an error".into(),
        Ok(text) => shorten(&text, 500),
        Err(_) => "the script threw a value too large to show".into(),
    }
}

fn write_value(value: &Dynamic, depth: usize, text: &mut String) -> Outcome<()> {
    descend(depth)?;
    if let Some(items) = value.read_lock::<Array>() {
        text.push('[');
        for (index, item) in items.iter().enumerate() {
            text.push_str(if index > 0 { ", " } else { "" });
            write_value(item, depth + 1, text)?;
        }
        text.push(']');
    } else if let Some(fields) = value.read_lock::<Map>() {
        text.push_str("#{");
        for (index, (name, field)) in fields.iter().enumerate() {
            text.push_str(if index > 0 { ", " } else { "" });
            write_quoted(name, text)?;
            text.push_str(": ");
            write_value(field, depth + 1, text)?;
        }
        text.push('}');
    } else if let Ok(string) = value.as_immutable_string_ref() {
        write_quoted(&string, text)?;
    } else if value.is::<FnPtr>() {
        // A closure's name is a hash, which could differ between builds.
        text.push_str("<function>");
    } else if value.is_variant() && !value.is::<Range<i64>>() && !value.is::<RangeInclusive<i64>>()
    {
        text.push_str("<object>");
    } else {
        let _ = write!(text, "{:?}", value.flatten_clone());
    }
    Ok(())
}

fn write_quoted(string: &str, text: &mut String) -> Outcome<()> {
    // The longest escape is six times its character, and growing may copy what is there.
    meter::afford(string.len(), text.len() + 6 * string.len())?;
    let _ = write!(text, "{string:?}");
    Ok(())
}

pub(super) fn equal(a: &Dynamic, b: &Dynamic, depth: usize) -> Outcome<bool> {
    if let (Some(a), Some(b)) = (a.read_lock::<Array>(), b.read_lock::<Array>()) {
        equal_arrays(&a, &b, depth)
    } else if let (Some(a), Some(b)) = (a.read_lock::<Map>(), b.read_lock::<Map>()) {
        equal_maps(&a, &b, depth)
    } else {
        Ok(compare(a, b)? == Some(Ordering::Equal))
    }
}

fn equal_arrays(a: &Array, b: &Array, depth: usize) -> Outcome<bool> {
    Ok(a.len() == b.len() && all_equal(a.iter().zip(b), depth)?)
}

fn equal_maps(a: &Map, b: &Map, depth: usize) -> Outcome<bool> {
    meter::afford(a.len(), 0)?;
    Ok(a.keys().eq(b.keys()) && all_equal(a.values().zip(b.values()), depth)?)
}

fn all_equal<'a>(
    pairs: impl Iterator<Item = (&'a Dynamic, &'a Dynamic)>,
    depth: usize,
) -> Outcome<bool> {
    descend(depth)?;
    for (a, b) in pairs {
        if !equal(a, b, depth + 1)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The order of two scalars, or `None` for a pair that has none.
pub(super) fn compare(a: &Dynamic, b: &Dynamic) -> Outcome<Option<Ordering>> {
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

/// A copy that shares nothing, so that no call can leave a trace in it for the next.
pub(in crate::sandbox) fn freeze(value: &Dynamic, depth: usize) -> Outcome<Dynamic> {
    descend(depth)?;
    Ok(if let Some(items) = value.read_lock::<Array>() {
        Dynamic::from_array(
            items.iter().map(|item| freeze(item, depth + 1)).collect::<Outcome<_>>()?,
        )
    } else if let Some(fields) = value.read_lock::<Map>() {
        let fields =
            fields.iter().map(|(name, value)| Ok((name.clone(), freeze(value, depth + 1)?)));
        Dynamic::from_map(fields.collect::<Outcome<_>>()?)
    } else if let Some(function) = value.read_lock::<FnPtr>() {
        freeze_function(&function, depth)?.into()
    } else {
        value.flatten_clone()
    })
}

pub(in crate::sandbox) fn freeze_function(function: &FnPtr, depth: usize) -> Outcome<FnPtr> {
    let captured: Vec<Dynamic> =
        function.iter_curry().map(|value| freeze(value, depth + 1)).collect::<Outcome<_>>()?;
    let mut frozen = function.clone();
    frozen.set_curry(captured);
    Ok(frozen)
}
