agents:
  dead_lamp:
    about: It has been out for years.
    components:
      lamp: { lit: false }
      look:
        parts:
          shade: { size: [0.5, 0.5, 0.07], at: [0, 0, 1.42], color: "#2b3044" }

  dying_lamp:
    extends: dead_lamp
    about: An emergency light on the last of its battery.
    components:
      lamp: { lit: true, color: "#ff8a5a", reach: 5, brightness: 1, flicker: 0.6 }
      look:
        parts:
          bulb: { size: [0.6, 0.16, 0.12], at: [0, 0, 1.4], color: "#ff8a5a", glow: true, pulse: 1.3 }

  hatch:
    name: Hatch
    about: It has no power, and is shouldered open. Anything can do that.
    components:
      door: { linger: 4s }
      door_sounds: {}
      obstacle: { solid: true, opaque: true, sealed: true, gate: true }
      look:
        fixed: true
        parts:
          sill: { size: [0.5, 1, 0.03], color: "#2b3044" }
          left_post: { size: [0.5, 0.08, 1.55], at: [0, -0.46, 0], color: "#8a7a70" }
          right_post: { size: [0.5, 0.08, 1.55], at: [0, 0.46, 0], color: "#8a7a70" }
          panel: { size: [0.26, 0.84, 1.4], color: "#7a5a48", when: not self.obstacle.open }
          paint: { size: [0.1, 0.6, 0.04], at: [0, 0, 1.4], color: "#7f9a6a", glow: true, when: not self.obstacle.open }

  wreckage:
    extends: furniture
    name: Wreckage
    about: Part of the ceiling.
    components:
      look:
        parts:
          slab: { size: [0.95, 0.8, 0.3], color: "#4c4a52" }
          plate: { size: [0.55, 0.6, 0.35], at: [-0.12, 0.1, 0.3], color: "#6a5e5a" }
          girder: { size: [0.14, 0.98, 0.14], at: [0.24, 0, 0.5], color: "#9a5a3a" }

  growth:
    extends: tall_furniture
    name: Growth
    about: It is warm.
    components:
      lamp: { color: "#6fe6a0", reach: 2, brightness: 0.4 }
      look:
        parts:
          root: { size: [0.98, 0.98, 0.4], color: "#33413a" }
          trunk: { size: [0.66, 0.6, 0.9], at: [0, 0, 0.4], color: "#46604c" }
          bud: { size: [0.26, 0.26, 0.2], at: [0.1, -0.12, 1.3], color: "#8affb0", glow: true, pulse: 0.25 }

  burst_pod:
    extends: furniture
    name: Sleep pod
    about: It was opened from the inside.
    components:
      look:
        parts:
          tub: { size: [0.98, 0.7, 0.5], color: "#8d93a3" }
          lining: { size: [0.8, 0.5, 0.04], at: [0, 0, 0.5], color: "#1d2624" }
          lid: { size: [0.3, 0.66, 0.5], at: [-0.34, 0, 0.5], color: "#4fa8d8", fade: 0.5 }

  dead_console:
    extends: furniture
    name: Console
    about: Nothing on it works.
    components:
      look:
        parts:
          desk: { size: [0.8, 0.96, 0.7], color: "#39445c" }
          screen: { size: [0.56, 0.76, 0.04], at: [0, 0, 0.7], color: "#10131f" }

  empty_suit:
    about: Whoever wore it is not in it.
    components:
      look:
        parts:
          suit: { size: [0.8, 0.5, 0.12], color: "#8a6a3a" }
          helmet: { size: [0.36, 0.36, 0.3], at: [0.62, 0.14, 0], color: "#aab4c6" }

  scrap:
    extends: loot
    about: Extend this for what lies about in a wreck. It glints, so that it can be found in the dark.
    components:
      item: { cells: 0 }
      explained: $remove
      look:
        parts:
          glint: { size: [0.08, 0.08, 0.08], at: [0.08, 0.08, 0.26], color: "#fff3d0", glow: true, pulse: 0.7 }

  copper_coil:
    extends: scrap
    name: Copper coil
    about: Sold by weight.
    components:
      valuable: { worth: 35 }
      look: { parts: { coil: { size: [0.34, 0.34, 0.2], color: "#c8763a" } } }

  flight_recorder:
    extends: scrap
    name: Flight recorder
    about: Somebody will pay to know. It is bolted down, and cutting it free is loud.
    components:
      valuable: { worth: 60 }
      bolted: {}
      look:
        parts:
          box: { size: [0.4, 0.26, 0.24], color: "#ff7a2e" }
          bolts: { size: [0.56, 0.1, 0.16], color: "#ffd24a", when: "has(self, 'bolted')" }

  ships_bell:
    extends: scrap
    name: Ship's bell
    about: Worth a lot, but it rings at every step that is not a sneak.
    components:
      item: { cells: 2 }
      valuable: { worth: 120 }
      jingles: {}
      explained: {}
      clatters: { loudness: 12 }
      look:
        parts:
          lip: { size: [0.42, 0.42, 0.08], color: "#d8b25a" }
          dome: { size: [0.28, 0.28, 0.2], at: [0, 0, 0.08], color: "#e0a92e" }

components:
  jingles:
    about: It makes a noise as its holder walks.
    on:
      stepped:
        scope: holder
        when: event.gait != 'sneak'
        do:
          - effect: { sound: jingle }
          - noise: { reach: 5, kind: clatter }

tables:
  scrap:
    about: What lies about in a wreck.
    entries:
      copper_coil: { weight: 5 }
      flight_recorder: { weight: 5 }
      ships_bell: { weight: 1 }

sounds:
  jingle:
    zzfx: [0.2, 0.02, 1180, 0, 0.01, 0.3, 0, 1]
