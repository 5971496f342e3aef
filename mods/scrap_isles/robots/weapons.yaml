# No attack costs more than 49, so half a move always leaves one.
agents:
  buzz_saw:
    name: Buzz saw
    about: Cuts deep, at arm's length.
    components:
      robot_part: { slot: weapon, price: 25 }
      skill: { label: Saw, cost: 40, power: 22, sound: sawing, about: Harms a neighbour. }
      look:
        worn: true
        parts:
          arm: { size: [0.4, 0.1, 0.1], at: [0.12, 0.3, 0.48], color: "#77748a" }
          blade: { size: [0.28, 0.28, 0.03], at: [0.36, 0.28, 0.58], color: "#eef2ff", spin: 600 }

  piston_fist:
    name: Piston fist
    about: Knocks a foe back, or flattens it against what is behind.
    components:
      robot_part: { slot: weapon, price: 40 }
      skill: { label: Punch, cost: 45, power: 22, push: 1, sound: thump, about: "Knocks back a cell, or harms more if it cannot." }
      look:
        worn: true
        parts:
          arm: { size: [0.34, 0.1, 0.1], at: [0.08, 0.32, 0.5], color: "#c9c8da" }
          fist: { size: [0.24, 0.22, 0.24], at: [0.32, 0.32, 0.43], color: "#ffd23c" }

  rivet_gun:
    name: Rivet gun
    about: Shoots along a clear line.
    components:
      robot_part: { slot: weapon, price: 35 }
      skill: { label: Shoot, cost: 45, range: 4, direct: true, power: 15, missile: rivet, sound: rivet, about: Needs a clear line. }
      look:
        worn: true
        parts:
          breech: { size: [0.26, 0.16, 0.2], at: [0.02, 0.32, 0.46], color: "#e8783c" }
          muzzle: { size: [0.38, 0.08, 0.08], at: [0.3, 0.32, 0.54], color: "#62607c" }

  coconut_mortar:
    name: Coconut mortar
    about: Lobs over anything, but not close by.
    components:
      robot_part: { slot: weapon, price: 65 }
      skill: { label: Lob, cost: 49, least: 3, range: 5, splash: 1, power: 15, missile: coconut, sound: thump, about: "Goes over anything, and splashes friends too." }
      look:
        worn: true
        parts:
          tube: { size: [0.54, 0.19, 0.19], at: [0.04, 0.34, 0.62], tilt: -55, color: "#4c7a4c" }
          nut: { size: [0.14, 0.14, 0.14], at: [0.2, 0.34, 0.88], color: "#5e3c22" }

  spark_coil:
    name: Spark coil
    about: Drains a battery, and can burn it out.
    components:
      robot_part: { slot: weapon, price: 60 }
      skill: { label: Shock, cost: 45, range: 2, power: 14, charges: -18, missile: spark, sound: zap, about: Drains 18 charge. }
      look:
        worn: true
        parts:
          rod: { size: [0.08, 0.08, 0.46], at: [0.14, 0.32, 0.4], color: "#c0703c" }
          winding: { size: [0.16, 0.16, 0.18], at: [0.14, 0.32, 0.54], color: "#e8a050" }
          ball: { size: [0.15, 0.15, 0.15], at: [0.14, 0.32, 0.86], color: "#9fe8ff", glow: true, spin: 200, pulse: 2 }

  harpoon:
    name: Harpoon
    about: Hauls a foe out of its line.
    components:
      robot_part: { slot: weapon, price: 50 }
      skill: { label: Harpoon, cost: 45, range: 3, direct: true, power: 18, push: -1, missile: rivet, sound: rivet, about: Pulls a cell nearer. Needs a clear line. }
      look:
        worn: true
        parts:
          reel: { size: [0.2, 0.16, 0.2], at: [-0.04, 0.32, 0.44], color: "#96663c" }
          shaft: { size: [0.66, 0.05, 0.05], at: [0.2, 0.32, 0.6], color: "#c9c8da" }
          barb: { size: [0.14, 0.05, 0.14], at: [0.52, 0.32, 0.555], tilt: 45, color: "#eef2ff" }

  rivet:
    components:
      flight: { height: 0.55 }
      look: { parts: { slug: { size: [0.26, 0.07, 0.07], color: "#ffe27a", glow: true } } }
  coconut:
    components:
      flight: { height: 1.5 }
      look: { parts: { nut: { size: [0.22, 0.22, 0.22], color: "#5e3c22", spin: 500 } } }
  spark:
    components:
      flight: { height: 0.7 }
      look: { parts: { arc: { size: [0.3, 0.12, 0.12], color: "#9fe8ff", glow: true, spin: 1500 } } }

tables:
  weapons:
    entries:
      buzz_saw: { weight: 3 }
      rivet_gun: { weight: 2.5 }
      piston_fist: { weight: 2 }
      harpoon: { weight: 1.5 }
      spark_coil: { weight: 1.2 }
      coconut_mortar: { weight: 1 }
  robot_parts:
    about: What the shop sells, and what turns up in wrecks.
    entries: { base: { table: bases }, body: { table: bodies }, weapon: { table: weapons } }
