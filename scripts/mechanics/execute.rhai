// An execution. Damage of the kind "true" passes every shield, armour and resistance.
effect("execute", #{
    description: "kills anyone left with {health} health or less",
    params: #{ health: 16 },
    cost: |p| p.health * 0.4,
    on_apply: |e| {
        if e.target.health <= e.health { e.target.damage(e.target.health, "true"); }
    },
});

spell("execute", #{ kind: "projectile", speed: 8, effects: [#{ effect: "damage", amount: 5 }, "execute"] });
