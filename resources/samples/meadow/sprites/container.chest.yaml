# Closed comes first, which makes it the default.
id: container.chest
kind: container
cell_size: 64
modes:
  - id: closed
    cells:
      - path: cells/container/chest_closed_0.png
  - id: open
    cells:
      - path: cells/container/chest_open_0.png
