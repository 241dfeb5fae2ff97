effect("life_steal", #{
    description: "steals {amount} health",
    params: #{ amount: 10 },
    cost: |p| p.amount * 2.25,
    on_apply: |e| e.target.damage(e.amount),
    on_dealt: |e, lost, victim| e.source.heal(min(e.amount, lost)),
});
