# Build mode. The player holds a plan, which is an item: using it places, reloading turns, and throwing it cancels.
events:
  planning_began:
    about: Sent to a player to have them place something.
    fields:
      kind: { type: { ref: agents }, about: What is shown. }
      thing: { type: agent, about: "What is to be placed or moved. With none, each one placed is bought." }
  previewed:
    about: Has a plan work out where it would go, and whether it may.

functions:
  is_planning:
    takes: { who: agent }
    gives: has(held(who), 'plan')
  is_beside:
    about: Whether the cell so many eighths of a turn round a place is free.
    takes: { place: point, eighth: number }
    gives: standable(cell(ahead(place, 45 * eighth, 1.2)))
  why_not_cell:
    about: Why furniture cannot go on a cell, or empty text if it can.
    takes: { place: point, thing: agent }
    says: >-
      ${room_at(place) == none ? 'It must stand inside the station' :
      thing != none and distance(thing, place) < 0.1 ? '' :
      not standable(place) ? 'Something is in the way' :
      size(filter(all_with('door'), distance(it, place) < 1.1)) > 0 ? 'That would block a door' :
      size(filter(world.site.starts, distance(it, place) < 0.1)) > 0 ? 'The crew comes home there' :
      size(filter(all_with('body'), distance(it, place) < 0.8)) > 0 ? 'Someone is standing there' :
      ways_round(place) > 1 ? 'That would block the way' : ''}
  ways_round:
    about: Into how many pieces the free floor beside a cell would be cut if it were filled.
    takes: { place: point }
    gives: size(filter([0, 2, 4, 6], is_beside(place, it) and not (is_beside(place, it + 1) and is_beside(place, it + 2))))

components:
  plan:
    state:
      kind: { type: { ref: agents } }
      thing: agent
      buys: false
      facing: 90
      ghost: agent
      why_not: phrase
    on:
      follow_aim:
        every: 50ms
        do:
          - emit: previewed
      previewed:
        do:
          - if:
              when: >-
                slot(self) != 'hand' or not at_station() or not has(holder(self), 'pilot')
                or not this.buys and (this.thing == none or has(this.thing, 'adrift'))
              then:
                - destroy: self
              else:
                - let:
                    aim: holder(self).pilot.aim
                    place: "has(this.thing, 'module') ? bay_at(aim) : cell(aim)"
                - set:
                    this.why_not: >-
                      ${has(this.thing, 'module') ? why_not_bay(place, this.thing) :
                      (this.buys and this.kind.for_sale.price > campaign.wallet.credits ? 'Not enough credits' : why_not_cell(place, this.thing))}
                    this.ghost.position.facing: this.facing
                    this.ghost.ghost.fits: this.why_not == ''
                - teleport: { agent: this.ghost, to: place }
      reload_wanted:
        scope: holder
        slot: hand
        do:
          - set: { this.facing: (this.facing + 90) % 360 }
          - effect: { to: target, sound: wield }
      # A friend may have built there in this very tick, so it looks again first.
      look_again:
        event: used
        priority: 10
        do:
          - emit: previewed
      refuse:
        event: used
        priority: 5
        when: this.why_not != ''
        do:
          - effect: { to: event.by, at: this.ghost, sound: door_refuse, text: "${this.why_not}", color: "#ff8a7a" }
          - cancel
      buy:
        event: used
        priority: 1
        when: this.buys
        do:
          - set: { campaign.wallet.credits: campaign.wallet.credits - this.kind.for_sale.price }
          - spawn:
              agent: ${this.kind}
              at: this.ghost
              facing: this.facing
              then:
                - attach: { component: owned, to: result, with: { paid: this.kind.for_sale.price } }
          - effect: { at: this.ghost, sound: coins, burst: "#7ff0ff" }
          - emit: { event: founded, to: world }
          - emit: { event: replanned, to: world }
      put:
        event: used
        when: not this.buys
        do:
          - let: { thing: this.thing, place: cell(this.ghost), facing: this.facing }
          - destroy: self
          - if:
              when: has(thing, 'module')
              then:
                - emit: { event: packed, to: thing }
                - emit: { event: installed, to: thing, with: { at: place, facing: facing } }
              else:
                - teleport: { agent: thing, to: place }
                - set: { thing.position.facing: facing }
                - effect: { at: place, sound: put_down, burst: "#7ff0ff" }
                - emit: { event: replanned, to: world }
      dropped:
        do:
          - destroy: self
      destroyed:
        do:
          - destroy: this.ghost

  ghost:
    about: Shows where a plan would or could put its thing, for as long as the plan lasts.
    state:
      plan: agent
      fits: false
    on:
      # Its plan may have left with the crew.
      linger:
        every: 250ms
        when: this.plan == none
        do:
          - destroy: self

  planner:
    about: One of the crew, who can build.
    on:
      build_wanted:
        do:
          - if:
              when: at_station()
              then:
                - destroy: "is_planning(self) ? held(self) : none"
                - effect: { to: self, sound: terminal }
                - open: { menu: building }
              else:
                - effect: { to: self, sound: dry_click, text: You can build only at the hideout }
      # The build menu warns of what selling the selected module would cut off. A friend may build while it is open.
      seek_dependents:
        event: build_wanted
        when: has(selected_by(self), 'module')
        do:
          - emit: { event: dependents_sought, to: selected_by(self) }
      seek_dependents_again:
        event: replanned
        scope: world
        priority: -10
        when: has(self, 'browsing') and has(selected_by(self), 'module')
        do:
          - emit: { event: dependents_sought, to: selected_by(self) }
      planning_began:
        do:
          - if:
              when: held(self) != none
              then:
                - carry: { agent: held(self), slot: pack }
          - spawn:
              agent: plan
              then:
                - let: { plan: result }
                - carry: { agent: plan, slot: hand }
                - spawn:
                    agent: "${has(event.thing, 'module') ? 'bay_ghost' : 'ghost'}"
                    then:
                      - set:
                          plan.plan.kind: ${event.kind}
                          plan.plan.thing: event.thing
                          plan.plan.buys: event.thing == none
                          plan.plan.facing: "event.thing == none or is_stowed(event.thing) ? 90 : event.thing.position.facing"
                          plan.plan.ghost: result
                          result.ghost.plan: plan
                          result.likeness.of: ${event.kind}
                - emit: { event: previewed, to: plan }
                - each:
                    in: "has(event.thing, 'module') ? world.deck_plan.bays : []"
                    where: room_at(it) == none and why_not_bay(it, event.thing) == ''
                    do:
                      - spawn: { agent: free_bay, at: it, then: [{ set: { result.ghost.plan: plan } }] }

