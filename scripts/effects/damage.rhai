effect("damage", #{
    description: "{amount} damage",
    params: #{ amount: 10 },
    cost: |p| p.amount,
    on_apply: |e| e.target.damage(e.amount),
});
