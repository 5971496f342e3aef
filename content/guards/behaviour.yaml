functions:
  is_sure:
    about: Whether a guard is looking at someone, and has no doubt left.
    takes: { who: agent }
    gives: who.watch.in_sight and who.sight.suspicion == 1

events:
  challenged:
    about: Sent to a guard as it goes from anything else to fighting.
  volley_ended:
    about: Sent to a guard that has fired and paused, before it aims again.

components:
  duty:
    about: How a guard goes about its work.
    settings:
      roams: { default: 13, min: 0, about: Metres from its post within which it patrols. At 0 it stands there. }
      stroll: { default: 1.6, about: "Metres a second. Slower than sneaking, so that one can catch up." }
      hurry: { default: 4.2, about: "Metres a second. Slower than walking, so that one can get away." }
      aim: { default: 400ms, about: How long it visibly aims before it fires. }
      burst: { default: 1, min: 1, max: 10, about: Shots after each aim. }
      recover: { default: 450ms, about: The pause after them. }
      flees_below: { default: 0.35, about: "The share of its health at which it withdraws, once." }
    state:
      post: point
      post_facing: 0
      aiming: false
      has_fled: false
    on:
      spawned:
        do:
          - set: { this.post: self, this.post_facing: self.position.facing }
      challenged:
        do:
          - effect: { sound: challenge }
          - noise: { reach: 8, kind: shout }

behaviours:
  guard:
    about: Patrols, looks into what is odd, fights, and searches for whom it has lost.
    start: idle
    states:
      idle:
        do:
          - wait: 1.5s + random() * 1.5s
          - let: { ahead_of_it: self.position.facing }
          - turn_to: { facing: ahead_of_it + 50, speed: 70 }
          - wait: 600ms
          - turn_to: { facing: ahead_of_it - 50, speed: 70 }
          - wait: 600ms
          - turn_to: { facing: ahead_of_it, speed: 70 }
        next:
          alert: { on: alerted }
          suspicious: { on: intrigued, do: [{ effect: { sound: query } }] }
          seen: { to: suspicious, when: self.watch.in_sight, do: [{ effect: { sound: query } }] }
          patrol: { done: true }

      patrol:
        # Not the same as when idle, so that its beat starts afresh, and a ship's guards do not all think on one tick.
        think: 225ms
        do:
          # It goes back to where there was trouble, less often as that fades.
          - find:
              in: recall(self, 'trouble')
              where: chance(it.strength) and distance(self, it.at) > 4 and self.duty.roams > 0
              then:
                - move_to: { to: result.at, within: 1.5, speed: self.duty.stroll * 1.3 }
                - wait: 1s
          - find:
              near: self.duty.post
              within: self.duty.roams
              having: patrol_point
              where: distance(self, it) > 3
              best: random()
              then:
                - move_to: { to: result, within: 0.4, speed: self.duty.stroll }
              else:
                - move_to: { to: self.duty.post, within: 0.2, speed: self.duty.stroll }
                - turn_to: { facing: self.duty.post_facing, speed: 120 }
        next:
          alert: { on: alerted }
          suspicious: { on: intrigued, do: [{ effect: { sound: query } }] }
          seen: { to: suspicious, when: self.watch.in_sight, do: [{ effect: { sound: query } }] }
          idle: { done: true }

      suspicious:
        think: 150ms
        grants: { fixated: {} }
        do:
          - turn_to: { facing: "bearing(self, self.watch.lead)", speed: 240 }
          - wait: 900ms
          - move_to: { to: self.watch.lead, within: 1, speed: self.duty.stroll * 1.3 }
          - wait: 700ms
          - turn_to: { facing: self.position.facing + 80, speed: 100 }
          - turn_to: { facing: self.position.facing - 160, speed: 100 }
          - wait: 500ms
        next:
          alert: { on: alerted }
          again: { to: suspicious, on: intrigued, after: 1s }
          still_there: { to: suspicious, done: true, when: self.watch.in_sight }
          patrol: { done: true }

      alert:
        think: 150ms
        grants: { wary: {}, fixated: {} }
        do:
          - turn_to: bearing(self, self.watch.lead)
          - move_to: { to: self.watch.lead, within: 0.7, speed: self.duty.hurry }
        next:
          again: { to: alert, on: alerted, after: 1s }
          closer: { to: alert, on: intrigued, after: 1s }
          search: { done: true }

      search:
        think: 150ms
        grants: { wary: {}, fixated: {} }
        do:
          # The golden angle for each id spreads any group round the ring, with no word between them.
          - let: { middle: self.watch.lead, first: id(self) * 137.5 }
          - repeat:
              times: 12
              do:
                - let: { angle: first + it * 60 }
                - move_to:
                    to: ahead(middle, angle, 3)
                    within: 0.4
                    speed: self.duty.stroll * 1.6
                - turn_to: { facing: angle, speed: 200 }
                - wait: 700ms
        next:
          alert: { on: alerted }
          closer: { to: alert, on: intrigued }
          patrol: { after: 20s }

      engaged:
        think: 100ms
        grants: { wary: {}, fixated: { foresight: 0.9 } }
        do:
          - if:
              when: has(held(self), 'item') and distance(self, self.watch.lead) > held(self).item.range
              then:
                - move_to: { to: self.watch.lead, within: held(self).item.range - 1, speed: self.duty.hurry }
          - set: { self.duty.aiming: true }
          - wait: self.duty.aim
          - set: { self.duty.aiming: false }
          - repeat:
              times: self.duty.burst
              do:
                - if:
                    when: held(self) != none and self.watch.unseen_for < 0.3s
                    then:
                      - emit: { event: used, to: held(self), with: { by: self } }
                - wait: 150ms
          - wait: self.duty.recover
          - emit: volley_ended
        exit:
          - set: { self.duty.aiming: false }
        next:
          withdraw:
            when: not self.duty.has_fled and self.health.current < self.health.max * self.duty.flees_below
          alert: { when: self.watch.unseen_for > 0.6s }
          again: { to: engaged, done: true }

      withdraw:
        think: 150ms
        grants: { wary: {} }
        do:
          - set: { self.duty.has_fled: true }
          - emit: hard_pressed
          - noise: { reach: 12, kind: shout }
          - find:
              within: 16
              having: patrol_point
              where: not sees(it, self.watch.lead)
              best: distance(it, self.watch.lead) - distance(it, self)
              then:
                - move_to: { to: result, within: 0.6, speed: self.duty.hurry }
                - turn_to: bearing(self, self.watch.lead)
                - wait: 4s
              else:
                - move_to: { to: "ahead(self, bearing(self.watch.lead, self), 4)", within: 1.5, speed: self.duty.hurry }
                - turn_to: bearing(self, self.watch.lead)
        next:
          cornered: { to: engaged, after: 2.5s, when: is_sure(self) }
          alert: { done: true }

    any:
      engaged:
        when: is_sure(self) and self.behaviour.state != 'withdraw'
        do:
          - emit: challenged

sounds:
  query:
    caption: A guard wonders
    zzfx: [0.4, 0, 420, 0.01, 0.06, 0.1, 1, 1, 0, 0, 140, 0.07]
  challenge:
    caption: A guard shouts
    zzfx: [0.7, 0, 780, 0, 0.08, 0.16, 2, 1, 0, 0, 390, 0.04, 0, 0, 0, 0.1]
