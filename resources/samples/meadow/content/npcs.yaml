npcs:
  - id: goblin_raider
    name: Goblin raider
    tile_id: npc.goblin
    behavior_ref: goblin_raider
    # A state left out here draws the mode of the same name.
    sprite_modes:
      telegraph: telegraph
