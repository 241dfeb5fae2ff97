spells:
  - name: splash
    kind: projectile
    speed: 6
    animation: { frames: ["~", "-"], color: blue }
    effects:
      - { effect: damage, amount: 5 }
      - { effect: wet }
