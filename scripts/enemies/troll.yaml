enemies:
  - name: troll
    description: Its wounds close unless it is burning.
    health: 72
    speed: 0.75
    strike: 14
    effects:
      - { effect: regeneration, amount: 7, turns: 999 }
