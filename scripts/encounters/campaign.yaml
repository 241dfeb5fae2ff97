encounters:
  - name: campaign
    description: Seven fights from the gate to the throne. Your wounds go with you.
    player:
      spells: [fireball, spark, shield, heal]
    fights: [gate, kennels, chapel, bridge, garden, forge, throne]
