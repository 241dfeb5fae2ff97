// An enemy that sees this state is its `player`, and the wizard is `enemies[0]`.
bot("sulk", |arena| {
    let me = arena.player;
    let foe = arena.enemies[0];
    let toward = if foe.x < me.x { "left" } else { "right" };
    let casts = arena.actions.filter(|action| action.starts_with("cast"));
    if casts.is_empty() || arena.turn % 3 == 0 { "wait" } else { `${pick(casts)} ${toward}` }
});
