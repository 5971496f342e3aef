components:
  gunner:
    about: Fires bolts over the walls, at its `mark` or else at the nearest hostile.
    settings:
      range: 12
      damage: 10
      period: 1s
    state:
      mark: agent
      holds_fire: false
    on:
      fire:
        every: this.period
        when: works(self) and not this.holds_fire
        do:
          - find:
              in: "this.mark == none ? foes(self, this.range) : [this.mark]"
              as: foe
              where: has(foe, 'health') and alive(foe) and distance(self, foe) <= this.range
              else: [return]
          - effect: { sound: zap }
          - spawn: { agent: bolt, facing: "bearing(self, foe)", as: bolt }
          - inject: { behaviour: seeking, into: bolt, with: { foe: foe, by: self, damage: this.damage } }

behaviours:
  seeking:
    about: A bolt's flight.
    state:
      foe: agent
      by: agent
      damage: 0
    start: fly
    states:
      fly:
        do:
          - move_to: { to: this.foe, within: 0.6 }
          - if:
              when: this.foe != none
              then:
                - effect: { burst: { color: "#ffd9a0", count: 4 } }
                - emit: { event: damage, to: this.foe, with: { amount: this.damage, kind: bolt, source: this.by } }
          - destroy: self

agents:
  bolt:
    components:
      flight: { speed: 24, thrust: 1000, turn: 3600, height: 1.9 }
      look:
        parts:
          streak: { size: [0.8, 0.12, 0.12], color: "#ffe27a", glow: true }
