version: 2
motions:
  # It holds out a hand, cocks its head, and taps a foot: "Well?"
  - name: wait
    ms: [150, 150, 150, 150, 150, 260]
    keys:
      - {body: {stretch: 1.02}, head: {turn: -3}, arm: {hand: chest, move: [4, 0]}, other-arm: {hand: chest, move: [4, 0]}, ear: {turn: 6}, look: [0, -1.5], eyes: up}
      - {body: {stretch: 1.05, turn: -2}, head: {turn: -10}, arm: {aim: 40, bend: 70, twist: -25}, other-arm: {hand: chest, move: [4, 0]}, paw: {move: [3, -4], turn: -18}, ear: {turn: 10}, tail: {turn: 12}, look: [-1, -3], eyes: up, mouth: ajar}
      - {body: {stretch: 1.06, turn: -3}, head: {turn: -13}, arm: {aim: 50, bend: 70, twist: -30}, other-arm: {aim: 42, bend: 70, twist: -25}, ear: {turn: 12}, tail: {turn: -6}, look: [-1.5, -3.5], eyes: up, mouth: ajar}
      - {body: {stretch: 1.03}, head: {turn: -2}, arm: {hand: chest, move: [4, -2]}, other-arm: {hand: chest, move: [4, -2]}, paw: {move: [3, -4], turn: -18}, ear: {turn: 4}, tail: {turn: 12}, look: [0, -1.5], eyes: shut}
      - {body: {stretch: 1.05, turn: 2}, head: {turn: 10}, arm: {hand: chest, move: [3, -3]}, other-arm: {hand: chest, move: [3, -3]}, ear: {turn: 10}, tail: {turn: -6}, look: [1.5, -3], eyes: up, mouth: ajar}
      - {body: {stretch: 1.04, turn: 2}, head: {turn: 11}, arm: {hand: chest, move: [3, -2]}, other-arm: {hand: chest, move: [3, -2]}, ear: {turn: 8}, tail: {turn: 6}, look: [1, -2.5], eyes: up}
  - name: wait/hand-up
    needs: [arm]
    ms: [150, 150, 150, 150, 150, 260]
    keys:
      - {arm: {aim: 60, bend: 90}, look: [0, -1]}
      - {body: {stretch: 1.04, turn: -2}, head: {turn: -5}, arm: {aim: 135, bend: 30}, ear: {turn: 8}, look: [0, -2.5], eyes: up, mouth: ajar}
      - {body: {stretch: 1.06, turn: -4}, head: {turn: -7}, arm: {aim: 152, bend: 14}, paw: {move: [3, -4]}, ear: {turn: 12}, look: [0, -3], eyes: up, mouth: ajar}
      - {body: {stretch: 1.04, turn: -3}, head: {turn: -6}, arm: {aim: 146, bend: 20}, ear: {turn: 10}, look: [0, -2.5], eyes: up}
      - {body: {stretch: 1.06, turn: -4}, head: {turn: -7}, arm: {aim: 152, bend: 14}, paw: {move: [3, -4]}, ear: {turn: 12}, look: [0, -3], eyes: up, mouth: ajar}
      - {body: {stretch: 1.02, turn: -1}, head: {turn: -3}, arm: {aim: 100, bend: 65}, look: [0, -1.5]}
  - name: wait/tap-foot
    ms: [150, 150, 150, 150, 150, 260]
    keys:
      - {head: {turn: -4}, arm: {hand: belly, move: [9, 0]}, other-arm: {hand: belly, move: [9, 0]}, look: [-3, 0], eyes: left}
      - {head: {turn: -5}, arm: {hand: belly, move: [9, 0]}, other-arm: {hand: belly, move: [9, 0]}, paw: {move: [4, -5], turn: -22}, tail: {turn: 12}, look: [-3.5, -1], eyes: left}
      - {arm: {hand: belly, move: [9, 0]}, other-arm: {hand: belly, move: [9, 0]}, look: [0, 0], eyes: half}
      - {head: {turn: 4}, arm: {hand: belly, move: [9, 0]}, other-arm: {hand: belly, move: [9, 0]}, paw: {move: [4, -5], turn: -22}, tail: {turn: 12}, look: [3, -1], eyes: right}
      - {head: {turn: 5}, arm: {hand: belly, move: [9, 0]}, other-arm: {hand: belly, move: [9, 0]}, look: [3.5, 0], eyes: right}
      - {body: {stretch: 1.03}, arm: {hand: belly, move: [9, 0]}, other-arm: {hand: belly, move: [9, 0]}, paw: {move: [4, -5], turn: -22}, look: [0, -2], eyes: up, mouth: ajar}
