// An area blast.
effect("blast", #{
    description: "{amount} fire damage to every foe within {reach} of it",
    params: #{ amount: 12, reach: 2 },
    cost: |p| p.amount * (1 + p.reach / 4.0),
    on_apply: |e| {
        for c in near(e.x, e.reach) {
            if c.is_foe(e.source) { c.damage(e.amount, "fire"); }
        }
    },
});

spell("blast", #{
    kind: "projectile",
    cooldown: 3,
    animation: #{ frames: ["O", "*"], color: "red" },
    effects: ["blast"],
});
