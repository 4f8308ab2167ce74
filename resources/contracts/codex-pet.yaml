# A Codex pet has the same grid and timings as a SmolForge atlas, and may use its whole cell.
version: 1
id: codex-pet
name: Codex pet
extends: smolforge

atlas:
  followsManifest: true
  version2:
    accepted: true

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
  package.strip: off
  package.profile: off
  package.rights: off
  avatar.grid: error
  avatar.animation: error
  avatar.fallback: error

# Only these keep a pet from being installed.
runtimeRefuses: [file.unreadable, file.format, file.limit, manifest.syntax, manifest.bom, manifest.field,
                 manifest.path, atlas.size, atlas.version, avatar.grid, avatar.animation, avatar.fallback]
