enemies:
  - name: wolf
    description: Quick and frail. Deal with it before it arrives.
    health: 22
    speed: 2
    strike: 8
