spells:
  - name: venom
    kind: projectile
    animation: { frames: ["%", ";"], color: green }
    effects:
      - { effect: poison }
