events:
  pricked_up:
    about: Sent to a creature that has heard something, at its `keen_ears.lead`.

components:
  keen_ears:
    about: Takes any noise for prey, but those of its own side.
    requires: [hearing, side]
    state:
      lead: { type: point, about: Where it last heard something. }
    on:
      heard:
        when: not allied(self, event.source) and not has(self, 'sated')
        do:
          - set: { this.lead: event.at }
          - emit: pricked_up
      click:
        every: 1700ms
        do:
          - effect: { sound: clicking }

behaviours:
  hunting_by_ear:
    extends: prowling
    about: Stops dead at a noise, then rushes to where it was and bites whatever it runs into.
    states:
      roam:
        next:
          listen: { on: pricked_up }
      listen:
        do:
          - effect: { sound: shriek }
          - emit: displayed
          - turn_to: bearing(self, self.keen_ears.lead)
          - wait: 700ms
        next:
          rush: { done: true }
      rush:
        think: 50ms
        do:
          - move_to: { to: self.keen_ears.lead, within: 0.5, speed: 6 }
          - wait: 1500ms
        next:
          strike: { when: self.mauls.prey != none }
          again: { to: rush, on: pricked_up, after: 300ms }
          roam: { done: true }

agents:
  harker:
    extends: beast
    name: Harker
    about: Blind, and hears a footstep from two rooms away. Sneak, keep off the radio, and throw something to send it elsewhere.
    components:
      hearing: { keenness: 2.5 }
      keen_ears: {}
      mauls: { damage: 60, winds_up: 200ms }
      menace: { counter: sneak, radius: 12 }
      summonable: { cost: 20 }
      behaviour: { use: hunting_by_ear }
      look:
        signs:
          heard:
            when: has(self, 'behaviour') and (self.behaviour.state == 'listen' or self.behaviour.state == 'rush')
            text: "((!))"
            color: "#ffb35a"
        parts:
          legs: { size: [0.7, 0.5, 0.2], color: "#4a4048" }
          back: { size: [0.86, 0.4, 0.3], at: [-0.05, 0, 0.2], color: "#d9c9c4" }
          snout: { size: [0.34, 0.24, 0.18], at: [0.5, 0, 0.24], color: "#efe3dc" }
          left_ear: { size: [0.08, 0.42, 0.5], at: [0.26, -0.34, 0.44], color: "#ff9a8a", glow: true, pulse: 0.6 }
          right_ear: { size: [0.08, 0.42, 0.5], at: [0.26, 0.34, 0.44], color: "#ff9a8a", glow: true, pulse: 0.6 }

sounds:
  clicking:
    caption: Wet clicking
    zzfx: [0.35, 0.1, 1900, 0, 0.09, 0.02, 1, 3, 0, 0, 0, 0, 0.03, 0, 0, 0, 0, 1, 0, 1]
  shriek:
    caption: A shriek
    zzfx: [0.7, 0.05, 900, 0.05, 0.25, 0.25, 2, 1, 8, 0, 0, 0, 0.04, 0.3]
