// Plays the campaign as a careful person would: it reads each intent, steps out of blows, shields
// against projectiles, and picks its spell for the enemy in front of it.

// The rewards that it likes, best first, and what each spell does on landing.
const WISHES = ["lance", "venom", "focus", "unravel", "daze", "vigour", "rest"];
const BLOWS = #{ spark: 7, frostbolt: 8, fireball: 16, lance: 28 };

fn has(character, name) { character.effects.some(|effect| effect.name == name) }
fn can(arena, spell) { `cast ${spell}` in arena.actions }

fn choose_reward(arena) {
    let wounds = arena.player.max_health - arena.player.health;
    let is_last_chance = arena.fight + 1 == arena.fights && wounds >= 25;
    let wishes = if wounds >= 50 || is_last_chance { ["rest"] } else { WISHES };
    for wish in wishes {
        let index = arena.rewards.index_of(|reward| reward.kind == wish || reward.spell == wish);
        if index >= 0 { return `take ${index + 1}`; }
    }
    "take 1"
}

// The cheapest spell that would kill at once, if there is one.
fn finisher(arena, enemy) {
    if has(enemy, "shield") { return; }
    let health = enemy.health + if has(enemy, "armour") { 8 } else { 0 };
    ["spark", "frostbolt", "fireball", "lance"].find(|spell| BLOWS[spell] >= health && can(arena, spell))
}

// The spells that suit an enemy, best first.
fn attacks(enemy) {
    if has(enemy, "armour") { return ["unravel", "lance", "fireball"]; }
    if has(enemy, "regeneration") && !has(enemy, "burning") { return ["unravel", "fireball"]; }
    if has(enemy, "thorns") { return ["lance", "fireball"]; }
    if enemy.health > 40 { return ["venom", "lance", "fireball"]; }
    ["lance", "fireball", "spark"]
}

bot("tactician", |arena| {
    if arena.status == "reward" { return choose_reward(arena); }
    if arena.actions.len() == 1 { return "wait"; }
    let me = arena.player;
    let living = arena.enemies.filter(|enemy| enemy.health > 0);
    let enemy = living[0];
    for other in living {
        if abs(other.x - me.x) < abs(enemy.x - me.x) { enemy = other; }
    }
    let distance = abs(enemy.x - me.x);
    let toward = if enemy.x < me.x { "left" } else { "right" };
    let away = if enemy.x < me.x { "right" } else { "left" };
    let behind = if enemy.x < me.x { me.x + 1 } else { me.x - 1 };
    let incoming = arena.projectiles.some(|flying| !flying.own && abs(flying.x - me.x) <= flying.speed);
    let thrown = arena.projectiles.some(|flying| flying.own && flying.direction == toward);

    let kill = finisher(arena, enemy);
    if kill != () && !thrown { return `cast ${kill} ${toward}`; }

    if enemy.intent.starts_with("strike") {
        let is_free = behind >= 0 && behind <= 15 && !living.some(|other| other.x == behind);
        if is_free && me.speed >= 100 { return away; }
        if can(arena, "daze") { return `cast daze ${toward}`; }
        incoming = true;
    }
    if incoming && !has(me, "shield") && can(arena, "shield") { return "cast shield"; }
    if me.health + 20 <= me.max_health && me.mana >= 90 && distance > 2 && can(arena, "heal") {
        return "cast heal";
    }
    if thrown && enemy.health <= 16 { return "wait"; }
    let spell = attacks(enemy).find(|spell| can(arena, spell));
    if spell == () { "wait" } else { `cast ${spell} ${toward}` }
});
