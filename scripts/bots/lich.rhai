// The last enemy's plan: soak, freeze, and throw a lance while the ice holds. It raises its shield
// whenever its guards are in the way or it is hurt, and saves up before it begins again.
fn has(character, name) { character.effects.some(|effect| effect.name == name) }

bot("lich", |arena| {
    let me = arena.player;
    let foe = arena.enemies[0];
    let toward = if foe.x < me.x { "left" } else { "right" };
    let is_blocked = (arena.allies ?? []).some(|ally| {
        ally.health > 0 && ally.x > min(me.x, foe.x) && ally.x < max(me.x, foe.x)
    });
    let thrown = arena.projectiles.filter(|flying| flying.own).map(|flying| flying.spell);

    let wishes = [];
    if !is_blocked {
        if has(foe, "frozen") || "frostbolt" in thrown {
            wishes.push("lance");
        } else if has(foe, "wet") || "splash" in thrown {
            wishes.push("frostbolt");
        } else if me.mana >= 45 {
            wishes.push("splash");
        }
    }
    if !has(me, "shield") && me.mana >= 45 { wishes.push("shield"); }

    for name in wishes {
        if `cast ${name}` in arena.actions { return `cast ${name} ${toward}`; }
    }
    if abs(foe.x - me.x) == 1 { toward } else { "wait" }
});
