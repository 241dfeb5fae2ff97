// A trap.
effect("snare", #{
    description: "{amount} damage to the first foe who steps here",
    params: #{ amount: 16, turns: 8 },
    on_enter: |e, who| {
        if who.is_foe(e.source) {
            who.damage(e.amount, "trap");
            e.end();
        }
    },
});

effect("set_trap", #{
    description: "a trap in the next cell: {amount} damage to the first foe who steps there",
    params: #{ amount: 16 },
    cost: |p| p.amount * 0.8,
    on_apply: |e| {
        let ahead = e.x + if e.target.facing == "left" { -1 } else { 1 };
        place("snare", ahead, #{ amount: e.amount });
    },
});

spell("trap", #{ kind: "self", cooldown: 1, effects: ["set_trap"] });
