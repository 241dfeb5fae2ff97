// Small effects that each try one rule. Every one becomes a projectile and a self-cast spell.
fn both(name) {
    spell(name, #{ kind: "projectile", effects: [name] });
    spell(`own ${name}`, #{ kind: "self", effects: [name] });
}
effect("pull", #{ on_apply: |e| e.target.push(-9) });
effect("pact", #{ on_apply: |e| { e.target.damage(500); e.source.damage(500); } });
effect("vast", #{ on_apply: |e| { e.target.change_mana(-9223372036854775807); e.target.damage(1e300); } });
effect("ping", #{ on_apply: |e| e.target.apply("pong") });
effect("pong", #{ on_apply: |e| e.target.apply("ping") });
effect("flood", #{ on_apply: |e| { loop { e.target.heal(1); } } });
effect("spin", #{ on_apply: |e| { loop {} } });
effect("typo", #{ params: #{ amount: 1 }, on_apply: |e| e.target.damage(e.amuont) });
effect("helth", #{ on_apply: |e| e.target.helth });
effect("lost", #{ on_apply: |e| e.target.apply("poisen") });
effect("meddle", #{ params: #{ turns: 2 }, modify_speed: |e, percent| { e.target.heal(1); percent } });
effect("mute", #{ params: #{ turns: 2 }, modify_speed: |e, percent| { } });
effect("late", #{ params: #{ turns: 2 }, on_expire: |e| { throw "too late"; } });
effect("stride", #{ params: #{ turns: 9, steps: 0 }, modify_speed: |e, percent| { e.steps += 1; percent } });
effect("refund", #{ cost: -3 });
let calls = 0;
effect("count", #{ on_apply: |e| { calls += 1; e.target.damage(calls); } });
for name in ["pull", "pact", "vast", "ping", "flood", "spin", "typo", "helth", "lost", "meddle", "mute", "late", "stride", "count"] {
    both(name);
}
