effect("frozen", #{
    description: "freezes for {turns} turns: no actions, and half as much damage again",
    params: #{ turns: 3 },
    cost: |p| 16 * p.turns,
    tags: ["curse", "stun"],
    modify_damage: |e, amount| amount * 3 / 2,
});
