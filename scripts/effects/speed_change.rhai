effect("speed_change", #{
    description: "speed {percent}% for {turns} turns",
    params: #{ percent: 150, turns: 3 },
    cost: |p| abs(p.percent - 100) * p.turns / 25.0,
    stacking: "independent",
    modify_speed: |e, percent| percent * e.percent / 100,
});
