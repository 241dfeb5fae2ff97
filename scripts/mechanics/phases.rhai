// A boss with phases. A permanent effect watches its health, and makes way for the next phase.
effect("temper", #{
    description: "at half health it flies into a rage, and calls two imps",
    permanent: true,
    on_damaged: |e, amount, attacker| {
        if e.target.health > 0 && e.target.health * 2 <= e.target.max_health {
            say(`The ${e.target.name} roars!`);
            summon("imp", 0);
            summon("imp", 15);
            e.target.apply("rage");
            e.end();
        }
    },
});

effect("rage", #{
    description: "twice the speed",
    permanent: true,
    modify_speed: |e, percent| percent * 2,
});

enemy("ogre", #{
    description: "Slow and heavy, until half its health is gone.",
    health: 110,
    speed: 0.5,
    strike: 16,
    effects: ["temper"],
});
