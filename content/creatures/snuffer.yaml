components:
  light_hating:
    about: Finds the nearest electric light that it can see out of doors, and puts out all those near when it strikes.
    settings:
      range: { default: 24, about: Metres. }
    state:
      light: agent
    on:
      think:
        do:
          - find:
              having: lamp
              within: this.range
              as: light
              where: >-
                light.lamp.lit and (has(light, 'battery') or has(light, 'powered'))
                and room_at(light) == none and sees(self, light) and not has(self, 'sated')
          - set: { this.light: light }
      lunged:
        do:
          - each:
              having: lamp
              within: 3.5
              do:
                - emit: { event: power_cut, to: it, with: { lasts: 20s } }

behaviours:
  snuffing:
    extends: prowling
    about: Wades from clearing to clearing. It runs at any light, puts it out, and tramples whoever is there.
    states:
      roam:
        do:
          - find:
              having: patrol_point
              within: 30
              where: distance(self, it) > 6 and standable(it)
              # It drifts toward the crew, though it cannot see them.
              best: random() * 20 - distance_to_crew(it)
              then:
                - move_to: { to: result, within: 1 }
          - wait: 1s
        next:
          rear: { when: self.light_hating.light != none }
          strike: { when: self.mauls.prey != none }
      rear:
        do:
          - effect: { sound: keening, shake: 0.4 }
          - emit: displayed
          - turn_to: bearing(self, self.light_hating.light)
          - wait: 1200ms
        next:
          roam: { when: self.light_hating.light == none }
          charge: { done: true }
      charge:
        think: 100ms
        do:
          - move_to: { to: self.light_hating.light, within: 2.6, speed: 5.6 }
          - wait: 100ms
        next:
          strike: { when: "self.mauls.prey != none or (self.light_hating.light != none and distance(self, self.light_hating.light) < 3)" }
          roam: { when: self.light_hating.light == none }
          again: { to: charge, done: true }

agents:
  snuffer:
    extends: beast
    name: Snuffer
    about: Comes out at night, and runs at any light. Put your torch out or throw it, or get among the trees. It is four metres wide.
    components:
      body: { radius: 2, walk: 2.2, turn: 120, stride: 2.4 }
      light_hating: {}
      ponderous: {}
      mauls: { damage: 80, reach: 2.8, winds_up: 500ms, rests: 4s }
      menace: { counter: sprint, radius: 9 }
      summonable: { cost: 30 }
      behaviour: { use: snuffing }
      look:
        signs:
          roused: { when: self.light_hating.light != none, text: "((!))", color: "#ffb35a" }
        parts:
          left_legs: { size: [2.6, 0.4, 0.9], at: [0, -1.5, 0], color: "#2a2632" }
          right_legs: { size: [2.6, 0.4, 0.9], at: [0, 1.5, 0], color: "#2a2632" }
          bulk: { size: [3.2, 3.4, 0.8], at: [-0.1, 0, 0.9], color: "#4a4458" }
          mantle: { size: [2.2, 2.5, 0.45], at: [-0.4, 0, 1.7], color: "#6a6280" }
          left_spot: { size: [0.6, 0.6, 0.08], at: [-0.5, -0.7, 2.15], color: "#a8c8ff", glow: true, pulse: 0.3 }
          right_spot: { size: [0.6, 0.6, 0.08], at: [-0.5, 0.7, 2.15], color: "#a8c8ff", glow: true, pulse: 0.3 }
          head: { size: [0.8, 1.3, 0.8], at: [1.6, 0, 0.6], color: "#38323f" }
          feelers: { size: [0.2, 2.2, 0.14], at: [1.9, 0, 1.4], color: "#ffe9a8", glow: true, pulse: 0.8 }

sounds:
  keening:
    caption: A vast keening
    zzfx: [1, 0.05, 180, 0.3, 0.7, 0.5, 1, 1.5, 1.2, 0, 0, 0, 0.09, 0.3, 6]
