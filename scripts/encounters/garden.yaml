encounters:
  - name: garden
    description: A witch in front, and a thorn bush at your back.
    player: { x: 5 }
    enemies:
      - { enemy: bramble, x: 3 }
      - { enemy: witch, x: 12 }
