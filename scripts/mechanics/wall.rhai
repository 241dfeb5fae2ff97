// A wall.
effect("ice_wall", #{
    description: "stops walkers and projectiles",
    params: #{ turns: 3 },
    blocks: true,
});

effect("raise_wall", #{
    description: "a wall in the next cell for {lasts} turns",
    params: #{ lasts: 3 },
    cost: |p| 4 * p.lasts,
    on_apply: |e| {
        let ahead = e.x + if e.target.facing == "left" { -1 } else { 1 };
        place("ice_wall", ahead, #{ turns: e.lasts });
    },
});

spell("wall", #{ kind: "self", cooldown: 4, effects: ["raise_wall"] });
