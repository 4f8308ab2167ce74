# Opaque, and wraps on both axes. Kept low in contrast so sprites stand out.
id: terrain.grass
kind: terrain
cell_size: 64
modes:
  - id: idle
    cells:
      - path: cells/static/terrain_grass.png
