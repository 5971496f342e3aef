agents:
  console:
    name: Console
    about: A desk of screens.
    extends: furniture
    components:
      look:
        parts:
          stand: { size: [0.6, 0.9, 0.6], at: [-0.1, 0, 0], color: "#2b3044" }
          desk: { size: [0.85, 1, 0.1], at: [0, 0, 0.6], color: "#5a6384" }
          screen: { size: [0.1, 0.85, 0.4], at: [-0.33, 0, 0.72], color: "#58c8ff", glow: true }
          keys: { size: [0.25, 0.5, 0.03], at: [0.15, -0.12, 0.7], color: "#9fe6ff", glow: true }
          button: { size: [0.12, 0.12, 0.05], at: [0.15, 0.32, 0.7], color: "#ff5a4a", glow: true }

  command_chair:
    name: Command chair
    about: The best seat aboard.
    extends: furniture
    components:
      look:
        parts:
          base: { size: [0.85, 0.85, 0.15], color: "#2b3044" }
          seat: { size: [0.6, 0.6, 0.35], at: [0, 0, 0.15], color: "#d9a441" }
          back: { size: [0.16, 0.65, 0.9], at: [-0.32, 0, 0.15], color: "#b5822b" }
          left_arm: { size: [0.5, 0.12, 0.5], at: [0, -0.36, 0.15], color: "#5a6384" }
          right_arm: { size: [0.5, 0.12, 0.5], at: [0, 0.36, 0.15], color: "#5a6384" }
          panel: { size: [0.16, 0.12, 0.03], at: [0.15, 0.36, 0.65], color: "#58c8ff", glow: true }

  chart_table:
    name: Chart table
    about: A small sun and its planets, in light.
    extends: furniture
    components:
      look:
        parts:
          table: { size: [0.96, 0.96, 0.55], color: "#2b3044" }
          glass: { size: [0.8, 0.8, 0.03], at: [0, 0, 0.55], color: "#1f5fbf", glow: true }
          sun: { size: [0.2, 0.2, 0.2], at: [0, 0, 0.9], color: "#ffe27a", glow: true }
          near_planet: { size: [0.09, 0.09, 0.09], at: [0.26, 0.14, 0.92], color: "#7dffd4", glow: true }
          far_planet: { size: [0.11, 0.11, 0.11], at: [-0.22, -0.3, 0.98], color: "#ff8f6b", glow: true }

  server_rack:
    name: Server rack
    about: It hums and blinks.
    extends: tall_furniture
    components:
      look:
        parts:
          body: { size: [0.85, 0.92, 1.5], color: "#232839" }
          upper_lights: { size: [0.03, 0.65, 0.06], at: [0.43, 0, 1.15], color: "#5cf06e", glow: true }
          lower_lights: { size: [0.03, 0.65, 0.06], at: [0.43, 0, 0.7], color: "#58c8ff", glow: true }
          fan: { size: [0.45, 0.55, 0.04], at: [-0.1, 0, 1.5], color: "#5a6384" }
          status: { size: [0.08, 0.6, 0.03], at: [0.3, 0, 1.5], color: "#5cf06e", glow: true }

  lab_bench:
    name: Lab bench
    about: Do not drink any of it.
    extends: furniture
    components:
      look:
        parts:
          cabinet: { size: [0.85, 1, 0.68], color: "#5a6384" }
          top: { size: [0.95, 1, 0.08], at: [0, 0, 0.68], color: "#e6ebf2" }
          green_flask: { size: [0.15, 0.15, 0.25], at: [0.15, -0.28, 0.76], color: "#7dff6b", glow: true }
          pink_flask: { size: [0.12, 0.12, 0.18], at: [-0.15, -0.08, 0.76], color: "#ff6ec7", glow: true }
          microscope: { size: [0.28, 0.18, 0.38], at: [-0.05, 0.26, 0.76], color: "#2b3044" }

  specimen_tank:
    name: Specimen tank
    about: Whatever is in there is asleep.
    extends: tall_furniture
    components:
      look:
        parts:
          base: { size: [0.92, 0.92, 0.3], color: "#2b3044" }
          fluid: { size: [0.74, 0.74, 1.05], at: [0, 0, 0.3], color: "#38e0b0", glow: true }
          lid: { size: [0.55, 0.55, 0.14], at: [0, 0, 1.35], color: "#5a6384" }
          hose: { size: [0.14, 0.14, 1.45], at: [-0.42, 0, 0], color: "#5a6384" }

  sickbed:
    name: Sickbed
    about: Clean sheets and a heart monitor.
    extends: furniture
    components:
      look:
        parts:
          frame: { size: [0.9, 0.6, 0.4], color: "#b9c2d6" }
          mattress: { size: [1, 0.72, 0.14], at: [0, 0, 0.4], color: "#e6ebf2" }
          sheet: { size: [0.6, 0.76, 0.17], at: [0.2, 0, 0.4], color: "#63c9c0" }
          pole: { size: [0.06, 0.06, 1], at: [-0.42, 0.42, 0], color: "#5a6384" }
          monitor: { size: [0.1, 0.3, 0.22], at: [-0.4, 0.33, 1], color: "#5cf06e", glow: true }

  medicine_cabinet:
    name: Medicine cabinet
    about: Already emptied.
    extends: tall_furniture
    components:
      look:
        parts:
          body: { size: [0.75, 0.95, 1.4], at: [-0.1, 0, 0], color: "#e6ebf2" }
          glass: { size: [0.03, 0.75, 0.6], at: [0.28, 0, 0.65], color: "#aef3ee" }
          cross_bar: { size: [0.14, 0.5, 0.03], at: [-0.1, 0, 1.4], color: "#2fd27a", glow: true }
          cross_post: { size: [0.5, 0.14, 0.03], at: [-0.1, 0, 1.4], color: "#2fd27a", glow: true }
