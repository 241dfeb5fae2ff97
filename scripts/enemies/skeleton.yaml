enemies:
  - name: skeleton
    description: It walks at you once it has seen you, and strikes when it arrives.
    health: 30
    strike: 9
    sight: 8
