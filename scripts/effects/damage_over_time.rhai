effect("damage_over_time", #{
    description: "{amount} damage a turn for {turns} turns",
    params: #{ amount: 4, turns: 3 },
    cost: |p| p.amount * p.turns * 0.75,
    tags: ["curse"],
    on_tick: |e| e.target.damage(e.amount),
});
