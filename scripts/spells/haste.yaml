spells:
  - name: haste
    kind: self
    effects:
      - { effect: speed_change, percent: 200, turns: 4 }
