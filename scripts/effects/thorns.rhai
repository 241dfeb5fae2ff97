effect("thorns", #{
    description: "returns {amount} damage for each wound for {turns} turns",
    params: #{ amount: 6, turns: 6 },
    cost: |p| p.amount * p.turns * 0.5,
    tags: ["boon"],
    on_damaged: |e, amount, attacker| {
        if attacker != e.target { attacker.damage(e.amount); }
    },
});
