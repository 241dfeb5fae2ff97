// The default for `arena simulate`. It knows no spell by name, so it will try yours: it throws
// whatever comes to hand at the nearest enemy, and casts on itself only when hurt or out of options.
bot("apprentice", |arena| {
    if arena.status == "reward" { return pick(arena.actions); }
    let me = arena.player;
    if arena.actions.len() == 1 || arena.spells.is_empty() { return "wait"; }

    let offset = 99;
    for enemy in arena.enemies {
        if enemy.health > 0 && abs(enemy.x - me.x) < abs(offset) { offset = enemy.x - me.x; }
    }
    let is_hurt = me.health * 2 < me.max_health;
    let names = arena.spells.keys();
    let command = "wait";
    for attempt in 0..8 {
        let name = pick(names);
        let spell = arena.spells[name];
        if spell.cost > me.mana { continue; }
        command = `cast ${name} ${if offset < 0 { "left" } else { "right" }}`;
        if is_hurt || spell.kind == "projectile" { break; }
    }
    command
});
