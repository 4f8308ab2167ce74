# What Clanker Code's states and Flatland3's NPC modes need beyond a skin's motions.
version: 1
motions:
  - name: planning
    keys:
      - {head: {turn: -6}, arm: {aim: -15, bend: -135}, look: [-2, -2], eyes: up, mouth: flat}
      - {head: {turn: -8}, body: {stretch: 1.03}, arm: {aim: -15, bend: -142}, look: [-3, -2.5], eyes: up, mouth: flat}
      - {head: {turn: 4}, arm: {aim: -15, bend: -135}, look: [2, -2], eyes: up, mouth: flat}
      - {head: {turn: 6}, body: {stretch: 1.03}, arm: {aim: -15, bend: -142}, look: [3, -2.5], eyes: up, mouth: flat}
  - name: talking
    keys: [{}, {mouth: ajar}, {mouth: open}, {mouth: ajar}]
  - name: tired-idle
    keys:
      - {body: {stretch: 0.96}, head: {turn: 3}, arm: {aim: 8}, other-arm: {aim: 8}, ear: {turn: -20}, look: [0, 1.5], eyes: half, mouth: flat}
      - {body: {stretch: 0.98}, head: {turn: 2}, arm: {aim: 10}, other-arm: {aim: 10}, ear: {turn: -18}, look: [0, 1], eyes: half, mouth: ajar}
      - {body: {stretch: 0.95}, head: {turn: 4}, arm: {aim: 8}, other-arm: {aim: 8}, ear: {turn: -22}, look: [0, 2], eyes: shut, mouth: flat}
      - {body: {stretch: 0.93}, head: {turn: 5}, arm: {aim: 6}, other-arm: {aim: 6}, ear: {turn: -26}, look: [0, 2.5], eyes: shut, mouth: flat}
  - name: tired-running
    keys:
      - {body: {stretch: 0.96}, arm: {aim: -12, bend: -70}, other-arm: {aim: -12, bend: -30}, ear: {turn: -20}, look: [0, 2], eyes: half, mouth: flat}
      - {body: {stretch: 0.92}, arm: {aim: -12, bend: -30}, other-arm: {aim: -12, bend: -70}, ear: {turn: -24}, look: [0, 3], eyes: half, mouth: flat}
      - {body: {stretch: 0.96, bend: 3}, arm: {aim: -12, bend: -65}, other-arm: {aim: -12, bend: -30}, ear: {turn: -20}, look: [1, 2], eyes: half, mouth: flat}
      - {body: {stretch: 0.91, bend: 4}, arm: {aim: -12, bend: -30}, other-arm: {aim: -12, bend: -60}, ear: {turn: -26}, look: [1, 3], eyes: shut, mouth: flat}

  # An NPC faces the front in every mode, so it marches on the spot.
  - name: walking
    needs: [leg]
    keys:
      - {body: {turn: -3}, leg: {move: [0, -7]}, arm: {turn: -8}, other-arm: {turn: 14}}
      - {body: {stretch: 0.97, move: [0, 1]}}
      - {body: {turn: 3}, other-leg: {move: [0, -7]}, arm: {turn: 14}, other-arm: {turn: -8}}
      - {body: {stretch: 0.97, move: [0, 1]}}
  - name: walking
    keys:
      - {root: {turn: -5, move: [0, -2]}, body: {stretch: 1.03}}
      - {body: {stretch: 0.94}}
      - {root: {turn: 5, move: [0, -2]}, body: {stretch: 1.03}}
      - {body: {stretch: 0.94}}
  - name: alert
    keys:
      - {body: {stretch: 1.05}, head: {turn: -5}, ear: {turn: 12}, look: [-3.5, 0], eyes: left}
      - {body: {stretch: 1.04}, head: {turn: -6}, ear: {turn: 12}, look: [-4, 0], eyes: left}
      - {body: {stretch: 1.05}, head: {turn: 5}, ear: {turn: 12}, look: [3.5, 0], eyes: right}
      - {body: {stretch: 1.04}, head: {turn: 6}, ear: {turn: 12}, look: [4, 0], eyes: right}
  - name: combat
    keys:
      - {body: {turn: -7, stretch: 1.04}, arm: {aim: 160, bend: 30}, other-arm: {aim: 40}, eyes: keen, mouth: flat}
      - {body: {turn: 10, stretch: 0.96}, arm: {aim: 70}, other-arm: {aim: 50}, look: [1, 1], eyes: keen, mouth: open}
      - {body: {turn: 12, stretch: 0.92, move: [0, 3]}, arm: {aim: -20, bend: -20}, other-arm: {aim: 55}, look: [1, 2], eyes: keen, mouth: open}
      - {body: {turn: 2}, arm: {aim: 50, bend: 40}, other-arm: {aim: 35}, eyes: keen, mouth: flat}
  - name: telegraph
    keys:
      - {body: {turn: -8, stretch: 1.06}, arm: {aim: 160, bend: 25}, other-arm: {aim: 150, bend: 25}, eyes: keen, mouth: open}
      - {body: {turn: -5, stretch: 1.08}, arm: {aim: 168, bend: 30}, other-arm: {aim: 158, bend: 30}, eyes: keen, mouth: open}
      - {body: {turn: -9, stretch: 1.06}, arm: {aim: 158, bend: 25}, other-arm: {aim: 148, bend: 25}, eyes: keen, mouth: open}
      - {body: {turn: -6, stretch: 1.09}, arm: {aim: 170, bend: 32}, other-arm: {aim: 160, bend: 32}, eyes: keen, mouth: open}
