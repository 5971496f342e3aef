functions:
  can_steal:
    about: Whether a thief could get at something, on the floor or in the pack of its prey.
    takes: { thief: agent, thing: agent }
    cases:
      - when: holder(thing) == none
        gives: distance(thing, thief.hoarding.nest) > 1.5 and not has(thing, 'bolted')
      - gives: slot(thing) == 'pack' and is_prey(thief, holder(thing)) and not has(thief, 'sated')

components:
  hoarding:
    about: Keeps a nest in a corner near where it first appears.
    state:
      nest: point
      lining: { type: agent, about: What marks the nest. }
      wanted: agent
    on:
      spawned:
        do:
          - set: { this.nest: self }
          - find: { in: "stash_spots(self, 8)", best: 0, then: [{ set: { this.nest: result } }] }
          - spawn: { agent: nest, at: this.nest, then: [{ set: { this.lining: result } }] }
      destroyed:
        when: this.lining != none
        do:
          - destroy: this.lining
      flinched:
        do:
          - release: held(self)
          - attach: { component: sated, for: 30s }

behaviours:
  thieving:
    extends: prowling
    about: Takes the most valuable thing nearby to its nest. Any hit makes it let go.
    states:
      roam:
        next:
          again: $remove
          covet: { done: true }
          itch: { to: covet, after: 3s }
      strike: $remove
      covet:
        do:
          - set: { self.hoarding.wanted: none }
          - find:
              having: valuable
              within: 20
              where: can_steal(self, it)
              best: it.valuable.worth - 4 * distance(self, it)
              then:
                - set: { self.hoarding.wanted: result }
                - effect: { sound: chirrup }
                - move_to: { to: result, within: 0.8, speed: 5 }
        next:
          snatch:
            done: true
            when: self.hoarding.wanted != none and distance(self, self.hoarding.wanted) < 1.3 and can_steal(self, self.hoarding.wanted)
          roam: { done: true }
          tired: { to: roam, after: 12s }
      snatch:
        do:
          - let: { thing: self.hoarding.wanted }
          - if:
              when: holder(thing) != none
              then:
                - effect: { to: holder(thing), text: "Stolen: ${thing}", color: "#ffb35a" }
                - attach: { component: sated, for: 30s }
          - carry: { agent: thing, slot: hand }
          - effect: { sound: chirrup, pitch: 5 }
          - emit: displayed
          - move_to: { to: self.hoarding.nest, within: 0.3, speed: 3.8 }
          - wait: 800ms
        exit:
          - release: held(self)
        next:
          roam: { done: true }
      bolt:
        do:
          - effect: { sound: chirrup, pitch: 10 }
          - move_to: { to: self.hoarding.nest, within: 0.5, speed: 6 }
          - wait: 6s
        next:
          roam: { done: true }
    any:
      bolt: { on: flinched }

agents:
  nest:
    name: Nest
    about: Where a magpie keeps what it takes.
    components:
      lamp: { color: "#ffe27a", reach: 2, brightness: 0.6 }
      look:
        parts:
          wires: { size: [0.9, 0.7, 0.06], color: "#7a5a3a" }
          foil: { size: [0.6, 0.92, 0.04], color: "#d8b25a", glow: true, pulse: 0.3 }

  magpie:
    extends: beast
    name: Magpie
    about: Harmless, but it steals loot, even from your pack. Hit it to make it let go, or follow it to its nest.
    components:
      body: { radius: 0.25, walk: 2.4 }
      hoarding: {}
      summonable: { cost: 8 }
      behaviour: { use: thieving }
      look:
        parts:
          legs: { size: [0.2, 0.44, 0.2], color: "#d8b25a" }
          shell: { size: [0.54, 0.4, 0.28], at: [0, 0, 0.2], color: "#2f3f6e" }
          bib: { size: [0.3, 0.42, 0.06], at: [-0.04, 0, 0.48], color: "#eef2f8" }
          tail: { size: [0.46, 0.12, 0.08], at: [-0.46, 0, 0.4], color: "#4fd8c8", glow: true }
          eyes: { size: [0.12, 0.3, 0.1], at: [0.28, 0, 0.44], color: "#ffe27a", glow: true }

sounds:
  chirrup:
    caption: Chirruping
    zzfx: [0.4, 0.1, 1500, 0, 0.14, 0.05, 0, 1, 20, 0, 400, 0.04, 0.07]
