version: 1
name: Garden
scenes:
  - id: lawn
    title: Lawn
    caption: Watering
    backdrop: lawn.svg
    ground: [440, 492]
    scale: 4
    pairings: { idle: none }
props:
  - id: can
    name: Watering can
    back: can.svg
    front: can.svg
    position: [60, -40]
    effect: { art: can.svg, plane: front, motion: pulse }
pairings: { idle: can, celebrate: can }
