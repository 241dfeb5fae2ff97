spells:
  - name: unravel
    kind: projectile
    speed: 6
    animation: { frames: ["&", "$"], color: cyan }
    effects:
      - { effect: purge }
      - { effect: damage, amount: 6 }
