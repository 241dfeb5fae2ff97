encounters:
  - name: kennels
    description: Wolves, from both sides. Turning round is free.
    player: { x: 7 }
    enemies:
      - { enemy: wolf, x: 1 }
      - { enemy: wolf, x: 15 }
