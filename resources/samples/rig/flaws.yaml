# Deliberate faults for the flawed sample, spread over the clips. The comments name the rule each one is for.
version: 1

# Changes laid over poses.yaml before painting.
poses:
  # geometry.baseline
  - {clip: idle, frames: [2], bones: {root: {move: [0, -5]}}}
  - {clip: idle, frames: [3], bones: {root: {move: [0, -7]}}}
  # geometry.cell-edge
  - {clip: running-right, frames: [3], bones: {tail: {move: [-19, 15], turn: -64}}}
  # geometry.safe-bounds
  - {clip: waving, frames: [3], bones: {hand-near: {move: [-36, -28]}}}
  # motion.no-lift
  - clip: jumping
    frames: [1, 2, 3]
    bones:
      root: {move: [0, 0]}
      foot-near: {move: [0, 0], turn: 0}
      foot-far: {move: [0, 0], turn: 0}
  # geometry.anchor
  - {clip: waiting, frames: [0, 1, 2, 3, 4, 5], bones: {root: {move: [14, 0]}, hand-far: {move: [-9, 2], turn: 24}}}

# Damage done to the painted cells. Colours are #rrggbb or #aarrggbb.
pixels:
  # motion.mirrored and motion.reversed
  - fault: copy
    clip: running-left
    frames: [0, 1, 2, 3, 4, 5, 6, 7]
    source: running-right
    source-frames: [7, 6, 5, 4, 3, 2, 1, 0]
    mirror: true
  # motion.inert
  - {fault: copy, clip: review, frames: [0, 1, 2, 3, 4, 5], source: review, source-frames: [2, 2, 2, 2, 2, 2]}
  # atlas.unused-cell
  - {fault: copy, clip: waving, frames: [5], source: waving, source-frames: [1]}
  # pixel.hidden-rgb
  - {fault: hidden-rgb, clip: jumping, frames: [0], from: [24, 20], to: [64, 44], colour: "#00ff00"}
  - {fault: hidden-rgb, clip: jumping, frames: [4], from: [140, 18], to: [170, 38], colour: "#00ff00"}
  # clean.fringe
  - {fault: fringe, clip: failed, frames: [0, 1, 2, 3, 4, 5, 6, 7], colour: "#ff00ff"}
  # clean.shadow
  - {fault: shadow, clip: running, frames: [0, 1, 2, 3, 4, 5], from: [44, 180], to: [148, 192], colour: "#68000000"}
