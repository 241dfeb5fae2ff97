spells:
  - name: cleanse
    kind: self
    effects:
      - { effect: cleanse }
