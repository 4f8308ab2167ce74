# The keys are described in docs/puppets.md. Of several motions with one name, the first that suits the puppet is used.
version: 2
motions:
  - name: idle
    plans: [fish]
    ms: [280, 110, 110, 140, 140, 320]
    keys:
      - {}
      - {root: {turn: -2}, tail: {turn: 10}, arm: {turn: 10}}
      - {root: {turn: -2}, tail: {turn: 14}, arm: {turn: 14}, eyes: shut}
      - {root: {turn: -1}, tail: {turn: 6}, arm: {turn: 6}}
      - {root: {turn: 1}, tail: {turn: -6}}
      - {root: {turn: 2}, tail: {turn: -12}, arm: {turn: -8}}
  - name: idle
    ms: [280, 110, 110, 140, 140, 320]
    keys:
      - {}
      - {body: {stretch: 1.018}, head: {turn: 1}, arm: {turn: 3}, other-arm: {turn: 3}, tail: {turn: 5}, look: [0, -0.4]}
      - {body: {stretch: 1.026}, head: {turn: 1.5}, arm: {turn: 5}, other-arm: {turn: 5}, tail: {turn: 9}, ear: {turn: -3}, look: [0, -0.2], eyes: shut}
      - {body: {stretch: 1.02}, head: {turn: 1.5}, arm: {turn: 4}, other-arm: {turn: 4}, tail: {turn: 6}, look: [0.4, -0.2]}
      - {body: {stretch: 1.004}, head: {turn: 0.7}, arm: {turn: 2}, other-arm: {turn: 2}, tail: {turn: 1}, look: [0.4, 0]}
      - {body: {stretch: 0.988}, tail: {turn: -4}, look: [0, 0.4]}
  - name: idle/look-about
    ms: [280, 110, 110, 140, 140, 320]
    keys:
      - {}
      - {body: {stretch: 1.015}, head: {turn: -2}, tail: {turn: 6}, look: [-2.5, 0], eyes: left}
      - {body: {stretch: 1.02}, head: {turn: -3}, tail: {turn: 9}, look: [-3, 0], eyes: left}
      - {body: {stretch: 1.015}, tail: {turn: 4}, look: [0, 0.5], eyes: shut}
      - {head: {turn: 2}, look: [2.5, 0], eyes: right}
      - {body: {stretch: 0.99}, head: {turn: 3}, tail: {turn: -5}, look: [3, 0], eyes: right}
