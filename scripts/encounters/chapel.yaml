encounters:
  - name: chapel
    description: A cultist waits behind its guard. Projectiles hit whoever is first in their way.
    player: { x: 3 }
    enemies:
      - { enemy: skeleton, x: 9 }
      - { enemy: cultist, x: 13 }
