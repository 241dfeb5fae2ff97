// A summon. Any kind of enemy will do: it fights on the side of whoever called it.
enemy("imp", #{ description: "Small, eager and soon gone.", health: 12, speed: 2, strike: 5, effects: ["ducks"] });

effect("ducks", #{ description: "its friends' projectiles fly over it", permanent: true, tags: ["duck"] });

effect("call_imp", #{
    description: "calls an imp to the next cell, with 12 health and a strike of 5",
    cost: 22,
    on_apply: |e| summon("imp", e.x + if e.target.facing == "left" { -1 } else { 1 }),
});

spell("call_imp", #{ kind: "self", cooldown: 4, effects: ["call_imp"] });
