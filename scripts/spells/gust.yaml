spells:
  - name: gust
    kind: projectile
    speed: 6
    animation: { frames: [")", "("], color: white }
    effects:
      - { effect: damage, amount: 5 }
      - { effect: knock_back }
