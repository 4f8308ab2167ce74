version: 1
id: house
name: House style
extends: smolforge
imageFormats: [png]
atlas:
  cell: [24, 24]
  columns: 3
  clips:
    - { id: idle, ms: [200, 100, 300], grounded: every }
    - { id: jumping, action: celebrate, aliases: [hop], frames: 2, ms: 120, lastMs: 220, grounded: lowest, lands: true }
  version2: null
geometry:
  anchor: [12, 22]
  safeX: [2, 22]
  safeY: [2, 22]
  footLine: [21, 23]
  height: [12, 20]
thresholds:
  fewestVisiblePixels: 10
  anchorTolerance: 3
clientTiming: { name: Desk, restSlowdown: 2, repeats: 4 }
displayWidths: [24, 96]
checklist:
  - { id: same-character }
  - { id: leaf, text: The leaf stays on top., clips: [idle] }
profiles:
  - { id: desk, actions: [idle, celebrate] }
rules:
  geometry.safe-bounds: warning
  geometry.anchor: { severity: error, lesserCase: off }
