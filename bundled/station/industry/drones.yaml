components:
  belt:
    about: On `world`. Keeps an asteroid or two drifting by for each drill, until the shift's are gone.
    settings:
      daily: 10
    state:
      left: { type: number, start: this.daily / 2 }
    on:
      shift_began:
        do:
          - set: { this.left: "min(this.daily, this.left + this.daily / 2)" }
      drift_in:
        every: 5s
        when: >-
          this.left >= 1 and count('asteroid') < size(filter(all_with('producer'), works(it) and contains(it.producer.needs, 'asteroid')))
        do:
          - set: { this.left: this.left - 1 }
          - spawn: { agent: asteroid, at: "ahead(world.station.desk, 230 + 100 * random(), 9 + 6 * random())", as: rock }
          - thrust: { agent: rock, facing: 360 * random(), speed: 0.2 }

  wanders_off:
    about: It is gone once it has drifted too far from where it began.
    settings:
      metres: 40
    state:
      from: { type: point, start: self }
    on:
      check:
        every: 10s
        when: holder(self) == none and distance(self, this.from) > this.metres
        do:
          - destroy: self

agents:
  drone:
    extends: busy
    name: Drone
    about: Tows what is in space, and hauls and repairs when nobody else will.
    components:
      flight: { speed: 7 }
      for_sale: { price: 90 }
      worker: { trades: [towing, light_hauling, light_repairing], strength: 10 }
      behaviour: { use: working }
      look:
        load: -1
        parts:
          hull: { size: [0.5, 0.44, 0.2], color: "#ffb84a", bob: 0.1 }
          eye: { size: [0.1, 0.26, 0.1], at: [0.25, 0, 0.08], color: "#7ff0ff", glow: true, bob: 0.1 }
          left_fan: { size: [0.44, 0.08, 0.04], at: [0, -0.4, 0.2], color: "#dfe8ff", spin: 900, bob: 0.1 }
          right_fan: { size: [0.44, 0.08, 0.04], at: [0, 0.4, 0.2], color: "#dfe8ff", spin: -900, bob: 0.1 }
          boom: { size: [0.1, 0.8, 0.06], at: [0, 0, 0.12], color: "#39445c", bob: 0.1 }
          line: { size: [0.04, 0.04, 0.7], at: [0, 0, -0.7], color: "#7ff0ff", glow: true, when: "any(carried(self), slot(it) == 'hook')" }

  light_hauling:
    extends: hauling
    components: { trade: { priority: 1 } }
  light_repairing:
    extends: repairing
    components: { trade: { priority: 1 } }

  asteroid:
    extends: legible
    name: an asteroid
    about: A drill breaks it into ore.
    components:
      flight: { thrust: 0, height: 1 }
      goods: { by: towing, weight: 8, home: none }
      wanders_off: {}
      status: { doing: Drifting by }
      look:
        parts:
          rock: { size: [0.95, 0.85, 0.7], color: "#6b5a52", spin: 14 }
          knob: { size: [0.6, 1.1, 0.5], at: [0, 0, 0.3], color: "#7d6a5e", spin: -9 }
          vein: { size: [0.3, 0.5, 0.1], at: [0, 0, 0.76], color: "#ff9d4a", glow: true, spin: -9 }
