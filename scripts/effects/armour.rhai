effect("armour", #{
    description: "takes {amount} off each blow for {turns} turns",
    params: #{ amount: 4, turns: 5 },
    cost: |p| p.amount * p.turns,
    tags: ["boon"],
    modify_damage: |e, amount| amount - e.amount,
});
