# A version 2 pet's still poses, clockwise from straight up.
version: 1
motions:
  - name: look
    keys:
      - {look: [0, -5], head: {turn: 0, move: [0, -0.8]}, body: {turn: 0, stretch: 1.02}, eyes: up}
      - {look: [2.3, -4.6], head: {turn: 1.5, move: [0.5, -0.7]}, body: {turn: 0.957, stretch: 1.018}, eyes: up-right}
      - {look: [4.2, -3.5], head: {turn: 2.8, move: [0.8, -0.6]}, body: {turn: 1.8, stretch: 1.014}, eyes: up-right}
      - {look: [5.5, -1.9], head: {turn: 3.7, move: [1.1, -0.3]}, body: {turn: 2.3, stretch: 1.008}, eyes: up-right}
      - {look: [6, 0], head: {turn: 4, move: [1.2, 0]}, body: {turn: 2.5, stretch: 1}, eyes: right}
      - {look: [5.5, 1.9], head: {turn: 3.7, move: [1.1, 0.3]}, body: {turn: 2.3, stretch: 0.992}, eyes: down-right}
      - {look: [4.2, 3.5], head: {turn: 2.8, move: [0.8, 0.6]}, body: {turn: 1.8, stretch: 0.986}, eyes: down-right}
      - {look: [2.3, 4.6], head: {turn: 1.5, move: [0.5, 0.7]}, body: {turn: 0.957, stretch: 0.982}, eyes: down-right}
      - {look: [0, 5], head: {turn: 0, move: [0, 0.8]}, body: {turn: 0, stretch: 0.98}, eyes: down}
      - {look: [-2.3, 4.6], head: {turn: -1.5, move: [-0.5, 0.7]}, body: {turn: -1, stretch: 0.982}, eyes: down-left}
      - {look: [-4.2, 3.5], head: {turn: -2.8, move: [-0.8, 0.6]}, body: {turn: -1.8, stretch: 0.986}, eyes: down-left}
      - {look: [-5.5, 1.9], head: {turn: -3.7, move: [-1.1, 0.3]}, body: {turn: -2.3, stretch: 0.992}, eyes: down-left}
      - {look: [-6, 0], head: {turn: -4, move: [-1.2, 0]}, body: {turn: -2.5, stretch: 1}, eyes: left}
      - {look: [-5.5, -1.9], head: {turn: -3.7, move: [-1.1, -0.3]}, body: {turn: -2.3, stretch: 1.008}, eyes: up-left}
      - {look: [-4.2, -3.5], head: {turn: -2.8, move: [-0.8, -0.6]}, body: {turn: -1.8, stretch: 1.014}, eyes: up-left}
      - {look: [-2.3, -4.6], head: {turn: -1.5, move: [-0.5, -0.7]}, body: {turn: -1, stretch: 1.018}, eyes: up-left}
