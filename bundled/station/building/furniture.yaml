tables:
  furnishings:
    about: What the build menu sells, the heaviest first. Each needs `for_sale` and `obstacle`.
    entries:
      bunk: { weight: 10 }
      planter_box: { weight: 9 }
      radiator: { weight: 8 }
      chair: { weight: 7 }
      dining_table: { weight: 6 }
      toilet: { weight: 5 }
      broom_locker: { weight: 4 }
      skiff: { weight: 3 }
      curtain: { weight: 2 }

agents:
  toilet:
    extends: furniture
    name: Toilet
    about: Better than the floor, for a nap.
    components:
      for_sale: { price: 20 }
      sleepable: { kind: toilet, comfort: 2 }
      look:
        load: 0.4
        parts:
          bowl: { size: [0.56, 0.46, 0.4], at: [0.08, 0, 0], color: "#eef2f8" }
          water: { size: [0.34, 0.28, 0.02], at: [0.12, 0, 0.4], color: "#4fb6f0", glow: true }
          tank: { size: [0.2, 0.56, 0.8], at: [-0.32, 0, 0], color: "#dfe8ff" }

  broom_locker:
    extends: locker
    about: It is empty. Only one who hates the floor would sleep in it.
    components:
      for_sale: { price: 20 }
      container: $remove

  skiff:
    extends: furniture
    name: Old skiff
    about: A ship with no engine. Its seat tips back.
    components:
      for_sale: { price: 60 }
      sleepable: { kind: ship, comfort: 3 }
      look:
        load: 0.45
        parts:
          hull: { size: [1, 0.6, 0.42], color: "#c2643a" }
          wings: { size: [0.36, 1, 0.1], at: [-0.24, 0, 0.2], color: "#8088a6" }
          screen: { size: [0.1, 0.46, 0.24], at: [0.34, 0, 0.42], color: "#7ff0ff", glow: true }

  curtain:
    extends: [legible, furniture]
    name: Curtain
    about: For a little privacy. It can be walked through.
    components:
      for_sale: { price: 10 }
      obstacle: { solid: false, hazy: true }
      health: { max: 20 }
      flammable: {}
      look:
        parts:
          rail: { size: [0.08, 1, 0.06], at: [0, 0, 1.46], color: "#aab4c6" }
          cloth: { size: [0.1, 0.92, 1.36], at: [0, 0, 0.1], color: "#b03f6a", when: alive(self) }
          heap: { size: [0.5, 0.8, 0.14], color: "#6a3048", when: not alive(self) }

patches:
  agents:
    bunk:
      components:
        for_sale: { price: 40 }
        sleepable: { kind: bed, comfort: 6 }
        look: { load: 0.45 }
    own_bunk:
      components:
        sleepable: $remove
    chair:
      components:
        for_sale: { price: 15 }
        sleepable: { kind: chair, comfort: 5 }
        look: { load: 0.4 }
    dining_table:
      components:
        for_sale: { price: 25 }
        sleepable: { kind: table, comfort: 4 }
        look: { load: 0.7 }
    locker:
      components:
        sleepable: { kind: locker, comfort: 0.5 }
