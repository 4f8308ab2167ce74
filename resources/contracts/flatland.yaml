# Skinsmith's reading of the Flatland3 world sprite specification.
version: 1
id: flatland
name: Flatland3 sprite
imageFormats: [png]

sprites:
  cellSizes: [32, 64, 128]
  seamRatio: 1.6
  focalContrast: 24
  mostOffCentre: 0.2
  mostAboveGround: 0.35

# The player's hero.png. The order of its rows and columns is Skinsmith's, and the duration only paces the preview.
atlas:
  cell: [32, 32]
  columns: 4
  clips:
    - { id: idle, frames: 4, ms: 600, names: [north, east, south, west] }
    - { id: walk, frames: 4, ms: 600, names: [north, east, south, west] }

displayWidths: [64, 32, 16, 128]

checklist:
  - { id: top-down }
  - { id: npc-front }
  - { id: one-scale }
  - { id: telegraph, clips: [telegraph] }
  - { id: plain-ground }
  - { id: small }

rules:
  file.format: error
  manifest.field: error
  frame.empty: warning
  motion.inert: warning
  catalog.entry: error
  catalog.unlisted: warning
  sheet.id: error
  sheet.modes: note
  cell.size: error
  cell.background: error
  cell.name: note
  content.mapping: error
  motion.loop-seam: warning
  clean.fringe: warning
  tile.seam: warning
  tile.focal: warning
  cell.placement: warning
