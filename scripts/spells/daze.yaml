spells:
  - name: daze
    kind: projectile
    speed: 6
    animation: { frames: ["?", "!"], color: magenta }
    effects:
      - { effect: stun }
