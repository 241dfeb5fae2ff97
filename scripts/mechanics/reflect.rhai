// Reflection. It has charges, so two mirrors cannot keep a spell between them for ever.
effect("mirror", #{
    description: "sends back up to {charges} projectiles within {turns} turns",
    params: #{ charges: 2, turns: 6 },
    cost: |p| 6 * p.charges + p.turns,
    tags: ["boon"],
    on_projectile: |e, spell| {
        e.charges -= 1;
        if e.charges <= 0 { e.end(); }
        "reflect"
    },
});

spell("mirror", #{ kind: "self", cooldown: 4, effects: ["mirror"] });
