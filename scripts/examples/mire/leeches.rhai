effect("leeches", #{
    description: "leeches bite for {amount}, 1 more each turn, for {turns} turns",
    params: #{ amount: 2, turns: 4 },
    cost: |p| (p.amount + p.turns / 2) * p.turns,
    tags: ["curse"],
    on_tick: |e| {
        e.target.damage(e.amount);
        e.amount += 1;
    },
    on_expire: |e| say(`The leeches drop off the ${e.target.name}.`),
});

spell("leeches", #{ kind: "projectile", effects: [#{ effect: "leeches" }] });
