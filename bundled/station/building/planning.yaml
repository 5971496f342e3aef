# Build mode. The player holds a plan, which is an item: using it places, reloading turns, and throwing it cancels.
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
    cases:
      - { when: room_at(place) == none, says: It must stand inside the station }
      - { when: "thing != none and distance(thing, place) < 0.1", says: "" }
      - { when: not standable(place), says: Something is in the way }
      - { when: "any(all_with('door'), distance(it, place) < 1.1)", says: That would block a door }
      - { when: "any(world.site.starts, distance(it, place) < 0.1)", says: The crew comes home there }
      - { when: "any(all_with('body'), distance(it, place) < 0.8)", says: Someone is standing there }
      - { when: ways_round(place) > 1, says: That would block the way }
  why_not_placed:
    about: Why a plan cannot put its thing at a place, or empty text if it can.
    takes: { plan: agent, place: point }
    cases:
      - { when: "has(plan.plan.thing, 'module')", gives: "why_not_bay(place, plan.plan.thing)" }
      - { when: plan.plan.buys and plan.plan.kind.for_sale.price > campaign.wallet.credits, says: Not enough credits }
      - { gives: "why_not_cell(place, plan.plan.thing)" }
  ways_round:
    about: Into how many pieces the free floor beside a cell would be cut if it were filled.
    takes: { place: point }
    gives: size(filter([0, 2, 4, 6], is_beside(place, it) and not (is_beside(place, it + 1) and is_beside(place, it + 2))))

procedures:
  start_planning:
    about: Puts a plan in the hand of the calling player.
    takes:
      kind: { type: { ref: agents }, about: What is shown. }
      thing: { type: agent, about: "What is to be placed or moved. With none, each one placed is bought." }
    do:
      - if: { when: held(self) != none, then: [{ carry: { agent: held(self), slot: pack } }] }
      - spawn: { agent: plan, as: plan }
      - carry: { agent: plan, slot: hand }
      - spawn: { agent: "${has(thing, 'module') ? 'bay_ghost' : 'ghost'}", as: ghost }
      - set:
          plan.plan.kind: ${kind}
          plan.plan.thing: thing
          plan.plan.buys: thing == none
          plan.plan.facing: "thing == none or is_stowed(thing) ? 90 : thing.position.facing"
          plan.plan.ghost: ghost
          ghost.ghost.plan: plan
          ghost.likeness.of: ${kind}
      - call: { procedure: preview_plan, self: plan }
      - each:
          in: "has(thing, 'module') ? world.deck_plan.bays : []"
          where: room_at(it) == none and why_not_bay(it, thing) == ''
          do:
            - spawn: { agent: free_bay, at: it, then: [{ set: { result.ghost.plan: plan } }] }
  preview_plan:
    about: Works out where the plan that is `self` would put its thing, and whether it may. A plan that is of no more use is destroyed.
    do:
      - let: { thing: self.plan.thing, ghost: self.plan.ghost }
      - if:
          when: >-
            slot(self) != 'hand' or not at_station() or not has(holder(self), 'pilot')
            or not self.plan.buys and (thing == none or has(thing, 'adrift'))
          then: [{ destroy: self }, return]
      - let:
          aim: holder(self).pilot.aim
          place: "has(thing, 'module') ? bay_at(aim) : cell(aim)"
      - set:
          self.plan.why_not: ${why_not_placed(self, place)}
          ghost.position.facing: self.plan.facing
          ghost.ghost.fits: self.plan.why_not == ''
      - teleport: { agent: ghost, to: place }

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
          - call: preview_plan
      reload_wanted:
        scope: holder
        slot: hand
        do:
          - set: { this.facing: (this.facing + 90) % 360 }
          - effect: { to: target, sound: wield }
      refuse:
        event: used
        priority: 100
        do:
          # A friend may have built there in this very tick, so the plan is previewed again first.
          - call: preview_plan
          - return_if: not alive(self) or this.why_not == ''
          - effect: { to: event.by, at: this.ghost, sound: door_refuse, text: "${this.why_not}", color: "#ff8a7a" }
          - cancel
      buy:
        event: used
        when: this.buys
        do:
          - set: { campaign.wallet.credits: campaign.wallet.credits - this.kind.for_sale.price }
          - spawn: { agent: "${this.kind}", at: this.ghost, facing: this.facing, as: bought }
          - attach: { component: owned, to: bought, with: { paid: this.kind.for_sale.price } }
          - effect: { at: this.ghost, sound: coins, burst: "#7ff0ff" }
          - call: found_station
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
                - call: find_dependents
                - open: { menu: building }
              else:
                - effect: { to: self, sound: dry_click, text: You can build only at the hideout }
      # The build menu warns of what selling the selected module would cut off. A friend may build while it is open.
      replanned:
        scope: world
        runs_after: deck_plan
        when: has(self, 'browsing')
        do:
          - call: find_dependents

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
