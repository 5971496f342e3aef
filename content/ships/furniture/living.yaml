agents:
  counter:
    name: Counter
    about: A worktop, with dinner half made.
    extends: furniture
    components:
      look:
        parts:
          cabinet: { size: [0.9, 1, 0.7], color: "#8d94a8" }
          top: { size: [0.95, 1, 0.08], at: [0, 0, 0.7], color: "#e6ebf2" }
          board: { size: [0.35, 0.45, 0.04], at: [0.1, -0.15, 0.78], color: "#c98d4e" }
          greens: { size: [0.15, 0.2, 0.1], at: [0.1, -0.15, 0.82], color: "#6fcf4f" }
          jar: { size: [0.16, 0.16, 0.24], at: [-0.25, 0.28, 0.78], color: "#d9534a" }

  stove:
    name: Stove
    about: Somebody has left it on.
    extends: [furniture, machine]
    components:
      small_target: {}
      smoulders: {}
      look:
        parts:
          cabinet: { size: [0.9, 1, 0.7], color: "#8d94a8" }
          top: { size: [0.95, 1, 0.08], at: [0, 0, 0.7], color: "#2b3044" }
          left_ring: { size: [0.28, 0.28, 0.03], at: [0.2, -0.23, 0.78], color: "#ff5a2a", glow: true }
          right_ring: { size: [0.28, 0.28, 0.03], at: [0.2, 0.23, 0.78], color: "#ff5a2a", glow: true }
          pot: { size: [0.34, 0.34, 0.26], at: [-0.22, 0.2, 0.78], color: "#b9c2d6" }
          soup: { size: [0.26, 0.26, 0.02], at: [-0.22, 0.2, 1.04], color: "#e8a33d" }

  sink:
    name: Sink
    about: Full of recycled water.
    extends: furniture
    components:
      look:
        parts:
          cabinet: { size: [0.9, 1, 0.7], color: "#8d94a8" }
          top: { size: [0.95, 1, 0.08], at: [0, 0, 0.7], color: "#e6ebf2" }
          water: { size: [0.5, 0.65, 0.02], at: [0.08, 0, 0.78], color: "#4fb6f0" }
          tap: { size: [0.3, 0.08, 0.25], at: [-0.28, 0, 0.78], color: "#5a6384" }

  fridge:
    name: Fridge
    about: Every shelf has a name on it.
    extends: tall_furniture
    components:
      look:
        parts:
          body: { size: [0.85, 0.92, 1.5], color: "#e6ebf2" }
          handle: { size: [0.06, 0.06, 0.6], at: [0.45, 0.3, 0.6], color: "#5a6384" }
          display: { size: [0.03, 0.3, 0.14], at: [0.43, -0.15, 1.2], color: "#6fe8ff", glow: true }
          vent: { size: [0.3, 0.7, 0.04], at: [-0.2, 0, 1.5], color: "#5a6384" }

  dining_table:
    name: Table
    about: Laid for two. Several in a row make a long one.
    extends: furniture
    components:
      flammable: { feeds: 2 }
      look:
        parts:
          leg: { size: [0.3, 0.3, 0.6], color: "#2b3044" }
          top: { size: [1, 1, 0.08], at: [0, 0, 0.6], color: "#c98d4e" }
          near_plate: { size: [0.26, 0.26, 0.03], at: [0.27, 0.1, 0.68], color: "#e6ebf2" }
          far_plate: { size: [0.26, 0.26, 0.03], at: [-0.27, -0.1, 0.68], color: "#e6ebf2" }
          mug: { size: [0.1, 0.1, 0.13], at: [0.2, -0.25, 0.68], color: "#d9534a" }

  chair:
    name: Chair
    about: Bolted to the deck.
    extends: furniture
    components:
      flammable: { feeds: 2 }
      look:
        parts:
          leg: { size: [0.2, 0.2, 0.3], color: "#2b3044" }
          seat: { size: [0.6, 0.6, 0.12], at: [0, 0, 0.3], color: "#c4503f" }
          back: { size: [0.12, 0.6, 0.5], at: [-0.3, 0, 0.35], color: "#9c3c31" }

  vending_machine:
    name: Vending machine
    about: Sells a medkit for a credit chip. Damaged, it spits cans.
    extends: [tall_furniture, machine]
    components:
      vends: {}
      spits: {}
      temperamental: { worn: 0.15 }
      look:
        parts:
          body: { size: [0.8, 0.92, 1.45], at: [-0.05, 0, 0], color: "#d1344b" }
          glass: { size: [0.04, 0.52, 0.85], at: [0.36, -0.12, 0.45], color: "#bff3ff", glow: true }
          buttons: { size: [0.04, 0.14, 0.3], at: [0.36, 0.3, 0.85], color: "#ffd24a", glow: true }
          tray: { size: [0.1, 0.55, 0.15], at: [0.38, -0.1, 0.12], color: "#2b3044" }
          sign: { size: [0.3, 0.75, 0.08], at: [0.15, 0, 1.45], color: "#ffe9a8", glow: true }

  bunk:
    name: Bunk
    about: Short, like everything aboard.
    extends: furniture
    components:
      flammable: { feeds: 2 }
      look:
        parts:
          frame: { size: [1, 0.85, 0.3], color: "#5a6384" }
          mattress: { size: [0.95, 0.75, 0.14], at: [0, 0, 0.3], color: "#e6ebf2" }
          blanket: { size: [0.62, 0.8, 0.18], at: [0.18, 0, 0.3], color: "#4a6fd6" }
          pillow: { size: [0.2, 0.5, 0.1], at: [-0.33, 0, 0.44], color: "#fff6dc" }
          headboard: { size: [0.06, 0.85, 0.75], at: [-0.47, 0, 0], color: "#2b3044" }

  locker:
    name: Locker
    about: Search it, hide in it, or hide a body in it.
    extends: tall_furniture
    components:
      hideout: {}
      container: { table: locker_loot, draws: 1, luck: 0.6, label: Search, shows: false }
      look:
        parts:
          body: { size: [0.75, 0.96, 1.5], at: [-0.1, 0, 0], color: "#4c6a86" }
          left_door: { size: [0.05, 0.4, 1.3], at: [0.29, -0.23, 0.1], color: "#6f93b3" }
          right_door: { size: [0.05, 0.4, 1.3], at: [0.29, 0.23, 0.1], color: "#6f93b3" }
          bag: { size: [0.35, 0.45, 0.1], at: [-0.1, 0.15, 1.5], color: "#b7863f" }
          occupied: { size: [0.5, 0.2, 0.06], at: [-0.05, -0.28, 1.5], color: "#5affc8", glow: true, when: size(carried(self)) > 0 }

  sofa:
    name: Sofa
    about: Several in a row make a long one.
    extends: furniture
    components:
      flammable: { feeds: 2 }
      look:
        parts:
          base: { size: [0.85, 1, 0.3], color: "#6d3a8f" }
          seat: { size: [0.6, 0.92, 0.14], at: [0.12, 0, 0.3], color: "#9c5bc4" }
          back: { size: [0.25, 1, 0.5], at: [-0.3, 0, 0.3], color: "#7f47a6" }
          cushion: { size: [0.14, 0.32, 0.26], at: [-0.1, 0.2, 0.44], color: "#ffc857" }

  arcade_cabinet:
    name: Arcade cabinet
    about: The captain holds every high score.
    extends: tall_furniture
    components:
      look:
        parts:
          body: { size: [0.6, 0.85, 1.45], at: [-0.15, 0, 0], color: "#342a66" }
          desk: { size: [0.35, 0.85, 0.12], at: [0.3, 0, 0.7], color: "#2b3044" }
          screen: { size: [0.04, 0.62, 0.45], at: [0.16, 0, 0.88], color: "#5cffc8", glow: true }
          stick: { size: [0.07, 0.07, 0.14], at: [0.33, -0.18, 0.82], color: "#ff4560" }
          marquee: { size: [0.3, 0.85, 0.1], at: [0.05, 0, 1.45], color: "#ff6ec7", glow: true }

  card_table:
    name: Card table
    about: The game was left in a hurry.
    extends: furniture
    components:
      flammable: { feeds: 2 }
      look:
        parts:
          leg: { size: [0.4, 0.4, 0.58], color: "#2b3044" }
          rim: { size: [1, 1, 0.1], at: [0, 0, 0.58], color: "#6b4226" }
          felt: { size: [0.84, 0.84, 0.02], at: [0, 0, 0.68], color: "#2f9e5b" }
          cards: { size: [0.2, 0.28, 0.02], at: [0.18, 0.12, 0.7], color: "#e6ebf2" }
          chips: { size: [0.12, 0.12, 0.1], at: [-0.2, -0.18, 0.7], color: "#ff4560" }

  shrub:
    name: Shrub
    about: Thick enough to hide behind.
    extends: tall_furniture
    components:
      flammable: { feeds: 2 }
      look:
        parts:
          pot: { size: [0.6, 0.6, 0.35], color: "#b4643c" }
          leaves: { size: [0.92, 0.92, 0.6], at: [0, 0, 0.45], color: "#2f8f4a" }
          crown: { size: [0.6, 0.6, 0.35], at: [0.05, -0.05, 1.05], color: "#4cbf5e" }
          blossom: { size: [0.14, 0.14, 0.12], at: [0.15, 0.1, 1.4], color: "#ff9ad5", glow: true }

  planter:
    name: Planter
    about: The crew's fresh food.
    extends: furniture
    components:
      flammable: { feeds: 2 }
      look:
        parts:
          trough: { size: [0.95, 1, 0.4], color: "#b9c2d6" }
          soil: { size: [0.8, 0.9, 0.03], at: [0, 0, 0.4], color: "#4a3222" }
          lettuce: { size: [0.32, 0.32, 0.22], at: [0.18, -0.22, 0.43], color: "#7fe05a" }
          vine: { size: [0.3, 0.3, 0.45], at: [-0.16, 0.22, 0.43], color: "#3aa655" }
          fruit: { size: [0.12, 0.12, 0.12], at: [-0.1, 0.25, 0.88], color: "#ff5544", glow: true }
