# A Parlor save. `restore` goes on from it.
format: 2
seed: 4
in_hand: chess
variables: {}
defs: []
games:
  quiz:
    random:
      seed: 8330964923146049150
      draws: 667
    time: 10000
    game:
      lesson:
        plan:
          pack: family
          format: practice
          auto: false
          questions:
          - text: Which country's king-to-be won a sailing gold at the 1960 Olympics?
            options:
            - Greece
            - Denmark
            - Spain
            - Norway
            answer: 1
            explanation: He became Constantine II four years later.
            level: 14
            category: Sport
        names:
        - Player
        rounds:
        - opened: 10000
          phase:
            open:
              until: null
          pupils: 1
          answers: []
      series:
        recipe:
          source: family
          options:
          - --practice
          - --count=1
          folder: ''
        seen:
        - 11722206564203410459
        - 17390417338044575241
        earlier_games: 0
        earlier_scores: {}
    aside:
      time: 10000
      game:
        lesson:
          plan:
            pack: family
            format:
              class:
                time:
                  secs: 30
                  nanos: 0
                takes_room: false
            auto: false
            questions:
            - text: Who directed E.T. the Extra-Terrestrial?
              options:
              - Tim Burton
              - James Cameron
              - Steven Spielberg
              - George Lucas
              answer: 3
              explanation: He had already made Jaws.
              level: 8
              category: Film
            - text: Who was the voice of Snow White in Disney's film of 1937?
              options:
              - Adriana Caselotti
              - Mary Costa
              - Kathryn Beaumont
              - Ilene Woods
              answer: 1
              explanation: She was not named in the film's credits.
              level: 15
              category: Film
          names:
          - Ann
          - Bo
          rounds:
          - opened: 0
            phase: closed
            pupils: 2
            answers:
            - - 0
              - 0
              - '1'
            - - 1
              - 0
              - '2'
          - opened: 0
            phase:
              open:
                until: 30000
            pupils: 2
            answers: []
        series:
          recipe:
            source: family
            options:
            - --class=Ann,Bo
            - --count=2
            - --time=30s
            folder: ''
          seen: []
          earlier_games: 0
          earlier_scores: {}
  hang:
    random:
      seed: 4638554503127790131
      draws: 0
    time: 0
    game: null
  chess:
    random:
      seed: 17052380831508927973
      draws: 0
    time: 20000
    game:
      start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
      chess960: false
      moves: []
      ending: null
      bottom: white
      is_newcomer: true
    aside:
      time: 20000
      game:
        start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
        chess960: false
        moves:
        - e2e4
        - c7c5
        ending: null
        bottom: white
        clock:
          base: 180000
          increment: 2000
          left:
          - 180000
          - 180000
          running:
          - white
          - 0
  arena:
    random:
      seed: 8911274305291475202
      draws: 15
    time: 0
    game:
      crafted: []
      run:
        encounter: practice
        number: 1
        rewards: []
        known: null
        prizes: null
        fight:
          turn: 1
          max_health: 100
          max_mana: 100
          regen: 0
          player:
            health: 100
            mana: 100
            x: 8
            facing: right
            speed: 100
            carry: 0
            effects: []
          enemies:
          - health: 100
            mana: 0
            x: 12
            facing: left
            speed: 100
            carry: 0
            effects: []
            intent:
              action: wait
          projectiles: []
        fights:
        - name: practice
          description: A dummy that never acts. Every spell is yours, and mana does not come back.
          x: 8
          facing: right
          enemies:
          - enemy: dummy
            x: 12
        book:
          spells:
          - name: bomb
            kind: projectile
            effects:
            - effect: bomb
            animation:
              frames:
              - o
              - O
              color: gray
          - name: cleanse
            kind: self
            effects:
            - effect: cleanse
          - name: daze
            kind: projectile
            effects:
            - effect: stun
            speed: 6
            animation:
              frames:
              - '?'
              - '!'
              color: magenta
          - name: drain
            kind: projectile
            effects:
            - effect: life_steal
            animation:
              frames:
              - x
              - +
              color: magenta
          - name: fireball
            kind: projectile
            effects:
            - effect: damage
              params:
                amount: 14
            - effect: burning
            animation:
              frames:
              - '*'
              - o
              color: red
          - name: frostbolt
            kind: projectile
            effects:
            - effect: damage
              params:
                amount: 8
            - effect: frost
            animation:
              frames:
              - '*'
              - +
              color: cyan
          - name: gust
            kind: projectile
            effects:
            - effect: damage
              params:
                amount: 5
            - effect: knock_back
            speed: 6
            animation:
              frames:
              - )
              - (
              color: white
          - name: haste
            kind: self
            effects:
            - effect: speed_change
              params:
                percent: 200
                turns: 4
          - name: heal
            kind: self
            effects:
            - effect: heal
              params:
                amount: 20
          - name: lance
            kind: projectile
            effects:
            - effect: damage
              params:
                amount: 28
            speed: 6
            animation:
              frames:
              - =
              - '-'
              color: white
          - name: meditate
            kind: self
            effects:
            - effect: mana_over_time
              params:
                amount: 8
                turns: 5
          - name: regrowth
            kind: self
            effects:
            - effect: regeneration
          - name: shield
            kind: self
            effects:
            - effect: shield
          - name: spark
            kind: projectile
            effects:
            - effect: damage
              params:
                amount: 7
            speed: 8
            animation:
              frames:
              - ''''
              - '`'
              color: yellow
          - name: splash
            kind: projectile
            effects:
            - effect: damage
              params:
                amount: 5
            - effect: wet
            speed: 6
            animation:
              frames:
              - '~'
              - '-'
              color: blue
          - name: tar
            kind: projectile
            effects:
            - effect: slow
            - effect: damage_over_time
              params:
                amount: 3
                turns: 4
            speed: 3
            animation:
              frames:
              - '#'
              - '%'
              color: gray
          - name: thorns
            kind: self
            effects:
            - effect: thorns
          - name: unravel
            kind: projectile
            effects:
            - effect: purge
            - effect: damage
              params:
                amount: 6
            speed: 6
            animation:
              frames:
              - '&'
              - $
              color: cyan
          - name: venom
            kind: projectile
            effects:
            - effect: poison
            animation:
              frames:
              - '%'
              - ;
              color: green
          enemies:
          - name: bramble
            description: Every wound that you give it pricks you too, so give it few.
            glyph: B
            health: 40
            pace: 1000
            strike: 6
            sight: 15
            mana: 14
            regen: 4
            spells:
            - spark
            effects:
            - effect: thorns
              params:
                amount: 5
                turns: 999
            behaviour: still
          - name: cultist
            description: It keeps its distance and throws frost. A shield takes the sting out.
            glyph: C
            health: 26
            pace: 1000
            strike: 3
            sight: 15
            mana: 40
            regen: 5
            spells:
            - frostbolt
            behaviour: keep_away
          - name: dummy
            description: It stands there and takes it.
            glyph: D
            health: 100
            pace: 1000
            strike: 0
            sight: 15
            mana: 0
            regen: 0
            behaviour: still
          - name: golem
            description: Slow, and armoured against small blows. Hit it hard, or strip the armour.
            glyph: G
            health: 64
            pace: 500
            strike: 22
            sight: 15
            mana: 0
            regen: 0
            effects:
            - effect: armour
              params:
                amount: 6
                turns: 999
            behaviour: chase
          - name: lich
            description: It mends unless it burns, hides behind a shield, and soaks you so that its frost will freeze.
            glyph: L
            health: 90
            pace: 500
            strike: 10
            sight: 15
            mana: 80
            regen: 6
            spells:
            - splash
            - frostbolt
            - lance
            - shield
            effects:
            - effect: regeneration
              params:
                amount: 6
                turns: 999
            behaviour: lich
          - name: skeleton
            description: It walks at you once it has seen you, and strikes when it arrives.
            glyph: S
            health: 30
            pace: 1000
            strike: 9
            sight: 8
            mana: 0
            regen: 0
            behaviour: chase
          - name: troll
            description: Its wounds close unless it is burning.
            glyph: T
            health: 72
            pace: 750
            strike: 14
            sight: 15
            mana: 0
            regen: 0
            effects:
            - effect: regeneration
              params:
                amount: 7
                turns: 999
            behaviour: chase
          - name: witch
            description: Her poison stacks, and she mends herself when hurt.
            glyph: H
            health: 40
            pace: 1000
            strike: 4
            sight: 15
            mana: 60
            regen: 6
            spells:
            - venom
            - heal
            behaviour: keep_away
          - name: wolf
            description: Quick and frail. Deal with it before it arrives.
            glyph: W
            health: 22
            pace: 2000
            strike: 8
            sight: 15
            mana: 0
            regen: 0
            behaviour: chase
          scripts:
          - effects:
            - armour
            source:
              name: effects/armour.rhai
              seed: 0
              text: |
                effect("armour", #{
                    description: "takes {amount} off each blow for {turns} turns",
                    params: #{ amount: 4, turns: 5 },
                    cost: |p| p.amount * p.turns,
                    tags: ["boon"],
                    modify_damage: |e, amount| amount - e.amount,
                });
          - effects:
            - bomb
            source:
              name: effects/bomb.rhai
              seed: 0
              text: |
                effect("bomb", #{
                    description: "{amount} damage after {turns} turns",
                    params: #{ amount: 36, turns: 3 },
                    cost: |p| p.amount * 6.0 / (5 + min(p.turns, 3)),
                    tags: ["curse"],
                    stacking: "independent",
                    on_expire: |e| e.target.damage(e.amount),
                });
          - effects:
            - burning
            source:
              name: effects/burning.rhai
              seed: 0
              text: |
                effect("burning", #{
                    description: "burns for {amount} a turn for {turns} turns, unless wet",
                    params: #{ amount: 2, turns: 3 },
                    cost: |p| p.amount * p.turns,
                    tags: ["curse", "fire"],
                    on_apply: |e| {
                        if e.target.has("wet") {
                            e.target.dispel("wet");
                            e.end();
                        }
                    },
                    on_tick: |e| e.target.damage(e.amount, "fire"),
                });
          - effects:
            - cleanse
            source:
              name: effects/cleanse.rhai
              seed: 0
              text: |
                effect("cleanse", #{
                    description: "lifts every curse",
                    cost: 8,
                    on_apply: |e| e.target.dispel("curse"),
                });
          - effects:
            - damage
            source:
              name: effects/damage.rhai
              seed: 0
              text: |
                effect("damage", #{
                    description: "{amount} damage",
                    params: #{ amount: 10 },
                    cost: |p| p.amount,
                    on_apply: |e| e.target.damage(e.amount),
                });
          - effects:
            - damage_over_time
            source:
              name: effects/damage_over_time.rhai
              seed: 0
              text: |
                effect("damage_over_time", #{
                    description: "{amount} damage a turn for {turns} turns",
                    params: #{ amount: 4, turns: 3 },
                    cost: |p| p.amount * p.turns * 0.75,
                    tags: ["curse"],
                    on_tick: |e| e.target.damage(e.amount),
                });
          - effects:
            - frost
            source:
              name: effects/frost.rhai
              seed: 0
              text: |
                effect("frost", #{
                    description: "half speed for {turns} turns, and freezes the wet",
                    params: #{ turns: 2 },
                    cost: |p| 3 * p.turns,
                    tags: ["curse"],
                    on_apply: |e| {
                        if e.target.has("wet") {
                            e.target.dispel("wet");
                            e.target.apply("frozen");
                        }
                    },
                    modify_speed: |e, percent| percent / 2,
                });
          - effects:
            - frozen
            source:
              name: effects/frozen.rhai
              seed: 0
              text: |
                effect("frozen", #{
                    description: "freezes for {turns} turns: no actions, and half as much damage again",
                    params: #{ turns: 3 },
                    cost: |p| 16 * p.turns,
                    tags: ["curse", "stun"],
                    modify_damage: |e, amount| amount * 3 / 2,
                });
          - effects:
            - heal
            source:
              name: effects/heal.rhai
              seed: 0
              text: |
                effect("heal", #{
                    description: "restores {amount} health",
                    params: #{ amount: 20 },
                    cost: |p| p.amount * 2,
                    on_apply: |e| e.target.heal(e.amount),
                });
          - effects:
            - heal_over_time
            source:
              name: effects/heal_over_time.rhai
              seed: 0
              text: |
                effect("heal_over_time", #{
                    description: "restores {amount} health a turn for {turns} turns",
                    params: #{ amount: 4, turns: 3 },
                    cost: |p| p.amount * p.turns * 1.5,
                    tags: ["boon"],
                    on_tick: |e| e.target.heal(e.amount),
                });
          - effects:
            - knock_back
            source:
              name: effects/knock_back.rhai
              seed: 0
              text: |
                effect("knock_back", #{
                    description: "pushes {cells} cells away",
                    params: #{ cells: 4 },
                    cost: |p| 2 * p.cells,
                    on_apply: |e| e.target.push(e.cells),
                });
          - effects:
            - life_steal
            source:
              name: effects/life_steal.rhai
              seed: 0
              text: |
                effect("life_steal", #{
                    description: "steals {amount} health",
                    params: #{ amount: 10 },
                    cost: |p| p.amount * 2.25,
                    on_apply: |e| e.target.damage(e.amount),
                    on_dealt: |e, lost, victim| e.source.heal(min(e.amount, lost)),
                });
          - effects:
            - mana_over_time
            source:
              name: effects/mana_over_time.rhai
              seed: 0
              text: |
                effect("mana_over_time", #{
                    description: "restores {amount} mana a turn for {turns} turns",
                    params: #{ amount: 5, turns: 4 },
                    cost: |p| p.amount * p.turns * 0.5,
                    tags: ["boon"],
                    on_tick: |e| e.target.change_mana(e.amount),
                });
          - effects:
            - poison
            source:
              name: effects/poison.rhai
              seed: 0
              text: |
                effect("poison", #{
                    description: "{amount} poison a turn for {turns} turns, stacking up to 4 times",
                    params: #{ amount: 3, turns: 4 },
                    cost: |p| p.amount * p.turns * 1.25,
                    tags: ["curse"],
                    stacking: "stack",
                    max_stacks: 4,
                    on_tick: |e| e.target.damage(e.amount * e.stacks, "poison"),
                });
          - effects:
            - purge
            source:
              name: effects/purge.rhai
              seed: 0
              text: |
                effect("purge", #{
                    description: "strips every boon, such as a shield or armour",
                    cost: 12,
                    on_apply: |e| e.target.dispel("boon"),
                });
          - effects:
            - regeneration
            source:
              name: effects/regeneration.rhai
              seed: 0
              text: |
                effect("regeneration", #{
                    description: "regrows {amount} health a turn for {turns} turns, unless on fire",
                    params: #{ amount: 4, turns: 6 },
                    cost: |p| p.amount * p.turns * 1.5,
                    tags: ["boon"],
                    on_tick: |e| {
                        if !e.target.has("fire") { e.target.heal(e.amount); }
                    },
                });
          - effects:
            - shield
            source:
              name: effects/shield.rhai
              seed: 0
              text: |
                effect("shield", #{
                    description: "absorbs {points} damage within {turns} turns",
                    params: #{ points: 24, turns: 5 },
                    cost: |p| p.points + p.turns,
                    tags: ["boon"],
                    modify_damage: |e, amount| {
                        let absorbed = min(amount, e.points);
                        e.points -= absorbed;
                        if e.points == 0 { e.end(); }
                        amount - absorbed
                    },
                });
          - effects:
            - slow
            source:
              name: effects/slow.rhai
              seed: 0
              text: |
                effect("slow", #{
                    description: "slows to {percent}% for {turns} turns",
                    params: #{ percent: 50, turns: 4 },
                    cost: |p| abs(100 - p.percent) * p.turns / 25.0,
                    tags: ["curse"],
                    modify_speed: |e, percent| percent * e.percent / 100,
                });
          - effects:
            - speed_change
            source:
              name: effects/speed_change.rhai
              seed: 0
              text: |
                effect("speed_change", #{
                    description: "speed {percent}% for {turns} turns",
                    params: #{ percent: 150, turns: 3 },
                    cost: |p| abs(p.percent - 100) * p.turns / 25.0,
                    stacking: "independent",
                    modify_speed: |e, percent| percent * e.percent / 100,
                });
          - effects:
            - stun
            source:
              name: effects/stun.rhai
              seed: 0
              text: |
                effect("stun", #{
                    description: "stuns for {turns} turns",
                    params: #{ turns: 2 },
                    cost: |p| 12 * p.turns,
                    tags: ["curse", "stun"],
                });
          - effects:
            - thorns
            source:
              name: effects/thorns.rhai
              seed: 0
              text: |
                effect("thorns", #{
                    description: "returns {amount} damage for each wound for {turns} turns",
                    params: #{ amount: 6, turns: 6 },
                    cost: |p| p.amount * p.turns * 0.5,
                    tags: ["boon"],
                    on_damaged: |e, amount, attacker| {
                        if attacker != e.target { attacker.damage(e.amount); }
                    },
                });
          - effects:
            - wet
            source:
              name: effects/wet.rhai
              seed: 0
              text: |
                effect("wet", #{
                    description: "soaks for {turns} turns: fire goes out, and frost freezes",
                    params: #{ turns: 4 },
                    cost: |p| p.turns,
                    on_apply: |e| e.target.dispel("fire"),
                });
          - bots:
            - keep_away
            source:
              name: bots/keep_away.rhai
              seed: 0
              text: |
                // A behaviour for enemy wizards: back off from someone close, mend when hurt, and otherwise cast.
                bot("keep_away", |arena| {
                    let me = arena.player;
                    let foe = arena.enemies.filter(|enemy| enemy.health > 0)[0];
                    let toward = if foe.x < me.x { "left" } else { "right" };
                    let away = if foe.x < me.x { "right" } else { "left" };
                    let behind = if foe.x < me.x { me.x + 1 } else { me.x - 1 };
                    let allies = (arena.allies ?? []).filter(|ally| ally.health > 0);

                    let distance = abs(foe.x - me.x);
                    let is_free = behind >= 0 && behind <= 15 && !allies.some(|ally| ally.x == behind);
                    if distance <= 2 && is_free { return away; }

                    let is_hurt = me.health * 2 < me.max_health;
                    let is_clear = !allies.some(|ally| ally.x > min(me.x, foe.x) && ally.x < max(me.x, foe.x));
                    let spells = arena.spells;
                    let names = spells.keys();
                    let useful = names.filter(|name| {
                        let spell = spells[name];
                        spell.cost <= me.mana && if spell.kind == "self" { is_hurt } else { is_clear }
                    });
                    if !useful.is_empty() { return `cast ${pick(useful)} ${toward}`; }
                    // Walking into someone is a strike.
                    if distance == 1 { toward } else { "wait" }
                });
          - bots:
            - lich
            source:
              name: bots/lich.rhai
              seed: 0
              text: |
                // The last enemy's plan: soak, freeze, and throw a lance while the ice holds. It raises its shield
                // whenever its guards are in the way or it is hurt, and saves up before it begins again.
                fn has(character, name) { character.effects.some(|effect| effect.name == name) }

                bot("lich", |arena| {
                    let me = arena.player;
                    let foe = arena.enemies[0];
                    let toward = if foe.x < me.x { "left" } else { "right" };
                    let is_blocked = (arena.allies ?? []).some(|ally| {
                        ally.health > 0 && ally.x > min(me.x, foe.x) && ally.x < max(me.x, foe.x)
                    });
                    let thrown = arena.projectiles.filter(|flying| flying.own).map(|flying| flying.spell);

                    let wishes = [];
                    if !is_blocked {
                        if has(foe, "frozen") || "frostbolt" in thrown {
                            wishes.push("lance");
                        } else if has(foe, "wet") || "splash" in thrown {
                            wishes.push("frostbolt");
                        } else if me.mana >= 45 {
                            wishes.push("splash");
                        }
                    }
                    if !has(me, "shield") && me.mana >= 45 { wishes.push("shield"); }

                    for name in wishes {
                        if `cast ${name}` in arena.actions { return `cast ${name} ${toward}`; }
                    }
                    if abs(foe.x - me.x) == 1 { toward } else { "wait" }
                });
    aside:
      time: 0
      game:
        crafted: []
        run:
          encounter: campaign
          number: 2
          rewards: []
          known:
          - fireball
          - spark
          - shield
          - heal
          - bomb
          prizes: null
          fight:
            turn: 1
            max_health: 100
            max_mana: 100
            regen: 5
            player:
              health: 100
              mana: 100
              x: 7
              facing: left
              speed: 100
              carry: 0
              effects: []
            enemies:
            - health: 22
              mana: 0
              x: 1
              facing: right
              speed: 100
              carry: 0
              effects: []
              intent:
                action: walk
                toward: right
            - health: 22
              mana: 0
              x: 15
              facing: left
              speed: 100
              carry: 0
              effects: []
              intent:
                action: walk
                toward: left
            projectiles: []
          fights:
          - name: gate
            description: One skeleton keeps the gate. Spells cost mana, and some comes back each turn.
            x: 3
            facing: right
            enemies:
            - enemy: skeleton
              x: 11
          - name: kennels
            description: Wolves, from both sides. Turning round is free.
            x: 7
            facing: left
            enemies:
            - enemy: wolf
              x: 1
            - enemy: wolf
              x: 15
          - name: chapel
            description: A cultist waits behind its guard. Projectiles hit whoever is first in their way.
            x: 3
            facing: right
            enemies:
            - enemy: skeleton
              x: 9
            - enemy: cultist
              x: 13
          - name: bridge
            description: The troll heals as fast as you can hurt it, unless it is on fire.
            x: 3
            facing: right
            enemies:
            - enemy: troll
              x: 11
          - name: garden
            description: A witch in front, and a thorn bush at your back.
            x: 5
            facing: left
            enemies:
            - enemy: bramble
              x: 3
            - enemy: witch
              x: 12
          - name: forge
            description: Sparks will not scratch a golem, and there is a wolf to think of first.
            x: 5
            facing: left
            enemies:
            - enemy: wolf
              x: 0
            - enemy: golem
              x: 11
          - name: throne
            description: The lich freezes whoever it has soaked, then throws a lance. Watch what it means to cast.
            x: 5
            facing: left
            enemies:
            - enemy: skeleton
              x: 0
            - enemy: skeleton
              x: 10
            - enemy: lich
              x: 13
          book:
            spells:
            - name: bomb
              kind: projectile
              effects:
              - effect: bomb
              animation:
                frames:
                - o
                - O
                color: gray
            - name: cleanse
              kind: self
              effects:
              - effect: cleanse
            - name: daze
              kind: projectile
              effects:
              - effect: stun
              speed: 6
              animation:
                frames:
                - '?'
                - '!'
                color: magenta
            - name: drain
              kind: projectile
              effects:
              - effect: life_steal
              animation:
                frames:
                - x
                - +
                color: magenta
            - name: fireball
              kind: projectile
              effects:
              - effect: damage
                params:
                  amount: 14
              - effect: burning
              animation:
                frames:
                - '*'
                - o
                color: red
            - name: frostbolt
              kind: projectile
              effects:
              - effect: damage
                params:
                  amount: 8
              - effect: frost
              animation:
                frames:
                - '*'
                - +
                color: cyan
            - name: gust
              kind: projectile
              effects:
              - effect: damage
                params:
                  amount: 5
              - effect: knock_back
              speed: 6
              animation:
                frames:
                - )
                - (
                color: white
            - name: haste
              kind: self
              effects:
              - effect: speed_change
                params:
                  percent: 200
                  turns: 4
            - name: heal
              kind: self
              effects:
              - effect: heal
                params:
                  amount: 20
            - name: lance
              kind: projectile
              effects:
              - effect: damage
                params:
                  amount: 28
              speed: 6
              animation:
                frames:
                - =
                - '-'
                color: white
            - name: meditate
              kind: self
              effects:
              - effect: mana_over_time
                params:
                  amount: 8
                  turns: 5
            - name: regrowth
              kind: self
              effects:
              - effect: regeneration
            - name: shield
              kind: self
              effects:
              - effect: shield
            - name: spark
              kind: projectile
              effects:
              - effect: damage
                params:
                  amount: 7
              speed: 8
              animation:
                frames:
                - ''''
                - '`'
                color: yellow
            - name: splash
              kind: projectile
              effects:
              - effect: damage
                params:
                  amount: 5
              - effect: wet
              speed: 6
              animation:
                frames:
                - '~'
                - '-'
                color: blue
            - name: tar
              kind: projectile
              effects:
              - effect: slow
              - effect: damage_over_time
                params:
                  amount: 3
                  turns: 4
              speed: 3
              animation:
                frames:
                - '#'
                - '%'
                color: gray
            - name: thorns
              kind: self
              effects:
              - effect: thorns
            - name: unravel
              kind: projectile
              effects:
              - effect: purge
              - effect: damage
                params:
                  amount: 6
              speed: 6
              animation:
                frames:
                - '&'
                - $
                color: cyan
            - name: venom
              kind: projectile
              effects:
              - effect: poison
              animation:
                frames:
                - '%'
                - ;
                color: green
            enemies:
            - name: bramble
              description: Every wound that you give it pricks you too, so give it few.
              glyph: B
              health: 40
              pace: 1000
              strike: 6
              sight: 15
              mana: 14
              regen: 4
              spells:
              - spark
              effects:
              - effect: thorns
                params:
                  amount: 5
                  turns: 999
              behaviour: still
            - name: cultist
              description: It keeps its distance and throws frost. A shield takes the sting out.
              glyph: C
              health: 26
              pace: 1000
              strike: 3
              sight: 15
              mana: 40
              regen: 5
              spells:
              - frostbolt
              behaviour: keep_away
            - name: dummy
              description: It stands there and takes it.
              glyph: D
              health: 100
              pace: 1000
              strike: 0
              sight: 15
              mana: 0
              regen: 0
              behaviour: still
            - name: golem
              description: Slow, and armoured against small blows. Hit it hard, or strip the armour.
              glyph: G
              health: 64
              pace: 500
              strike: 22
              sight: 15
              mana: 0
              regen: 0
              effects:
              - effect: armour
                params:
                  amount: 6
                  turns: 999
              behaviour: chase
            - name: lich
              description: It mends unless it burns, hides behind a shield, and soaks you so that its frost will freeze.
              glyph: L
              health: 90
              pace: 500
              strike: 10
              sight: 15
              mana: 80
              regen: 6
              spells:
              - splash
              - frostbolt
              - lance
              - shield
              effects:
              - effect: regeneration
                params:
                  amount: 6
                  turns: 999
              behaviour: lich
            - name: skeleton
              description: It walks at you once it has seen you, and strikes when it arrives.
              glyph: S
              health: 30
              pace: 1000
              strike: 9
              sight: 8
              mana: 0
              regen: 0
              behaviour: chase
            - name: troll
              description: Its wounds close unless it is burning.
              glyph: T
              health: 72
              pace: 750
              strike: 14
              sight: 15
              mana: 0
              regen: 0
              effects:
              - effect: regeneration
                params:
                  amount: 7
                  turns: 999
              behaviour: chase
            - name: witch
              description: Her poison stacks, and she mends herself when hurt.
              glyph: H
              health: 40
              pace: 1000
              strike: 4
              sight: 15
              mana: 60
              regen: 6
              spells:
              - venom
              - heal
              behaviour: keep_away
            - name: wolf
              description: Quick and frail. Deal with it before it arrives.
              glyph: W
              health: 22
              pace: 2000
              strike: 8
              sight: 15
              mana: 0
              regen: 0
              behaviour: chase
            scripts:
            - effects:
              - armour
              source:
                name: effects/armour.rhai
                seed: 0
                text: |
                  effect("armour", #{
                      description: "takes {amount} off each blow for {turns} turns",
                      params: #{ amount: 4, turns: 5 },
                      cost: |p| p.amount * p.turns,
                      tags: ["boon"],
                      modify_damage: |e, amount| amount - e.amount,
                  });
            - effects:
              - bomb
              source:
                name: effects/bomb.rhai
                seed: 0
                text: |
                  effect("bomb", #{
                      description: "{amount} damage after {turns} turns",
                      params: #{ amount: 36, turns: 3 },
                      cost: |p| p.amount * 6.0 / (5 + min(p.turns, 3)),
                      tags: ["curse"],
                      stacking: "independent",
                      on_expire: |e| e.target.damage(e.amount),
                  });
            - effects:
              - burning
              source:
                name: effects/burning.rhai
                seed: 0
                text: |
                  effect("burning", #{
                      description: "burns for {amount} a turn for {turns} turns, unless wet",
                      params: #{ amount: 2, turns: 3 },
                      cost: |p| p.amount * p.turns,
                      tags: ["curse", "fire"],
                      on_apply: |e| {
                          if e.target.has("wet") {
                              e.target.dispel("wet");
                              e.end();
                          }
                      },
                      on_tick: |e| e.target.damage(e.amount, "fire"),
                  });
            - effects:
              - cleanse
              source:
                name: effects/cleanse.rhai
                seed: 0
                text: |
                  effect("cleanse", #{
                      description: "lifts every curse",
                      cost: 8,
                      on_apply: |e| e.target.dispel("curse"),
                  });
            - effects:
              - damage
              source:
                name: effects/damage.rhai
                seed: 0
                text: |
                  effect("damage", #{
                      description: "{amount} damage",
                      params: #{ amount: 10 },
                      cost: |p| p.amount,
                      on_apply: |e| e.target.damage(e.amount),
                  });
            - effects:
              - damage_over_time
              source:
                name: effects/damage_over_time.rhai
                seed: 0
                text: |
                  effect("damage_over_time", #{
                      description: "{amount} damage a turn for {turns} turns",
                      params: #{ amount: 4, turns: 3 },
                      cost: |p| p.amount * p.turns * 0.75,
                      tags: ["curse"],
                      on_tick: |e| e.target.damage(e.amount),
                  });
            - effects:
              - frost
              source:
                name: effects/frost.rhai
                seed: 0
                text: |
                  effect("frost", #{
                      description: "half speed for {turns} turns, and freezes the wet",
                      params: #{ turns: 2 },
                      cost: |p| 3 * p.turns,
                      tags: ["curse"],
                      on_apply: |e| {
                          if e.target.has("wet") {
                              e.target.dispel("wet");
                              e.target.apply("frozen");
                          }
                      },
                      modify_speed: |e, percent| percent / 2,
                  });
            - effects:
              - frozen
              source:
                name: effects/frozen.rhai
                seed: 0
                text: |
                  effect("frozen", #{
                      description: "freezes for {turns} turns: no actions, and half as much damage again",
                      params: #{ turns: 3 },
                      cost: |p| 16 * p.turns,
                      tags: ["curse", "stun"],
                      modify_damage: |e, amount| amount * 3 / 2,
                  });
            - effects:
              - heal
              source:
                name: effects/heal.rhai
                seed: 0
                text: |
                  effect("heal", #{
                      description: "restores {amount} health",
                      params: #{ amount: 20 },
                      cost: |p| p.amount * 2,
                      on_apply: |e| e.target.heal(e.amount),
                  });
            - effects:
              - heal_over_time
              source:
                name: effects/heal_over_time.rhai
                seed: 0
                text: |
                  effect("heal_over_time", #{
                      description: "restores {amount} health a turn for {turns} turns",
                      params: #{ amount: 4, turns: 3 },
                      cost: |p| p.amount * p.turns * 1.5,
                      tags: ["boon"],
                      on_tick: |e| e.target.heal(e.amount),
                  });
            - effects:
              - knock_back
              source:
                name: effects/knock_back.rhai
                seed: 0
                text: |
                  effect("knock_back", #{
                      description: "pushes {cells} cells away",
                      params: #{ cells: 4 },
                      cost: |p| 2 * p.cells,
                      on_apply: |e| e.target.push(e.cells),
                  });
            - effects:
              - life_steal
              source:
                name: effects/life_steal.rhai
                seed: 0
                text: |
                  effect("life_steal", #{
                      description: "steals {amount} health",
                      params: #{ amount: 10 },
                      cost: |p| p.amount * 2.25,
                      on_apply: |e| e.target.damage(e.amount),
                      on_dealt: |e, lost, victim| e.source.heal(min(e.amount, lost)),
                  });
            - effects:
              - mana_over_time
              source:
                name: effects/mana_over_time.rhai
                seed: 0
                text: |
                  effect("mana_over_time", #{
                      description: "restores {amount} mana a turn for {turns} turns",
                      params: #{ amount: 5, turns: 4 },
                      cost: |p| p.amount * p.turns * 0.5,
                      tags: ["boon"],
                      on_tick: |e| e.target.change_mana(e.amount),
                  });
            - effects:
              - poison
              source:
                name: effects/poison.rhai
                seed: 0
                text: |
                  effect("poison", #{
                      description: "{amount} poison a turn for {turns} turns, stacking up to 4 times",
                      params: #{ amount: 3, turns: 4 },
                      cost: |p| p.amount * p.turns * 1.25,
                      tags: ["curse"],
                      stacking: "stack",
                      max_stacks: 4,
                      on_tick: |e| e.target.damage(e.amount * e.stacks, "poison"),
                  });
            - effects:
              - purge
              source:
                name: effects/purge.rhai
                seed: 0
                text: |
                  effect("purge", #{
                      description: "strips every boon, such as a shield or armour",
                      cost: 12,
                      on_apply: |e| e.target.dispel("boon"),
                  });
            - effects:
              - regeneration
              source:
                name: effects/regeneration.rhai
                seed: 0
                text: |
                  effect("regeneration", #{
                      description: "regrows {amount} health a turn for {turns} turns, unless on fire",
                      params: #{ amount: 4, turns: 6 },
                      cost: |p| p.amount * p.turns * 1.5,
                      tags: ["boon"],
                      on_tick: |e| {
                          if !e.target.has("fire") { e.target.heal(e.amount); }
                      },
                  });
            - effects:
              - shield
              source:
                name: effects/shield.rhai
                seed: 0
                text: |
                  effect("shield", #{
                      description: "absorbs {points} damage within {turns} turns",
                      params: #{ points: 24, turns: 5 },
                      cost: |p| p.points + p.turns,
                      tags: ["boon"],
                      modify_damage: |e, amount| {
                          let absorbed = min(amount, e.points);
                          e.points -= absorbed;
                          if e.points == 0 { e.end(); }
                          amount - absorbed
                      },
                  });
            - effects:
              - slow
              source:
                name: effects/slow.rhai
                seed: 0
                text: |
                  effect("slow", #{
                      description: "slows to {percent}% for {turns} turns",
                      params: #{ percent: 50, turns: 4 },
                      cost: |p| abs(100 - p.percent) * p.turns / 25.0,
                      tags: ["curse"],
                      modify_speed: |e, percent| percent * e.percent / 100,
                  });
            - effects:
              - speed_change
              source:
                name: effects/speed_change.rhai
                seed: 0
                text: |
                  effect("speed_change", #{
                      description: "speed {percent}% for {turns} turns",
                      params: #{ percent: 150, turns: 3 },
                      cost: |p| abs(p.percent - 100) * p.turns / 25.0,
                      stacking: "independent",
                      modify_speed: |e, percent| percent * e.percent / 100,
                  });
            - effects:
              - stun
              source:
                name: effects/stun.rhai
                seed: 0
                text: |
                  effect("stun", #{
                      description: "stuns for {turns} turns",
                      params: #{ turns: 2 },
                      cost: |p| 12 * p.turns,
                      tags: ["curse", "stun"],
                  });
            - effects:
              - thorns
              source:
                name: effects/thorns.rhai
                seed: 0
                text: |
                  effect("thorns", #{
                      description: "returns {amount} damage for each wound for {turns} turns",
                      params: #{ amount: 6, turns: 6 },
                      cost: |p| p.amount * p.turns * 0.5,
                      tags: ["boon"],
                      on_damaged: |e, amount, attacker| {
                          if attacker != e.target { attacker.damage(e.amount); }
                      },
                  });
            - effects:
              - wet
              source:
                name: effects/wet.rhai
                seed: 0
                text: |
                  effect("wet", #{
                      description: "soaks for {turns} turns: fire goes out, and frost freezes",
                      params: #{ turns: 4 },
                      cost: |p| p.turns,
                      on_apply: |e| e.target.dispel("fire"),
                  });
            - bots:
              - keep_away
              source:
                name: bots/keep_away.rhai
                seed: 0
                text: |
                  // A behaviour for enemy wizards: back off from someone close, mend when hurt, and otherwise cast.
                  bot("keep_away", |arena| {
                      let me = arena.player;
                      let foe = arena.enemies.filter(|enemy| enemy.health > 0)[0];
                      let toward = if foe.x < me.x { "left" } else { "right" };
                      let away = if foe.x < me.x { "right" } else { "left" };
                      let behind = if foe.x < me.x { me.x + 1 } else { me.x - 1 };
                      let allies = (arena.allies ?? []).filter(|ally| ally.health > 0);

                      let distance = abs(foe.x - me.x);
                      let is_free = behind >= 0 && behind <= 15 && !allies.some(|ally| ally.x == behind);
                      if distance <= 2 && is_free { return away; }

                      let is_hurt = me.health * 2 < me.max_health;
                      let is_clear = !allies.some(|ally| ally.x > min(me.x, foe.x) && ally.x < max(me.x, foe.x));
                      let spells = arena.spells;
                      let names = spells.keys();
                      let useful = names.filter(|name| {
                          let spell = spells[name];
                          spell.cost <= me.mana && if spell.kind == "self" { is_hurt } else { is_clear }
                      });
                      if !useful.is_empty() { return `cast ${pick(useful)} ${toward}`; }
                      // Walking into someone is a strike.
                      if distance == 1 { toward } else { "wait" }
                  });
            - bots:
              - lich
              source:
                name: bots/lich.rhai
                seed: 0
                text: |
                  // The last enemy's plan: soak, freeze, and throw a lance while the ice holds. It raises its shield
                  // whenever its guards are in the way or it is hurt, and saves up before it begins again.
                  fn has(character, name) { character.effects.some(|effect| effect.name == name) }

                  bot("lich", |arena| {
                      let me = arena.player;
                      let foe = arena.enemies[0];
                      let toward = if foe.x < me.x { "left" } else { "right" };
                      let is_blocked = (arena.allies ?? []).some(|ally| {
                          ally.health > 0 && ally.x > min(me.x, foe.x) && ally.x < max(me.x, foe.x)
                      });
                      let thrown = arena.projectiles.filter(|flying| flying.own).map(|flying| flying.spell);

                      let wishes = [];
                      if !is_blocked {
                          if has(foe, "frozen") || "frostbolt" in thrown {
                              wishes.push("lance");
                          } else if has(foe, "wet") || "splash" in thrown {
                              wishes.push("frostbolt");
                          } else if me.mana >= 45 {
                              wishes.push("splash");
                          }
                      }
                      if !has(me, "shield") && me.mana >= 45 { wishes.push("shield"); }

                      for name in wishes {
                          if `cast ${name}` in arena.actions { return `cast ${name} ${toward}`; }
                      }
                      if abs(foe.x - me.x) == 1 { toward } else { "wait" }
                  });
checksum: fnv-bce42018f7aacc69
