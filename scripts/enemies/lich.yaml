enemies:
  - name: lich
    description: It mends unless it burns, hides behind a shield, and soaks you so that its frost will freeze.
    health: 90
    speed: 0.5
    strike: 10
    mana: 80
    regen: 6
    spells: [splash, frostbolt, lance, shield]
    effects:
      - { effect: regeneration, amount: 6, turns: 999 }
    behaviour: lich
