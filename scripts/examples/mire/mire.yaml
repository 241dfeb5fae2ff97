spells:
  - name: mudball
    kind: projectile
    speed: 3
    animation: { frames: ["o", "0"], color: yellow }
    effects:
      - { effect: damage, amount: 9 }
      - { effect: slow, percent: 50, turns: 2 }

enemies:
  - name: toad
    health: 20
    speed: 1.5
    strike: 7
  - name: bog hag
    glyph: H
    health: 45
    mana: 50
    regen: 7
    spells: [leeches, mudball]
    behaviour: sulk

encounters:
  - name: pond
    player: { x: 4, spells: [spark, leeches, mudball] }
    enemies: [{ enemy: toad, x: 10 }]
  - name: hut
    player: { x: 4 }
    enemies: [{ enemy: toad, x: 0 }, { enemy: bog hag, x: 12 }]
  - name: mire
    fights: [pond, hut]
    rewards: [shield, cleanse, lance]
