enemies:
  - { name: turret, health: 30, mana: 28, spells: [frostbolt], behaviour: still }
  - { name: stunner, health: 30, mana: 24, spells: [daze], behaviour: still }
  - { name: post, health: 7, behaviour: still }
  - { name: snail, health: 9, speed: 0.5 }
encounters:
  - { name: range, player: { x: 2 }, enemies: [{ enemy: turret, x: 9 }] }
  - { name: dazed, player: { x: 2 }, enemies: [{ enemy: stunner, x: 5 }] }
  - { name: close, player: { x: 2 }, enemies: [{ enemy: skeleton, x: 3 }] }
  - { name: crawl, enemies: [{ enemy: snail, x: 15 }] }
  - { name: posts, player: { x: 2, spells: [spark, cut] }, enemies: [{ enemy: post, x: 5 }] }
  - { name: two posts, fights: [posts, posts], rewards: [lance] }
spells:
  - { name: cut, kind: self, effects: [{ effect: damage, amount: 50 }] }
