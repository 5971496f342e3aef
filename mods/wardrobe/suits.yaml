# A skin patches the crew's look, so it gives only what differs. The crew's `suit` and `helmet` already have `seat_color`.
skins:
  diver:
    name: Diver
    about: Brass and canvas, for the other deep.
    parts:
      helmet: { model: diving_helmet, size: [0.55, 0.55, 0.45], at: [0.02, 0, 0.66] }
      visor: $remove
      suit: { texture: { sides: canvas } }
      pack: { texture: tanks, color: "#fff" }
      boots: { color: "#8a5a22" }

  knight:
    name: Knight
    about: Mail, a cloak and a plume.
    parts:
      helmet: { model: great_helm, size: [0.55, 0.45, 0.55], at: [-0.03, 0, 0.68] }
      visor: $remove
      suit: { texture: mail, seat_color: false }
      tabard: { size: [0.02, 0.36, 0.46], at: [0.26, 0, 0.2], texture: tabard, seat_color: true }
      pack: $remove
      # The cloak lifts as its wearer speeds up.
      cloak: { size: [0.06, 0.6, 0.6], at: [-0.29, 0, 0.1], seat_color: true, pivot: top, tilt: "min(10 + shown_speed(self) * 10, 60)" }

  tiger:
    name: Tiger
    about: The ship's cat, promoted.
    parts:
      helmet: { texture: { image: stripes, front: cat_face } }
      visor: $remove
      suit: { texture: stripes }
      muzzle: { size: [0.06, 0.24, 0.13], at: [0.27, 0, 0.72], color: "#fff8ee" }
      nose: { size: [0.04, 0.08, 0.05], at: [0.3, 0, 0.81], color: "#ff8aa8" }
      left_ear: { size: [0.08, 0.13, 0.13], at: [0.12, -0.16, 1.04], color: "#fff8ee" }
      right_ear: { size: [0.08, 0.13, 0.13], at: [0.12, 0.16, 1.04], color: "#fff8ee" }
      tail: { size: [0.5, 0.1, 0.1], at: [-0.5, 0, 0.24], seat_color: true, pivot: front, tilt: 25 }
      pack: $remove
    clips:
      swish: { when: alive(self), clip: { length: 1.6s, parts: { tail: { turn: [-30, 30, -30] } } } }

  robot:
    name: Robot
    about: Most of its parts are original.
    parts:
      helmet: { model: monitor, size: [0.42, 0.54, 0.38] }
      visor: $remove
      suit: { texture: panel, seat_color: false }
      shoulders: { size: [0.3, 0.74, 0.16], at: [0, 0, 0.56], seat_color: true }
      aerial: { size: [0.04, 0.04, 0.2], at: [0, -0.18, 1.08], color: "#59637a" }
      bulb: { size: [0.09, 0.09, 0.09], at: [0, -0.18, 1.28], seat_color: true, glow: true, pulse: 1 }
