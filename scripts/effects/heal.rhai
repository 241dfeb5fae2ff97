effect("heal", #{
    description: "restores {amount} health",
    params: #{ amount: 20 },
    cost: |p| p.amount * 2,
    on_apply: |e| e.target.heal(e.amount),
});
