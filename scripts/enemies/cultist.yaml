enemies:
  - name: cultist
    description: It keeps its distance and throws frost. A shield takes the sting out.
    health: 26
    strike: 3
    mana: 40
    regen: 5
    spells: [frostbolt]
    behaviour: keep_away
