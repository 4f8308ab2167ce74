version: 2
motions:
  # It rears a little, and paws the air.
  - name: wave
    plans: [quadruped]
    needs: [leg]
    ms: [140, 140, 140, 280]
    keys:
      - {body: {turn: -4}, paw: {move: [10, -6], order: 20}, head: {turn: -4}, tail: {turn: 14}}
      - {body: {turn: -10}, paw: {move: [24, -22], turn: -60, order: 20}, head: {turn: -9}, tail: {turn: -16}, eyes: happy, mouth: open}
      - {body: {turn: -9}, paw: {move: [18, -10], turn: -30, order: 20}, head: {turn: 3}, tail: {turn: 16}, eyes: happy, mouth: open}
      - {body: {turn: -10}, paw: {move: [24, -22], turn: -60, order: 20}, head: {turn: -8}, tail: {turn: -14}, mouth: open}
  - name: wave
    needs: [arm]
    ms: [140, 140, 140, 280]
    keys:
      - {arm: {aim: 70, bend: 75}, body: {turn: -1}, head: {turn: -2}, tail: {turn: 10}, look: [0.6, 0]}
      - {arm: {aim: 122, bend: 45, twist: 20}, other-arm: {turn: 8}, body: {turn: -4, stretch: 1.02}, head: {turn: -6}, tail: {turn: -12}, look: [1, -0.6], eyes: happy, mouth: open}
      - {arm: {aim: 108, bend: 14, twist: -18}, other-arm: {turn: 6}, body: {turn: -2}, head: {turn: -3}, tail: {turn: 12}, look: [1, -0.3], eyes: happy, mouth: open}
      - {arm: {aim: 120, bend: 48, twist: 18}, other-arm: {turn: 8}, body: {turn: -4, stretch: 1.02}, head: {turn: -6}, tail: {turn: -10}, look: [0.6, -0.4], mouth: open}
  # With no hand, the whole of it sways.
  - name: wave
    ms: [140, 140, 140, 280]
    keys:
      - {body: {bend: -14, stretch: 1.03}, head: {turn: -6}, ear: {turn: 12}, tail: {turn: 20}, look: [-2, -1], mouth: open}
      - {body: {bend: 18, stretch: 1.08}, head: {turn: 9}, ear: {turn: -18}, tail: {turn: -20}, look: [2.5, -1.5], eyes: happy, mouth: open}
      - {body: {bend: -20, stretch: 1.08}, head: {turn: -10}, ear: {turn: 14}, tail: {turn: 20}, look: [-2.5, -1.5], eyes: happy, mouth: open}
      - {body: {bend: 14, stretch: 1.04}, head: {turn: 7}, ear: {turn: -14}, tail: {turn: -18}, look: [2, -1], mouth: open}
  - name: wave/both-hands
    needs: [arm]
    ms: [140, 140, 140, 280]
    keys:
      - {arm: {aim: 80, bend: 60}, other-arm: {aim: 80, bend: 60}, tail: {turn: 10}}
      - {arm: {aim: 130, bend: 35}, other-arm: {aim: 105, bend: 10}, body: {turn: -3, stretch: 1.03}, head: {turn: -5}, tail: {turn: -12}, eyes: happy, mouth: open}
      - {arm: {aim: 105, bend: 10}, other-arm: {aim: 130, bend: 35}, body: {turn: 3, stretch: 1.03}, head: {turn: 5}, tail: {turn: 12}, eyes: happy, mouth: open}
      - {arm: {aim: 125, bend: 35}, other-arm: {aim: 110, bend: 20}, body: {turn: -2}, head: {turn: -3}, tail: {turn: -10}, mouth: open}
  - name: wave/bow
    ms: [140, 140, 140, 280]
    keys:
      - {body: {stretch: 1.03}, look: [0, -1]}
      - {body: {stretch: 0.92, move: [0, 2]}, head: {move: [0, 1.5]}, arm: {hand: chest}, look: [0, 4.5], eyes: shut}
      - {body: {stretch: 0.88, move: [0, 3]}, head: {move: [0, 2]}, arm: {hand: chest}, ear: {turn: -14}, look: [0, 6], eyes: shut}
      - {arm: {hand: chest}, head: {turn: 4}, tail: {turn: 14}, eyes: happy, mouth: open}
