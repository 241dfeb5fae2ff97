effect("slow", #{
    description: "slows to {percent}% for {turns} turns",
    params: #{ percent: 50, turns: 4 },
    cost: |p| abs(100 - p.percent) * p.turns / 25.0,
    tags: ["curse"],
    modify_speed: |e, percent| percent * e.percent / 100,
});
