encounters:
  - name: throne
    description: The lich freezes whoever it has soaked, then throws a lance. Watch what it means to cast.
    player: { x: 5 }
    enemies:
      - { enemy: skeleton, x: 0 }
      - { enemy: skeleton, x: 10 }
      - { enemy: lich, x: 13 }
