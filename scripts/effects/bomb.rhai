effect("bomb", #{
    description: "{amount} damage after {turns} turns",
    params: #{ amount: 36, turns: 3 },
    cost: |p| p.amount * 6.0 / (5 + min(p.turns, 3)),
    tags: ["curse"],
    stacking: "independent",
    on_expire: |e| e.target.damage(e.amount),
});
