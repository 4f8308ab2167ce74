# The motions of a skin's nine clips; see docs/puppets.md. Of several with one name, the first that suits the puppet is used.
version: 1
motions:
  - name: idle
    keys:
      - {}
      - {body: {stretch: 1.012}, head: {move: [0, -0.2]}, arm: {turn: 2}, other-arm: {turn: 2}, tail: {turn: 4}}
      - {body: {stretch: 1.024}, head: {move: [0, -0.4], turn: 1}, arm: {turn: 4}, other-arm: {turn: 4}, tail: {turn: 8}}
      - {body: {stretch: 1.02}, head: {turn: 1}, arm: {turn: 4}, other-arm: {turn: 4}, tail: {turn: 6}, eyes: shut}
      - {body: {stretch: 1.004}, arm: {turn: 2}, other-arm: {turn: 2}, tail: {turn: 1}}
      - {body: {stretch: 0.988}, head: {move: [0, 0.3]}, tail: {turn: -3}}

  # Contact, down, pass and flight, for each leg in turn.
  - name: run
    plans: [quadruped]
    needs: [leg]
    keys:
      - {body: {turn: -3}, leg: {move: [10, 0]}, other-leg: {move: [-10, -3], turn: 15}, look: [2, 0], tail: {turn: -10}, eyes: right}
      - {body: {move: [0, 3], stretch: 0.95, turn: 1}, leg: {move: [2, 0]}, other-leg: {move: [-5, -10], turn: 22}, look: [2, 0.6], tail: {turn: -16}, eyes: right}
      - {body: {turn: 4}, leg: {move: [-7, 0]}, other-leg: {move: [6, -11]}, look: [2, 0], tail: {turn: -8}, eyes: right}
      - {root: {move: [0, -6]}, body: {stretch: 1.03}, leg: {move: [-12, -2], turn: 18}, other-leg: {move: [13, -5], turn: -14}, look: [2, -0.6], eyes: right}
      - {body: {turn: -3}, other-leg: {move: [10, 0]}, leg: {move: [-10, -3], turn: 15}, look: [2, 0], tail: {turn: -10}, eyes: right}
      - {body: {move: [0, 3], stretch: 0.95, turn: 1}, other-leg: {move: [2, 0]}, leg: {move: [-5, -10], turn: 22}, look: [2, 0.6], tail: {turn: -16}, eyes: right}
      - {body: {turn: 4}, other-leg: {move: [-7, 0]}, leg: {move: [6, -11]}, look: [2, 0], tail: {turn: -8}, eyes: right}
      - {root: {move: [0, -6]}, body: {stretch: 1.03}, other-leg: {move: [-12, -2], turn: 18}, leg: {move: [13, -5], turn: -14}, look: [2, -0.6], eyes: right}
  - name: run
    needs: [leg]
    keys:
      - {body: {turn: 11}, leg: {move: [7, 0], turn: -8}, other-leg: {move: [-8, -5], turn: 28}, arm: {aim: 10, bend: 20}, other-arm: {aim: 20, bend: -50}, head: {turn: -3}, look: [3.5, 0], eyes: right}
      - {body: {turn: 13, move: [0, 3], stretch: 0.95}, leg: {move: [-3, 0], bend: 20}, other-leg: {move: [1, -10], turn: 24, bend: 30}, arm: {aim: 30, bend: 40}, other-arm: {aim: 35, bend: -50}, head: {turn: -2}, look: [3.5, 0.5], eyes: right}
      - {body: {turn: 12}, leg: {move: [-12, 0], turn: 8}, other-leg: {move: [12, -11], bend: 45}, arm: {aim: 55, bend: 65}, other-arm: {aim: 55, bend: -45}, head: {turn: -4}, look: [3.5, 0], eyes: right}
      - {root: {move: [0, -5]}, body: {turn: 9, stretch: 1.04}, leg: {move: [-17, -3], turn: 30}, other-leg: {move: [19, -5], turn: -16, bend: 20}, arm: {aim: 65, bend: 70}, other-arm: {aim: 65, bend: -35}, head: {turn: -5}, look: [3.5, -0.5], eyes: right}
      - {body: {turn: 11}, other-leg: {move: [15, 0], turn: -8}, leg: {move: [-15, -6], turn: 28}, arm: {aim: 55, bend: 65}, other-arm: {aim: 55, bend: -45}, head: {turn: -3}, look: [3.5, 0], eyes: right}
      - {body: {turn: 13, move: [0, 3], stretch: 0.95}, other-leg: {move: [5, 0], bend: 20}, leg: {move: [-4, -5], turn: 16, bend: 30}, arm: {aim: 30, bend: 40}, other-arm: {aim: 35, bend: -50}, head: {turn: -2}, look: [3.5, 0.5], eyes: right}
      - {body: {turn: 12}, other-leg: {move: [-4, 0], turn: 8}, leg: {move: [7, -9], bend: 45}, arm: {aim: 10, bend: 20}, other-arm: {aim: 15, bend: -55}, head: {turn: -4}, look: [3.5, 0], eyes: right}
      - {root: {move: [0, -5]}, body: {turn: 9, stretch: 1.04}, other-leg: {move: [-10, -3], turn: 30}, leg: {move: [11, -5], turn: -16, bend: 20}, arm: {aim: 0, bend: 15}, other-arm: {aim: 8, bend: -60}, head: {turn: -5}, look: [3.5, -0.5], eyes: right}
  # With no legs, it bounds along.
  - name: run
    keys:
      - {body: {stretch: 0.87, bend: 10}, look: [4, 1], eyes: right}
      - {root: {move: [0, -3], turn: 6}, body: {stretch: 1.1, bend: 18}, look: [4, -1], arm: {turn: 25}, other-arm: {turn: 25}, eyes: right}
      - {root: {move: [0, -10], turn: 12}, body: {stretch: 1.03, bend: 8}, look: [4, 0], arm: {turn: 35}, other-arm: {turn: 35}, eyes: right}
      - {root: {move: [0, -4], turn: 7}, body: {bend: 2}, look: [4, 0.5], arm: {turn: 15}, other-arm: {turn: 15}, eyes: right}
      - {body: {stretch: 0.89, bend: 14}, look: [4, 1], eyes: right}
      - {root: {move: [0, -2], turn: 4}, body: {stretch: 1.08, bend: 20}, look: [4, -1], arm: {turn: 20}, other-arm: {turn: 20}, eyes: right}
      - {root: {move: [0, -8], turn: 10}, body: {stretch: 1.02, bend: 10}, look: [4, 0], arm: {turn: 30}, other-arm: {turn: 30}, eyes: right}
      - {root: {move: [0, -3], turn: 5}, body: {bend: 3}, look: [4, 0.5], arm: {turn: 12}, other-arm: {turn: 12}, eyes: right}

  - name: wave
    plans: [quadruped]
    needs: [leg]
    keys:
      - {body: {turn: -5}, paw: {move: [6, -10], turn: -25, order: 20}, head: {turn: -4}, tail: {turn: 14}, eyes: happy}
      - {body: {turn: -9}, paw: {move: [17, -24], turn: -75, order: 20}, head: {turn: -7}, tail: {turn: -14}, eyes: happy, mouth: open}
      - {body: {turn: -8}, paw: {move: [12, -13], turn: -35, order: 20}, head: {turn: -3}, tail: {turn: 14}, eyes: happy, mouth: open}
      - {body: {turn: -9}, paw: {move: [17, -24], turn: -75, order: 20}, head: {turn: -7}, tail: {turn: -14}, eyes: happy}
  - name: wave
    needs: [arm]
    keys:
      - {arm: {aim: 112, bend: 25}, other-arm: {aim: 20}, body: {turn: -1}, head: {turn: -2}, tail: {turn: 10}}
      - {arm: {aim: 140, bend: 38}, other-arm: {aim: 22}, body: {turn: -3, stretch: 1.015}, head: {turn: -5}, tail: {turn: -10}, eyes: happy}
      - {arm: {aim: 112, bend: 0}, other-arm: {aim: 20}, body: {turn: -1}, head: {turn: -2}, tail: {turn: 10}, eyes: happy}
      - {arm: {aim: 138, bend: 42}, other-arm: {aim: 22}, body: {turn: -3, stretch: 1.015}, head: {turn: -5}, tail: {turn: -10}}
  - name: wave
    keys:
      - {body: {bend: -30, stretch: 1.13}, ear: {turn: 10}, tail: {turn: 18}, eyes: happy}
      - {body: {bend: 30, stretch: 1.16}, ear: {turn: -10}, tail: {turn: -18}, eyes: happy, mouth: open}
      - {body: {bend: -32, stretch: 1.16}, ear: {turn: 10}, tail: {turn: 18}, eyes: happy, mouth: open}
      - {body: {bend: 26, stretch: 1.12}, ear: {turn: -10}, tail: {turn: -18}, eyes: happy}

  - name: jump
    keys:
      - {body: {move: [0, 6], stretch: 0.87}, leg: {bend: 30}, other-leg: {bend: -30}, arm: {aim: 25}, other-arm: {aim: 25}, look: [0, 1.2], eyes: shut}
      - {root: {move: [0, -11]}, body: {stretch: 1.06}, arm: {aim: 120}, other-arm: {aim: 120}, leg: {turn: 10}, other-leg: {turn: -10}, look: [0, -1.5], ear: {turn: -14}, mouth: open}
      - {root: {move: [0, -26]}, body: {stretch: 0.97}, leg: {move: [4, -8], turn: -22, bend: 35}, other-leg: {move: [-4, -8], turn: 22, bend: -35}, arm: {aim: 145, bend: 15}, other-arm: {aim: 145, bend: 15}, look: [0, -1], eyes: happy, mouth: open}
      - {root: {move: [0, -10]}, body: {stretch: 1.04}, leg: {move: [2, 0]}, other-leg: {move: [-2, 0]}, arm: {aim: 105}, other-arm: {aim: 105}, ear: {turn: 10}, eyes: happy}
      - {body: {move: [0, 3], stretch: 0.94}, leg: {bend: 15}, other-leg: {bend: -15}, arm: {aim: 45}, other-arm: {aim: 45}, ear: {turn: -10}, look: [0, 0.6]}

  - name: fail
    needs: [leg]
    keys:
      - {body: {stretch: 0.98}, arm: {aim: 25}, other-arm: {aim: 25}, ear: {turn: -8}, eyes: sad, mouth: flat}
      - {body: {stretch: 0.95, move: [0, 1]}, head: {move: [0, 1], turn: 3}, arm: {aim: 12}, other-arm: {aim: 12}, ear: {turn: -20}, tail: {turn: -12}, look: [0, 1.5], eyes: sad, mouth: frown}
      - {body: {stretch: 0.9, move: [0, 3], turn: 2}, head: {move: [0, 2], turn: 6}, arm: {aim: 5}, other-arm: {aim: 5}, ear: {turn: -34}, tail: {turn: -24}, look: [0, 3], eyes: sad, mouth: frown}
      - {body: {stretch: 0.86, move: [0, 5], turn: 3}, head: {move: [0, 3], turn: 9}, arm: {aim: 2}, other-arm: {aim: 2}, ear: {turn: -46}, tail: {turn: -32}, look: [0, 4], eyes: shut, mouth: frown}
      - {body: {stretch: 0.85, move: [0, 5], turn: 3}, head: {move: [0, 3.2], turn: 8}, arm: {aim: 2}, other-arm: {aim: 2}, ear: {turn: -50}, tail: {turn: -34}, look: [-1, 4.2], eyes: shut, mouth: frown}
      - {body: {stretch: 0.87, move: [0, 4.5], turn: 2}, head: {move: [0, 3], turn: 9}, arm: {aim: 3}, other-arm: {aim: 3}, ear: {turn: -46}, tail: {turn: -32}, look: [1, 3.8], eyes: sad, mouth: frown}
      - {body: {stretch: 0.9, move: [0, 3], turn: 2}, head: {move: [0, 2], turn: 6}, arm: {aim: 6}, other-arm: {aim: 6}, ear: {turn: -36}, tail: {turn: -24}, look: [0, 3], eyes: sad, mouth: frown}
      - {body: {stretch: 0.94, move: [0, 1.5], turn: 1}, head: {move: [0, 1], turn: 3}, arm: {aim: 14}, other-arm: {aim: 14}, ear: {turn: -22}, tail: {turn: -14}, look: [0, 1.5], eyes: sad, mouth: frown}
  # With no legs to sag on, it melts.
  - name: fail
    keys:
      - {body: {stretch: 0.97}, ear: {turn: -8}, eyes: sad, mouth: flat}
      - {body: {stretch: 0.91, bend: 3}, arm: {aim: 12}, other-arm: {aim: 12}, ear: {turn: -20}, tail: {turn: -12}, look: [0, 2], eyes: sad, mouth: frown}
      - {body: {stretch: 0.83, bend: 6}, arm: {aim: 5}, other-arm: {aim: 5}, ear: {turn: -34}, tail: {turn: -24}, look: [0, 4], eyes: sad, mouth: frown}
      - {body: {stretch: 0.77, bend: 9}, arm: {aim: 2}, other-arm: {aim: 2}, ear: {turn: -46}, tail: {turn: -32}, look: [0, 5], eyes: shut, mouth: frown}
      - {body: {stretch: 0.75, bend: 9}, arm: {aim: 2}, other-arm: {aim: 2}, ear: {turn: -50}, tail: {turn: -34}, look: [-1, 5.5], eyes: shut, mouth: frown}
      - {body: {stretch: 0.78, bend: 8}, arm: {aim: 3}, other-arm: {aim: 3}, ear: {turn: -46}, tail: {turn: -32}, look: [1, 5], eyes: sad, mouth: frown}
      - {body: {stretch: 0.84, bend: 6}, arm: {aim: 6}, other-arm: {aim: 6}, ear: {turn: -36}, tail: {turn: -24}, look: [0, 4], eyes: sad, mouth: frown}
      - {body: {stretch: 0.91, bend: 3}, arm: {aim: 14}, other-arm: {aim: 14}, ear: {turn: -22}, tail: {turn: -14}, look: [0, 2], eyes: sad, mouth: frown}

  # It sits up and cocks its head, one way and then the other.
  - name: wait
    plans: [quadruped]
    keys:
      - {body: {turn: -5, stretch: 1.03}, head: {turn: -12}, ear: {turn: 10}, tail: {turn: 8}, look: [0, -2], eyes: up, mouth: ajar}
      - {body: {turn: -7, stretch: 1.05}, head: {turn: -14}, ear: {turn: 14}, look: [0, -3], eyes: up, mouth: ajar}
      - {body: {turn: -7, stretch: 1.05}, head: {turn: -15}, ear: {turn: 14}, tail: {turn: 8}, look: [0, -3], eyes: up, mouth: ajar}
      - {body: {turn: -5, stretch: 1.03}, head: {turn: -2}, ear: {turn: 10}, look: [0, -2], eyes: up}
      - {body: {turn: -6, stretch: 1.05}, head: {turn: 12}, ear: {turn: 14}, tail: {turn: 8}, look: [0, -3], eyes: up, mouth: ajar}
      - {body: {turn: -5, stretch: 1.04}, head: {turn: 8}, ear: {turn: 12}, look: [0, -2.5], eyes: up, mouth: ajar}
  # Open hands, a tilted head and a tapping foot ask "Well?"
  - name: wait
    needs: [arm]
    keys:
      - {body: {stretch: 1.02, turn: -2}, head: {turn: -8}, arm: {aim: 50, bend: 60}, other-arm: {aim: 50, bend: 60}, ear: {turn: 8}, look: [0, -1], eyes: up}
      - {body: {stretch: 1.04, turn: -3}, head: {turn: -11}, arm: {aim: 62, bend: 72}, other-arm: {aim: 62, bend: 72}, paw: {move: [0, -3], turn: -18}, ear: {turn: 12}, look: [0, -1.6], eyes: up, mouth: ajar}
      - {body: {stretch: 1.04, turn: -3}, head: {turn: -12}, arm: {aim: 64, bend: 74}, other-arm: {aim: 64, bend: 74}, ear: {turn: 12}, look: [0, -1.6], mouth: ajar}
      - {body: {stretch: 1.03, turn: -3}, head: {turn: -11}, arm: {aim: 58, bend: 66}, other-arm: {aim: 58, bend: 66}, paw: {move: [0, -3], turn: -18}, ear: {turn: 10}, look: [0, -1.4], mouth: ajar}
      - {body: {stretch: 1.02, turn: -2}, head: {turn: -9}, arm: {aim: 52, bend: 62}, other-arm: {aim: 52, bend: 62}, ear: {turn: 8}, look: [0, -1], eyes: shut}
      - {body: {stretch: 1.01, turn: -2}, head: {turn: -7}, arm: {aim: 48, bend: 58}, other-arm: {aim: 48, bend: 58}, ear: {turn: 6}, look: [0, -0.8]}
  # With no hands, it stands tall, tilts, and gazes up.
  - name: wait
    keys:
      - {body: {stretch: 1.07, bend: -4}, head: {turn: -5}, ear: {turn: 8}, look: [0, -3], eyes: up, mouth: ajar}
      - {body: {stretch: 1.13, bend: -7}, head: {turn: -9}, paw: {move: [0, -3], turn: -18}, ear: {turn: 12}, look: [0, -5], eyes: up, mouth: ajar}
      - {body: {stretch: 1.14, bend: -8}, head: {turn: -10}, ear: {turn: 12}, look: [0, -5], eyes: up, mouth: ajar}
      - {body: {stretch: 1.13, bend: -8}, head: {turn: -10}, paw: {move: [0, -3], turn: -18}, ear: {turn: 10}, look: [0, -5], eyes: up, mouth: ajar}
      - {body: {stretch: 1.11, bend: -6}, head: {turn: -8}, ear: {turn: 8}, look: [0, -4], eyes: shut}
      - {body: {stretch: 1.07, bend: -4}, head: {turn: -6}, ear: {turn: 6}, look: [0, -3], eyes: up}

  # The hands drum away in front, under a lowered gaze.
  - name: work
    plans: [quadruped]
    needs: [leg]
    keys:
      - {body: {turn: 4, move: [0, 2]}, paw: {move: [5, -8], turn: -20}, look: [0, 2.5], tail: {turn: 8}, eyes: keen, mouth: flat}
      - {body: {turn: 6, move: [0, 3], stretch: 0.97}, paw: {move: [3, 0]}, look: [0, 3.2], tail: {turn: -8}, eyes: keen, mouth: flat}
      - {body: {turn: 4, move: [0, 2]}, paw: {move: [6, -9], turn: -20}, look: [0.5, 2.5], tail: {turn: 8}, eyes: keen, mouth: flat}
      - {body: {turn: 6, move: [0, 3], stretch: 0.97}, paw: {move: [1, 0]}, look: [0.5, 3.2], tail: {turn: -8}, eyes: keen, mouth: flat}
      - {body: {turn: 4, move: [0, 2]}, paw: {move: [4, -7], turn: -20}, look: [-0.5, 2.5], tail: {turn: 8}, eyes: keen, mouth: flat}
      - {body: {turn: 6, move: [0, 3], stretch: 0.97}, paw: {move: [2, 0]}, look: [-0.5, 3.2], tail: {turn: -8}, eyes: keen, mouth: flat}
  - name: work
    needs: [arm]
    keys:
      - {body: {stretch: 0.98, turn: 1}, head: {move: [0, 0.8], turn: 2}, arm: {aim: -15, bend: -95}, other-arm: {aim: -22, bend: -35}, look: [0, 2.2], eyes: keen, mouth: flat}
      - {body: {stretch: 0.96, turn: -1}, head: {move: [0, 1.4]}, arm: {aim: -22, bend: -35}, other-arm: {aim: -15, bend: -95}, look: [0, 2.8], eyes: keen, mouth: flat}
      - {body: {stretch: 0.98, turn: 1}, head: {move: [0, 0.8], turn: 2}, arm: {aim: -10, bend: -100}, other-arm: {aim: -28, bend: -30}, look: [0.6, 2.2], eyes: keen, mouth: flat}
      - {body: {stretch: 0.96, turn: -1}, head: {move: [0, 1.4]}, arm: {aim: -28, bend: -30}, other-arm: {aim: -10, bend: -100}, look: [0.6, 2.8], eyes: keen, mouth: flat}
      - {body: {stretch: 0.98, turn: 1}, head: {move: [0, 0.8], turn: 2}, arm: {aim: -18, bend: -90}, other-arm: {aim: -18, bend: -40}, look: [-0.6, 2.2], eyes: keen, mouth: flat}
      - {body: {stretch: 0.96, turn: -1}, head: {move: [0, 1.4]}, arm: {aim: -18, bend: -40}, other-arm: {aim: -18, bend: -90}, look: [-0.6, 2.8], eyes: keen, mouth: flat}
  - name: work
    keys:
      - {body: {stretch: 1.01, bend: 4}, head: {turn: 2}, look: [-1, 1.6], eyes: keen, mouth: flat}
      - {body: {stretch: 0.93, bend: 7}, head: {move: [0, 1]}, look: [-1, 3], eyes: keen, mouth: flat}
      - {body: {stretch: 1.01, bend: 4}, head: {turn: 2}, look: [0.5, 1.6], eyes: keen, mouth: flat}
      - {body: {stretch: 0.93, bend: 8}, head: {move: [0, 1]}, look: [0.5, 3], eyes: keen, mouth: flat}
      - {body: {stretch: 1.01, bend: 4}, head: {turn: 2}, look: [2, 1.6], eyes: keen, mouth: flat}
      - {body: {stretch: 0.94, bend: 6}, head: {move: [0, 1]}, look: [1, 3], eyes: keen, mouth: flat}

  # It leans in with a hand at its chin, and reads along a line.
  - name: review
    keys:
      - {body: {turn: 1}, head: {turn: -2}, arm: {aim: -15, bend: -135}, other-arm: {aim: 12}, look: [-3, 1], eyes: left, mouth: flat}
      - {body: {turn: 3}, head: {turn: 2}, arm: {aim: -15, bend: -138}, other-arm: {aim: 12}, look: [-1, 1.5], eyes: half, mouth: flat}
      - {body: {turn: 6}, head: {turn: 6}, arm: {aim: -15, bend: -140}, other-arm: {aim: 14}, look: [2, 1.8], eyes: half, mouth: flat}
      - {body: {turn: 8}, head: {turn: 9}, arm: {aim: -15, bend: -140}, other-arm: {aim: 16}, look: [4, 1.8], eyes: right, mouth: flat}
      - {body: {turn: 7}, head: {turn: 8}, arm: {aim: -15, bend: -136}, other-arm: {aim: 15}, look: [3.5, 1.2], eyes: half, mouth: flat}
      - {body: {turn: 3}, head: {turn: 3}, arm: {aim: -15, bend: -134}, other-arm: {aim: 12}, look: [0, 1], eyes: half, mouth: flat}
