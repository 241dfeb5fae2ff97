enemies:
  - name: bramble
    description: Every wound that you give it pricks you too, so give it few.
    health: 40
    strike: 6
    behaviour: still
    effects:
      - { effect: thorns, amount: 5, turns: 999 }
