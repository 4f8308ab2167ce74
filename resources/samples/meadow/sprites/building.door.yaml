# The outer columns match building.wall, so it fits anywhere in a run.
id: building.door
kind: building
cell_size: 64
modes:
  - id: closed
    cells:
      - path: cells/static/building_door_closed_0.png
  - id: open  # the ground shows through the arch
    cells:
      - path: cells/static/building_door_open_0.png
