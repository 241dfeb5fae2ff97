//! Functions on object maps.

use rhai::{Array, Dynamic, Map, Module};

use super::offer::{offer, offer_action, offer_pure};
use crate::sandbox::error::Outcome;
use crate::sandbox::meter;

pub(super) fn register(module: &mut Module) {
    offer_pure!(module, "len", |map: &mut Map| map.len() as i64);
    offer_pure!(module, "is_empty", |map: &mut Map| map.is_empty());
    offer_pure!(module, "contains", |map: &mut Map, name: &str| map.contains_key(name));
    offer_pure!(module, "get", |map: &mut Map, name: &str| map
        .get(name)
        .cloned()
        .unwrap_or_default());
    offer_pure!(module, "keys", |map: &mut Map| -> Outcome<Array> {
        map.keys()
            .map(|name| meter::afford(name.len() / 16, name.len()).map(|()| name.as_str().into()))
            .collect()
    });
    offer_pure!(module, "values", |map: &mut Map| -> Outcome<Array> {
        map.values().map(|value| meter::afford(0, 0).map(|()| value.clone())).collect()
    });
    offer_action!(module, "set", |map: &mut Map, name: &str, value: Dynamic| drop(
        map.insert(name.into(), value)
    ));
    offer!(module, "remove", |map: &mut Map, name: &str| Ok(map.remove(name).unwrap_or_default()));
    offer_action!(module, "clear", Map::clear);
    for name in ["mixin", "+="] {
        offer!(module, name, mix_in);
    }
    offer!(module, "+", |mut map: Map, more: Map| mix_in(&mut map, more).map(|()| map));
    offer!(module, "fill_with", |map: &mut Map, mut defaults: Map| {
        mix_in(&mut defaults, std::mem::take(map)).map(|()| *map = defaults)
    });
}

fn mix_in(map: &mut Map, more: Map) -> Outcome<()> {
    meter::afford(16 * more.len(), 0).map(|()| map.extend(more))
}