agents:
  plan:
    name: Plan
    about: Use it to place what it shows.
    components:
      item: { cells: 0, quick: false }
      plan: {}
      look:
        parts:
          sheet: { size: [0.34, 0.42, 0.03], color: "#2a7fb8", glow: true }
          mark: { size: [0.16, 0.2, 0.02], at: [0, 0, 0.03], color: "#eaffff", glow: true }

  ghost:
    components:
      ghost: {}
      likeness: { fade: 0.35 }
      look:
        signs:
          why_not: { when: self.ghost.plan != none and not self.ghost.fits, text: "${self.ghost.plan.plan.why_not}", color: "#ff8a7a" }
        parts:
          fits: { size: [1, 1, 0.05], color: "#38e08a", glow: true, fade: 0.4, when: self.ghost.fits }
          misfits: { size: [1, 1, 1.7], color: "#ff4a4a", glow: true, fade: 0.7, when: not self.ghost.fits }
          front: { size: [0.3, 0.16, 0.08], at: [0.72, 0, 0], color: "#ffffff", glow: true }

  bay_ghost:
    extends: ghost
    components:
      look:
        parts:
          fits: { size: [6, 6, 0.05], fade: 0.7 }
          misfits: { size: [6, 6, 0.05], at: [0, 0, 1.62], fade: 0.75 }
          front: { size: [0.9, 0.3, 0.08], at: [1.3, 0, 0] }

  free_bay:
    about: Outlines a bay that the module in hand would fit.
    components:
      ghost: {}
      look:
        parts:
          north: { size: [5.4, 0.14, 0.05], at: [0, -2.7, 0], color: "#38e08a", glow: true, pulse: 0.4 }
          south: { size: [5.4, 0.14, 0.05], at: [0, 2.7, 0], color: "#38e08a", glow: true, pulse: 0.4 }
          west: { size: [0.14, 5.4, 0.05], at: [-2.7, 0, 0], color: "#38e08a", glow: true, pulse: 0.4 }
          east: { size: [0.14, 5.4, 0.05], at: [2.7, 0, 0], color: "#38e08a", glow: true, pulse: 0.4 }

hud:
  build:
    slot: top_left
    order: 9
    when: at_station() and has(self, 'planner') and not is_planning(self)
    key: build
    text: "${size(waiting_modules()) > 0 ? 'Place your module' : 'Build'}"
    color: "#7ff0ff"
  planning: { slot: bottom_right, order: 1, when: is_planning(self), text: "${held(self).plan.kind.name}", color: "#7ff0ff" }
  planning_place: { slot: bottom_right, order: 2, when: is_planning(self), key: use, text: Place }
  planning_turn: { slot: bottom_right, order: 3, when: is_planning(self), key: reload, text: Turn }
  planning_stop: { slot: bottom_right, order: 4, when: is_planning(self), key: throw, text: Stop building }

patches:
  agents:
    freelancer: { components: { planner: {} } }
