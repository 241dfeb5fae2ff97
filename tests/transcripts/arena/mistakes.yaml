spells:
  - name: sound
    kind: self
    effects: [cleanse]
  - name: no such effect
    kind: projectile
    effects:
      - { effect: damadge }
  - name: no such parameter
    kind: projectile
    effects:
      - { effect: damage, amonut: 3 }
  - { name: negative, kind: self, effects: [{ effect: heal, amount: -1 }] }
  - { name: no turns, kind: self, effects: [{ effect: stun, turns: 0 }] }
  - { name: no kind, kind: projectil, effects: [damage] }
enemies:
  - { name: ghost, health: 0 }
  - { name: imp, health: 5, behaviour: chace }
  - { name: rat, health: 5, spells: [fierball] }
encounters:
  - { name: crowd, enemies: [{ enemy: wolf, x: 8 }] }
  - { name: afar, enemies: [{ enemy: wolf, x: 16 }] }
  - { name: nobody, enemies: [{ enemy: skelton, x: 1 }] }
  - { name: nested, fights: [duel, campaign] }
