version: 2
motions:
  # The news sinks in, and it sags until it weeps.
  - name: fail
    ms: [140, 140, 140, 140, 140, 140, 140, 240]
    keys:
      - {body: {stretch: 1.01}, arm: {turn: 10}, other-arm: {turn: 10}, mouth: ajar}
      - {body: {stretch: 0.96, move: [0, 1]}, head: {turn: 2}, arm: {aim: 14}, other-arm: {aim: 14}, ear: {turn: -14}, tail: {turn: -10}, look: [0, 1.5], eyes: sad, mouth: frown}
      - {body: {stretch: 0.9, move: [0, 3], bend: 3}, leg: {bend: 1}, other-leg: {bend: -1}, head: {move: [0, 1], turn: 5}, arm: {aim: 6}, other-arm: {aim: 6}, ear: {turn: -28}, tail: {turn: -20}, look: [0.5, 3.6], eyes: sad, mouth: frown}
      - {body: {stretch: 0.83, move: [0, 6], bend: 6}, leg: {move: [3, 0], bend: 1}, other-leg: {move: [-3, 0], bend: -1}, head: {move: [0, 2], turn: 8}, arm: {aim: -4, bend: -10}, other-arm: {aim: -4, bend: -10}, ear: {turn: -40}, tail: {turn: -28}, look: [1, 5.4], eyes: shut, mouth: frown}
      - {body: {stretch: 0.78, move: [0, 7], bend: 8}, leg: {move: [3, 0], bend: 1}, other-leg: {move: [-3, 0], bend: -1}, head: {move: [0, 2.4], turn: 10}, arm: {hand: belly, move: [4, 4]}, other-arm: {hand: belly, move: [4, 4]}, ear: {turn: -46}, tail: {turn: -32}, look: [1, 6], eyes: crying, mouth: frown}
      - {body: {stretch: 0.78, move: [0, 7], bend: 6}, leg: {move: [3, 0], bend: 1}, other-leg: {move: [-3, 0], bend: -1}, head: {move: [0, 2.4], turn: 7}, arm: {hand: eye, move: [2, 3]}, other-arm: {hand: belly, move: [4, 4]}, ear: {turn: -46}, tail: {turn: -32}, look: [-1.5, 6], eyes: crying, mouth: frown}
      - {body: {stretch: 0.84, move: [0, 6], bend: 4}, leg: {move: [4, 0], bend: 1}, other-leg: {move: [-4, 0], bend: -1}, head: {move: [0, 1.6], turn: 6}, arm: {hand: chin, move: [5, 2]}, other-arm: {aim: 2}, ear: {turn: -38}, tail: {turn: -26}, look: [-1, 4.4], eyes: sad, mouth: frown}
      - {body: {stretch: 0.92, move: [0, 2], bend: 2}, leg: {bend: 1}, other-leg: {bend: -1}, head: {move: [0, 0.8], turn: 3}, arm: {aim: 8}, other-arm: {aim: 8}, ear: {turn: -22}, tail: {turn: -16}, look: [0, 2.4], eyes: sad, mouth: frown}
  - name: fail/shake-head
    ms: [140, 140, 140, 140, 140, 140, 140, 240]
    keys:
      - {arm: {aim: 40, bend: 50}, other-arm: {aim: 40, bend: 50}, mouth: ajar}
      - {body: {stretch: 0.96}, head: {turn: -3}, arm: {aim: 25, bend: 20}, other-arm: {aim: 25, bend: 20}, ear: {turn: -14}, look: [-4, 2], eyes: sad, mouth: frown}
      - {body: {stretch: 0.94}, head: {turn: 3}, arm: {aim: 10}, other-arm: {aim: 10}, ear: {turn: -20}, look: [4, 3], eyes: shut, mouth: frown}
      - {body: {stretch: 0.92}, head: {turn: -3}, arm: {aim: 5}, other-arm: {aim: 5}, ear: {turn: -26}, look: [-4, 3.5], eyes: shut, mouth: frown}
      - {body: {stretch: 0.9, move: [0, 2]}, head: {turn: 3}, arm: {aim: 3}, other-arm: {aim: 3}, ear: {turn: -32}, tail: {turn: -20}, look: [3, 4.5], eyes: shut, mouth: frown}
      - {body: {stretch: 0.87, move: [0, 3]}, head: {move: [0, 2]}, arm: {aim: 2}, other-arm: {aim: 2}, ear: {turn: -38}, tail: {turn: -26}, look: [0, 6], eyes: shut, mouth: frown}
      - {body: {stretch: 0.89, move: [0, 2]}, head: {move: [0, 1.5]}, arm: {aim: 3}, other-arm: {aim: 3}, ear: {turn: -34}, tail: {turn: -22}, look: [0, 5], eyes: sad, mouth: frown}
      - {body: {stretch: 0.95}, arm: {aim: 12}, other-arm: {aim: 12}, ear: {turn: -18}, look: [0, 2.5], eyes: sad, mouth: frown}
