# For a drawing that is in its clip's pose already, so each turn is small and from where the part was drawn.
# A key with `first` shows the puppet of the first drawing, which leads into the pose and out of it.
version: 2
motions:
  - name: posed-idle
    keys:
      - {}
      - {body: {stretch: 1.018}, tail: {turn: 5}}
      - {body: {stretch: 1.026}, head: {turn: 1}, tail: {turn: 8}, eyes: shut}
      - {body: {stretch: 1.02}, head: {turn: 1}, tail: {turn: 5}}
      - {body: {stretch: 1.004}}
      - {body: {stretch: 0.988}, tail: {turn: -4}}
  - name: posed-run
    ms: [120, 120, 120, 120, 120, 120, 120, 220]
    keys:
      - {root: {turn: -2}, leg: {move: [2, 0]}, other-leg: {move: [-2, 0]}}
      - {root: {turn: 4}, body: {stretch: 0.93, move: [0, 2]}, leg: {move: [-18, 0]}, other-leg: {move: [18, -3]}, head: {turn: 2}, tail: {turn: 8}}
      - {root: {move: [0, -6], turn: -4}, body: {stretch: 1.04}, leg: {move: [7, -4]}, other-leg: {move: [-7, -2]}, tail: {turn: -10}}
      - {root: {move: [0, -4], turn: -3}, leg: {move: [4, -1]}, other-leg: {move: [-3, -2]}}
      - {root: {turn: 1}, leg: {move: [-7, 0]}, other-leg: {move: [7, -1]}}
      - {root: {turn: 5}, body: {stretch: 0.93, move: [0, 2]}, leg: {move: [-18, -5]}, other-leg: {move: [18, 2]}, head: {turn: 2}, tail: {turn: 8}}
      - {root: {move: [0, -7], turn: -5}, body: {stretch: 1.04}, leg: {move: [7, -4]}, other-leg: {move: [-7, -2]}, tail: {turn: -10}}
      - {root: {move: [0, -4], turn: -3}, leg: {move: [3, -1]}, other-leg: {move: [-3, -2]}}
  - name: posed-wave
    ms: [140, 140, 140, 280]
    keys:
      - {arm: {turn: -10}, body: {turn: 1.5, stretch: 0.985}, tail: {turn: 8}}
      - {arm: {turn: 12}, body: {turn: -3, stretch: 1.025}, head: {turn: -3}, tail: {turn: -8}, eyes: happy}
      - {arm: {turn: -12}, body: {turn: 2.5}, head: {turn: 2}, tail: {turn: 8}, eyes: happy}
      - {arm: {turn: 10}, body: {turn: -2, stretch: 1.02}, head: {turn: -2}, tail: {turn: -6}}
  - name: posed-jump
    ms: [140, 140, 140, 140, 280]
    keys:
      - {first: true}
      - {root: {move: [0, -10], turn: -2}, body: {stretch: 1.06}, ear: {turn: -10}, arm: {turn: -12}, other-arm: {turn: -12}}
      - {root: {move: [0, -24]}, body: {stretch: 0.98}, arm: {turn: 6}, other-arm: {turn: 6}}
      - {root: {move: [0, -10], turn: 2}, body: {stretch: 1.03}, ear: {turn: 8}, arm: {turn: -6}, other-arm: {turn: -6}}
      - {first: true}
  - name: posed-fail
    ms: [140, 140, 140, 140, 140, 140, 140, 240]
    keys:
      - {first: true}
      - {first: true}
      - {body: {stretch: 1.03}, look: [0, -0.5]}
      - {body: {stretch: 0.97}, head: {turn: 2}, ear: {turn: -8}, look: [0, 1]}
      - {body: {stretch: 0.93}, head: {turn: 3}, ear: {turn: -12}, tail: {turn: -8}, look: [0.8, 2]}
      - {body: {stretch: 0.95}, head: {turn: -2}, ear: {turn: -12}, tail: {turn: -8}, look: [-0.8, 2]}
      - {body: {stretch: 0.99}, ear: {turn: -5}, look: [0, 0.6]}
      - {first: true}
  - name: posed-wait
    ms: [150, 150, 150, 150, 150, 260]
    keys:
      - {}
      - {body: {stretch: 1.03}, head: {turn: -5}, arm: {turn: 6}, ear: {turn: 6}, tail: {turn: 8}, look: [-1, -1.5]}
      - {body: {stretch: 1.04}, head: {turn: -7}, arm: {turn: 8}, ear: {turn: 8}, look: [-1.5, -2], eyes: up}
      - {body: {stretch: 1.01}, tail: {turn: 8}, eyes: shut}
      - {body: {stretch: 1.03}, head: {turn: 6}, ear: {turn: 6}, look: [1.5, -1.5], eyes: up}
      - {body: {stretch: 1.02}, head: {turn: 4}, tail: {turn: -5}, look: [1, -1]}
  - name: posed-work
    ms: [120, 120, 120, 120, 120, 220]
    keys:
      - {arm: {turn: 8}, other-arm: {turn: -8}, look: [-1.2, 0.5]}
      - {body: {stretch: 0.965, turn: 1.5}, head: {turn: 2}, arm: {turn: -8}, other-arm: {turn: 8}, tail: {turn: 8}, look: [-0.5, 2]}
      - {arm: {turn: 8}, other-arm: {turn: -8}, look: [0.6, 0.5]}
      - {body: {stretch: 0.965, turn: -1.5}, head: {turn: -2}, arm: {turn: -8}, other-arm: {turn: 8}, tail: {turn: -8}, look: [1.5, 2], eyes: shut}
      - {body: {stretch: 1.01}, arm: {turn: 6}, other-arm: {turn: -6}, look: [1.5, 0.4]}
      - {body: {stretch: 0.975}, head: {turn: 2}, arm: {turn: -4}, other-arm: {turn: 4}, look: [0, 1.6]}
  - name: posed-review
    ms: [150, 150, 150, 150, 150, 260]
    keys:
      - {body: {turn: -4, twist: -10}, head: {turn: -5}, look: [-4, 1], eyes: left}
      - {body: {turn: -1, stretch: 0.97}, head: {turn: -1}, look: [-1.5, 3], eyes: down-left}
      - {body: {turn: 4, twist: 10, stretch: 0.96}, head: {turn: 4}, tail: {turn: 6}, look: [2.5, 3], eyes: down-right}
      - {body: {turn: 7, twist: 16, stretch: 0.95}, head: {turn: 8}, ear: {turn: 6}, tail: {turn: 8}, look: [4.5, 2], eyes: right}
      - {body: {turn: 4, twist: 10, stretch: 1.02}, head: {turn: 8}, look: [3, -1], eyes: right}
      - {body: {stretch: 0.99}, look: [0, 1.5], eyes: down}
