// A behaviour for enemy wizards: back off from someone close, mend when hurt, and otherwise cast.
bot("keep_away", |arena| {
    let me = arena.player;
    let foe = arena.enemies.filter(|enemy| enemy.health > 0)[0];
    let toward = if foe.x < me.x { "left" } else { "right" };
    let away = if foe.x < me.x { "right" } else { "left" };
    let behind = if foe.x < me.x { me.x + 1 } else { me.x - 1 };
    let allies = (arena.allies ?? []).filter(|ally| ally.health > 0);

    let distance = abs(foe.x - me.x);
    let is_free = behind >= 0 && behind <= 15 && !allies.some(|ally| ally.x == behind);
    if distance <= 2 && is_free { return away; }

    let is_hurt = me.health * 2 < me.max_health;
    let is_clear = !allies.some(|ally| ally.x > min(me.x, foe.x) && ally.x < max(me.x, foe.x));
    let spells = arena.spells;
    let names = spells.keys();
    let useful = names.filter(|name| {
        let spell = spells[name];
        spell.cost <= me.mana && if spell.kind == "self" { is_hurt } else { is_clear }
    });
    if !useful.is_empty() { return `cast ${pick(useful)} ${toward}`; }
    // Walking into someone is a strike.
    if distance == 1 { toward } else { "wait" }
});
