# Gadgets that fool eyes.
components:
  smokes:
    about: Fills the floor round it with smoke, which nobody can see through.
    settings:
      radius: 2.3
    on:
      activated:
        do:
          - effect: { sound: hiss, burst: { color: "#c9d2e0", count: 20 } }
          - each:
              in: spots(event.at, this.radius)
              do:
                - spawn: { agent: smoke, at: it, facing: random() * 90 }

  airborne:
    about: It is gone as soon as the air is.
    on:
      thin_out:
        every: 500ms
        when: air_at(self) < 0.7
        do:
          - destroy: self

  projects:
    about: Leaves a figure that is on its user's side.
    settings:
      agent: { type: { ref: agents }, default: hologram }
    on:
      activated:
        do:
          - spawn: { agent: "${this.agent}", at: event.at, as: figure }
          - if:
              when: has(event.by, 'side')
              then:
                - attach: { component: side, to: figure, with: { name: "${event.by.side.name}" } }
          - effect: { sound: warp, flash: "#7ff0ff" }

  lure:
    about: Calm guards come to stare at it, and hunting ones shoot it. One that gets close sees through it.
    on:
      call:
        every: 2s
        do:
          - noise: { reach: 8, kind: step }
      glimpsed:
        priority: 10
        do:
          - if: { when: "not has(event.by, 'wary')", then: [{ set: { event.rate: 0 } }] }
          - if: { when: "distance(self, event.by) < 1.3", then: [{ emit: { event: power_cut, after: 1500ms } }] }
      power_cut:
        do:
          - effect: { sound: power_down, burst: "#7ff0ff" }
          - destroy: self
      died:
        do:
          - emit: { event: power_cut, after: 25ms }

agents:
  smoke_bomb:
    extends: throwable
    name: Smoke bomb
    about: Throw it. Nobody can see through the smoke, but bullets go through.
    components:
      smokes: {}
      reflex: {}
      look:
        parts:
          can: { size: [0.2, 0.2, 0.3], color: "#aab4c6" }
          band: { size: [0.23, 0.23, 0.08], at: [0, 0, 0.14], color: "#ffffff", glow: true }

  smoke:
    name: Smoke
    about: One cell of it.
    components:
      obstacle: { solid: false, hazy: true }
      fleeting: { lasts: 12s }
      airborne: {}
      look:
        fixed: true
        parts:
          bank: { size: [1.05, 1.05, 0.8], color: "#aab4c6", fade: 0.28, spin: 14, bob: 0.12 }
          wisp: { size: [0.6, 0.6, 0.5], at: [0.15, -0.1, 0.7], color: "#dfe4ee", fade: 0.4, spin: -25, bob: 0.2 }

  decoy:
    extends: throwable
    name: Decoy
    about: Throw it. Guards go for the figure that it makes, and not for you.
    components:
      projects: {}
      look:
        parts:
          puck: { size: [0.3, 0.3, 0.1], color: "#2c3550" }
          figure: { size: [0.12, 0.12, 0.22], at: [0, 0, 0.1], color: "#7ff0ff", glow: true, spin: 180 }

  hologram:
    name: Hologram
    about: What a decoy makes.
    components:
      health: { max: 125 }
      side: { name: crew }
      lure: {}
      fleeting: { lasts: 20s }
      # It is its own light, so that it works in the dark.
      lamp: { color: "#7ff0ff", reach: 2.5, brightness: 0.8 }
      look:
        parts:
          suit: { size: [0.5, 0.58, 0.7], color: "#7ff0ff", glow: true, fade: 0.4, spin: 40 }
          helmet: { size: [0.44, 0.44, 0.34], at: [0, 0, 0.72], color: "#dfffff", glow: true, fade: 0.3, spin: 40 }
