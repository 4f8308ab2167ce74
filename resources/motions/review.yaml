version: 2
motions:
  # It leans in with a hand at its chin, reads along a line, and thinks.
  - name: review
    ms: [150, 150, 150, 150, 150, 260]
    keys:
      - {body: {turn: -2, twist: -8}, head: {turn: -5}, arm: {hand: chin, move: [3, 1]}, other-arm: {hand: belly, move: [3, 0]}, look: [-4.5, 2], eyes: down-left, mouth: flat}
      - {body: {turn: 1}, head: {turn: -1}, arm: {hand: chin, move: [3, 0.5]}, other-arm: {hand: belly, move: [3, 0]}, look: [-1, 3], eyes: half, mouth: flat}
      - {body: {turn: 5, bend: 4, twist: 12, stretch: 0.97}, head: {turn: 5}, arm: {hand: chin, move: [4, 1]}, other-arm: {hand: belly, move: [3, 0]}, tail: {turn: 8}, look: [3.5, 3], eyes: half, mouth: flat}
      - {body: {turn: 7, bend: 6, twist: 18, stretch: 0.96}, head: {turn: 8}, arm: {hand: chin, move: [6, 1]}, other-arm: {hand: belly, move: [3, 0]}, ear: {turn: 8}, tail: {turn: 12}, look: [5.5, 2.5], eyes: keen, mouth: flat}
      - {body: {turn: 4, bend: 2, twist: 12}, head: {turn: 9}, arm: {hand: chin, move: [5, 0]}, other-arm: {hand: belly, move: [3, 0]}, ear: {turn: 10}, look: [4, 0.5], eyes: right, mouth: ajar}
      - {body: {turn: 0}, head: {turn: 2}, arm: {hand: chin, move: [3, 1]}, other-arm: {hand: belly, move: [3, 0]}, look: [0.5, 2.5], eyes: shut, mouth: flat}
  - name: review/peer
    ms: [150, 150, 150, 150, 150, 260]
    keys:
      - {body: {turn: 3, twist: 12}, head: {turn: 2}, look: [3, 1], eyes: right, mouth: flat}
      - {body: {turn: 7, bend: 6, twist: 20}, head: {turn: 3}, back-arm: {turn: 25}, look: [5, 2], eyes: half, mouth: flat}
      - {body: {turn: 10, bend: 10, twist: 24, stretch: 0.96}, head: {turn: 4}, back-arm: {turn: 40}, other-leg: {move: [-5, -3]}, tail: {turn: 14}, look: [6, 3], eyes: keen, mouth: flat}
      - {body: {turn: 10, bend: 10, twist: 24, stretch: 0.96}, head: {turn: 10}, back-arm: {turn: 40}, other-leg: {move: [-6, -4]}, tail: {turn: 18}, look: [6, 1.5], eyes: keen, mouth: ajar}
      - {body: {turn: 6, bend: 4, twist: 18}, head: {turn: 6}, back-arm: {turn: 20}, look: [4.5, 3.5], eyes: shut, mouth: flat}
      - {body: {turn: 2, twist: 8}, look: [2, 1], eyes: half, mouth: flat}
