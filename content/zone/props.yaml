agents:
  plank_door:
    extends: hatch
    name: Door
    about: It is off its latch.
    components:
      look:
        parts:
          left_post: { color: "#6a5238" }
          right_post: { color: "#6a5238" }
          panel: { color: "#4f7a6a" }
          paint: { color: "#e0c078" }

  hay_bale:
    extends: furniture
    name: Hay
    about: Last year's, or the year's before.
    components:
      look:
        parts:
          bale: { size: [0.92, 0.92, 0.62], color: "#c8a84a" }
          twine: { size: [0.94, 0.08, 0.64], color: "#7a5a38" }

  tractor:
    extends: furniture
    name: Tractor
    about: It will not start.
    components:
      look:
        parts:
          wheels: { size: [0.5, 0.98, 0.55], at: [-0.22, 0, 0], color: "#23252c" }
          bonnet: { size: [0.96, 0.5, 0.4], at: [0, 0, 0.25], color: "#4f8a54" }
          funnel: { size: [0.1, 0.1, 0.45], at: [0.28, 0.12, 0.65], color: "#4c4a52" }

  guttering_candle:
    extends: dead_lamp
    about: Somebody was here not long ago.
    components:
      lamp: { lit: true, color: "#ffb060", reach: 6, brightness: 1, flicker: 0.35 }
      look:
        parts:
          shade: { size: [0.26, 0.26, 0.05], at: [0, 0, 1.3], color: "#4a3a2a" }
          flame: { size: [0.12, 0.12, 0.16], at: [0, 0, 1.35], color: "#ffc878", glow: true, pulse: 1.1 }

  family_silver:
    extends: scrap
    name: Family silver
    about: They left in a hurry.
    components:
      valuable: { worth: 45 }
      look: { parts: { tray: { size: [0.42, 0.3, 0.06], color: "#d5dbe6" }, jug: { size: [0.16, 0.16, 0.2], color: "#eef2f8" } } }

  valve_radio:
    extends: scrap
    name: Valve radio
    about: It still hums, and it crackles at every step that is not a sneak.
    components:
      valuable: { worth: 80 }
      jingles: {}
      explained: {}
      look: { parts: { case: { size: [0.26, 0.42, 0.26], color: "#7a4a2a" }, dial: { size: [0.28, 0.2, 0.08], at: [0, 0, 0.12], color: "#ffd37a", glow: true } } }

  humming_stone:
    extends: scrap
    name: Humming stone
    about: The reason that the valley was emptied. It is worth a good deal.
    components:
      valuable: { worth: 110 }
      lamp: { color: "#8a7aff", reach: 2.5, brightness: 0.6 }
      look: { parts: { stone: { size: [0.28, 0.28, 0.28], color: "#9a8aff", glow: true, spin: 40, pulse: 0.4 } } }

tables:
  heirlooms:
    about: What lies about in a house.
    entries:
      family_silver: { weight: 5 }
      copper_coil: { weight: 3 }
      valve_radio: { weight: 2 }

  relics:
    about: What lies in the ravine and the bunker, which are worth the walk.
    entries:
      humming_stone: { weight: 4 }
      flight_recorder: { weight: 3 }
