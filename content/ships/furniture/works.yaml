agents:
  turbine:
    name: Turbine
    about: One length of the drive. Several in a row make the whole.
    extends: tall_furniture
    components:
      look:
        parts:
          cradle: { size: [1, 0.96, 0.3], color: "#2b3044" }
          drum: { size: [1, 0.78, 0.95], at: [0, 0, 0.3], color: "#7a6a66" }
          band: { size: [0.22, 0.88, 1.08], at: [0, 0, 0.25], color: "#ff8a2e", glow: true }
          spine: { size: [1, 0.2, 0.16], at: [0, 0, 1.25], color: "#5a6384" }

  generator:
    name: Generator
    about: Its core is too bright to look at.
    extends: [tall_furniture, machine]
    components:
      health: { max: 150 }
      surges: {}
      smoulders: {}
      look:
        parts:
          base: { size: [0.98, 0.98, 0.35], color: "#2b3044" }
          core: { size: [0.6, 0.6, 1.15], at: [0, 0, 0.35], color: "#5fd8ff", glow: true, when: alive(self) }
          lower_coil: { size: [0.85, 0.85, 0.12], at: [0, 0, 0.6], color: "#b87340" }
          upper_coil: { size: [0.85, 0.85, 0.12], at: [0, 0, 1.05], color: "#b87340" }

  pipes:
    name: Pipes
    about: Coolant on its way somewhere.
    extends: furniture
    components:
      look:
        parts:
          bracket: { size: [0.85, 0.2, 0.7], color: "#2b3044" }
          hot_pipe: { size: [0.26, 1, 0.26], at: [-0.22, 0, 0.55], color: "#c4503f" }
          cold_pipe: { size: [0.26, 1, 0.26], at: [0.2, 0, 0.35], color: "#4a8fd6" }
          valve: { size: [0.22, 0.22, 0.08], at: [-0.22, 0.25, 0.81], color: "#ffd24a" }

  workbench:
    name: Workbench
    about: Something is in pieces on it.
    extends: furniture
    components:
      look:
        parts:
          drawers: { size: [0.8, 0.95, 0.66], color: "#b03f35" }
          top: { size: [0.95, 1, 0.1], at: [0, 0, 0.66], color: "#8a8f9c" }
          vice: { size: [0.25, 0.18, 0.2], at: [0.25, 0.3, 0.76], color: "#2b3044" }
          wrench: { size: [0.08, 0.4, 0.04], at: [0.15, -0.18, 0.76], color: "#e6ebf2" }
          work_light: { size: [0.1, 0.5, 0.08], at: [-0.38, 0, 1.1], color: "#fff0b8", glow: true }
          stalk: { size: [0.06, 0.06, 0.34], at: [-0.38, 0, 0.76], color: "#2b3044" }

  freight_container:
    name: Container
    about: Sealed freight, too big to steal.
    extends: tall_furniture
    components:
      look:
        parts:
          body: { size: [0.98, 0.98, 1.4], color: "#2f7f9c" }
          left_rib: { size: [1, 0.1, 1.45], at: [0, -0.3, 0], color: "#215c73" }
          right_rib: { size: [1, 0.1, 1.45], at: [0, 0.3, 0], color: "#215c73" }
          label: { size: [0.3, 0.3, 0.02], at: [0.2, 0, 1.4], color: "#ffd24a" }

  barrel:
    name: Barrel
    about: Grease, by the smell.
    extends: furniture
    components:
      look:
        parts:
          drum: { size: [0.72, 0.72, 0.9], color: "#6f8a3c" }
          hoop: { size: [0.78, 0.78, 0.08], at: [0, 0, 0.55], color: "#2b3044" }
          cap: { size: [0.16, 0.16, 0.05], at: [0.16, 0.16, 0.9], color: "#b9c2d6" }

  suit_rack:
    name: Suit rack
    about: A space suit in somebody else's size.
    extends: tall_furniture
    components:
      look:
        parts:
          frame: { size: [0.2, 0.92, 1.5], at: [-0.36, 0, 0], color: "#5a6384" }
          legs: { size: [0.32, 0.44, 0.55], color: "#b9c2d6" }
          chest: { size: [0.42, 0.72, 0.55], at: [0, 0, 0.55], color: "#e6ebf2" }
          helmet: { size: [0.38, 0.38, 0.35], at: [0, 0, 1.1], color: "#e6ebf2" }
          visor: { size: [0.06, 0.28, 0.16], at: [0.2, 0, 1.2], color: "#ffb347", glow: true }

  gun_rack:
    name: Gun rack
    about: The guns are chained to it.
    extends: tall_furniture
    components:
      look:
        parts:
          back: { size: [0.4, 1, 1.4], at: [-0.28, 0, 0], color: "#4b5540" }
          shelf: { size: [0.85, 1, 0.3], color: "#2b3044" }
          left_gun: { size: [0.14, 0.1, 0.95], at: [0.08, -0.28, 0.3], color: "#b9c2d6" }
          middle_gun: { size: [0.14, 0.1, 0.95], at: [0.08, 0, 0.3], color: "#b9c2d6" }
          right_gun: { size: [0.14, 0.1, 0.95], at: [0.08, 0.28, 0.3], color: "#b9c2d6" }
          warning: { size: [0.1, 0.7, 0.04], at: [-0.2, 0, 1.4], color: "#ff3860", glow: true }

  strongbox:
    name: Strongbox
    about: Welded shut, and to the floor.
    extends: tall_furniture
    components:
      look:
        parts:
          body: { size: [0.9, 0.94, 1.3], color: "#4a4458" }
          door: { size: [0.06, 0.72, 1], at: [0.46, 0, 0.15], color: "#7c7490" }
          dial: { size: [0.06, 0.2, 0.2], at: [0.5, 0, 0.6], color: "#ffd24a", glow: true }
          seal: { size: [0.6, 0.64, 0.04], at: [0, 0, 1.3], color: "#c9a23a" }
