enemies:
  - name: bramble
    description: Every wound that you give it pricks you too, so give it few.
    health: 40
    strike: 6
    mana: 14
    regen: 4
    spells: [spark]
    behaviour: still
    effects:
      - { effect: thorns, amount: 5, turns: 999 }
