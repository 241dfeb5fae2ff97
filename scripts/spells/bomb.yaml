spells:
  - name: bomb
    kind: projectile
    animation: { frames: ["o", "O"], color: gray }
    effects:
      - { effect: bomb }
