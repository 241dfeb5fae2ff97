spells:
  - name: thorns
    kind: self
    effects:
      - { effect: thorns }
