# A Parlor save. `restore` goes on from it.
format: 1
seed: 2026
in_hand: arena
variables:
  score: '[1,"two",null]'
defs:
- text: def greet(name) { print "Hello, ${name}" }
  file: -c
  line: 1
  folder: ''
games:
  quiz:
    random:
      seed: 14299560620079124887
      draws: 123
    game:
      setup:
        pack: general
        mode: players
        names:
        - Ann
        - Bo
        auto: false
        ladder:
          currency: £
          steps:
          - 100
          - 200
          - 300
          - 500
          - 1000
          - 2000
          - 4000
          - 8000
          - 16000
          - 32000
          - 64000
          - 125000
          - 250000
          - 500000
          - 1000000
          safe:
          - 5
          - 10
          - 15
        dealing: by_step
        questions:
        - text: How many letters are there in the English alphabet?
          options:
          - '20'
          - '23'
          - '30'
          - '26'
          answer: 4
          explanation: The one used most often is E.
          level: 1
          category: Language
        - text: Which is the largest ocean on Earth?
          options:
          - Pacific
          - Arctic
          - Atlantic
          - Indian
          answer: 1
          explanation: It covers more of the planet than all the land put together.
          level: 1
          category: Geography
        - text: What do giant pandas mostly eat?
          options:
          - Bamboo
          - Bananas
          - Fish
          - Honey
          answer: 1
          explanation: An enlarged wrist bone works like a thumb to grip the stems.
          level: 2
          category: Nature
        - text: What is the stand that holds a painter's canvas called?
          options:
          - A loom
          - An anvil
          - A palette
          - An easel
          answer: 4
          explanation: The name comes from the Dutch word for a donkey, another carrier of loads.
          level: 2
          category: Art
        - text: How many degrees are there in a right angle?
          options:
          - '90'
          - '180'
          - '60'
          - '45'
          answer: 1
          explanation: Builders can mark one out with a triangle whose sides measure 3, 4 and 5.
          level: 3
          category: Mathematics
        - text: Which system of raised dots is read with the fingertips?
          options:
          - Morse
          - Braille
          - Shorthand
          - Semaphore
          answer: 2
          explanation: Its French inventor had worked it out by the age of fifteen.
          level: 3
          category: Language
        - text: What is the capital of Australia?
          options:
          - Sydney
          - Melbourne
          - Canberra
          - Perth
          answer: 3
          explanation: It was built for the purpose, as a compromise between two rival cities.
          level: 4
          category: Geography
        - text: What does "forte" tell a musician to do?
          options:
          - Play quickly
          - Play slowly
          - Play softly
          - Play loudly
          answer: 4
          explanation: The word is Italian for "strong" and is written as a single f.
          level: 4
          category: Music
        - text: Which martial art did Jigoro Kano found in 1882?
          options:
          - Taekwondo
          - Aikido
          - Judo
          - Karate
          answer: 3
          explanation: Its name means "the gentle way".
          level: 5
          category: Sport
        - text: What is a male honeybee called?
          options:
          - A drone
          - A soldier
          - A scout
          - A worker
          answer: 1
          explanation: He has no sting, and hatches from an unfertilised egg.
          level: 5
          category: Nature
        - text: Which architect devoted his last years to the Sagrada Família?
          options:
          - Antoni Gaudí
          - Santiago Calatrava
          - Oscar Niemeyer
          - Le Corbusier
          answer: 1
          explanation: He is buried in its crypt, in Barcelona.
          level: 6
          category: Art
        - text: Which two countries play cricket for the Ashes?
          options:
          - England and South Africa
          - India and Pakistan
          - England and Australia
          - Australia and New Zealand
          answer: 3
          explanation: The name comes from a mock obituary printed in 1882.
          level: 6
          category: Sport
        - text: In which year did the Ottomans capture Constantinople?
          options:
          - '1204'
          - '1453'
          - '1389'
          - '1529'
          answer: 2
          explanation: Sultan Mehmed II, aged 21, had ships dragged overland into the Golden Horn.
          level: 7
          category: History
        - text: Who painted Girl with a Pearl Earring?
          options:
          - Rubens
          - Rembrandt
          - Van Dyck
          - Vermeer
          answer: 4
          explanation: The blue of her turban was made from ground lapis lazuli.
          level: 7
          category: Art
        - text: The ampersand began as a joining of which two letters?
          options:
          - A and D
          - A and N
          - E and T
          - E and S
          answer: 3
          explanation: Together they spell the Latin word for "and".
          level: 8
          category: Language
        - text: Which of these languages is most closely related to Finnish?
          options:
          - Swedish
          - Latvian
          - Russian
          - Estonian
          answer: 4
          explanation: The two countries' anthems even share a tune.
          level: 8
          category: Language
        - text: Which electronic instrument is played without being touched?
          options:
          - Stylophone
          - Theremin
          - Clavinet
          - Mellotron
          answer: 2
          explanation: One hand controls the pitch and the other the volume, each near an antenna.
          level: 9
          category: Music
        - text: Which animal is the okapi's closest living relative?
          options:
          - Giraffe
          - Camel
          - Zebra
          - Tapir
          answer: 1
          explanation: The okapi lives in the Congo rainforest and can clean its ears with its tongue.
          level: 9
          category: Nature
        - text: Who wrote The Master and Margarita?
          options:
          - Maxim Gorky
          - Vladimir Nabokov
          - Mikhail Bulgakov
          - Boris Pasternak
          answer: 3
          explanation: It first appeared in print 26 years after his death.
          level: 10
          category: Literature
        - text: Which figure skating jump takes off facing forwards?
          options:
          - Axel
          - Lutz
          - Salchow
          - Flip
          answer: 1
          explanation: Because it lands backwards, it needs an extra half turn.
          level: 10
          category: Sport
        - text: Who was the first woman to win the Fields Medal?
          options:
          - Karen Uhlenbeck
          - Maryam Mirzakhani
          - Ingrid Daubechies
          - Maryna Viazovska
          answer: 2
          explanation: She won it in 2014 for work on the geometry of curved surfaces.
          level: 11
          category: Mathematics
        - text: Which is the lightest element that has no stable isotope?
          options:
          - Technetium
          - Radon
          - Promethium
          - Polonium
          answer: 1
          explanation: Element 43 was identified in 1937, in metal foil from a cyclotron.
          level: 11
          category: Science
        - text: For which language did Mesrop Mashtots create an alphabet around AD 405?
          options:
          - Syriac
          - Armenian
          - Gothic
          - Coptic
          answer: 2
          explanation: His 36 letters are all still in use, with a few added since.
          level: 12
          category: Language
        - text: In which sport did Jahangir Khan go unbeaten from 1981 to 1986?
          options:
          - Snooker
          - Table tennis
          - Badminton
          - Squash
          answer: 4
          explanation: Ross Norman ended the run in the final of the World Open.
          level: 12
          category: Sport
        - text: Which country governs the remote Bouvet Island?
          options:
          - Chile
          - France
          - Norway
          - Australia
          answer: 3
          explanation: Nobody lives there, and glaciers cover about nine tenths of it.
          level: 13
          category: Geography
        - text: Malagasy's closest relatives are spoken on which island?
          options:
          - Sri Lanka
          - Socotra
          - Zanzibar
          - Borneo
          answer: 4
          explanation: Its ancestor was carried some 7,000 kilometres across the Indian Ocean.
          level: 13
          category: Language
        - text: Who painted the Isenheim Altarpiece?
          options:
          - Hans Baldung
          - Albrecht Altdorfer
          - Martin Schongauer
          - Matthias Grünewald
          answer: 4
          explanation: It was made for a monastery hospital that cared for people with skin diseases.
          level: 14
          category: Art
        - text: Which West African script did Solomana Kanté invent in 1949?
          options:
          - Vai
          - Bamum
          - N'Ko
          - Adlam
          answer: 3
          explanation: Its name means "I say" in the Manding languages.
          level: 14
          category: Language
        - text: What is the largest Heegner number?
          options:
          - '137'
          - '193'
          - '67'
          - '163'
          answer: 4
          explanation: It is why e to the power of pi times the square root of 163 is very nearly a whole number.
          level: 15
          category: Mathematics
        - text: In which language did Thomas Mofolo write his novel Chaka?
          options:
          - Setswana
          - Zulu
          - Sesotho
          - Xhosa
          answer: 3
          explanation: It was published in 1925 by a mission press at Morija.
          level: 15
          category: Literature
      turns:
      - advice:
        - lifeline: fifty
          removed:
          - 1
          - 3
        - lifeline: audience
          votes:
          - option: 2
            percent: 11
          - option: 4
            percent: 89
        reply: walk
      - advice:
        - lifeline: phone
          option: 1
          confidence: sure
        reply: null
  hang:
    random:
      seed: 17703863805078894042
      draws: 2
    game:
      options:
        chooser: chance
        classic: false
        max_misses: 4
        fold_accents: false
        category: null
        length: null
        players:
        - Ann
        - Bo
      round:
        word: pebble
        line: 2
        guessed: pez
        wrong_solutions: []
        denied: []
        phase: playing
        suggestion: null
        shows_clue: true
      played: 1
      scores:
      - 0
      - 0
      used:
      - 0
      list: words
      words: "lantern\tIt lights the way\tHome\nmeadow\tGrass and flowers\tNature\npebble\tA small stone\tNature\n"
  chess:
    random:
      seed: 6433828499313791500
      draws: 0
    game:
      start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
      chess960: false
      moves:
      - e2e4
      - d7d5
      - e4d5
      - c7c5
      ending: null
      bottom: white
      computer:
        side: black
        level: 2
  arena:
    random:
      seed: 14863147805204143851
      draws: 0
    game:
      crafted: []
      run:
        encounter: marsh
        number: 1
        rewards: []
        known:
        - nettle
        - haste
        - fireball
        prizes: null
        fight:
          turn: 5
          max_health: 100
          max_mana: 100
          regen: 5
          player:
            health: 100
            mana: 96
            x: 3
            facing: right
            speed: 200
            carry: 0
            effects:
            - name: speed_change
              params:
                percent: 200
                turns: 1
              stacks: 1
              source: 0
              spell: haste
          enemies:
          - health: 53
            mana: 0
            x: 6
            facing: left
            speed: 100
            carry: 0
            effects:
            - name: itch
              params:
                seen: 2
                turns: 2
              stacks: 1
              source: 0
              spell: nettle
            intent:
              action: walk
              toward: left
          projectiles:
          - spell:
              name: nettle
              kind: projectile
              effects:
              - effect: itch
              speed: 2
            caster: 0
            x: 5
            direction: right
        fights:
        - name: pond
          x: 3
          facing: right
          enemies:
          - enemy: toad
            x: 8
        - name: duel
          description: You are @, and S is a skeleton that wants a word.
          x: 6
          facing: right
          enemies:
          - enemy: skeleton
            x: 10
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
          - name: nettle
            kind: projectile
            effects:
            - effect: itch
            speed: 2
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
          - name: toad
            glyph: T
            health: 60
            pace: 500
            strike: 2
            sight: 15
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
                    on_tick: |e| e.target.damage(e.amount),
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
            - itch
            source:
              name: itch.rhai
              seed: 12242885624209210721
              text: |
                const SCRATCH = random(2, 4);
                effect("itch", #{ params: #{ turns: 4, seen: 0 }, cost: 6, on_tick: |e| { e.seen += 1; e.target.damage(SCRATCH + e.seen); } });
                spell("nettle", #{ kind: "projectile", speed: 2, effects: [#{ effect: "itch" }] });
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
                    on_apply: |e| {
                        e.target.damage(e.amount);
                        e.source.heal(min(e.amount, e.target.health));
                    },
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
                    on_tick: |e| e.target.damage(e.amount * e.stacks),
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
checksum: fnv-a727f25d0df8258c
