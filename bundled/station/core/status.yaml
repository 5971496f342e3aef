# What a thing is doing, and what holds it up: a sign over it, and a card for whoever points at it.
events:
  began:
    about: Says what an agent is doing now. It is no longer stalled.
    fields:
      doing: phrase
  stalled:
    about: Says why an agent cannot go on.
    fields:
      why: phrase

functions:
  name_of:
    takes: { who: agent }
    gives: "has(who, 'named') ? who.named.name : definition(who).name"
  selected_by:
    about: What a player has pointed at, or none.
    takes: { who: agent }
    gives: "has(who, 'overseer') and has(who.overseer.selected, 'look') ? who.overseer.selected : none"
  selected_property:
    about: What a player could move or sell now, or none. That is what they have selected, or else the bed that it lies in.
    takes: { who: agent }
    let: { thing: selected_by(who) }
    cases:
      - { when: "has(thing, 'owned')", gives: thing }
      - { when: "thing != none and has(holder(thing), 'owned')", gives: holder(thing) }
  is_selectable:
    about: Whether pointing at a thing selects it. What a machine or a planter holds would hide its holder, and so is passed over.
    takes: { thing: agent }
    gives: >-
      (holder(thing) == none or has(thing, 'named') or has(thing, 'status') and not has(holder(thing), 'owned'))
      and definition(thing).name != '' and not has(thing, 'pilot') and not is_stowed(thing)
  prominence_of:
    about: How many metres nearer to the pointer a thing counts as. What has a status is preferred, and so is a sleeper to their bed.
    takes: { thing: agent }
    let: { for_status: "has(thing, 'status') ? 0.3 : 0" }
    gives: "for_status + (holder(thing) == none ? 0 : 0.01)"

components:
  status:
    state:
      doing: phrase
      stalled: phrase
    details:
      doing: { order: -9, when: this.doing != '' and this.stalled == '', text: "${this.doing}" }
      stalled: { order: -8, when: this.stalled != '', text: "Stalled: ${this.stalled}" }
      health:
        order: -7
        when: has(self, 'health') and self.health.current < self.health.max
        text: Health ${ceil(self.health.current)} of ${self.health.max}
    on:
      began:
        do:
          - set: { this.doing: "${event.doing}", this.stalled: "" }
      stalled:
        do:
          - set: { this.stalled: "${event.why}" }

  oversight:
    about: On `world`. Lets every player select things.
    on:
      appoint:
        every: 500ms
        do:
          - each: { in: players(), where: "not has(it, 'overseer')", do: [{ attach: { component: overseer, to: it } }] }

  overseer:
    about: Selects what its player points at, and keeps it a while, since most things move.
    settings:
      keeps: 8s
    state:
      selected: agent
      since: 0s
    on:
      point:
        every: 150ms
        when: haste_left() == 0
        do:
          - if:
              when: not has(self, 'browsing') and not is_planning(self)
              then:
                - find:
                    near: self.pilot.aim
                    within: 1.1
                    having: look
                    where: is_selectable(it)
                    best: prominence_of(it) - distance(it, self.pilot.aim)
                    then: [{ set: { this.selected: result, this.since: time } }]
                    else: [{ set: { this.selected: "time > this.since + this.keeps ? none : this.selected" } }]
          - let: { chosen: this.selected }
          - return_if: chosen == none or has(chosen, 'adrift')
          - attach: { component: marker, to: chosen, for: 200ms, with: { only_for: "filter(players(), selected_by(it) == chosen)" } }
      arrived:
        when: not at_station()
        do:
          - detach: overseer

agents:
  legible:
    about: Extend this, beside anything else, for what shows its `status`.
    components:
      status: {}
      look:
        signs:
          stalled: { when: self.status.stalled != '', text: "${self.status.stalled}", color: "#ffb35a" }
          wounds:
            when: has(self, 'health') and alive(self) and self.health.current < 0.7 * self.health.max
            bar: self.health.current / self.health.max
            color: "#ff8a7a"

  busy:
    about: The same, for one whose sign also says what it is doing.
    extends: legible
    components:
      look:
        signs:
          doing: { when: self.status.stalled == '' and self.status.doing != '', text: "${self.status.doing}", color: "#c9d6f0" }

hud:
  selected:
    slot: bottom_right
    order: -10
    when: selected_by(self) != none and not is_planning(self)
    text: ${name_of(selected_by(self))}
    color: "#7ff0ff"
  selected_details:
    slot: bottom_right
    order: -9
    in: "details(selected_by(self) == none ? world : selected_by(self))"
    when: selected_by(self) != none and not is_planning(self)
    text: ${it}
    small: true
  selected_about:
    slot: bottom_right
    order: -9
    when: selected_by(self) != none and not has(selected_by(self), 'status') and not is_planning(self)
    text: ${definition(selected_by(self)).about}
    small: true
  selected_keys:
    slot: bottom_right
    order: -8
    when: (has(selected_by(self), 'owned') or has(selected_by(self), 'named')) and not is_planning(self)
    key: build
    text: "${has(selected_by(self), 'owned') ? 'Move or sell' : 'Give orders'}"
    color: "#7ff0ff"
