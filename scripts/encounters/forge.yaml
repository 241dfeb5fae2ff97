encounters:
  - name: forge
    description: Sparks will not scratch a golem, and there is a wolf to think of first.
    player: { x: 5 }
    enemies:
      - { enemy: wolf, x: 0 }
      - { enemy: golem, x: 11 }
