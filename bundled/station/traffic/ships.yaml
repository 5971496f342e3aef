behaviours:
  roaming:
    about: Goes from place to place near where it began, on foot or by `flight`.
    state:
      home: { type: point, start: self }
    start: roam
    states:
      roam:
        do:
          - move_to: { to: "ahead(this.home, 360 * random(), 3 + 4 * random())", within: 0.5, speed: 3 }
          - wait: 2s
        next:
          again: { to: roam, done: true }

agents:
  ship:
    about: Extend this for a small craft.
    extends: busy
    components:
      flight: { speed: 6, thrust: 8, turn: 160, height: 2.1 }
      look:
        load: -1
        parts:
          hull: { size: [1.7, 0.8, 0.45], color: "#dfe8ff" }
          nose: { size: [0.5, 0.5, 0.3], at: [1.05, 0, 0.05], color: "#aab4c6" }
          canopy: { size: [0.5, 0.5, 0.14], at: [0.4, 0, 0.45], color: "#7ff0ff", glow: true }
          wings: { size: [0.6, 2, 0.12], at: [-0.4, 0, 0.14], color: "#4f8a78" }
          flame: { size: [0.5, 0.4, 0.24], at: [-1.1, 0, 0.1], color: "#5fd8ff", glow: true, pulse: 3, when: alive(self) and abs(self.flight.east) + abs(self.flight.south) > 0.5 }
