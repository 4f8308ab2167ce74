# The meadow catalog. Sheet files and cell paths are relative to this folder.
version: 1
sheets:
  - id: terrain.grass
    file: terrain.grass.yaml
  - id: terrain.dirt
    file: terrain.dirt.yaml
  - id: terrain.water
    file: terrain.water.yaml
  - id: resource.copper_ore
    file: resource.copper_ore.yaml
  - id: npc.goblin
    file: npc.goblin.yaml
  - id: container.chest
    file: container.chest.yaml
  - id: building.wall
    file: building.wall.yaml
  - id: building.door
    file: building.door.yaml
