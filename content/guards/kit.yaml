# Each of these fits on anything. A kind of guard is only a choice of them.
events:
  stunned:
    about: Leaves one who is `dazeable` reeling.

components:
  armed:
    about: Spawns with something in its hand, and lets fall all that it has when it dies.
    settings:
      with: { type: { ref: agents }, default: pistol }
      off_hand: { type: { ref: agents }, about: "It is used once at the start, so a torch is on." }
      kit: { type: { list: { ref: agents } }, about: What else it carries. }
    on:
      spawned:
        when: this.with != none
        do:
          - spawn: { agent: "${this.with}", as: weapon }
          - carry: { agent: weapon, slot: hand }
      pack_kit:
        event: spawned
        do:
          - each:
              in: this.kit
              do:
                - spawn: { agent: "${it}", as: item }
                - carry: { agent: item, slot: pack }
          - return_if: this.off_hand == none
          - spawn: { agent: "${this.off_hand}", as: tool }
          - carry: { agent: tool, slot: off_hand }
          - emit: { event: used, to: tool, with: { by: self } }
      died:
        do:
          - each:
              in: carried(self)
              do:
                - let: { spot: "ahead(self, random() * 360, 0.7)" }
                - teleport:
                    agent: it
                    to: "standable(spot) and sees(self, spot) ? spot : self"

  iron_skin:
    about: Bullets mostly bounce off. Blasts and takedowns do not.
    settings:
      lets_through: { default: 0.3, min: 0, max: 1 }
    on:
      damage:
        priority: 10
        when: event.kind == 'projectile'
        do:
          - set: { event.amount: event.amount * this.lets_through }
          - effect: { sound: clang, burst: { color: "#dfe8ff", count: 5 } }

  fragile:
    about: Any harm goes a long way.
    settings:
      factor: 3
    on:
      damage:
        priority: 10
        do:
          - set: { event.amount: event.amount * this.factor }

  unguarded_back:
    about: Can be taken down in silence, by someone that it is not looking at or while it is dazed.
    requires: [health]
    interactions:
      takedown:
        label: Take down
        purpose: takedown
        when: alive(self) and not allied(self, user) and (has(self, 'dazed') or not in_view(self, user))
        do:
          - effect: { sound: thud, shake: 0.2 }
          - emit: { event: damage, with: { amount: self.health.max * 10, kind: takedown, source: user } }

  dazeable:
    about: A thrown thing leaves it reeling for a moment.
    on:
      damaged:
        priority: -10
        when: event.kind == 'blunt' and self.health.current > 0
        do:
          - emit: stunned
      stunned:
        when: alive(self)
        do:
          - inject: reeling

  self_preserving:
    about: It runs from fire and from thin air.
    on:
      gasped:
        priority: -10
        do:
          - inject: bolting
      scorched:
        when: alive(self)
        do:
          - inject: bolting

  dazed:
    about: It sees nothing.
    on:
      think:
        priority: 100
        do: [cancel]

behaviours:
  reeling:
    about: Stands dazed, and then goes back to what it was doing.
    start: dazed
    states:
      dazed:
        grants: { dazed: {} }
        next:
          over: { after: 2500ms }
      over:
        end: true
        do:
          - emit: { event: alerted, after: 25ms }

  bolting:
    about: Runs to where there is air and no fire, and then goes back to what it was doing.
    start: run
    states:
      run:
        think: 150ms
        grants: { wary: {} }
        do:
          - find:
              within: 30
              having: patrol_point
              where: air_at(it) > 0.7 and distance(self, it) > 3
              then:
                - move_to: { to: result, within: 1, speed: 5 }
          - wait: 1s
        next:
          over: { done: true }
      over: { end: true }

sounds:
  clang:
    caption: Clang
    zzfx: [0.5, 0.1, 1150, 0, 0.01, 0.22, 1, 2.8, 0, 0, 0, 0, 0, 0.1, 34]
  thud:
    caption: Thud
    zzfx: [0.7, 0.05, 85, 0, 0.03, 0.14, 0, 1, -2, 0, 0, 0, 0, 0.6]
