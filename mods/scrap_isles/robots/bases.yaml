# A base decides how far a battery takes a robot, and what it can climb.
agents:
  wheels:
    name: Pram wheels
    about: Far on one charge.
    components:
      robot_part: { slot: base, health: 15, speed: 5, move: 6, climb: 0.5, price: 25 }
      look:
        worn: true
        parts:
          axle: { size: [0.4, 0.36, 0.12], at: [0, 0, 0.15], color: "#77748a" }
          front_left: { size: [0.22, 0.1, 0.22], at: [0.17, -0.24, 0.04], tilt: 45, color: "#54526c" }
          front_right: { size: [0.22, 0.1, 0.22], at: [0.17, 0.24, 0.04], tilt: 45, color: "#54526c" }
          back_left: { size: [0.22, 0.1, 0.22], at: [-0.17, -0.24, 0.04], tilt: 45, color: "#54526c" }
          back_right: { size: [0.22, 0.1, 0.22], at: [-0.17, 0.24, 0.04], tilt: 45, color: "#54526c" }

  treads:
    name: Digger treads
    about: Slow, and hard to dent.
    components:
      robot_part: { slot: base, health: 32, speed: 4, move: 4, climb: 0.75, armour: 10, price: 35 }
      look:
        worn: true
        parts:
          deck: { size: [0.44, 0.34, 0.16], at: [0, 0, 0.11], color: "#e8b23c" }
          left: { size: [0.64, 0.16, 0.22], at: [0, -0.24, 0], color: "#62607c" }
          right: { size: [0.64, 0.16, 0.22], at: [0, 0.24, 0], color: "#62607c" }

  spring_legs:
    name: Spring legs
    about: Climb well, and leap.
    components:
      robot_part: { slot: base, health: 18, speed: 5, move: 5, climb: 1, price: 45 }
      skill: { label: Leap, aim: ground, cost: 40, least: 2, range: 3, sound: boing, about: "Jumps 2 or 3 cells, whatever is in the way." }
      look:
        worn: true
        parts:
          left: { size: [0.1, 0.1, 0.26], at: [0, -0.15, 0.04], color: "#c9c8da" }
          right: { size: [0.1, 0.1, 0.26], at: [0, 0.15, 0.04], color: "#c9c8da" }
          left_foot: { size: [0.32, 0.16, 0.07], at: [0.05, -0.16, 0], color: "#e8783c" }
          right_foot: { size: [0.32, 0.16, 0.07], at: [0.05, 0.16, 0], color: "#e8783c" }

  ceiling_fan:
    name: Ceiling fan
    about: Light and quick, and floats up cliffs.
    components:
      robot_part: { slot: base, health: 8, speed: 7, move: 6, climb: 1.5, price: 70 }
      look:
        worn: true
        parts:
          hub: { size: [0.18, 0.18, 0.16], at: [0, 0, 0.12], color: "#77748a" }
          blades: { size: [0.78, 0.12, 0.03], at: [0, 0, 0.1], color: "#f2eee4", spin: 700 }
          across: { size: [0.12, 0.78, 0.03], at: [0, 0, 0.1], color: "#f2eee4", spin: 700 }

tables:
  bases:
    entries: { wheels: { weight: 3 }, treads: { weight: 3 }, spring_legs: { weight: 2 }, ceiling_fan: { weight: 1 } }
