# A Codex pet has the same grid and timings as a SmolForge atlas, and may use its whole cell.
version: 1
id: codex-pet
name: Codex pet
extends: smolforge

atlas:
  followsManifest: true
  version2:
    accepted: true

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
  - { id: nothing-else }
  - { id: no-effects }
  - { id: small }

rules:
  manifest.bom: error
  atlas.version: error
  geometry.cell-edge: warning
  geometry.safe-bounds: off
  geometry.baseline: off
  geometry.anchor: off
  geometry.height: off
  motion.inert: warning
  motion.mirrored: off
  motion.hold-pose: off
  look.direction: warning
  look.continuity: warning
  identity.badge: off
  identity.facing: off
  clean.prop: note
  motion.landing: warning
  package.strip: off
  package.profile: off
  package.rights: off
  avatar.grid: error
  avatar.animation: error
  avatar.fallback: error

# Only these keep a pet from being installed.
runtimeRefuses: [file.unreadable, file.format, file.limit, manifest.syntax, manifest.bom, manifest.field,
                 manifest.path, atlas.size, atlas.version, avatar.grid, avatar.animation, avatar.fallback]
