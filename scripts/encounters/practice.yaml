encounters:
  - name: practice
    description: A dummy that never acts. Every spell is yours, and mana does not come back.
    player: { x: 8, facing: right, health: 100, mana: 100, regen: 0 }
    enemies:
      - { enemy: dummy, x: 12 }
