//! What content scripts and drivers alike have beyond Rhai: chance, and a few calls that it refuses.

use rhai::{Array, Dynamic, EvalContext, Module};

use crate::sandbox::error::Outcome;
use crate::sandbox::meter;

pub(in crate::sandbox) fn extras(module: &mut Module) {
    module.set_native_fn("random", |low: i64, high: i64| {
        if low > high {
            let way_out = "put the lower one first";
            return Err(
                format!("random({low}, {high}) has no numbers to choose from; {way_out}").into()
            );
        }
        Ok(meter::draw(|random| random.between(low, high)))
    });
    module.set_native_fn("pick", |items: &mut Array| {
        meter::draw(|random| random.pick(items).cloned())
            .ok_or_else(|| "cannot pick from an empty array".into())
    });
    // It shuffles in place and returns the array too, so both ways of calling it do what was meant.
    module.set_native_fn("shuffle", |items: &mut Array| {
        meter::afford(16 * items.len(), 0)?;
        meter::draw(|random| random.shuffle(items));
        Ok(items.clone())
    });
    // An array serves wherever Rhai's stream of characters would, and has a length as well.
    for name in ["chars", "get$chars"] {
        module.set_native_fn(name, |text: &str| {
            meter::afford(text.len(), 2 * text.len() * size_of::<Dynamic>())?;
            Ok(text.chars().map(Dynamic::from).collect::<Array>())
        });
    }
}

/// Tries a failed call again if it only read a constant array, or gave another kind of value for
/// text, as `line.replace("{n}", 3)` does. `None` lets the failure stand.
pub(in crate::sandbox) fn retry_leniently(
    name: &str,
    arguments: &mut [&mut Dynamic],
    mut context: EvalContext,
) -> Outcome<Option<Dynamic>> {
    let Some((subject, rest)) = arguments.split_first_mut() else { return Ok(None) };
    if matches!(name, "get" | "extract") && subject.is_read_only() {
        let mut copy = subject.clone();
        let mut arguments: Vec<&mut Dynamic> = vec![&mut copy];
        arguments.extend(rest.iter_mut().map(|argument| &mut **argument));
        return context.call_native_fn_raw(name, true, &mut arguments).map(Some);
    }
    let texts = match name {
        "contains" | "starts_with" | "ends_with" | "index_of" | "remove" | "split" => 0..1,
        "replace" => 0..2,
        "pad" => 1..2,
        _ => return Ok(None),
    };
    let Some(texts) = rest.get_mut(texts).filter(|_| subject.is_string()) else { return Ok(None) };
    // `()` is also what an argument becomes once a function has taken it.
    if texts.iter().all(|text| text.is_string() || text.is_unit()) {
        return Ok(None);
    }
    for text in texts {
        **text = context.call_native_fn_raw("to_string", true, &mut [&mut **text])?;
    }
    context.call_native_fn_raw(name, true, arguments).map(Some)
}
