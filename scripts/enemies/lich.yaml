enemies:
  - name: lich
    description: It hides behind a shield, and soaks you so that its frost will freeze.
    health: 110
    speed: 0.5
    strike: 10
    mana: 80
    regen: 8
    spells: [splash, frostbolt, lance, shield]
    behaviour: lich
