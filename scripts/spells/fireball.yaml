spells:
  - name: fireball
    kind: projectile
    animation: { frames: ["*", "o"], color: red }
    effects:
      - { effect: damage, amount: 14 }
      - { effect: burning }
