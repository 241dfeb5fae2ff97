// Chain lightning: it leaps from foe to foe, nearest first, and fades as it goes.
effect("chain_lightning", #{
    description: "{amount} lightning damage that leaps to {leaps} more foes, a third weaker each time",
    params: #{ amount: 12, leaps: 2 },
    cost: |p| p.amount * (1 + p.leaps / 4.0),
    on_apply: |e| {
        let amount = e.amount;
        let left = e.leaps + 1;
        for distance in 0..16 {
            for c in near(e.x, distance) {
                if left > 0 && abs(c.x - e.x) == distance && c.is_foe(e.source) {
                    c.damage(amount, "lightning");
                    amount = amount * 2 / 3;
                    left -= 1;
                }
            }
        }
    },
});

spell("chain_lightning", #{ kind: "projectile", speed: 8, effects: ["chain_lightning"] });
