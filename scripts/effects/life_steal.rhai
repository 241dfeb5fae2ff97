effect("life_steal", #{
    description: "steals {amount} health",
    params: #{ amount: 10 },
    cost: |p| p.amount * 2.25,
    on_apply: |e| {
        e.target.damage(e.amount);
        e.source.heal(min(e.amount, e.target.health));
    },
});
