# An error here means that Clanker Code would refuse the avatar, and leave it out of its picker.
version: 1
id: clanker
name: Clanker Code avatar
extends: codex-pet

atlas:
  halfBlock: true
  version2:
    accepted: false

thresholds:
  fewestVisiblePixels: 1
  # What talking may change when no mouth has been marked.
  mouthPixels: 30
  mouthSize: [10, 8]

# For the default animations of image mode.
clientTiming: { name: Clanker Code }

# 24 columns of a terminal whose characters are 4, 6 or 8 px wide.
displayWidths: [96, 144, 192]

checklist:
  - { id: told-apart }
  - { id: whole-pixels }
  - { id: mouth-only, clips: [talking] }
  - { id: tiers }

rules:
  file.alpha: warning
  atlas.version: off
  atlas.unused-cell: off
  frame.empty: warning
  frame.opaque: off
  pixel.hidden-rgb: off
  geometry.cell-edge: off
  motion.reversed: off
  motion.same-facing: off
  motion.no-lift: off
  motion.duplicate-clip: off
  motion.scale-pop: off
  motion.jitter: off
  identity.palette: off
  clean.fringe: off
  clean.detached: off
  clean.shadow: off
  clean.glow: off
  clean.sliced: off
  motion.wrong-facing: off
  motion.no-gait: off
  motion.foot-running: off
  look.direction: off
  look.continuity: off
  avatar.single-row: warning
  avatar.soft-alpha: warning
  avatar.mouth: warning
  avatar.coverage: note
