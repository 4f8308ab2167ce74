# Skinsmith's reading of SmolForge's Thunder Smith skin contract. The keys are in docs/contracts.md.
version: 1
id: smolforge
name: SmolForge skin
imageFormats: [png, webp]

atlas:
  cell: [192, 208]
  columns: 8
  clips:
    - { id: idle, ms: [280, 110, 110, 140, 140, 320], grounded: every }
    - { id: running-right, action: walk-right, aliases: [move_right], frames: 8, ms: 120, lastMs: 220, grounded: lowest }
    - { id: running-left, action: walk-left, aliases: [move_left], frames: 8, ms: 120, lastMs: 220, grounded: lowest }
    - { id: waving, action: wave, aliases: [wave], frames: 4, ms: 140, lastMs: 280, grounded: every }
    - { id: jumping, action: celebrate, aliases: [bounce], frames: 5, ms: 140, lastMs: 280, grounded: lowest, lands: true }
    - { id: failed, action: fail, aliases: [sad], frames: 8, ms: 140, lastMs: 240, grounded: every }
    - { id: waiting, action: wait, frames: 6, ms: 150, lastMs: 260, grounded: every }
    - { id: running, action: work, frames: 6, ms: 120, lastMs: 220, grounded: every }
    - { id: review, frames: 6, ms: 150, lastMs: 280, grounded: every }
  # Refused, but recognised, so that the nine rows above can still be checked.
  version2:
    accepted: false
    clips:
      # Still poses, clockwise from straight up. The duration only paces the preview.
      - id: look
        frames: 16
        ms: 160
        grounded: every
        names: [0°, 22.5°, 45°, 67.5°, 90°, 112.5°, 135°, 157.5°, 180°, 202.5°, 225°, 247.5°, 270°, 292.5°, 315°, 337.5°]
    optionalCells:
      - { clip: idle, column: 6, purpose: neutral }

geometry:
  anchor: [96, 192]
  safeX: [18, 174]
  safeY: [16, 192]
  footLine: [190, 193]
  height: [150, 168]

thresholds:
  fewestVisiblePixels: 50
  mostVisibleShare: 0.95
  edgeAlpha: 16
  anchorTolerance: 8
  fullWidthShare: 0.95

clientTiming: { name: Codex, restSlowdown: 6, repeats: 3 }

# Codex draws a pet from 80 to 224 px wide.
displayWidths: [80, 128, 192, 224]

checklist:
  - { id: same-character }
  - { id: reads-as-state }
  - { id: facing, clips: [idle, waving, jumping, failed, waiting, running, review] }
  - { id: run-facing, clips: [running-right, running-left] }
  - { id: gait, clips: [running-right, running-left] }
  - { id: work, clips: [running] }
  - { id: look-up, clips: [look] }
  - { id: look-right, clips: [look] }
  - { id: look-down, clips: [look] }
  - { id: look-left, clips: [look] }
  - { id: badge }
  - { id: nothing-else }
  - { id: no-effects }
  - { id: small }

profiles:
  - id: product
    actions: [idle, walk-right, walk-left, wave, celebrate, fail, wait, work, review]
  # This list is Skinsmith's, and stands in for SmolForge's own.
  - id: game
    provisional: true
    actions: [idle, walk-right, walk-left, wave, celebrate, fail, wait, work, review,
              jump, fall, land, attack, hurt, defeat]

rules:
  file.format: error
  file.alpha: error
  manifest.bom: warning
  manifest.field: error
  manifest.credit: warning
  atlas.size: error
  atlas.unused-cell: error
  frame.empty: error
  frame.opaque: error
  pixel.hidden-rgb: error
  geometry.cell-edge: error
  geometry.safe-bounds: error
  geometry.baseline: error
  geometry.anchor: error
  geometry.height: warning
  motion.inert: error
  package.strip: error
  package.profile: error
  package.rights: note
  package.assumed: note
  target.missing-clip: error
  target.length: error
  target.timing: warning
  target.extra-clip: note
  motion.mirrored: warning
  motion.reversed: warning
  motion.same-facing: warning
  motion.no-lift: warning
  motion.duplicate-clip: warning
  motion.loop-seam: warning
  motion.scale-pop: warning
  motion.jitter: warning
  motion.hold-pose: warning
  motion.wrong-facing: warning
  motion.no-gait: warning
  motion.foot-running: warning
  identity.palette: warning
  identity.badge: warning
  identity.detail: warning
  identity.facing: warning
  clean.prop: warning
  clean.hole: warning
  clean.fringe: warning
  clean.detached: warning
  clean.shadow: warning
  clean.glow: warning
  clean.sliced: warning
  puppet.strain: warning
  gallery.size: error
  gallery.files: error
  gallery.id: error
  gallery.duplicate: error
  gallery.settings: warning
  review.approval: error
