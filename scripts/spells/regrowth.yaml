spells:
  - name: regrowth
    kind: self
    effects:
      - { effect: regeneration }
