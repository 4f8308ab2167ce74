# A version 2 pet's still poses, clockwise from straight up. They go further than other motions, to read at a glance.
version: 2
motions:
  - name: look
    keys:
      - {look: [0, -9.5], head: {turn: 0, move: [0, -0.6]}, body: {turn: 0, twist: 0, stretch: 1.012}, eyes: up}
      - {look: [2.3, -8.8], head: {turn: 1, move: [0.5, -0.6]}, body: {turn: 0.6, twist: 4, stretch: 1.011}, eyes: up-right}
      - {look: [4.2, -6.7], head: {turn: 1.8, move: [1, -0.4]}, body: {turn: 1.1, twist: 7, stretch: 1.008}, eyes: up-right}
      - {look: [5.5, -3.6], head: {turn: 2.3, move: [1.3, -0.2]}, body: {turn: 1.4, twist: 9, stretch: 1.005}, eyes: right}
      - {look: [6, 0], head: {turn: 2.5, move: [1.4, 0]}, body: {turn: 1.5, twist: 10, stretch: 1}, eyes: right}
      - {look: [5.5, 2.9], head: {turn: 2.3, move: [1.3, 0.8]}, body: {turn: 1.4, twist: 9, stretch: 0.987}, eyes: right}
      - {look: [4.2, 5.3], head: {turn: 1.8, move: [1, 1.4]}, body: {turn: 1.1, twist: 7, stretch: 0.975}, eyes: down-right}
      - {look: [2.3, 6.9], head: {turn: 1, move: [0.5, 1.8]}, body: {turn: 0.6, twist: 4, stretch: 0.968}, eyes: half}
      - {look: [0, 7.5], head: {turn: 0, move: [0, 2]}, body: {turn: 0, twist: 0, stretch: 0.965}, eyes: half}
      - {look: [-2.3, 6.9], head: {turn: -1, move: [-0.5, 1.8]}, body: {turn: -0.6, twist: -4, stretch: 0.968}, eyes: half}
      - {look: [-4.2, 5.3], head: {turn: -1.8, move: [-1, 1.4]}, body: {turn: -1.1, twist: -7, stretch: 0.975}, eyes: down-left}
      - {look: [-5.5, 2.9], head: {turn: -2.3, move: [-1.3, 0.8]}, body: {turn: -1.4, twist: -9, stretch: 0.987}, eyes: left}
      - {look: [-6, 0], head: {turn: -2.5, move: [-1.4, 0]}, body: {turn: -1.5, twist: -10, stretch: 1}, eyes: left}
      - {look: [-5.5, -3.6], head: {turn: -2.3, move: [-1.3, -0.2]}, body: {turn: -1.4, twist: -9, stretch: 1.005}, eyes: left}
      - {look: [-4.2, -6.7], head: {turn: -1.8, move: [-1, -0.4]}, body: {turn: -1.1, twist: -7, stretch: 1.008}, eyes: up-left}
      - {look: [-2.3, -8.8], head: {turn: -1, move: [-0.5, -0.6]}, body: {turn: -0.6, twist: -4, stretch: 1.011}, eyes: up-left}
