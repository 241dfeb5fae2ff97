encounters:
  - name: workshop
    description: A spell for each sample mechanic, and some things to try them on. `spells` says what they do.
    player:
      x: 6
      facing: right
      health: 300
      regen: 10
      spells: [blast, chain_lightning, call_imp, blink, wall, trap, mirror, execute, mana_burn, harvest, static_field]
    enemies:
      - { enemy: ogre, x: 0 }
      - { enemy: dummy, x: 10 }
      - { enemy: dummy, x: 11 }
      - { enemy: cultist, x: 14 }
