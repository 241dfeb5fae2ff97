effect("regeneration", #{
    description: "regrows {amount} health a turn for {turns} turns, unless on fire",
    params: #{ amount: 4, turns: 6 },
    cost: |p| p.amount * p.turns * 1.5,
    tags: ["boon"],
    on_tick: |e| {
        if !e.target.has("fire") { e.target.heal(e.amount); }
    },
});
