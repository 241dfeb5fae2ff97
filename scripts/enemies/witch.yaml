enemies:
  - name: witch
    description: Her poison stacks, and she mends herself when hurt.
    glyph: H
    health: 40
    strike: 4
    mana: 60
    regen: 6
    spells: [venom, heal]
    behaviour: keep_away
