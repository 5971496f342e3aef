# A damaged machine is sent `glitched` now and then. What that does is up to its other components.
events:
  broke_down:
    about: Sent to a machine that starts to misbehave.
  glitched:
    about: Sent now and then to a machine that is damaged and has power.
  repaired:
    about: Send it to a machine to repair it.
  mended:
    about: Sent to a machine that has been repaired.

components:
  temperamental:
    about: Misbehaves once it is damaged, is wrecked at no health, and can be repaired.
    requires: [health]
    settings:
      below: { default: 0.7, about: The share of its health at which it starts. }
      worn: { default: 0, min: 0, max: 1, about: How likely it is to be faulty from the start on a job. }
      mendable: { default: true, about: It can be repaired even once it is wrecked. }
    on:
      spawned:
        when: this.worn > 0 and has(world, 'job') and chance(this.worn)
        do:
          - emit: broke_down
      damaged:
        do:
          - effect: { sound: spark, burst: { color: "#9fe6ff", count: 5 } }
          - if:
              when: self.health.current <= self.health.max * this.below and not has(self, 'faulty')
              then:
                - emit: broke_down
      broke_down:
        do:
          - attach: faulty
      died:
        do:
          - detach: faulty
          - attach: evidence
          - effect: { sound: wrecked, burst: { color: "#c9d2e0", count: 14 }, flash: "#9fe6ff" }
      repaired:
        do:
          - let: { was_wrecked: self.health.dead }
          - set: { self.health.dead: false, self.health.current: self.health.max }
          - detach: faulty
          - detach: evidence
          - emit: mended
          - if: { when: was_wrecked, then: [{ emit: power_back }] }
          - effect: { sound: power_up, burst: "#6fe6a0" }
    interactions:
      repair:
        label: "Repair: ${self}"
        hold: 2s
        priority: -2
        when: has(self, 'faulty') or self.health.dead and this.mendable
        do:
          - emit: repaired

  faulty:
    about: It is damaged, and glitches every few seconds.
    on:
      glitch:
        every: 700ms
        when: works(self) and chance(0.25)
        do:
          - effect: { sound: spark, burst: { color: "#9fe6ff", count: 3 } }
          - emit: glitched

  spits:
    about: Each glitch throws something out of it, until it is empty.
    settings:
      agent: { type: { ref: agents }, default: fizzy_drink }
    state:
      left: 4
    on:
      glitched:
        when: this.left > 0
        do:
          - set: { this.left: this.left - 1 }
          - spawn: { agent: "${this.agent}", at: "ahead(self, self.position.facing, 0.7)", as: thing }
          - launch: { agent: thing, facing: self.position.facing + (random() - 0.5) * 50, speed: 11, range: 5 }

  smoulders:
    about: A glitch may set the floor before it alight, and being wrecked does.
    on:
      glitched:
        when: chance(0.3)
        do:
          - emit: { event: kindled, to: world, with: { at: "ahead(self, self.position.facing, 1)", vigour: 1 } }
      died:
        do:
          - emit: { event: kindled, to: world, with: { at: self, vigour: 3, by: event.source } }

  surges:
    about: Each glitch browns out its room, and being wrecked blacks out the ship for a while.
    on:
      glitched:
        do:
          - each:
              having: powered
              where: inside(it, room_at(self))
              do:
                - emit: { event: power_cut, to: it, with: { lasts: 1500ms } }
      died:
        do:
          - effect: { sound: power_down, text: The power is out, color: "#ffd24a" }
          - each:
              having: powered
              do:
                - emit: { event: power_cut, to: it, with: { lasts: 12s } }

agents:
  machine:
    about: Extend this, beside anything else, for what runs on the ship's power and can be damaged.
    components:
      health: { max: 80 }
      powered: {}
      temperamental: {}

sounds:
  spark:
    caption: Sparks
    zzfx: [0.22, 0.3, 2200, 0, 0.02, 0.05, 4, 1, 0, 0, 0, 0, 0.02, 3, 0, 0.3]
  wrecked:
    caption: Something breaks
    zzfx: [0.6, 0.2, 900, 0, 0.03, 0.25, 4, 2.5, -12, 0, 0, 0, 0.03, 2, 0, 0.2]
