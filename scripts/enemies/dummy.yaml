enemies:
  - name: dummy
    description: It stands there and takes it.
    health: 100
    behaviour: still
