# What a guard knows. The behaviour `guard` decides what it does about that.
events:
  glimpsed:
    about: Sent to one whom a guard can see, at each think. Change `rate` to be harder to notice, or cancel it to go unseen.
    fields:
      by: agent
      rate: { type: number, about: Suspicion gained in a second. The guard is sure at 1. }
  intrigued:
    about: The guard has heard something that is worth a look, at its `watch.lead`.
  alerted:
    about: The guard has learnt that there is trouble, at its `watch.lead`.

components:
  watch:
    about: Looks and listens for hostile agents, and grows suspicious by degrees.
    requires: [sight, side]
    settings:
      sure_near: { default: 400ms, min: 0.01, about: How long it takes to be sure of someone close by. }
      sure_far: { default: 2s, min: 0.01, about: "The same, at the edge of its sight." }
      calms_in: { default: 6s, min: 0.01, about: How long full suspicion takes to fade. }
    state:
      quarry: { type: agent, about: Whom it saw last. }
      in_sight: { default: false, about: It saw them at its last think. }
      lead: { type: point, about: Where it last saw or heard something. }
      drift: { type: point, about: "How the quarry was moving, in metres a second." }
      unseen_for: 0s
      looked_at: { type: duration, start: time }
    on:
      think:
        do:
          - let:
              passed: clamp(time - this.looked_at, 0.025, 0.25)
              was_in_sight: this.in_sight
          - set: { this.looked_at: time, this.in_sight: false }
          - find:
              having: side
              within: self.sight.range
              # Once it is sure of someone, running round behind it is no escape.
              where: >-
                hostile(self, it) and alive(it)
                and (in_view(self, it) or it == this.quarry and was_in_sight and self.sight.suspicion == 1 and sees(self, it))
              then:
                - let:
                    seen: result
                    takes: this.sure_near + (this.sure_far - this.sure_near) * distance(self, seen) / max(1, self.sight.range)
                    keenness: "has(self, 'wary') ? 3 : (has(world, 'alarm') and world.alarm.raised ? 1.5 : 1)"
                - emit:
                    event: glimpsed
                    to: seen
                    with: { by: self, rate: keenness / takes }
                    then:
                      - set:
                          this.drift: >-
                            was_in_sight and seen == this.quarry
                            ? point((seen.position.x - this.lead.x) / passed, (seen.position.y - this.lead.y) / passed)
                            : point(0, 0)
                          this.quarry: seen
                          this.lead: seen
                          this.in_sight: true
                          this.unseen_for: 0
                          self.sight.suspicion: self.sight.suspicion + result.rate * passed
          - if:
              when: not this.in_sight
              then:
                - set:
                    this.unseen_for: this.unseen_for + passed
                    self.sight.suspicion: "max(has(self, 'wary') ? 0.6 : 0, self.sight.suspicion - passed / this.calms_in)"
      hear_trouble:
        event: heard
        when: not this.in_sight and (event.kind == 'shot' or event.kind == 'shout')
        do:
          - set: { this.lead: event.at }
          - emit: alerted
      hear_something:
        event: heard
        when: not this.in_sight and event.kind != 'shot' and event.kind != 'shout' and not allied(self, event.source)
        do:
          - set: { this.lead: event.at }
          - emit: intrigued
      damaged:
        when: self.health.current > 0 and not this.in_sight and hostile(self, event.source)
        do:
          - set: { this.lead: event.source, self.sight.suspicion: 1 }
          - emit: alerted

  wary:
    about: It is hunting, so it is three times as quick to be sure, and never quite calms down.

  fixated:
    about: It keeps facing whoever it can see, a little ahead of where they are going.
    settings:
      foresight: { default: 0, about: The share of a bullet's flight that it allows for. }
    on:
      think:
        priority: -10
        when: self.watch.in_sight
        do:
          - let:
              flight: "has(held(self), 'gun') ? distance(self, self.watch.lead) / max(1, held(self).gun.speed) + 0.05 : 0"
              early: flight * this.foresight
          - set:
              self.position.facing: >-
                bearing(self, point(self.watch.lead.x + self.watch.drift.x * early, self.watch.lead.y + self.watch.drift.y * early))
