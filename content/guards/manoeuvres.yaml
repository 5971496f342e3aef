functions:
  crowds:
    about: Whether a friend is fighting from the same side as a guard is, and is nearer, so that it is for the guard to go round.
    takes: { friend: agent, who: agent }
    gives: >-
      allied(who, friend) and has(friend, 'watch') and friend.behaviour.state == 'engaged'
      and distance(friend, who.watch.lead) < distance(who, who.watch.lead)
      and abs(turn(bearing(who.watch.lead, who), bearing(who.watch.lead, friend))) < 40

components:
  manoeuvres:
    about: Between volleys, it takes cover if it has just been hit, or goes round if a friend is in front of it.
    requires: [duty, watch]
    settings:
      rests: { default: 5s, about: From one move to the next. }
    state:
      hurt_at: -100
      moved_at: -100
    on:
      damaged:
        do:
          - set: { this.hurt_at: time }
      volley_ended:
        when: time > this.moved_at + this.rests
        do:
          - if:
              when: time < this.hurt_at + 2s
              then:
                - set: { this.moved_at: time }
                - emit: hard_pressed
                - inject: taking_cover
                - return
          - find: { within: 8, having: duty, as: friend, where: "crowds(friend, self)", else: [return] }
          - set: { this.moved_at: time }
          - inject: { behaviour: flanking, with: { front: "bearing(self.watch.lead, friend)" } }

behaviours:
  taking_cover:
    about: Steps out of sight, if that is close, and reloads.
    start: cover
    states:
      cover:
        think: 100ms
        grants: { wary: {} }
        do:
          - find:
              in: hiding_spots(self, 3.5, self.watch.lead)
              then:
                - move_to: { to: result, within: 0.2, speed: self.duty.hurry }
                - turn_to: bearing(self, self.watch.lead)
                - emit: reload_wanted
                - wait: 1500ms
        next:
          cornered: { to: over, after: 1.5s, when: is_sure(self) }
          over: { done: true }
      over: { end: true }

  flanking:
    about: Goes round its foe, facing them all the way.
    state:
      front: { type: number, about: The direction from the foe to its friend. }
    start: flank
    states:
      flank:
        think: 100ms
        grants: { wary: {}, fixated: {} }
        do:
          - let: { foe: self.watch.lead }
          - find:
              in: spots(self, 7)
              where: distance(it, foe) > 2.5 and distance(it, foe) < 7 and sees(it, foe)
              # Well round from its friend, with room to move, and not far to go.
              best: min(100, abs(turn(this.front, bearing(foe, it)))) / 25 + min(1.5, open_ground(it)) - distance(self, it) / 4
              then:
                - move_to: { to: result, within: 0.3, speed: self.duty.hurry, turn: false }
        next:
          over: { done: true }
          late: { to: over, after: 2.5s }
      over: { end: true }
