version: 2
motions:
  # It gathers its legs, pushes off, flies stretched out, and lands.
  - name: run
    plans: [quadruped]
    needs: [leg]
    ms: [120, 120, 120, 120, 120, 120, 120, 220]
    keys:
      - {body: {turn: -3}, leg: {move: [16, -2]}, other-leg: {move: [-16, -2]}, head: {turn: -3}, tail: {turn: -10}, look: [3, 0], mouth: open}
      - {body: {move: [0, 4], stretch: 0.95, turn: 3}, leg: {move: [2, 0]}, other-leg: {move: [-2, -10]}, head: {turn: 3}, tail: {turn: 8}, look: [3, 1]}
      - {root: {move: [0, -8], turn: -8}, body: {stretch: 1.03}, leg: {move: [-16, -2]}, other-leg: {move: [17, -6]}, tail: {turn: -18}, ear: {turn: -14}, look: [3, -1], mouth: open}
      - {root: {move: [0, -5], turn: 2}, leg: {move: [-17, -4]}, other-leg: {move: [17, -3]}, tail: {turn: -8}, look: [3, 0], mouth: open}
      - {body: {turn: -3}, other-leg: {move: [16, -2]}, leg: {move: [-16, -2]}, head: {turn: -3}, tail: {turn: -10}, look: [3, 0], mouth: open}
      - {body: {move: [0, 4], stretch: 0.95, turn: 3}, other-leg: {move: [2, 0]}, leg: {move: [-2, -10]}, head: {turn: 3}, tail: {turn: 8}, look: [3, 1]}
      - {root: {move: [0, -8], turn: -8}, body: {stretch: 1.03}, other-leg: {move: [-16, -2]}, leg: {move: [17, -6]}, tail: {turn: -18}, ear: {turn: -14}, look: [3, -1], mouth: open}
      - {root: {move: [0, -5], turn: 2}, other-leg: {move: [-17, -4]}, leg: {move: [17, -3]}, tail: {turn: -8}, look: [3, 0], mouth: open}
  # It swims.
  - name: run
    plans: [fish]
    ms: [120, 120, 120, 120, 120, 120, 120, 220]
    keys:
      - {root: {turn: 8}, tail: {turn: 30}, arm: {turn: 25}, look: [2, 0]}
      - {root: {turn: 2, move: [0, -3]}, tail: {turn: 8}, look: [2, 0]}
      - {root: {turn: -10, move: [0, -8]}, tail: {turn: -30}, arm: {turn: -20}, look: [2, 0]}
      - {root: {turn: -3, move: [0, -5]}, tail: {turn: -8}, look: [2, 0]}
      - {root: {turn: 7}, tail: {turn: 30}, arm: {turn: 25}, look: [2, 0]}
      - {root: {turn: 2, move: [0, -2]}, tail: {turn: 8}, look: [2, 0]}
      - {root: {turn: -9, move: [0, -7]}, tail: {turn: -30}, arm: {turn: -20}, look: [2, 0]}
      - {root: {turn: -2, move: [0, -4]}, tail: {turn: -8}, look: [2, 0]}
  # It hops with both feet, and flaps.
  - name: run
    plans: [bird]
    ms: [120, 120, 120, 120, 120, 120, 120, 220]
    keys:
      - {body: {turn: 10, move: [0, 5], stretch: 0.94}, arm: {turn: -5}, other-arm: {turn: -5}, look: [3, 1]}
      - {root: {move: [0, -6]}, body: {turn: 12, stretch: 1.04}, leg: {move: [-13, 0]}, other-leg: {move: [-13, 0]}, arm: {turn: 70}, other-arm: {turn: 70}, tail: {turn: -14}, look: [3, -1]}
      - {root: {move: [0, -12]}, body: {turn: -4}, leg: {move: [12, -6]}, other-leg: {move: [12, -6]}, arm: {turn: 20}, other-arm: {turn: 20}, tail: {turn: 12}, look: [3, 0]}
      - {root: {move: [0, -4]}, leg: {move: [9, 0]}, other-leg: {move: [9, 0]}, arm: {turn: 55}, other-arm: {turn: 55}, look: [3, 0]}
      - {body: {turn: 10, move: [0, 5], stretch: 0.94}, arm: {turn: -5}, other-arm: {turn: -5}, look: [3, 1]}
      - {root: {move: [0, -5]}, body: {turn: 14, stretch: 1.04}, leg: {move: [-13, 0]}, other-leg: {move: [-13, 0]}, arm: {turn: 70}, other-arm: {turn: 70}, tail: {turn: -14}, look: [3, -1]}
      - {root: {move: [0, -10]}, body: {turn: -2}, leg: {move: [12, -6]}, other-leg: {move: [12, -6]}, arm: {turn: 20}, other-arm: {turn: 20}, tail: {turn: 12}, look: [3, 0]}
      - {root: {move: [0, -3]}, leg: {move: [9, 0]}, other-leg: {move: [9, 0]}, arm: {turn: 55}, other-arm: {turn: 55}, look: [3, 0]}
  # Contact, passing and flight for each leg in turn, with the body turned to where it goes.
  - name: run
    needs: [leg]
    ms: [120, 120, 120, 120, 120, 120, 120, 220]
    keys:
      - {body: {turn: 9, twist: 26, move: [0, 1]}, leg: {move: [13, 0], turn: -14, bend: 1}, other-leg: {move: [-14, -7], turn: 40, bend: 1, order: 1}, back-arm: {aim: -20, bend: -80}, front-arm: {aim: -15, bend: 30, order: -20}, head: {turn: -4}, ear: {turn: -6}, look: [6, 0], eyes: right}
      - {body: {turn: 12, twist: 26, move: [0, 3], stretch: 0.96}, leg: {move: [-2, 0], bend: 1}, other-leg: {move: [1, -10], turn: 24, bend: 1, order: 1}, back-arm: {aim: 20, bend: -75}, front-arm: {aim: 10, bend: 70}, head: {turn: -5}, look: [6, 0.6], eyes: right}
      - {root: {move: [0, -7]}, body: {turn: 13, twist: 26, stretch: 1.03}, leg: {move: [-16, -2], turn: 35, bend: 1}, other-leg: {move: [14, -8], turn: -10, bend: 1, order: 1}, back-arm: {aim: 65, bend: -60}, front-arm: {aim: 45, bend: 85}, head: {turn: -6}, look: [6, -0.4], eyes: right, mouth: open}
      - {root: {move: [0, -8]}, body: {turn: 10, twist: 26, stretch: 1.02}, leg: {move: [-17, -6], turn: 40, bend: 1}, other-leg: {move: [18, -4], turn: -18, bend: 1, order: 1}, back-arm: {aim: 70, bend: -55}, front-arm: {aim: 50, bend: 85}, head: {turn: -5}, look: [6, -0.6], eyes: right, mouth: open}
      - {body: {turn: 9, twist: 26, move: [0, 1]}, other-leg: {move: [13, 0], turn: -14, bend: 1, order: 1}, leg: {move: [-14, -7], turn: 40, bend: 1}, back-arm: {aim: 55, bend: -65}, front-arm: {aim: 35, bend: 80}, head: {turn: -4}, ear: {turn: -6}, look: [6, 0], eyes: right}
      - {body: {turn: 12, twist: 26, move: [0, 3], stretch: 0.96}, other-leg: {move: [-2, 0], bend: 1, order: 1}, leg: {move: [1, -10], turn: 24, bend: 1}, back-arm: {aim: 15, bend: -75}, front-arm: {aim: 10, bend: 60}, head: {turn: -5}, look: [6, 0.6], eyes: right}
      - {root: {move: [0, -7]}, body: {turn: 13, twist: 26, stretch: 1.03}, other-leg: {move: [-16, -2], turn: 35, bend: 1, order: 1}, leg: {move: [14, -8], turn: -10, bend: 1}, back-arm: {aim: -25, bend: -85}, front-arm: {aim: -18, bend: 30, order: -20}, head: {turn: -6}, look: [6, -0.4], eyes: right, mouth: open}
      - {root: {move: [0, -8]}, body: {turn: 10, twist: 26, stretch: 1.02}, other-leg: {move: [-17, -6], turn: 40, bend: 1, order: 1}, leg: {move: [18, -4], turn: -18, bend: 1}, back-arm: {aim: -30, bend: -85}, front-arm: {aim: -22, bend: 30, order: -20}, head: {turn: -5}, look: [6, -0.6], eyes: right, mouth: open}
  # With no legs, it bounds along.
  - name: run
    ms: [120, 120, 120, 120, 120, 120, 120, 220]
    keys: &bounding
      - {body: {stretch: 0.86, bend: 10, twist: 22}, look: [6, 1], eyes: right}
      - {root: {move: [0, -4], turn: 10}, body: {stretch: 1.1, bend: 14, twist: 22}, look: [6, -1], back-arm: {turn: 45}, front-arm: {turn: -10}, ear: {turn: -8}, eyes: right}
      - {root: {move: [0, -12], turn: 14}, body: {stretch: 1.03, bend: 6, twist: 22}, look: [6, 0], back-arm: {turn: 60}, front-arm: {turn: 50}, eyes: right, mouth: open}
      - {root: {move: [0, -5], turn: 2}, body: {bend: -2, twist: 22}, look: [6, 0.5], back-arm: {turn: 20}, front-arm: {turn: 30}, eyes: right}
      - {body: {stretch: 0.88, bend: 14, twist: 22}, look: [6, 1], eyes: right}
      - {root: {move: [0, -3], turn: 8}, body: {stretch: 1.08, bend: 18, twist: 22}, look: [6, -1], back-arm: {turn: 40}, front-arm: {turn: -10}, ear: {turn: -8}, eyes: right}
      - {root: {move: [0, -10], turn: 12}, body: {stretch: 1.02, bend: 8, twist: 22}, look: [6, 0], back-arm: {turn: 55}, front-arm: {turn: 45}, eyes: right, mouth: open}
      - {root: {move: [0, -4], turn: 1}, body: {bend: -2, twist: 22}, look: [6, 0.5], back-arm: {turn: 20}, front-arm: {turn: 25}, eyes: right}
  - name: run/hop
    ms: [120, 120, 120, 120, 120, 120, 120, 220]
    keys: *bounding
