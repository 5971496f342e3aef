components:
  wears:
    about: It takes a little damage from use.
    requires: [health]
    settings:
      daily: { default: 0.12, about: The share of its health that it loses in ten minutes. }
      down_to: { default: 0, about: The share at which wear stops. }
    on:
      wear:
        every: 2m
        when: alive(self) and not is_stowed(self) and self.health.current > self.health.max * this.down_to
        do:
          - emit: { event: damage, with: { amount: self.health.max * this.daily / 5 * (0.5 + random()), kind: wear } }

  upkept:
    about: It asks to be repaired once it is faulty or wrecked.
    requires: [temperamental]
    on:
      ask:
        every: 4s
        when: (has(self, 'faulty') or not alive(self)) and not is_stowed(self)
        do:
          - emit:
              event: help_wanted
              to: world
              with: { site: self, name: repair, trade: repairing, label: "Repairing ${self}", takes: 4s, urgency: 30 }
      worked:
        when: event.name == 'repair'
        do:
          - emit: repaired
      died:
        do:
          - emit: { event: stalled, with: { why: Wrecked } }
      mended:
        do:
          - emit: { event: began, with: { doing: "" } }
          - call: { procedure: cancel_chore, with: { site: self, name: repair } }

  breaks_off:
    about: Badly damaged, a module comes away and drifts.
    requires: [module, health]
    settings:
      below: { default: 0.25, about: The share of its health. }
    on:
      # The crew points at a module with a gun in hand, and shoots at raiders that are right over it.
      incoming:
        when: has(event.by, 'side') and event.by.side.name == 'crew'
        do: [cancel]
      damage:
        priority: -100
        runs_before: health
        do:
          - set: { event.amount: "min(event.amount, self.health.current - 1)" }
      damaged:
        when: self.module.room != none and self.health.current <= self.health.max * this.below
        do:
          - spawn: { agent: berth, facing: self.position.facing, as: berth }
          - attach: { component: adrift, with: { berth: berth } }
          - emit: packed
          - attach: { component: flight, with: { thrust: 0, height: 1.8 } }
          - thrust: { facing: "bearing(world.station.desk, self)", speed: 0.7 }
          - effect: { sound: breach, burst: { color: "#bfe9ff", count: 40 }, shake: 0.7 }
          - emit: { event: announced, to: world, with: { text: "${self} has broken off. Only a drone can fetch it back." } }

  adrift:
    about: It is lost, unless a drone tows it back to its berth and mends it in time.
    state:
      berth: agent
      left: 75s
    on:
      count_down:
        every: 1s
        do:
          - set: { this.left: this.left - 1s }
          - emit: { event: stalled, with: { why: "Adrift: lost in ${this.left} s" } }
          - attach: { component: marker, for: 1100ms, with: { shape: danger, leads: true, only_for: [], text: "${self}" } }
          - if:
              when: holder(self) == none and size(chores_at(this.berth)) == 0
              then:
                - emit:
                    event: help_wanted
                    to: world
                    with: { site: this.berth, name: reconnect, trade: towing, load: self, label: "Rescuing ${self}", takes: 4s, urgency: 600 }
          - if: { when: this.left <= 0, then: [{ destroy: self }] }
      delivered:
        when: event.to == this.berth
        do:
          - let: { berth: this.berth }
          - detach: adrift
          - emit: { event: installed, with: { at: berth, facing: berth.position.facing } }
          - emit: repaired
          - destroy: berth
      destroyed:
        do:
          - destroy: this.berth
          - emit: { event: announced, to: world, with: { text: "${self} is lost" } }

  berth:
    about: Keeps a bay for the module that broke off it.

agents:
  berth:
    name: Empty berth
    components:
      berth: {}
      look:
        parts:
          north: { size: [0.15, 5, 0.1], at: [-2.5, 0, 0], color: "#ff7a2e", glow: true, pulse: 1 }
          south: { size: [0.15, 5, 0.1], at: [2.5, 0, 0], color: "#ff7a2e", glow: true, pulse: 1 }
          east: { size: [5, 0.15, 0.1], at: [0, 2.5, 0], color: "#ff7a2e", glow: true, pulse: 1 }
          west: { size: [5, 0.15, 0.1], at: [0, -2.5, 0], color: "#ff7a2e", glow: true, pulse: 1 }
