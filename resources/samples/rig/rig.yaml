# Thunder Smith's skeleton, at rest and facing right. Pivots are cell coordinates; a higher order is drawn in
# front. "Near" is the side towards the viewer: the character's right when it faces right.
version: 1

style: {ink: "#1a1c3a", skin: "#52b7dc", skin-shadow: "#3887bd", shade: "#1f2a66", line: 1.8, contour: 0.75}

bones:
  - {name: root, pivot: [96, 192]}
  - {name: body, parent: root, pivot: [96, 164], part: torso, order: 20}
  - {name: apron, parent: body, pivot: [96, 164], part: apron, order: 24}
  - {name: badge, parent: apron, pivot: [103, 147], part: badge, order: 25, readable: true}

  - {name: head, parent: body, pivot: [98, 118], part: head, order: 30}
  - {name: ear-near, parent: head, pivot: [62, 90], part: ear, order: 29}
  - {name: ear-far, parent: head, pivot: [134, 87], part: ear, order: 2, scale: [-0.8, 0.9], shade: 0.18}
  - {name: helmet, parent: head, pivot: [98, 72], part: helmet, order: 38}

  # Sliding the face across the head reads as a turn or a nod.
  - {name: face, parent: head, pivot: [108, 105], part: muzzle, order: 31}
  - {name: mouth, parent: face, pivot: [109, 110], part: mouth-smile, order: 32}
  - {name: eye-near, parent: face, pivot: [88, 93], part: eye-open, order: 33}
  - {name: eye-far, parent: face, pivot: [123, 91.5], part: eye-open, order: 33, scale: [-0.84, 0.95]}
  - {name: gaze, parent: face, pivot: [106, 93]}
  - {name: iris-near, parent: gaze, pivot: [89.2, 93], part: iris, order: 34, within: eye-near}
  - {name: iris-far, parent: gaze, pivot: [122.8, 91.5], part: iris, order: 34, within: eye-far, scale: [0.84, 0.95]}
  - {name: brow-near, parent: face, pivot: [87, 78.5], part: brow, order: 39}
  - {name: brow-far, parent: face, pivot: [123, 77.5], part: brow, order: 39, scale: [-0.84, 1]}

  - {name: shoulder-near, parent: body, pivot: [78, 131]}
  - name: hand-near
    parent: body
    pivot: [64, 153]
    part: hand-fist
    order: 40
    bend: 4
    limb: {from: shoulder-near, width: [11, 9.5], trims: [{part: cuff, along: 1}]}
  - {name: shoulder-far, parent: body, pivot: [114, 132]}
  - name: hand-far
    parent: body
    pivot: [137, 151]
    part: hand-hammer
    order: 15
    bend: 3
    shade: 0.08
    limb: {from: shoulder-far, width: [11, 9.5], trims: [{part: cuff, along: 1}]}

  # Feet hang from the root, not from the body, so they stay planted while it moves.
  - {name: hip-near, parent: body, pivot: [84, 160]}
  - name: foot-near
    parent: root
    pivot: [80, 178]
    part: boot
    order: 12
    limb: {from: hip-near, width: [16, 10]}
  - {name: hip-far, parent: body, pivot: [105, 160]}
  - name: foot-far
    parent: root
    pivot: [106, 178]
    part: boot
    order: 10
    shade: 0.27
    limb: {from: hip-far, width: [16, 10]}

  - {name: tail-root, parent: body, pivot: [80, 157]}
  - name: tail
    parent: body
    pivot: [40, 146]
    part: tail-bolt
    order: 5
    bend: -12
    limb:
      from: tail-root
      width: [16, 5.5]
      trims: [{part: tail-stripe, along: 0.42}, {part: tail-stripe, along: 0.58}]
