components:
  ponderous:
    about: Its steps shake the floor.
    on:
      stepped:
        do:
          - effect: { sound: stomp, shake: 0.18 }

behaviours:
  rampaging:
    extends: prowling
    about: Paces wherever it fits, and charges whoever it is sure of.
    states:
      roam:
        do:
          - find:
              in: spots(self, 7)
              where: standable(it)
              best: random()
              then:
                - move_to: { to: result, within: 0.5 }
          - turn_to: { facing: random() * 360, speed: 80 }
          - wait: 1s
        next:
          bellow: { when: "is_sure(self) and not has(self, 'sated')" }
      bellow:
        grants: { fixated: {} }
        do:
          - effect: { sound: bellowing, shake: 0.5 }
          - emit: displayed
          - wait: 700ms
        next:
          charge: { done: true }
      charge:
        think: 100ms
        do:
          - move_to: { to: self.watch.lead, within: 1.5, speed: 5.2 }
          - wait: 300ms
        next:
          strike: { when: self.mauls.prey != none }
          again: { to: charge, when: self.watch.in_sight, after: 400ms }
          roam: { done: true, when: not self.watch.in_sight }

agents:
  lummox:
    extends: beast
    name: Lummox
    about: Sees in the dark and charges, but is too wide for any door. Slip behind it, or run for the next room.
    components:
      body: { radius: 0.8, walk: 1.1, turn: 160, stride: 1.3 }
      sight: { range: 8, angle: 100 }
      watch: {}
      night_vision: {}
      ponderous: {}
      mauls: { damage: 70, reach: 1.7, winds_up: 400ms, rests: 2500ms }
      menace: { counter: sprint, radius: 7 }
      summonable: { cost: 25 }
      behaviour: { use: rampaging }
      look:
        parts:
          legs: { size: [1, 1.3, 0.35], color: "#3a2f2c" }
          bulk: { size: [1.3, 1.55, 0.8], at: [-0.1, 0, 0.35], color: "#6e5a48" }
          hump: { size: [0.8, 1, 0.3], at: [-0.25, 0, 1.15], color: "#87705a" }
          head: { size: [0.45, 0.7, 0.5], at: [0.7, 0, 0.45], color: "#55463a" }
          eye: { size: [0.16, 0.3, 0.14], at: [0.82, 0, 0.95], color: "#ffb84a", glow: true }
          left_tusk: { size: [0.5, 0.1, 0.1], at: [1.05, -0.3, 0.5], color: "#f3e3c2" }
          right_tusk: { size: [0.5, 0.1, 0.1], at: [1.05, 0.3, 0.5], color: "#f3e3c2" }

sounds:
  stomp:
    caption: Heavy steps
    zzfx: [0.8, 0.1, 48, 0, 0.04, 0.22, 0, 2, -1, 0, 0, 0, 0, 0.6]
  bellowing:
    caption: A bellow
    zzfx: [1, 0.05, 62, 0.1, 0.5, 0.4, 2, 2, 0.6, 0, 0, 0, 0.06, 0.8]
