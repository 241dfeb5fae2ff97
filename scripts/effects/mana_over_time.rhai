effect("mana_over_time", #{
    description: "restores {amount} mana a turn for {turns} turns",
    params: #{ amount: 5, turns: 4 },
    cost: |p| p.amount * p.turns * 0.5,
    tags: ["boon"],
    on_tick: |e| e.target.change_mana(e.amount),
});
