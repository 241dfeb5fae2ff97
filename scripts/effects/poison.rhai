effect("poison", #{
    description: "{amount} poison a turn for {turns} turns, stacking up to 4 times",
    params: #{ amount: 3, turns: 4 },
    cost: |p| p.amount * p.turns * 1.25,
    tags: ["curse"],
    stacking: "stack",
    max_stacks: 4,
    on_tick: |e| e.target.damage(e.amount * e.stacks, "poison"),
});
