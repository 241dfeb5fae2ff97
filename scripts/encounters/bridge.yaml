encounters:
  - name: bridge
    description: The troll heals as fast as you can hurt it, unless it is on fire.
    player: { x: 3 }
    enemies:
      - { enemy: troll, x: 11 }
