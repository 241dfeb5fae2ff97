effect("heal_over_time", #{
    description: "restores {amount} health a turn for {turns} turns",
    params: #{ amount: 4, turns: 3 },
    cost: |p| p.amount * p.turns * 1.5,
    tags: ["boon"],
    on_tick: |e| e.target.heal(e.amount),
});
