// Mana burn.
effect("mana_burn", #{
    description: "burns up to {amount} mana, and does as much damage",
    params: #{ amount: 8 },
    cost: |p| p.amount,
    on_apply: |e| {
        let burnt = min(e.amount, e.target.mana);
        e.target.change_mana(-burnt);
        e.target.damage(burnt);
    },
});

spell("mana_burn", #{ kind: "projectile", animation: #{ frames: ["$"], color: "blue" }, effects: ["mana_burn"] });
