// A trigger on a kill.
effect("harvest", #{
    description: "each kill gives {mana} mana for {turns} turns",
    params: #{ mana: 15, turns: 8 },
    cost: |p| p.mana * p.turns / 12.0,
    tags: ["boon"],
    on_kill: |e, victim| e.target.change_mana(e.mana),
});

spell("harvest", #{ kind: "self", cooldown: 8, effects: ["harvest"] });
