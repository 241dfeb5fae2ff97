effect("burning", #{
    description: "burns for {amount} a turn for {turns} turns, unless wet",
    params: #{ amount: 2, turns: 3 },
    cost: |p| p.amount * p.turns,
    tags: ["curse", "fire"],
    on_apply: |e| {
        if e.target.has("wet") {
            e.target.dispel("wet");
            e.end();
        }
    },
    on_tick: |e| e.target.damage(e.amount, "fire"),
});
