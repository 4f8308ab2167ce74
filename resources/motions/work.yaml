version: 2
motions:
  # It digs.
  - name: work
    plans: [quadruped]
    needs: [leg]
    ms: [120, 120, 120, 120, 120, 220]
    keys:
      - {body: {turn: 4, move: [0, 2]}, paw: {move: [14, -9]}, head: {turn: 6}, look: [0, 4], tail: {turn: 12}, eyes: keen, mouth: flat}
      - {body: {turn: 7, move: [0, 4], stretch: 0.96}, paw: {move: [-8, 0]}, head: {turn: 10}, look: [0, 5.5], tail: {turn: -10}, eyes: keen, mouth: flat}
      - {body: {turn: 4, move: [0, 2]}, paw: {move: [15, -10]}, head: {turn: 5}, look: [1, 4], tail: {turn: 12}, eyes: keen, mouth: flat}
      - {body: {turn: 7, move: [0, 4], stretch: 0.96}, paw: {move: [-9, 0]}, head: {turn: 10}, look: [1, 5.5], tail: {turn: -10}, eyes: keen, mouth: flat}
      - {body: {turn: 4, move: [0, 2]}, paw: {move: [13, -8]}, head: {turn: 6}, look: [-1, 4], tail: {turn: 12}, eyes: keen, mouth: flat}
      - {body: {turn: 6, move: [0, 3], stretch: 0.97}, paw: {move: [-6, 0]}, head: {turn: 9}, look: [-1, 5], tail: {turn: -10}, eyes: keen, mouth: flat}
  # The hands drum away in front, under a lowered gaze.
  - name: work
    ms: [120, 120, 120, 120, 120, 220]
    keys:
      - {body: {stretch: 0.98, turn: 1.5}, head: {turn: 3}, arm: {hand: chest, move: [5, -4]}, other-arm: {hand: belly, move: [6, 2]}, tail: {turn: 10}, look: [-2, 3.6], eyes: keen, mouth: flat}
      - {body: {stretch: 0.94, turn: -1.5}, head: {move: [0, 1]}, arm: {hand: belly, move: [6, 2]}, other-arm: {hand: chest, move: [5, -4]}, tail: {turn: -8}, look: [-1, 4.8], eyes: keen, mouth: flat}
      - {body: {stretch: 0.98, turn: 1.5}, head: {turn: 3}, arm: {hand: chest, move: [8, -4]}, other-arm: {hand: belly, move: [3, 2]}, tail: {turn: 10}, look: [0.5, 3.6], eyes: keen, mouth: flat}
      - {body: {stretch: 0.94, turn: -1.5}, head: {move: [0, 1], turn: -2}, arm: {hand: belly, move: [9, 2]}, other-arm: {hand: chest, move: [3, -4]}, tail: {turn: -8}, look: [2, 4.8], eyes: keen, mouth: flat}
      - {body: {stretch: 0.98, turn: 2}, head: {turn: 4}, arm: {hand: chest, move: [6, -5]}, other-arm: {hand: belly, move: [5, 2]}, tail: {turn: 10}, look: [2.5, 3.4], eyes: keen, mouth: ajar}
      - {body: {stretch: 0.95}, head: {move: [0, 1]}, arm: {hand: belly, move: [5, 1]}, other-arm: {hand: belly, move: [5, 0]}, tail: {turn: -6}, look: [0, 4.6], eyes: shut, mouth: flat}
  - name: work/hammer
    needs: [arm]
    ms: [120, 120, 120, 120, 120, 220]
    keys:
      - {body: {turn: -3, twist: 14, stretch: 1.02}, arm: {aim: 105, bend: 65}, other-arm: {hand: belly}, look: [3, 2.5], eyes: keen, mouth: flat}
      - {body: {turn: 5, twist: 14, stretch: 0.95}, head: {turn: 4}, arm: {aim: 25, bend: 30}, other-arm: {hand: belly}, look: [3, 4.5], eyes: shut, mouth: flat}
      - {body: {turn: 0, twist: 14}, arm: {aim: 70, bend: 70}, other-arm: {hand: belly}, look: [3, 3], eyes: keen, mouth: flat}
      - {body: {turn: -4, twist: 14, stretch: 1.03}, arm: {aim: 115, bend: 60}, other-arm: {hand: belly}, look: [3, 2], eyes: keen, mouth: ajar}
      - {body: {turn: 6, twist: 14, stretch: 0.94}, head: {turn: 5}, arm: {aim: 22, bend: 28}, other-arm: {hand: belly}, look: [3, 4.8], eyes: shut, mouth: flat}
      - {body: {turn: 2, twist: 14}, arm: {aim: 45, bend: 60}, other-arm: {hand: belly}, look: [3, 3.6], eyes: keen, mouth: flat}
  - name: work/pace
    ms: [120, 120, 120, 120, 120, 220]
    keys:
      - {body: {turn: -3, twist: -16}, leg: {move: [0, -6], bend: 1}, arm: {hand: chest, move: [4, 0]}, look: [-4, 3], eyes: keen, mouth: flat}
      - {body: {stretch: 0.95, twist: -10}, arm: {hand: belly, move: [4, 0]}, look: [-3, 4], eyes: keen, mouth: flat}
      - {other-leg: {move: [0, -6], bend: -1}, arm: {hand: chest, move: [4, 0]}, look: [0, 3], eyes: keen, mouth: flat}
      - {body: {stretch: 0.95, turn: 3, twist: 16}, other-arm: {hand: chest, move: [4, 0]}, look: [4, 4], eyes: keen, mouth: flat}
      - {body: {turn: 3, twist: 16}, leg: {move: [0, -6], bend: 1}, other-arm: {hand: belly, move: [4, 0]}, look: [4, 3], eyes: keen, mouth: flat}
      - {body: {stretch: 0.96}, look: [0, 3.5], eyes: shut, mouth: flat}
