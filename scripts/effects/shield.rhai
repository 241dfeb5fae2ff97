effect("shield", #{
    description: "absorbs {points} damage within {turns} turns",
    params: #{ points: 24, turns: 5 },
    cost: |p| p.points + p.turns,
    tags: ["boon"],
    modify_damage: |e, amount| {
        let absorbed = min(amount, e.points);
        e.points -= absorbed;
        if e.points == 0 { e.end(); }
        amount - absorbed
    },
});
