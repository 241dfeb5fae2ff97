// The default for `arena simulate`. It knows no spell by name, so it will try yours: it throws
// whatever comes to hand at the nearest enemy, and casts on itself only when hurt or out of options.
bot("apprentice", |arena| {
    if arena.status == "reward" { return arena.actions.pick(); }

    let x = arena.player.x;
    let offset = 16;
    for enemy in arena.enemies {
        let gap = enemy.x - x;
        if enemy.health > 0 && gap * gap < offset * offset { offset = gap; }
    }
    let toward = if offset < 0 { " left" } else { " right" };

    let attempts = 0;
    while attempts < 8 {
        attempts += 1;
        let action = arena.actions.pick();
        if !action.starts_with("cast ") { continue; }
        if arena.spells[action[5..]]?.kind != "self" { return action + toward; }
        if arena.player.health * 2 < arena.player.max_health { return action; }
    }
    // The casts that it can afford come first among the actions.
    if arena.actions[0].starts_with("cast ") { arena.actions[0] + toward } else { "wait" }
});
