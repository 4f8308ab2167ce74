# Trodden earth for paths and yards. Opaque, and wraps on both axes.
id: terrain.dirt
kind: terrain
cell_size: 64
modes:
  - id: idle
    cells:
      - path: cells/static/terrain_dirt.png
