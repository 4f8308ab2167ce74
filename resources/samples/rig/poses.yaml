# Thunder Smith's 57 frames. A frame starts from the rest pose, then takes its clip's base, the presets it lists
# under `use`, and its own changes; a later value replaces an earlier one. `move` is in pixels from the bone's
# pivot, in its parent's axes, and `turn` is in degrees clockwise.
version: 1

presets:
  # Expressions
  drowsy: {eye-near: {part: eye-half}, eye-far: {part: eye-half}}
  blink:
    eye-near: {part: eye-shut}
    eye-far: {part: eye-shut}
  joy:
    eye-near: {part: eye-happy}
    eye-far: {part: eye-happy}
    mouth: {part: mouth-laugh}
  keen:
    eye-near: {part: eye-keen}
    eye-far: {part: eye-keen}
    brow-near: {move: [1, 2.5], turn: 13}
    brow-far: {move: [-1, 2.5], turn: -13}
  effort:
    eye-near: {part: eye-squeezed}
    eye-far: {part: eye-squeezed}
    brow-near: {move: [1, 5], turn: 22}
    brow-far: {move: [-1, 5], turn: -22}
    mouth: {part: mouth-grit}
  sad:
    eye-near: {part: eye-sad}
    eye-far: {part: eye-sad}
    brow-near: {move: [-1, 5], turn: -24}
    brow-far: {move: [1, 5], turn: 24}
    mouth: {part: mouth-frown}
  crushed:
    eye-near: {part: eye-downcast}
    eye-far: {part: eye-downcast}
    brow-near: {move: [0, 10], turn: -26, order: 37}
    brow-far: {move: [0, 10], turn: 26, order: 37}

  # Both runs share the legs and the bounce; only the arms differ. The helmet, ears and tail lag a frame behind.
  run:
    face: {move: [2.5, 0]}
    gaze: {move: [1.2, 0]}
    apron: {move: [2, 0]}
    hip-near: {move: [7, 1]}
    hip-far: {move: [-6, 1]}
    mouth: {part: mouth-grin}
  near-contact:
    body: {move: [-2, -3], turn: 8}
    head: {turn: -4}
    helmet: {move: [0, -2], turn: -2}
    ear-near: {turn: 14}
    ear-far: {turn: -20}
    foot-near: {move: [35, -2], turn: -20, bend: -1}
    foot-far: {move: [-38, -9], turn: 62, bend: -4}
    tail: {move: [2, 7], turn: -38, bend: -5}
  near-down:
    body: {move: [-2, 1], turn: 10, squash: [1.04, 0.95]}
    head: {move: [0, 1], turn: -3}
    helmet: {move: [0, 0.5], turn: 1}
    eye-near: {squash: [1.02, 0.94]}
    eye-far: {squash: [1.02, 0.94]}
    ear-near: {turn: -4}
    ear-far: {turn: 0}
    foot-near: {move: [21, 0], bend: -3}
    foot-far: {move: [-35, -13], turn: 85, bend: -6}
    tail: {move: [1, 4], turn: -30, bend: -7}
  near-passing:
    body: {move: [-2, -4], turn: 9}
    head: {turn: -4}
    helmet: {move: [0, 1], turn: 1}
    ear-near: {turn: -22}
    ear-far: {turn: 18}
    foot-near: {move: [3, 0], bend: -2}
    foot-far: {move: [-3, -9], turn: 25, bend: -5}
    tail: {move: [2, 10], turn: -44, bend: -7}
  near-up:
    body: {move: [-2, -9], turn: 6, squash: [0.98, 1.03]}
    head: {turn: -5}
    mouth: {part: mouth-laugh, squash: [0.95, 0.88]}
    helmet: {move: [0, -0.5], turn: -2}
    ear-near: {turn: -12}
    ear-far: {turn: 6}
    foot-near: {move: [-12, -9], turn: 52, bend: -1}
    foot-far: {move: [14, -15], turn: -18, bend: -5}
    tail: {move: [4, 15], turn: -62, bend: 1}
  far-contact:
    body: {move: [-2, -3], turn: 8}
    head: {turn: -2}
    helmet: {move: [0, -2], turn: -3}
    ear-near: {turn: 14}
    ear-far: {turn: -20}
    foot-near: {move: [-15, -9], turn: 62, bend: -4}
    foot-far: {move: [11, -2], turn: -20, bend: -1}
    tail: {move: [2, 7], turn: -38, bend: -5}
  far-down:
    body: {move: [-2, 1], turn: 10, squash: [1.04, 0.95]}
    head: {move: [0, 1], turn: -1}
    helmet: {move: [0, 0.5], turn: 1}
    eye-near: {squash: [1.02, 0.94]}
    eye-far: {squash: [1.02, 0.94]}
    ear-near: {turn: -4}
    ear-far: {turn: 0}
    foot-near: {move: [-11, -13], turn: 85, bend: -6}
    foot-far: {move: [-2, 0], bend: -3}
    tail: {move: [1, 4], turn: -30, bend: -7}
  far-passing:
    body: {move: [-2, -4], turn: 9}
    head: {turn: -3}
    helmet: {move: [0, 1], turn: 1}
    ear-near: {turn: -22}
    ear-far: {turn: 18}
    foot-near: {move: [20, -9], turn: 25, bend: -5}
    foot-far: {move: [-20, 0], bend: -2}
    tail: {move: [2, 10], turn: -44, bend: -7}
  far-up:
    body: {move: [-2, -9], turn: 6, squash: [0.98, 1.03]}
    head: {turn: -5}
    mouth: {part: mouth-laugh, squash: [0.95, 0.88]}
    helmet: {move: [0, -0.5], turn: -2}
    ear-near: {turn: -12}
    ear-far: {turn: 6}
    foot-near: {move: [38, -14], turn: -18, bend: -5}
    foot-far: {move: [-36, -9], turn: 52, bend: -1}
    tail: {move: [4, 15], turn: -62, bend: 1}

