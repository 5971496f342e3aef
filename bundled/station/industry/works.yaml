# An asteroid is 3 ore, and 2 ore are 1 metal. So a drill and a refinery make 6 metal a day, which sell for 216 cr.
agents:
  drill:
    extends: module
    name: Drill
    about: Breaks an asteroid into 3 ore. Drones fetch the asteroids.
    components:
      module: { plan: drill_bay }
      for_sale: { price: 150 }
      wished: { appeal: 2, after: dock }
      producer: { needs: [asteroid], makes: ore, count: 3, daily: 4, room: 5 }
      look:
        parts:
          left_leg: { size: [0.24, 0.16, 1.4], at: [0, -0.44, 0.14], color: "#d8b25a" }
          right_leg: { size: [0.24, 0.16, 1.4], at: [0, 0.44, 0.14], color: "#d8b25a" }
          beam: { size: [0.34, 1.1, 0.22], at: [0, 0, 1.44], color: "#d8b25a" }
          bit: { size: [0.26, 0.26, 0.7], at: [0, 0, 0.7], color: "#dfe8ff" }
          rock: { size: [0.7, 0.7, 0.5], at: [0, 0, 0.14], color: "#ff9d4a", glow: true, spin: 300, when: self.producer.working }

  refinery:
    extends: module
    name: Refinery
    about: Makes 1 metal from 2 ore.
    components:
      module: { plan: refinery_bay }
      for_sale: { price: 200 }
      wished: { appeal: 1, after: drill }
      draws_power: { units: 2 }
      producer: { needs: [ore, ore], makes: metal, daily: 6, room: 6 }
      lamp: { color: "#ffd0a0" }
      look:
        parts:
          furnace: { size: [1, 1, 0.9], at: [0, 0, 0.14], color: "#596380" }
          stack: { size: [0.34, 0.34, 0.8], at: [-0.28, -0.28, 1.04], color: "#39445c" }
          crucible: { size: [0.5, 0.5, 0.05], at: [0.18, 0.18, 1.04], color: "#5a2a1a" }
          melt: { size: [0.44, 0.44, 0.1], at: [0.18, 0.18, 1.04], color: "#ff9d2e", glow: true, pulse: 1.5, when: self.producer.working }

  workshop:
    extends: module
    name: Workshop
    about: Makes a gadget or a gun from 2 metal, for the stash.
    components:
      module: { plan: workshop_bay }
      for_sale: { price: 250 }
      draws_power: { units: 2 }
      producer: { needs: [metal, metal], draws_from: workshop_gear, takes: 40s, daily: 2, room: 2 }
      supplies_crew: {}
      look:
        parts:
          bed: { size: [1, 1, 0.6], at: [0, 0, 0.14], color: "#4c6a86" }
          post: { size: [0.2, 0.2, 0.7], at: [-0.36, 0, 0.74], color: "#ffb84a" }
          arm: { size: [0.7, 0.14, 0.14], at: [-0.06, 0, 1.36], color: "#ffb84a" }
          sparks: { size: [0.24, 0.24, 0.4], at: [0.2, 0, 0.8], color: "#9fe6ff", glow: true, spin: 700, when: self.producer.working }

  medlab:
    extends: module
    name: Medlab
    about: Makes a medkit from 2 greens, for the stash.
    components:
      module: { plan: medlab_bay }
      for_sale: { price: 180 }
      producer: { needs: [greens, greens], makes: medkit, takes: 30s, daily: 2, room: 2 }
      supplies_crew: {}
      look:
        parts:
          cabinet: { size: [0.95, 0.95, 0.85], at: [0, 0, 0.14], color: "#eef2f8" }
          along: { size: [0.6, 0.18, 0.04], at: [0, 0, 0.99], color: "#38e08a", glow: true }
          across: { size: [0.18, 0.6, 0.04], at: [0, 0, 0.99], color: "#38e08a", glow: true }
          rotor: { size: [0.8, 0.1, 0.1], at: [0, 0, 1.1], color: "#7ff0ff", glow: true, spin: 600, when: self.producer.working }

  galley:
    extends: module
    name: Galley
    about: Makes 2 meals from 1 greens. Colonists like them better, too.
    components:
      module: { plan: galley_bay }
      for_sale: { price: 140 }
      producer: { needs: [greens], makes: meal, count: 2, takes: 12s, room: 6 }
      lamp: { color: "#ffe0b0" }
      look:
        parts:
          range: { size: [1, 1, 0.7], at: [0, 0, 0.14], color: "#aab4c6" }
          pot: { size: [0.5, 0.5, 0.3], at: [0, 0, 0.84], color: "#b03f35" }
          steam: { size: [0.3, 0.3, 0.3], at: [0, 0, 1.2], color: "#ffffff", fade: 0.5, bob: 0.3, when: self.producer.working }

  biotank:
    extends: module
    name: Biotank
    about: Grows a colonist from 4 greens, if there is a spare bunk.
    components:
      module: { plan: biotank_bay }
      for_sale: { price: 260 }
      draws_power: { units: 2 }
      producer: { needs: [greens, greens, greens, greens], makes: colonist, takes: 60s, daily: 2 }
      needs_beds: {}
      capped: { most: 60 }
      lamp: { color: "#b8ffcf" }
      look:
        parts:
          base: { size: [1, 1, 0.3], at: [0, 0, 0.14], color: "#39445c" }
          fluid: { size: [0.84, 0.84, 1], at: [0, 0, 0.44], color: "#38e08a", glow: true, fade: 0.55 }
          rim: { size: [0.2, 1, 0.1], at: [0, 0, 1.44], color: "#39445c" }
          body: { size: [0.3, 0.36, 0.6], at: [0, 0, 0.6], color: "#e0b08a", bob: 0.15, spin: 20, when: self.producer.working }

  hangar:
    extends: module
    name: Hangar
    about: Builds a drone from 3 metal, until there are ten.
    components:
      module: { plan: hangar_bay }
      for_sale: { price: 200 }
      producer: { needs: [metal, metal, metal], makes: drone, takes: 40s, daily: 2 }
      capped: {}
      roost: {}
      look:
        parts:
          pad: { size: [1, 1, 0.3], at: [0, 0, 0.14], color: "#39445c" }
          stripe: { size: [0.8, 0.14, 0.03], at: [0, 0, 0.44], color: "#ffd24a", glow: true }
          cross: { size: [0.14, 0.8, 0.03], at: [0, 0, 0.44], color: "#ffd24a", glow: true }
          frame: { size: [0.5, 0.44, 0.2], at: [0, 0, 0.7], color: "#ffb84a", fade: 0.4, spin: 60, when: self.producer.working }

tables:
  workshop_gear:
    entries:
      gadget: { weight: 4, table: charged_gadgets }
      grenade: { weight: 2 }
      rifle: { weight: 1 }
      shotgun: { weight: 1 }
