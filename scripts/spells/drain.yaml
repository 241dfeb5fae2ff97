spells:
  - name: drain
    kind: projectile
    animation: { frames: ["x", "+"], color: magenta }
    effects:
      - { effect: life_steal }
