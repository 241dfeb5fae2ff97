encounters:
  - name: duel
    description: You are @, and S is a skeleton that wants a word.
    player: { x: 6 }
    enemies:
      - { enemy: skeleton, x: 10 }
