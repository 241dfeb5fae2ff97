spells:
  - name: heal
    kind: self
    effects:
      - { effect: heal, amount: 20 }
