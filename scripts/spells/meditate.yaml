spells:
  - name: meditate
    kind: self
    effects:
      - { effect: mana_over_time, amount: 8, turns: 5 }
