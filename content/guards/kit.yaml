# Each of these fits on anything. A kind of guard is only a choice of them.
events:
  radioed:
    about: Sent to a guard with a radio when it is time to report whom it is fighting.

components:
  armed:
    about: Spawns with something in its hand, and lets fall all that it has when it dies.
    settings:
      with: { type: { ref: agents }, default: pistol }
    on:
      spawned:
        when: this.with != none
        do:
          - spawn:
              agent: ${this.with}
              then:
                - carry: { agent: result, slot: hand }
      died:
        do:
          - each:
              in: carried(self)
              do:
                - let: { spot: "ahead(self, random() * 360, 0.7)" }
                - teleport:
                    agent: it
                    to: "standable(spot) and sees(self, spot) ? spot : self"

  radio:
    about: Raises the alarm a little after a fight begins, and calls for help. Fell the caller first, and nobody knows.
    requires: [watch]
    settings:
      delay: 2s
      range: { default: 22, about: Metres within which other radios answer. }
      calls: { default: 1, min: 0, max: 20, about: "How many come. Few, so that one fight does not empty the ship." }
      rests: { default: 20s, about: From one call to the next. }
    state:
      calling: false
    on:
      challenged:
        when: not this.calling and not has(self, 'off_air')
        do:
          - set: { this.calling: true }
          - emit: { event: radioed, after: this.delay }
      radioed:
        do:
          - set: { this.calling: false }
          - attach: { component: off_air, for: this.rests }
          - if:
              when: alive(self)
              then:
                - effect: { sound: radio }
                - emit: { event: alarm_raised, to: world, with: { source: self } }
                - repeat:
                    times: this.calls
                    do:
                      - find:
                          within: this.range
                          having: radio
                          where: allied(self, it) and has(it, 'watch') and not has(it, 'wary')
                          then:
                            - attach: { component: off_air, to: result, for: this.rests }
                            - set: { result.watch.lead: self.watch.lead }
                            - emit: { event: alerted, to: result }

  off_air:
    about: It has lately called for help, or been called, and will not call.

  iron_skin:
    about: Bullets mostly bounce off. Blasts and takedowns do not.
    settings:
      lets_through: { default: 0.3, min: 0, max: 1 }
    on:
      damage:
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
          - inject: reeling

  dazed:
    about: It sees nothing.
    on:
      think:
        priority: 100
        do: [cancel]

  mortal:
    about: Dying leaves a body that neither sees nor hears, and is in nobody's way.
    on:
      died:
        priority: -200
        do:
          - effect: { sound: fall, burst: { color: "#e5484d", count: 26 } }
          - detach: watch
          - detach: sight
          - detach: hearing
          - detach: body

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

sounds:
  radio:
    zzfx: [0.4, 0, 1250, 0, 0.16, 0.04, 2, 1, 0, 0, -300, 0.05, 0.08, 1.5, 0, 0.3]
  clang:
    zzfx: [0.5, 0.1, 1150, 0, 0.01, 0.22, 1, 2.8, 0, 0, 0, 0, 0, 0.1, 34]
  thud:
    zzfx: [0.7, 0.05, 85, 0, 0.03, 0.14, 0, 1, -2, 0, 0, 0, 0, 0.6]
  fall:
    zzfx: [0.55, 0.1, 150, 0, 0.06, 0.26, 3, 1.2, -4, 0, 0, 0, 0, 1.4, 0, 0.2]
