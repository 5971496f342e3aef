# What keeps the station going. Those that make things are in industry/works.yaml.
agents:
  solar_array:
    extends: module
    name: Solar array
    about: Gives 8 power.
    components:
      module: { plan: solar_bay }
      for_sale: { price: 150 }
      gives_power: { units: 8 }
      draws_power: { units: 0 }
      look:
        parts:
          mast: { size: [0.24, 0.24, 1.3], color: "#aab4c6" }
          sail: { size: [0.9, 1.9, 0.06], at: [0, 0, 1.3], color: "#2f6fe0", glow: true, spin: 6 }
          spar: { size: [0.1, 2, 0.1], at: [0, 0, 1.32], color: "#dfe8ff", spin: 6 }

  solar_panel:
    extends: furniture
    name: Solar panel
    about: A spare, for show.
    components:
      look:
        parts:
          foot: { size: [0.3, 0.3, 0.5], color: "#5a6384" }
          panel: { size: [0.92, 0.92, 0.05], at: [0, 0, 0.5], color: "#2450a8" }
          seam: { size: [0.94, 0.06, 0.06], at: [0, 0, 0.5], color: "#aab4c6" }

  life_support:
    extends: module
    name: Life support
    about: Air for 14 more colonists.
    components:
      module: { plan: air_bay }
      for_sale: { price: 160 }
      makes_air: { breathers: 14 }
      draws_power: { vital: true }
      look:
        parts:
          drum: { size: [0.95, 0.95, 0.9], at: [0, 0, 0.14], color: "#dfe8ff" }
          grille: { size: [0.75, 0.75, 0.04], at: [0, 0, 1.04], color: "#1f6f8f", glow: true }
          fan: { size: [0.7, 0.14, 0.06], at: [0, 0, 1.08], color: "#eaffff", spin: 400, when: self.powered.on }

  boiler:
    extends: module
    name: Boiler
    about: Warms its room, and so those round it.
    components:
      module: { plan: boiler_bay }
      for_sale: { price: 120 }
      heater: { power: 8 }
      draws_power: { vital: true }
      lamp: { color: "#ffc48a" }
      look:
        parts:
          tank: { size: [0.9, 0.9, 1.1], at: [0, 0, 0.14], color: "#b0603a" }
          flue: { size: [0.26, 0.26, 0.5], at: [-0.2, 0.2, 1.24], color: "#39445c" }
          fire: { size: [0.5, 0.4, 0.04], at: [0.16, -0.14, 1.24], color: "#ff9d2e", glow: true, pulse: 0.6, when: self.powered.on }

  depot:
    extends: module
    name: Depot
    about: Keeps 30 each of ore, metal and food, so that machines and farms have room to go on.
    components:
      module: { plan: depot_bay }
      for_sale: { price: 100 }
      depot: { each: 30 }
      stockroom: {}
      draws_power: { units: 0 }
      look:
        parts:
          rack: { size: [1, 1, 0.6], at: [0, 0, 0.14], color: "#5a6384" }
          crate: { size: [0.5, 0.5, 0.4], at: [-0.2, -0.2, 0.74], color: "#b7863f" }
          box: { size: [0.36, 0.4, 0.28], at: [0.26, 0.24, 0.74], color: "#56643f" }

  dock:
    extends: module
    name: Dock
    about: Visitors call, pay a fee and buy your metal.
    components:
      module: { plan: dock_bay }
      for_sale: { price: 150 }
      wished: { appeal: 3 }
      mooring: {}
      look:
        parts:
          booth: { size: [0.8, 0.8, 0.8], at: [0, 0, 0.14], color: "#39445c" }
          mast: { size: [0.1, 0.1, 0.7], at: [0, 0, 0.94], color: "#aab4c6" }
          dish: { size: [0.14, 0.9, 0.26], at: [0, 0, 1.5], color: "#5affc8", glow: true, spin: 90 }

  gun_turret:
    extends: module
    name: Turret
    about: Shoots at raiders and aliens within 18 m.
    components:
      module: { plan: turret_bay }
      for_sale: { price: 200 }
      side: { name: crew }
      gunner: { range: 18, damage: 12 }
      draws_power: { vital: true }
      look:
        parts:
          tower: { size: [0.8, 0.8, 1.2], at: [0, 0, 0.14], color: "#596380" }
          head: { size: [0.7, 0.7, 0.4], at: [0, 0, 1.34], color: "#aab4c6", spin: 30 }
          barrels: { size: [1.7, 0.2, 0.14], at: [0, 0, 1.5], color: "#2b3044", spin: 30 }
          eye: { size: [0.24, 0.24, 0.06], at: [0, 0, 1.74], color: "#5affc8", glow: true, when: self.powered.on }

  quarters:
    extends: module
    name: Quarters
    about: Eight bunks.
    components:
      module: { plan: quarters_bay }
      for_sale: { price: 160 }
      draws_power: { units: 0 }
      lamp: { color: "#ffd9b0", brightness: 0.7 }
      look:
        parts:
          stand: { size: [0.6, 0.6, 0.4], at: [0, 0, 0.14], color: "#7a5a44" }
          shade: { size: [0.34, 0.34, 0.3], at: [0, 0, 0.64], color: "#ffd9a0", glow: true }

  farm:
    extends: module
    name: Farm
    about: Eight planters, which feed about twenty. You or a colonist must sow, water and pick.
    components:
      module: { plan: farm_bay }
      for_sale: { price: 180 }
      lamp: { color: "#ffe6ff", brightness: 1.2 }
      look:
        parts:
          butt: { size: [0.8, 0.8, 0.7], at: [0, 0, 0.14], color: "#3f6f8f" }
          water: { size: [0.64, 0.64, 0.03], at: [0, 0, 0.84], color: "#4fb6f0", glow: true }
          sprinkler: { size: [1.3, 0.07, 0.07], at: [0, 0, 1.2], color: "#dfe8ff", spin: 50 }
          riser: { size: [0.08, 0.08, 0.4], at: [0, 0, 0.84], color: "#dfe8ff" }
