# A boulder veined with copper. All three modes share one footprint.
id: resource.copper_ore
kind: resource
cell_size: 64
fps: 2.0
modes:
  - id: idle  # the glint hops between two nuggets
    cells:
      - path: cells/resource/copper_ore_idle_0.png
      - path: cells/resource/copper_ore_idle_1.png
  - id: harvest  # strike, chips rise, chips fall
    fps: 8.0
    cells:
      - path: cells/resource/copper_ore_harvest_0.png
      - path: cells/resource/copper_ore_harvest_1.png
      - path: cells/resource/copper_ore_harvest_2.png
  - id: depleted
    cells:
      - path: cells/resource/copper_ore_depleted_0.png
