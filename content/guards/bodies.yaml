events:
  entered:
    about: Sent to a hiding place that someone is getting into.
    fields:
      by: agent
  turned_out:
    about: Sent to a hiding place to empty it.

procedures:
  spill:
    about: Puts something on the floor in front of the hiding place that calls it.
    takes: { what: agent }
    do:
      - find:
          in: spots(self, 1.1)
          best: -distance(it, ahead(self, self.position.facing, 1))
          then:
            - teleport: { agent: what, to: result }
            - effect: { sound: lid }
      - if: { when: size(carried(self)) == 0, then: [{ detach: occupied }] }

components:
  mortal:
    about: Dying leaves a body that neither sees nor hears, is in nobody's way, and is evidence.
    state:
      knocked_out: { default: false, about: "It was taken down, and will wake once the crew has gone." }
    on:
      damaged:
        do:
          - set: { this.knocked_out: event.kind == 'takedown' }
      died:
        priority: -200
        do:
          - effect: { sound: fall, burst: { color: "#e5484d", count: 26 } }
          - detach: watch
          - detach: sight
          - detach: hearing
          - detach: body
          - detach: observant
          - attach: { component: evidence, with: { grave: true } }

  draggable:
    about: Once it is down, it can be dragged, slowly.
    state:
      by: agent
    interactions:
      drag:
        label: "${this.by == user ? 'Let go' : 'Drag'}: ${self}"
        priority: -2
        when: not alive(self) and (this.by == none or this.by == user)
        do:
          - set: { this.by: "this.by == user ? none : user" }
          - attach: dragged
          - effect: { sound: put_down }

  dragged:
    about: It follows whoever is dragging it, until they let go or get too far ahead.
    on:
      trail:
        every: 25ms
        do:
          - let: { by: self.draggable.by }
          - if:
              when: alive(by) and not alive(self) and holder(self) == none and holder(by) == none and distance(self, by) < 2.5
              then:
                - shove: { facing: "bearing(self, by)", metres: "distance(self, by) - 0.8" }
                - set: { self.position.facing: "bearing(by, self)" }
                - attach: { component: dragging, to: by, for: 50ms }
                - attach: { component: body, to: by, for: 50ms, with: { walk: 2.6, sprint: 3.2 } }
              else:
                - set: { self.draggable.by: none }
                - detach: dragged

  dragging:
    about: It is dragging someone.

  hideout:
    about: Holds one, alive or not, out of all sight. A guard that saw someone get in comes to pull them out.
    interactions:
      stow:
        label: Hide the body
        hold: 500ms
        priority: 3
        when: size(carried(self)) == 0 and has(user, 'dragging')
        do:
          - find: { having: dragged, as: body, where: body.draggable.by == user, else: [return] }
          - carry: { agent: body }
          - effect: { sound: lid }
      unstow:
        label: Take the body out
        hold: 500ms
        priority: -2
        when: size(carried(self)) > 0 and not alive(carried(self)[0])
        do:
          - emit: turned_out
      hide:
        label: Hide
        priority: -2
        when: size(carried(self)) == 0
        do:
          - emit: { event: entered, with: { by: user } }
      # Sneaking, or being hunted, there is no time to search it first.
      duck_in:
        label: Hide
        priority: 2
        when: size(carried(self)) == 0 and (user.body.gait == 'sneak' or alarm_level() > 0)
        do:
          - emit: { event: entered, with: { by: user } }
      come_out:
        label: Come out
        priority: 5
        when: holder(user) == self
        do:
          - emit: turned_out
    on:
      laden:
        do:
          - attach: occupied
      entered:
        do:
          - each:
              having: duty
              within: 14
              where: has(it, 'watch') and it.watch.in_sight and it.watch.quarry == event.by and it.sight.suspicion > 0.5
              do:
                - inject: { behaviour: turning_out, into: it, with: { place: self } }
          - carry: { agent: event.by }
          - effect: { sound: lid }
      turned_out:
        do:
          - each:
              in: carried(self)
              do:
                - call: { procedure: spill, with: { what: it } }

  occupied:
    about: A hiding place with someone in it. An empty one need not overhear the whole ship.
    on:
      dropped:
        scope: world
        when: holder(event.by) == self
        do:
          - call: { procedure: spill, with: { what: target } }
      landed:
        scope: world
        when: holder(event.by) == self and distance(self, target) < 0.75
        do:
          - call: { procedure: spill, with: { what: target } }
      # There is no room in there to use anything.
      used:
        scope: world
        priority: 100
        when: holder(event.by) == self
        do:
          - emit: turned_out
      died:
        scope: world
        when: holder(target) == self
        do:
          - emit: turned_out
      # A player who leaves the game must not leave a key in there.
      destroyed:
        scope: world
        when: holder(target) == self
        do:
          - emit: turned_out

behaviours:
  turning_out:
    about: Goes to a hiding place and opens it.
    state: { place: agent }
    start: go
    states:
      go:
        think: 150ms
        grants: { wary: {} }
        do:
          - move_to: { to: this.place, within: 1.6, speed: self.duty.hurry }
          - turn_to: bearing(self, this.place)
          - wait: 600ms
          - if:
              when: distance(self, this.place) < 2
              then:
                - emit: { event: turned_out, to: this.place }
        next:
          over: { done: true }
      over: { end: true }

hud:
  hidden:
    slot: center
    order: 3
    when: has(holder(self), 'hideout')
    text: Hidden
    color: "#9fb4d8"

sounds:
  fall:
    caption: A body falls
    zzfx: [0.55, 0.1, 150, 0, 0.06, 0.26, 3, 1.2, -4, 0, 0, 0, 0, 1.4, 0, 0.2]
