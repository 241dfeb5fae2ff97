encounters:
  - name: gate
    description: One skeleton keeps the gate. Spells cost mana, and some comes back each turn.
    player: { x: 3 }
    enemies:
      - { enemy: skeleton, x: 11 }
