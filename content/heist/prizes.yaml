components:
  contraband:
    about: It is handed over when the crew gets home, rather than kept or sold.

agents:
  prize:
    extends: item
    about: Extend this for what a contract sends the crew to take.
    components:
      item: { cells: 3, quick: false }
      contraband: {}
      clamped: {}
      missed: { grave: true }
      loose: { fits: false }
      explained: {}
      look:
        signs:
          clamped: { when: "has(self, 'clamped') and self.clamped.by > 0", text: Clamped, color: "#ff8a7a" }

  reactor_core:
    extends: prize
    name: Reactor core
    about: Still warm. Use it to crash everything round you, once.
    components:
      gadget: { charges: 1, electronic: false }
      crashes: { range: 0, radius: 7 }
      lamp: { color: "#ffe14a", reach: 3, brightness: 0.8 }
      look:
        parts:
          cradle: { size: [0.5, 0.5, 0.12], color: "#2c3342" }
          core: { size: [0.34, 0.34, 0.4], at: [0, 0, 0.12], color: "#ffe14a", glow: true, pulse: 0.8 }
          collar: { size: [0.42, 0.42, 0.07], at: [0, 0, 0.28], color: "#59637a", spin: -140 }

  black_ledger:
    extends: prize
    name: Black ledger
    about: Who paid whom, and for which deck. Use it to map the ship.
    components:
      charts: {}
      item: { cells: 2 }
      lamp: { color: "#7ff0ff", reach: 3, brightness: 0.8 }
      look:
        parts:
          cover: { size: [0.44, 0.56, 0.14], color: "#191c28" }
          seal: { size: [0.26, 0.36, 0.03], at: [0, 0, 0.14], color: "#7ff0ff", glow: true, pulse: 0.5 }

  relic:
    extends: prize
    name: Relic
    about: It hums. Aim it at anyone to change places with them.
    components:
      gadget: { electronic: false }
      swaps_places: {}
      item: { cells: 4 }
      lamp: { color: "#c86bff", reach: 3, brightness: 0.8 }
      look:
        parts:
          plinth: { size: [0.5, 0.5, 0.1], color: "#d8b25a" }
          shard: { size: [0.2, 0.2, 0.62], at: [0, 0, 0.1], color: "#d79bff", glow: true, bob: 0.1, spin: 120 }
          arms: { size: [0.12, 0.54, 0.12], at: [0, 0, 0.4], color: "#d8b25a" }

  research_notes:
    extends: prize
    name: Research notes
    about: The buyer pays extra for these.
    components:
      item: { cells: 1 }
      look:
        parts:
          folder: { size: [0.36, 0.46, 0.06], color: "#eef2f8" }
          tab: { size: [0.1, 0.3, 0.03], at: [0.1, 0, 0.06], color: "#9dff8a", glow: true }
