# Each model is its left half, seen from above, in layers from the floor up.
models:
  skitter_colors:
    mirror: odd
    palette:
      d: "#3b2a55"
      s: "#7a58b0"
      h: "#c2a3f0"
      e: { color: "#ff6a4a", glow: true }
      g: { color: "#3ee08a", glow: true }
      y: { color: "#d6ffb0", glow: true }
  skitter_head:
    extends: skitter_colors
    layers: |
      ..dd | ..es | ....
      .ddd | .sss | .ees
      .ddd | ssss | .ssh
      .ddd | ssss | .shh
  skitter_thorax:
    extends: skitter_colors
    layers: |
      ..dd | .sss | ..ss | ....
      .ddd | ssss | .shh | ...h
      .ddd | dddd | .ddd | ....
      .ddd | ssss | .shh | ...h
      .ddd | dddd | .ddd | ....
      .ddd | ssss | .shh | ...h
      ..dd | .sss | ..ss | ....
  skitter_sac:
    extends: skitter_colors
    layers: |
      ..... | ...dd | ...ss | ..... | .....
      ...dd | ..ddd | ..sss | ...ss | .....
      ..ddd | .gggg | .gggg | ..ggg | ....y
      ..ddd | dgggg | ggggg | .gggg | ..gyy
      ..ddd | ddddd | sssss | .ssss | ..ssh
      ..ddd | dgggg | ggggg | .gggg | ..gyy
      ...dd | .gggg | .gggg | ..ggg | ....y
      ..... | ..ggg | ..ggg | ...gg | .....
      ..... | ...gg | ...gy | ..... | .....
      ..... | ..... | ....y | ..... | .....

agents:
  skitter_look:
    components:
      look:
        motion: false
        parts:
          thorax: { model: skitter_thorax, size: [0.44, 0.36, 0.22], at: [0, 0, 0.2], pivot: back }
          head: { model: skitter_head, size: [0.24, 0.32, 0.18], at: [0.33, 0, 0.22], parent: thorax, pivot: back }
          sac: { model: skitter_sac, size: [0.7, 0.56, 0.36], at: [-0.52, 0, 0.2], pivot: front, tilt: 12, when: alive(self) }
          left_fang: { size: [0.2, 0.05, 0.05], at: [0.53, -0.09, 0.23], color: "#f4ecd8", parent: head, pivot: back }
          right_fang: { size: [0.2, 0.05, 0.05], at: [0.53, 0.09, 0.23], color: "#f4ecd8", parent: head, pivot: back }
          # Each leg is measured lying straight out. Then `roll` lifts the thigh and bends the knee, and `turn` fans it.
          thigh_l1: &left_thigh { size: [0.07, 0.3, 0.07], at: [0.14, -0.3, 0.24], color: "#7a58b0", parent: thorax, pivot: right, roll: 35, turn: 40 }
          thigh_l2: { <<: *left_thigh, at: [0, -0.3, 0.24], turn: 0 }
          thigh_l3: { <<: *left_thigh, at: [-0.14, -0.3, 0.24], turn: -35 }
          thigh_r1: &right_thigh { <<: *left_thigh, at: [0.14, 0.3, 0.24], pivot: left, roll: -35, turn: -40 }
          thigh_r2: { <<: *right_thigh, at: [0, 0.3, 0.24], turn: 0 }
          thigh_r3: { <<: *right_thigh, at: [-0.14, 0.3, 0.24], turn: 35 }
          shin_l1: &left_shin { size: [0.05, 0.5, 0.05], at: [0.14, -0.7, 0.25], color: "#c2a3f0", parent: thigh_l1, pivot: right, roll: -98 }
          shin_l2: { <<: *left_shin, at: [0, -0.7, 0.25], parent: thigh_l2 }
          shin_l3: { <<: *left_shin, at: [-0.14, -0.7, 0.25], parent: thigh_l3 }
          shin_r1: &right_shin { <<: *left_shin, at: [0.14, 0.7, 0.25], parent: thigh_r1, pivot: left, roll: 98 }
          shin_r2: { <<: *right_shin, at: [0, 0.7, 0.25], parent: thigh_r2 }
          shin_r3: { <<: *right_shin, at: [-0.14, 0.7, 0.25], parent: thigh_r3 }
        clips:
          idle: { when: alive(self), blend: 300ms }
          walk: { when: alive(self) and shown_speed(self) > 0.1, speed: shown_speed(self) / 0.8 } # A stride is 0.8 m.
          attack: { when: "has(self, 'lunging')", priority: 1 }
          flinch: { on: damaged, add: true, priority: 2 }
          death: { when: not alive(self), priority: 3 }
        effects:
          spores: { when: alive(self), part: sac, emitter: spores }
          drips: { on: stepped, decal: drip }
          splash: { on: damaged, part: sac, emitter: { size: 0.06, lift: 2, gravity: 9, color: "#3ee08a", glow: true } }
          puddle: { on: died, decal: drip, scale: 5 }
        signs:
          lunging: { when: "has(self, 'lunging')", text: "!", color: "#ff5a5a" }

