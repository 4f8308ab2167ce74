# One facing, towards the camera. Modes are named after the behaviour states.
id: npc.goblin
kind: npc
cell_size: 64
fps: 5.0
modes:
  - id: idle
    cells:
      - path: cells/npc/goblin_idle_0.png
      - path: cells/npc/goblin_idle_1.png
      - path: cells/npc/goblin_idle_2.png
      - path: cells/npc/goblin_idle_3.png
  - id: alert  # glances left, then right
    fps: 3.0
    cells:
      - path: cells/npc/goblin_alert_0.png
      - path: cells/npc/goblin_alert_1.png
  - id: chase
    fps: 8.0
    cells:
      - path: cells/npc/goblin_chase_0.png
      - path: cells/npc/goblin_chase_1.png
      - path: cells/npc/goblin_chase_2.png
      - path: cells/npc/goblin_chase_3.png
  - id: combat  # raise, slash, follow through, recover
    fps: 8.0
    cells:
      - path: cells/npc/goblin_combat_0.png
      - path: cells/npc/goblin_combat_1.png
      - path: cells/npc/goblin_combat_2.png
      - path: cells/npc/goblin_combat_3.png
  - id: telegraph  # the glow warns that a blow is coming
    fps: 10.0
    cells:
      - path: cells/npc/goblin_telegraph_0.png
      - path: cells/npc/goblin_telegraph_1.png
      - path: cells/npc/goblin_telegraph_2.png
      - path: cells/npc/goblin_telegraph_3.png
