# What a guard, a camera or a turret knows. Its behaviour decides what it does about that.
events:
  glimpsed:
    about: Sent to one whom a guard can see, at each think. Change `rate` to be harder to notice, or cancel it to go unseen.
    noisy: true
    fields:
      by: agent
      rate: { type: number, about: Suspicion gained in a second. The guard is sure at 1. }
  intrigued:
    about: The guard has met something that is worth a look, at its `watch.lead`.
  alerted:
    about: The guard has learnt that there is trouble, at its `watch.lead`.

functions:
  in_the_dark:
    about: Whether an agent is too poorly lit to be seen from more than a step or two away.
    takes: { who: agent }
    gives: not has(who, 'lit_up') and light_at(who) <= 0.2
  can_make_out:
    about: Whether one who is looking that way would see something, which is neither put away nor lost in the dark.
    takes: { viewer: agent, thing: agent }
    gives: holder(thing) == none and (distance(viewer, thing) <= 2 or has(viewer, 'night_vision') or not in_the_dark(thing))
  keenness_of:
    about: How many times as fast as usual a watcher grows suspicious. Hunting, an alarm and remembered trouble all raise it.
    takes: { who: agent }
    cases:
      - { when: "has(who, 'wary')", gives: 3 }
      - { when: alarm_level() > 0, gives: "1.5 + recalls(who, 'trouble', none)" }
      - { gives: "1 + recalls(who, 'trouble', none)" }

procedures:
  glimpse:
    about: Makes a watcher more suspicious of a foe in its view, and notes where they are, unless `glimpsed` is cancelled.
    takes: { foe: agent, passed: duration, was_in_sight: boolean }
    do:
      - let:
          last: self.watch.lead
          sure_in: self.watch.sure_near + (self.watch.sure_far - self.watch.sure_near) * distance(self, foe) / max(1, self.sight.range)
      - emit: { event: glimpsed, to: foe, with: { by: self, rate: keenness_of(self) / sure_in }, as: sighting, else: [return] }
      - set:
          self.watch.drift: >-
            was_in_sight and foe == self.watch.quarry
            ? point((foe.position.x - last.x) / passed, (foe.position.y - last.y) / passed)
            : point(0, 0)
          self.watch.quarry: foe
          self.watch.lead: foe
          self.watch.in_sight: true
          self.watch.unseen_for: 0
          self.sight.suspicion: self.sight.suspicion + sighting.rate * passed
      - remember: { kind: intruder, of: foe, at: foe, strength: self.sight.suspicion }

components:
  watch:
    about: Looks and listens for hostile agents, and grows suspicious by degrees. With a `memory`, it notes each `intruder` and `noise`.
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
              in: foes(self, self.sight.range)
              # Once it is sure of someone, running round behind it is no escape.
              where: >-
                alive(it)
                and (in_view(self, it) or it == this.quarry and was_in_sight and self.sight.suspicion == 1 and sees(self, it))
                and can_make_out(self, it)
              then:
                - call: { procedure: glimpse, with: { foe: result, passed: passed, was_in_sight: was_in_sight } }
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
          - let: { earlier: "filter(recall(self, 'noise'), distance(it.at, event.at) < 1.5)" }
          - if:
              # A noise from a place that it has already checked is only the ship creaking.
              when: hostile(self, event.source) or not any(earlier, it.age > 12s)
              then:
                - set: { this.lead: event.at }
                - emit: intrigued
          - if: { when: size(earlier) == 0, then: [{ remember: { kind: noise, at: event.at } }] }
      damaged:
        when: self.health.current > 0 and not this.in_sight and hostile(self, event.source)
        do:
          - set: { this.lead: event.source, self.sight.suspicion: 1 }
          - emit: alerted
      alerted:
        do:
          - remember: { kind: trouble, at: this.lead }

  wary:
    about: It is hunting, so it is three times as quick to be sure, and never quite calms down.

  night_vision:
    about: Darkness hides nothing from it.

  lit_up:
    about: It is showing a light, so darkness does not hide it.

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
