# Things placed in the meadow. tile_id names a sheet in the sprite manifest.
items:
  - id: copper_ore_node
    name: Copper ore
    tile_id: resource.copper_ore
    sprite_modes:  # node state: sheet mode
      available: idle
      harvesting: harvest
      depleted: depleted
  # No sprite_modes: the sheet's modes are already called closed and open.
  - id: chest
    name: Chest
    tile_id: container.chest
