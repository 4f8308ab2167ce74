version: 2
motions:
  - name: jump
    plans: [quadruped, fish]
    ms: [140, 140, 140, 140, 280]
    keys:
      - {body: {move: [0, 7], stretch: 0.88, turn: 4}, head: {turn: 5}, tail: {turn: 14}, look: [0, 1.5], eyes: keen}
      - {root: {move: [0, -12], turn: -18}, body: {stretch: 1.05}, leg: {move: [-10, 0]}, other-leg: {move: [-10, 0]}, paw: {move: [14, -6]}, tail: {turn: -20}, ear: {turn: -14}, look: [0, -2], mouth: open}
      - {root: {move: [0, -30], turn: -4}, leg: {move: [-12, -6]}, other-leg: {move: [12, -6]}, paw: {move: [16, -8]}, tail: {turn: 10}, look: [0, -1], eyes: happy, mouth: open}
      - {root: {move: [0, -12], turn: 12}, leg: {move: [8, 0]}, other-leg: {move: [8, 0]}, tail: {turn: 20}, ear: {turn: 10}, look: [0, 1.5], mouth: open}
      - {body: {move: [0, 4], stretch: 0.94}, ear: {turn: -10}, look: [0, 0.6], eyes: happy}
  # It crouches, stretches, cheers at the top, and lands.
  - name: jump
    ms: [140, 140, 140, 140, 280]
    keys:
      - {body: {move: [0, 7], stretch: 0.85}, leg: {bend: 1}, other-leg: {bend: -1}, arm: {aim: 35, bend: -50}, other-arm: {aim: 35, bend: -50}, head: {move: [0, 1]}, ear: {turn: -10}, look: [0, 2], eyes: shut}
      - {root: {move: [0, -13]}, body: {stretch: 1.08}, arm: {aim: 85, bend: 40}, other-arm: {aim: 85, bend: 40}, leg: {move: [-2, 0], turn: 14}, other-leg: {move: [2, 0], turn: -14}, look: [0, -3], ear: {turn: -16}, mouth: open}
      - {root: {move: [0, -28]}, body: {stretch: 0.97}, head: {turn: -4}, leg: {move: [10, -9], turn: -25, bend: 1}, other-leg: {move: [-10, -9], turn: 25, bend: -1}, arm: {aim: 130, bend: 20}, other-arm: {aim: 130, bend: 20}, look: [0, -1.5], eyes: happy, mouth: open}
      - {root: {move: [0, -12]}, body: {stretch: 1.04}, leg: {move: [4, -1], bend: 1}, other-leg: {move: [-4, -1], bend: -1}, arm: {aim: 95, bend: 15}, other-arm: {aim: 95, bend: 15}, ear: {turn: 10}, look: [0, 1.2], mouth: open}
      - {body: {move: [0, 4], stretch: 0.92}, leg: {bend: 1}, other-leg: {bend: -1}, arm: {aim: 45}, other-arm: {aim: 45}, ear: {turn: -12}, look: [0, 0.8], eyes: happy}
  - name: jump/fist
    ms: [140, 140, 140, 140, 280]
    keys:
      - {body: {move: [0, 7], stretch: 0.86, turn: 4}, leg: {bend: 1}, other-leg: {bend: -1}, arm: {hand: chest, move: [6, 0]}, look: [1, 2], eyes: keen}
      - {root: {move: [0, -13], turn: -4}, body: {stretch: 1.08}, arm: {aim: 100, bend: 60}, other-leg: {move: [-3, -4], bend: 1}, look: [2, -3], mouth: open}
      - {root: {move: [0, -28], turn: -9}, arm: {aim: 150, bend: 10}, other-arm: {aim: 45, bend: -70}, leg: {move: [6, -11], bend: 1}, other-leg: {move: [-10, -3], turn: 25, bend: 1}, look: [2, -2], eyes: happy, mouth: open}
      - {root: {move: [0, -12], turn: -3}, body: {stretch: 1.04}, arm: {aim: 115, bend: 30}, other-arm: {aim: 50}, look: [1, 1], eyes: happy, mouth: open}
      - {body: {move: [0, 4], stretch: 0.92}, leg: {bend: 1}, other-leg: {bend: -1}, arm: {aim: 40, bend: 60}, look: [0, 0.8]}
