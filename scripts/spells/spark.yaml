spells:
  - name: spark
    kind: projectile
    speed: 8
    animation: { frames: ["'", "`"], color: yellow }
    effects:
      - { effect: damage, amount: 7 }
