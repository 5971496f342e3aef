procedures:
  mimic_call:
    about: Has the caller, if it has `mimicry`, call out as one of the crew.
    do:
      - return_if: not has(self, 'mimicry')
      - emit: displayed
      - spawn: { agent: false_call }
      - each:
          in: players()
          where: distance(self, it) <= self.mimicry.range
          do:
            # A little flat, for those who have learnt to listen.
            - effect: { to: it, sound: ping, pitch: -3 }
            - if:
                when: self.mimicry.voice != none and self.mimicry.voice != it and self.mimicry.line != ''
                then:
                  - tell: { as: self.mimicry.voice, to: it, text: "${self.mimicry.line}" }
      - set: { self.mimicry.line: "" }

components:
  mimicry:
    about: Learns the last thing that was said within its range, and calls the others to it in that voice.
    settings:
      range: { default: 25, about: Metres within which it listens and is heard. }
    state:
      voice: { type: agent, about: Who last spoke. }
      line: { type: text, about: "What they said, until it has said it." }
    on:
      said:
        scope: world
        priority: -200
        when: distance(self, target) <= this.range
        do:
          - set: { this.voice: target, this.line: "${event.text}" }

behaviours:
  luring:
    extends: prowling
    about: Waits in the dark near its prey and calls. It cannot stand light.
    states:
      roam:
        do:
          - wait: 500ms
          - find: { having: side, as: prey, where: "is_prey(self, prey)", else: [return] }
          - find:
              having: patrol_point
              where: light_at(it) <= 0.2 and distance(it, self) > 3 and not sees(it, prey)
              best: random() * 6 - abs(distance(it, prey) - 10)
              then:
                - move_to: { to: result, within: 0.4, speed: 3.4 }
        next:
          again: $remove
          call: { done: true }
      call:
        think: 100ms
        do:
          - repeat:
              times: 3
              do:
                - wait: 1s
                - call: mimic_call
                - wait: 7s
        next:
          scalded: { when: light_at(self) > 0.2 }
          strike: { when: self.mauls.prey != none }
          roam: { done: true }
      scalded:
        do:
          - effect: { sound: scalding, burst: { color: "#2a2440", count: 16 } }
          - emit: displayed
        next:
          roam: { done: true }

agents:
  false_call:
    about: It looks like a friend's ping, but no walkie-talkie carried it.
    extends: pointed_place

  echo:
    extends: beast
    name: Echo
    about: Calls from the dark in a friend's voice, a little flat. Its visor is unlit. Shine a torch on it before you go near.
    components:
      mimicry: {}
      mauls: { damage: 70, reach: 1.7, winds_up: 250ms }
      menace: { counter: sprint, radius: 3.5 }
      summonable: { cost: 15 }
      behaviour: { use: luring }
      look:
        parts:
          boots: { size: [0.36, 0.44, 0.22], color: "#222a3a" }
          suit: { size: [0.5, 0.58, 0.48], at: [0, 0, 0.22], color: "#4f7fa8" }
          helmet: { size: [0.44, 0.44, 0.34], at: [0.02, 0, 0.7], color: "#4f7fa8" }
          visor: { size: [0.14, 0.36, 0.2], at: [0.2, 0, 0.86], color: "#0b0d16" }
          pack: { size: [0.2, 0.44, 0.5], at: [-0.33, 0, 0.32], color: "#39445c" }
          maw: { size: [0.7, 0.7, 0.3], at: [0.2, 0, 0.9], color: "#ff3a5a", glow: true, when: "has(self, 'lunging')" }

sounds:
  scalding:
    caption: A hiss
    zzfx: [0.6, 0.1, 1400, 0.02, 0.25, 0.3, 4, 1, -4, 0, 0, 0, 0, 8]
