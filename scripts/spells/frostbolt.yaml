spells:
  - name: frostbolt
    kind: projectile
    animation: { frames: ["*", "+"], color: cyan }
    effects:
      - { effect: damage, amount: 8 }
      - { effect: frost }
