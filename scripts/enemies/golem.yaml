enemies:
  - name: golem
    description: Slow, and armoured against small blows. Hit it hard, or strip the armour.
    health: 64
    speed: 0.5
    strike: 22
    effects:
      - { effect: armour, amount: 6, turns: 999 }
