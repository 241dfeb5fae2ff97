// A trigger on a cast.
effect("static_field", #{
    description: "each cast does {amount} lightning damage to foes within 3 cells, for {turns} turns",
    params: #{ amount: 5, turns: 6 },
    cost: |p| p.amount * p.turns * 0.6,
    tags: ["boon"],
    on_cast: |e, spell| {
        for c in near(e.x, 3) {
            if c.is_foe(e.target) { c.damage(e.amount, "lightning"); }
        }
    },
});

spell("static_field", #{ kind: "self", cooldown: 6, effects: ["static_field"] });
