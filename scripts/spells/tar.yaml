spells:
  - name: tar
    kind: projectile
    speed: 3
    animation: { frames: ["#", "%"], color: gray }
    effects:
      - { effect: slow }
      - { effect: damage_over_time, amount: 3, turns: 4 }