clips:
  # One breath, with the blink on the two short frames.
  idle:
    frames:
      - hand-far: {turn: 20}
        tail: {turn: -4}
      - use: [drowsy]
        body: {move: [0, 0.3], squash: [1.01, 0.985]}
        head: {turn: 0.5}
        helmet: {move: [0, -0.3]}
        ear-near: {turn: 2}
        ear-far: {turn: -2}
        hand-far: {turn: 21}
        tail: {move: [1, -1], turn: 0}
      - use: [blink]
        body: {move: [0, 0.8], squash: [1.025, 0.965]}
        head: {turn: 1}
        brow-near: {move: [0, 2]}
        brow-far: {move: [0, 2]}
        ear-near: {turn: -3}
        ear-far: {turn: 3}
        hand-far: {turn: 22.5}
        tail: {move: [2, -2], turn: 7}
      - body: {move: [0, 1], squash: [1.03, 0.955]}
        head: {turn: 1.2}
        helmet: {move: [0, 0.5], turn: 0.5}
        eye-near: {squash: [1, 0.9]}
        eye-far: {squash: [1, 0.9]}
        brow-near: {move: [0, 1]}
        brow-far: {move: [0, 1]}
        ear-near: {turn: -8}
        ear-far: {turn: 8}
        hand-far: {turn: 24}
        tail: {move: [2, -2], turn: 12}
      - body: {move: [0, 0.6], squash: [1.015, 0.975]}
        head: {turn: 0.6}
        helmet: {move: [0, 0.5], turn: 0.4}
        ear-near: {turn: -7}
        ear-far: {turn: 7}
        hand-far: {turn: 23}
        tail: {move: [0.5, -0.5], turn: 6}
      - body: {squash: [1.003, 0.995]}
        helmet: {move: [0, 0.2]}
        ear-near: {turn: -3}
        ear-far: {turn: 3}
        hand-far: {turn: 21}
        tail: {move: [-1, 1], turn: -3}

  # The hammer is in the left hand: the far one here, the near one in running-left.
  running-right:
    base: {use: [run]}
    frames:
      - use: [near-contact]
        hand-near: {move: [-11, -14], turn: 50, bend: 4}
        hand-far: {move: [7, -13], turn: 10}
      - use: [near-down]
        hand-near: {move: [-7, -9], turn: 30, bend: 5}
        hand-far: {move: [4, -9], turn: 14}
      - use: [near-passing]
        hand-near: {move: [7, -1], turn: -20, bend: 5}
        hand-far: {move: [-3, -4], turn: 24}
      - use: [near-up]
        hand-near: {move: [16, -5], turn: -60, bend: 8}
        hand-far: {move: [-7, -1], turn: 38}
      - use: [far-contact]
        hand-near: {move: [19, -8], turn: -75, bend: 9}
        hand-far: {move: [-9, 0], turn: 46}
      - use: [far-down]
        hand-near: {move: [14, -3], turn: -50, bend: 7}
        hand-far: {move: [-6, -2], turn: 42}
      - use: [far-passing]
        hand-near: {move: [1, -1], turn: 0, bend: 4}
        hand-far: {move: [1, -6], turn: 28}
      - use: [far-up]
        hand-near: {move: [-9, -11], turn: 40, bend: 5}
        hand-far: {move: [6, -12], turn: 16}

  # Also starts on the right foot, which is now the far one.
  running-left:
    facing: left
    base: {use: [run], hand-near: {part: hand-hammer}, hand-far: {part: hand-fist}}
    frames:
      - use: [far-contact]
        hand-near: {move: [14, -4], turn: -48, bend: 6}
        hand-far: {move: [-16, -1], turn: 0}
      - use: [far-down]
        hand-near: {move: [10, -3], turn: -42, bend: 5}
        hand-far: {move: [-11, -1], turn: -10}
      - use: [far-passing]
        hand-near: {move: [-1, -6], turn: -32, bend: 4}
        hand-far: {move: [-3, -6], turn: -50}
      - use: [far-up]
        hand-near: {move: [-9, -12], turn: -28, bend: 3}
        hand-far: {move: [3, -15], turn: -80}
      - use: [near-contact]
        hand-near: {move: [-10, -14], turn: -34, bend: 2}
        hand-far: {move: [4, -17], turn: -90}
      - use: [near-down]
        hand-near: {move: [-7, -10], turn: -38, bend: 3}
        hand-far: {move: [1, -12], turn: -70}
      - use: [near-passing]
        hand-near: {move: [3, -4], turn: -42, bend: 4}
        hand-far: {move: [-6, -4], turn: -40}
      - use: [near-up]
        hand-near: {move: [11, -3], turn: -46, bend: 5}
        hand-far: {move: [-12, -1], turn: -10}

  waving:
    base:
      mouth: {part: mouth-laugh}
      hand-near: {part: hand-open}
      shoulder-near: {move: [-2, 0]}
      gaze: {move: [-1.5, 0]}
    frames:
      - body: {turn: 3}
        head: {turn: 4}
        hand-near: {move: [-21, -39], turn: -20, bend: -6}
        hand-far: {move: [0, 0], turn: 24}
        ear-near: {turn: 16}
        tail: {move: [5, 16], turn: -42, bend: -6}
      - use: [joy]
        body: {turn: 5, squash: [0.98, 1.03]}
        head: {turn: 7}
        helmet: {turn: -1}
        hand-near: {move: [-18, -49], turn: 6, bend: -7}
        hand-far: {move: [-1, 0], turn: 24}
        ear-near: {turn: 34}
        ear-far: {turn: -10}
        tail: {move: [4, 17], turn: -54, bend: -4}
      - use: [joy]
        body: {turn: 3, squash: [0.99, 1.015]}
        head: {turn: 6}
        helmet: {turn: 2}
        hand-near: {move: [-23, -36], turn: -24, bend: -2}
        hand-far: {move: [0, 0], turn: 28}
        ear-near: {turn: 20}
        ear-far: {turn: 5}
        tail: {move: [5, 15], turn: -50, bend: -5}
      - body: {turn: 1}
        head: {turn: 2}
        helmet: {turn: 1}
        hand-near: {move: [-21, -27], turn: -56, bend: -4}
        hand-far: {move: [0, 0], turn: 26}
        ear-near: {turn: 6}
        tail: {move: [6, 16], turn: -40, bend: -7}

  jumping:
    frames:
      # Anticipation
      - use: [effort]
        body: {move: [0, 6], turn: 5, squash: [1.1, 0.88]}
        head: {move: [0, 2], turn: 3}
        mouth: {part: mouth-smile}
        ear-near: {turn: -18}
        ear-far: {turn: 18}
        hand-near: {move: [-6, -7], turn: 30}
        hand-far: {move: [-6, -4], turn: 38}
        foot-near: {bend: -3}
        foot-far: {bend: -3}
        tail: {move: [4, -2], turn: -10, bend: -8}
      # Lift
      - root: {move: [0, -9]}
        body: {turn: -2, squash: [0.94, 1.07]}
        head: {turn: -3}
        face: {move: [0, -1.5]}
        gaze: {move: [0, -2]}
        helmet: {move: [0, 1]}
        mouth: {part: mouth-grin}
        ear-near: {turn: -38}
        ear-far: {turn: 38}
        hand-near: {move: [-15, -29], turn: 130, bend: -3}
        hand-far: {move: [8, -20], turn: 24}
        foot-near: {move: [2, -4], turn: 34}
        foot-far: {move: [1, -6], turn: 38}
        tail: {move: [8, 20], turn: -65, bend: -4}
      # Peak
      - use: [joy]
        root: {move: [0, -22]}
        body: {squash: [1.03, 0.96]}
        face: {move: [0, -1.5]}
        ear-near: {turn: 12}
        ear-far: {turn: -12}
        hand-near: {part: hand-open, move: [-20, -42], turn: -26, bend: -4}
        hand-far: {move: [10, -41], turn: 12, bend: 4}
        foot-near: {move: [-10, -16], turn: 38, bend: -2}
        foot-far: {move: [13, -15], turn: -35, bend: -2}
        tail: {move: [5, 9], turn: -44, bend: -6}
      # Descent: the helmet is left behind
      - root: {move: [0, -9]}
        body: {turn: 2, squash: [0.97, 1.03]}
        head: {turn: 1}
        face: {move: [0, 1]}
        gaze: {move: [0, 2]}
        helmet: {move: [0, -6], turn: -3}
        mouth: {part: mouth-laugh}
        ear-near: {turn: 36}
        ear-far: {turn: -36}
        hand-near: {part: hand-open, move: [-18, -36], turn: -20, bend: 1}
        hand-far: {move: [10, -27], turn: 14, bend: -1}
        foot-near: {move: [-2, -3], turn: 14}
        foot-far: {move: [3, -3], turn: -12}
        tail: {move: [4, 9], turn: -24, bend: -9}
      # Settle
      - use: [joy]
        body: {move: [0, 3], squash: [1.06, 0.94]}
        head: {turn: -2}
        helmet: {move: [0, 2], turn: 4}
        brow-near: {move: [0, 3]}
        brow-far: {move: [0, 4]}
        mouth: {part: mouth-grin}
        ear-near: {turn: -12}
        ear-far: {turn: 14}
        hand-near: {move: [-6, -5], turn: 20}
        hand-far: {move: [-1, -3], turn: 26}
        foot-near: {bend: -2}
        foot-far: {bend: -2}
        tail: {move: [2, 2], turn: -16}

  # A gasp, a collapse and a sniff. It never cheers up, so every frame reads as failure and the loop closes.
  failed:
    base:
      use: [sad]
      gaze: {move: [0, 1.5]}
      ear-near: {part: ear-limp}
      ear-far: {part: ear-limp}
    frames:
      - body: {squash: [0.99, 1]}
        head: {turn: -2}
        gaze: {move: [-0.5, 0]}
        mouth: {part: mouth-wail}
        ear-near: {turn: 26}
        ear-far: {turn: -22}
        hand-near: {move: [1, -1]}
        hand-far: {move: [-3, 0], turn: 42}
        tail: {move: [5, 8], turn: -32, bend: -8}
      - body: {move: [0, 1], turn: 1, squash: [1.02, 0.97]}
        head: {move: [0, 1], turn: 2}
        face: {move: [0, 1]}
        ear-near: {turn: 22}
        ear-far: {turn: -18}
        hand-near: {move: [3, 2], bend: 3}
        hand-far: {move: [-5, 2], turn: 55, bend: 1}
        tail: {move: [6, 11], turn: -45, bend: -6}
      - body: {move: [-1, 4], turn: 3, squash: [1.05, 0.93]}
        head: {move: [0, 3], turn: 5}
        face: {move: [0, 2]}
        helmet: {move: [0, 1], turn: 1}
        ear-near: {turn: 6}
        ear-far: {turn: -4}
        hand-near: {move: [5, 3], bend: 2}
        hand-far: {move: [-9, 1], turn: 74, bend: -1}
        tail: {move: [9, 14], turn: -65, bend: -2}
      - use: [crushed]
        body: {move: [-1, 6], turn: 4, squash: [1.09, 0.89]}
        head: {move: [0, 3], turn: 7}
        face: {move: [0, 2.5]}
        helmet: {move: [1, 6], turn: 4}
        mouth: {part: mouth-wail}
        ear-near: {turn: -14}
        ear-far: {turn: 6}
        hand-near: {move: [6, 4], bend: 1}
        hand-far: {move: [-12, -4], turn: 90, bend: -2}
        tail: {move: [11, 15], turn: -88, bend: 3}
      - use: [crushed]
        body: {move: [-1, 6], turn: 4, squash: [1.1, 0.87]}
        head: {move: [0, 3], turn: 8}
        face: {move: [0, 2.5]}
        helmet: {move: [1.5, 11], turn: 7}
        ear-near: {turn: -24}
        ear-far: {turn: 12}
        hand-near: {move: [7, 4], bend: 1}
        hand-far: {move: [-12, -4], turn: 92, bend: -2}
        tail: {move: [11, 15], turn: -94, bend: 4}
      - body: {move: [-1, 5], turn: 3, squash: [1.07, 0.91]}
        head: {move: [0, 3], turn: 6}
        face: {move: [0, 2.5]}
        helmet: {move: [1, 7], turn: 5}
        brow-near: {order: 37}
        brow-far: {order: 37}
        ear-near: {turn: -18}
        ear-far: {turn: 10}
        hand-near: {move: [6, 4], bend: 2}
        hand-far: {move: [-10, -2], turn: 86, bend: -2}
        tail: {move: [11, 15], turn: -86, bend: 2}
      - body: {move: [0, 3], turn: 2, squash: [1.04, 0.95]}
        head: {move: [0, 2], turn: 4}
        face: {move: [0, 1.5]}
        helmet: {move: [0.5, 3], turn: 3}
        gaze: {move: [-1, 1]}
        ear-near: {turn: -8}
        ear-far: {turn: 6}
        hand-near: {move: [5, 3], bend: 2}
        hand-far: {move: [-8, 1], turn: 72, bend: -1}
        tail: {move: [9, 14], turn: -68, bend: -2}
      - body: {move: [0, 1], turn: 1, squash: [1.02, 0.97]}
        head: {move: [0, 1], turn: 1}
        face: {move: [0, 0.5]}
        helmet: {move: [0, 1], turn: 1}
        gaze: {move: [-1.5, 0]}
        ear-near: {turn: 8}
        ear-far: {turn: -6}
        hand-near: {move: [3, 2], bend: 3}
        hand-far: {move: [-5, 1], turn: 54, bend: 1}
        tail: {move: [6, 11], turn: -46, bend: -6}

  # Looks up, holds out a palm and wags hopefully.
  waiting:
    base:
      face: {move: [-1, -3]}
      gaze: {move: [0.5, -2]}
      helmet: {move: [-1, -3], turn: -3}
      eye-near: {squash: [1.05, 1.06]}
      eye-far: {squash: [1.05, 1.06]}
      brow-near: {move: [-1, -1], turn: -16}
      brow-far: {move: [1, -1.5], turn: 16}
      mouth: {part: mouth-hopeful}
      hand-near: {part: hand-ask, bend: -5}
    frames:
      - body: {turn: -1}
        head: {turn: -6}
        hand-near: {move: [-9, -15], turn: 0}
        hand-far: {move: [-3, 2], turn: 42}
        ear-near: {turn: 4}
        tail: {move: [7, 17], turn: -58, bend: -4}
      - body: {turn: -2, squash: [0.99, 1.02]}
        head: {turn: -9}
        mouth: {part: mouth-oh}
        hand-near: {move: [-12, -19], turn: 10}
        hand-far: {move: [-2, 1], turn: 46}
        ear-near: {turn: 4}
        ear-far: {turn: -4}
        tail: {move: [7, 17], turn: -72, bend: -2}
      - body: {move: [0, -1], turn: -2.5, squash: [0.98, 1.03]}
        head: {turn: -11}
        mouth: {part: mouth-oh, squash: [1.15, 1.2]}
        hand-near: {move: [-14, -21], turn: 16}
        hand-far: {move: [-1, 0], turn: 50}
        ear-near: {turn: 24}
        ear-far: {turn: -18}
        tail: {move: [7, 12], turn: -54, bend: -6}
      - body: {turn: -2, squash: [0.99, 1.02]}
        head: {turn: -10}
        hand-near: {move: [-12, -18], turn: 4}
        hand-far: {move: [-2, 1], turn: 50}
        ear-near: {turn: 18}
        ear-far: {turn: -22}
        tail: {move: [8, 13], turn: -42, bend: -7}
      - use: [blink]
        body: {turn: -1, squash: [1.02, 0.98]}
        head: {turn: -7}
        brow-near: {move: [-1, 2]}
        brow-far: {move: [1, 1.5]}
        hand-near: {move: [-9, -15], turn: -6}
        hand-far: {move: [-3, 2], turn: 46}
        ear-near: {turn: 4}
        ear-far: {turn: -6}
        tail: {move: [7, 17], turn: -62, bend: -3}
      - body: {squash: [1.01, 0.99]}
        head: {turn: -5}
        hand-near: {move: [-8, -14], turn: -4}
        hand-far: {move: [-3, 2], turn: 42}
        ear-near: {turn: -4}
        ear-far: {turn: 4}
        tail: {move: [7, 19], turn: -76, bend: -2}

  # One blow. The long last frame is the wind-up, so the strike follows a beat of anticipation.
  running:
    base:
      use: [keen]
      face: {move: [2, 1]}
      gaze: {move: [1.5, 1.5]}
      mouth: {part: mouth-tongue}
    frames:
      - body: {move: [-1, 0], turn: -1, squash: [0.98, 1.02]}
        head: {turn: -1}
        helmet: {turn: -3}
        mouth: {part: mouth-grin}
        hand-near: {move: [-2, -6], turn: 0, bend: 6}
        hand-far: {move: [7.5, -36], turn: 36, bend: 4}
        ear-near: {turn: -14}
        ear-far: {turn: -10}
        tail: {move: [1, 6], turn: -20}
      - use: [effort]
        body: {move: [-3, 3], turn: 3, squash: [1.05, 0.94]}
        head: {move: [-1, 0], turn: 1}
        helmet: {move: [0, -3], turn: -3}
        hand-near: {move: [-8, -14], turn: 60, bend: 4}
        hand-far: {move: [-3, -24], turn: 82, bend: 3}
        ear-near: {turn: 24}
        ear-far: {turn: -26}
        tail: {move: [2, 4], turn: -32, bend: -7}
      - body: {move: [-3, 2], turn: 2, squash: [1.02, 0.97]}
        head: {turn: 3}
        helmet: {move: [0.5, 1], turn: 3}
        mouth: {part: mouth-grit}
        hand-near: {move: [-6, -9], turn: 40, bend: 5}
        hand-far: {move: [-1.5, -23], turn: 62, bend: 3}
        ear-near: {turn: -12}
        ear-far: {turn: 16}
        tail: {move: [0, -3], turn: -6}
      - body: {move: [-2, 0], turn: -1}
        head: {turn: 1}
        helmet: {turn: 1}
        hand-near: {move: [0, -3], turn: 0, bend: 6}
        hand-far: {move: [5, -25], turn: 39, bend: 4}
        ear-near: {turn: -8}
        ear-far: {turn: 8}
        tail: {move: [1, -4], turn: 8}
      - body: {move: [-1, -1], turn: -4, squash: [0.98, 1.02]}
        head: {turn: -2}
        hand-near: {move: [7, -3], turn: -30, bend: 7}
        hand-far: {move: [15, -35], turn: 18, bend: 5}
        ear-near: {turn: 2}
        ear-far: {turn: 6}
        tail: {move: [3, -3], turn: 6}
      - body: {move: [-1, -1], turn: -7, squash: [0.96, 1.05]}
        head: {turn: -3}
        helmet: {turn: -2}
        hand-near: {move: [11, -5], turn: -50, bend: 8}
        hand-far: {move: [20, -44], turn: -4, bend: 6}
        ear-near: {turn: 10}
        ear-far: {turn: 4}
        tail: {move: [2, -2], turn: -4}

  # Hand on chin, leans in, reads across, and draws back convinced.
  review:
    base:
      mouth: {part: mouth-hmm}
      eye-near: {part: eye-squint}
      eye-far: {squash: [1.08, 1.08]}
      brow-near: {move: [1, 7], turn: 12}
      brow-far: {move: [0, -1], turn: 6}
      hand-near: {part: hand-ponder, bend: 9}
    frames:
      - body: {move: [-2, 0], turn: 5}
        head: {turn: 1}
        face: {move: [1, 1]}
        gaze: {move: [1, 1.5]}
        eye-near: {part: eye-keen}
        brow-near: {move: [1, 4], turn: 10}
        hand-near: {move: [22, -28], turn: -12}
        hand-far: {move: [-8, 1], turn: 50}
        tail: {move: [1, 0], turn: -4}
      - body: {move: [-3, 1], turn: 10}
        head: {move: [2, 0], turn: 2}
        face: {move: [1, 1.5]}
        gaze: {move: [-1.5, 2]}
        helmet: {turn: -2}
        hand-near: {move: [23, -28], turn: -10}
        hand-far: {move: [-10, 0], turn: 50}
        ear-near: {turn: -8}
        ear-far: {turn: -10}
        tail: {move: [1, 0], turn: -14}
      - body: {move: [-4, 1], turn: 13}
        head: {move: [3, 1], turn: 2}
        face: {move: [2, 1.5]}
        gaze: {move: [0.5, 2]}
        helmet: {move: [0.5, 0.5], turn: 1}
        hand-near: {move: [24, -28], turn: -18}
        hand-far: {move: [-11, -1], turn: 50}
        ear-near: {turn: 8}
        ear-far: {turn: -22}
        tail: {move: [2, -2], turn: -4}
      - body: {move: [-4, 1], turn: 13}
        head: {move: [3, 1], turn: -2}
        face: {move: [2.5, 1.5]}
        gaze: {move: [2.5, 1.5]}
        helmet: {move: [0.5, 0.5], turn: 2}
        hand-near: {move: [24, -28], turn: -6}
        hand-far: {move: [-11, -1], turn: 52}
        ear-near: {turn: 16}
        ear-far: {turn: -18}
        tail: {move: [4, -3], turn: 8}
      - use: [blink]
        body: {move: [-3, 1], turn: 9}
        head: {move: [1, 1], turn: 3}
        face: {move: [2, 2]}
        brow-near: {move: [0, 4], turn: 4}
        brow-far: {move: [0, 3], turn: 0}
        hand-near: {move: [23, -28], turn: -16}
        hand-far: {move: [-10, 0], turn: 52}
        ear-near: {turn: 6}
        ear-far: {turn: -6}
        tail: {move: [4, -3], turn: 12}
      - body: {move: [-2, 0], turn: 4}
        head: {turn: -2}
        face: {move: [1, 0.5]}
        gaze: {move: [2, 1]}
        eye-near: {part: eye-open}
        brow-near: {move: [0, 0], turn: 4}
        mouth: {part: mouth-hopeful}
        hand-near: {move: [21, -28], turn: -8}
        hand-far: {move: [-8, 1], turn: 50}
        tail: {move: [2, -1], turn: 6}
