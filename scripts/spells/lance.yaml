spells:
  - name: lance
    kind: projectile
    speed: 6
    animation: { frames: ["=", "-"], color: white }
    effects:
      - { effect: damage, amount: 28 }