emitters:
  spores: { rate: 5, size: 0.04, rise: [50, 90], speed: [0.2, 0.5], lifetime: [0.8s, 1.4s], color: ["#d6ffb0", "#3ee08a"], glow: true }

decals:
  drip: { shape: blot, size: [0.2, 0.3], turn: [0, 360], color: "#3ee08a", fade: 0.4, glow: 0.6, duration: 12s, fade_out: 6s }

clips:
  idle:
    length: 1.6s
    parts:
      sac: { scale: [1, 1.1, 1] }
      head: { turn: [0, 14, 14, -14, -14, 0] }
      left_fang: { turn: [15, -10, 15, 15, 15] }
      right_fang: { turn: [-15, 10, -15, -15, -15] }
  # Three feet push while the other three swing forward, half a stride later.
  walk:
    length: 1s
    ease: linear
    parts:
      sac: { turn: [-7, 7, -7] }
      head: { turn: 0 }
      thigh_l1: &left_step { turn: [-22, 22, -22], roll: [0, 20, 0, 0, 0] }
      thigh_l2: { <<: *left_step, delay: 0.5s }
      thigh_l3: *left_step
      thigh_r2: &right_step { turn: [22, -22, 22], roll: [0, -20, 0, 0, 0] }
      thigh_r1: { <<: *right_step, delay: 0.5s }
      thigh_r3: { <<: *right_step, delay: 0.5s }
  # The bite lands at 450 ms, which is the `winds_up` of its `mauls`.
  attack:
    length: 0.9s
    repeat: once
    forward: { 0s: 0, 0.35s: -0.15, 0.45s: 0.4, 0.9s: 0 }
    parts:
      thorax: { tilt: { 0s: 0, 0.35s: -45, 0.45s: 8, 0.9s: 0 } }
      left_fang: { turn: { 0s: 0, 0.35s: -50, 0.45s: 25 } }
      right_fang: { turn: { 0s: 0, 0.35s: 50, 0.45s: -25 } }
      shin_l1: { roll: [0, 60, 0, 0] }
      shin_r1: { roll: [0, -60, 0, 0] }
  flinch:
    length: 0.3s
    forward: [0, -0.18, 0]
    stretch: [[1, 1, 1], [0.85, 1.1, 0.7], [1, 1, 1]]
  # It flips onto its back, and its knees curl.
  death:
    length: 0.9s
    repeat: hold
    roll: { 0s: 0, 0.45s: 180 }
    up: { 0s: 0, 0.25s: 0.8, 0.55s: { to: 0.45, ease: bounce } }
    parts:
      shin_l1: &left_curl { roll: [0, 20, -45, -25, -55] }
      shin_l2: *left_curl
      shin_l3: *left_curl
      shin_r1: &right_curl { roll: [0, -20, 45, 25, 55] }
      shin_r2: *right_curl
      shin_r3: *right_curl
