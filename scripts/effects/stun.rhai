effect("stun", #{
    description: "stuns for {turns} turns",
    params: #{ turns: 2 },
    cost: |p| 12 * p.turns,
    tags: ["curse", "stun"],
});
