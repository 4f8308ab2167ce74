# Runs left to right and joins itself. The ground shows above and below.
id: building.wall
kind: building
cell_size: 64
modes:
  - id: idle
    cells:
      - path: cells/static/building_wall.png
