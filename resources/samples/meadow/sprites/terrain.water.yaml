# Each frame wraps on its own, and the last ripple leads back to the first.
id: terrain.water
kind: terrain
cell_size: 64
fps: 3.0
modes:
  - id: idle
    cells:
      - path: cells/static/terrain_water_idle_0.png
      - path: cells/static/terrain_water_idle_1.png
      - path: cells/static/terrain_water_idle_2.png
      - path: cells/static/terrain_water_idle_3.png
