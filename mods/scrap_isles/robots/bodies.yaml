# A body gives most of a robot's health and the rest of its speed.
agents:
  tin_can:
    name: Tin can
    about: Cheap, and it still smells of peaches.
    components:
      robot_part: { slot: body, health: 45, speed: 5, price: 20 }
      look:
        worn: true
        parts:
          can: { size: [0.38, 0.42, 0.38], at: [0, 0, 0.36], color: "#c9c8da" }
          wrapper: { size: [0.4, 0.44, 0.16], at: [0, 0, 0.47], color: "#ffb070" }

  boiler:
    name: Boiler
    about: Stout and slow. Scalds all around it.
    components:
      robot_part: { slot: body, health: 64, speed: 4, price: 50 }
      skill: { label: Vent steam, aim: around, cost: 45, least: 0, range: 0, splash: 1, power: 19, sound: steam, about: "Harms all beside it, friends too." }
      look:
        worn: true
        parts:
          drum: { size: [0.48, 0.52, 0.38], at: [0, 0, 0.36], color: "#c0703c" }
          grate: { size: [0.03, 0.24, 0.12], at: [0.24, 0, 0.44], color: "#ff9a3c", glow: true, pulse: 1 }
          chimney: { size: [0.12, 0.12, 0.5], at: [-0.27, -0.14, 0.56], color: "#62607c" }

  toolbox:
    name: Toolbox
    about: Mends itself or a friend.
    components:
      robot_part: { slot: body, health: 46, speed: 5, price: 50 }
      skill: { label: Mend, aim: friend, cost: 55, least: 0, range: 2, mends: 24, sound: ratchet, about: Gives back health. }
      look:
        worn: true
        parts:
          box: { size: [0.38, 0.52, 0.36], at: [0, 0, 0.36], color: "#48b878" }
          upright: { size: [0.41, 0.08, 0.24], at: [0, 0, 0.42], color: "#ffffff" }
          across: { size: [0.41, 0.24, 0.08], at: [0, 0, 0.5], color: "#ffffff" }

  solar_sail:
    name: Solar sail
    about: Frail, but it charges fast, and can share.
    components:
      robot_part: { slot: body, health: 36, speed: 8, price: 65 }
      skill: { label: Jump start, aim: friend, cost: 35, range: 3, charges: 50, sound: zap, about: Charges a friend's battery. }
      look:
        worn: true
        parts:
          frame: { size: [0.28, 0.32, 0.38], at: [0, 0, 0.36], color: "#f2eee4" }
          panel: { size: [0.04, 0.76, 0.5], at: [-0.26, 0, 0.5], tilt: -20, color: "#34408c" }
          trim: { size: [0.06, 0.06, 0.52], at: [-0.26, 0, 0.49], tilt: -20, color: "#ffd23c" }

  bank_safe:
    name: Bank safe
    about: Armoured, and it can lock itself tight.
    components:
      robot_part: { slot: body, health: 55, speed: 4, armour: 15, price: 70 }
      braces: {}
      skill: { label: Brace, aim: around, cost: 20, least: 0, range: 0, sound: clank, about: Takes half the harm until its next turn. }
      look:
        worn: true
        parts:
          box: { size: [0.48, 0.54, 0.38], at: [0, 0, 0.36], color: "#565c78" }
          dial: { size: [0.06, 0.16, 0.16], at: [0.25, 0, 0.47], color: "#ffd23c" }

tables:
  bodies:
    entries:
      tin_can: { weight: 2.5 }
      boiler: { weight: 2 }
      toolbox: { weight: 1.5 }
      solar_sail: { weight: 1.2 }
      bank_safe: { weight: 1 }
