# The lights and the loot.

components:
  wick:
    about: Lets a player put out a flame.
    requires: [lamp]
    interactions:
      put_out:
        label: Put out
        hold: 400ms
        when: self.lamp.lit
        do:
          - set: { self.lamp.lit: false }
          - effect: { sound: hiss, burst: "#8a8a8a" }
          # A guard who sees the dead lantern comes over to look at it.
          - attach: evidence

agents:
  cave_lantern:
    name: Lantern
    about: Put it out, and the nearest guard may come to see why.
    components:
      wick: {}
      lamp: { color: "#ffb060", reach: 9, brightness: 1.1, flicker: 0.1 }
      look:
        fixed: true
        parts:
          foot: { size: [0.36, 0.36, 0.1], color: "#3b2d1a" }
          post: { size: [0.1, 0.1, 0.8], color: "#6b4a26" }
          tray: { size: [0.34, 0.34, 0.06], at: [0, 0, 0.8], color: "#2b3044" }
          flame: { size: [0.24, 0.24, 0.3], at: [0, 0, 0.86], color: "#ffd27a", glow: true, when: self.lamp.lit }

  glow_crystal:
    name: Crystal
    about: Its light cannot be put out, so go round it.
    components:
      lamp: { color: "#6fd2ff", reach: 6, brightness: 0.7 }
      look:
        fixed: true
        parts:
          tall: { size: [0.18, 0.18, 0.75], tilt: 12, color: "#9fe8ff", glow: true }
          left: { size: [0.14, 0.14, 0.45], at: [0.2, 0, 0], tilt: 30, turn: 120, color: "#5ab8ff", glow: true }
          right: { size: [0.14, 0.14, 0.35], at: [0.2, 0, 0], tilt: 35, turn: 250, color: "#5ab8ff", glow: true }

  rope_ladder:
    extends: airlock
    name: Rope ladder
    about: Where the crew climbs down, and the only way out.
    components:
      way_out: { label: Climb out }
      lamp: { color: "#dff2ff", reach: 7, brightness: 1 }
      look:
        parts:
          $replace:
            rim: { size: [1.5, 1.5, 0.04], color: "#5affc8", glow: true, pulse: 0.5 }
            boards: { size: [1.3, 1.3, 0.07], color: "#6b4a26" }
            left: { size: [0.06, 0.06, 2.4], at: [0, -0.3, 0], color: "#d8b878" }
            right: { size: [0.06, 0.06, 2.4], at: [0, 0.3, 0], color: "#d8b878" }
            low: { size: [0.1, 0.7, 0.07], at: [0, 0, 0.4], color: "#5affc8", glow: true }
            middle: { size: [0.1, 0.7, 0.07], at: [0, 0, 1.1], color: "#5affc8", glow: true }
            high: { size: [0.1, 0.7, 0.07], at: [0, 0, 1.8], color: "#5affc8", glow: true }

  geode:
    extends: loot
    name: Geode
    about: It is plain outside, and violet within.
    components:
      valuable: { worth: 60 }
      look:
        parts:
          shell: { size: [0.36, 0.36, 0.2], color: "#6f6055" }
          heart: { size: [0.24, 0.24, 0.08], at: [0, 0, 0.2], color: "#d79bff", glow: true }

  heartstone:
    extends: prize
    name: Heartstone
    about: It shines through any pack, so the dark will not hide you on the way back.
    components:
      lamp: { color: "#ff6a8a", reach: 4, brightness: 0.8 }
      look:
        parts:
          stone: { size: [0.38, 0.38, 0.45], color: "#ff5a7e", glow: true, pulse: 1 }
          facet: { size: [0.3, 0.3, 0.6], turn: 45, color: "#ffb3c4", glow: true, pulse: 1 }

tables:
  cave_finds:
    about: What lies about in the cave.
    entries:
      geode: { weight: 4 }
      trinket: { weight: 2, table: trinkets }
      supplies: { weight: 1, table: floor_loot }
  smugglers:
    about: Who watches the cave. Many of them carry torches.
    entries:
      lamplighter: { weight: 3 }
      deckhand: { weight: 2 }
      guard: { weight: 2 }
