spells:
  - name: shield
    kind: self
    effects:
      - { effect: shield }
