effect("frost", #{
    description: "half speed for {turns} turns, and freezes the wet",
    params: #{ turns: 2 },
    cost: |p| 3 * p.turns,
    tags: ["curse"],
    on_apply: |e| {
        if e.target.has("wet") {
            e.target.dispel("wet");
            e.target.apply("frozen");
        }
    },
    modify_speed: |e, percent| percent / 2,
});
