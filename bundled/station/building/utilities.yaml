# Power and air are shared by the whole station. The hideout has a little of each to spare.
events:
  rewired:
    about: Sent to `world` to share the power out again.
  fed:
    about: Tells what `draws_power` whether it has any.
    fields:
      why_not: { type: phrase, about: Empty if it has. }

functions:
  is_wired:
    about: Whether a thing stands in a room that is joined to the hideout.
    takes: { thing: agent }
    gives: not is_stowed(thing) and (not has(room_at(thing), 'bay') or room_at(thing).bay.module.module.joined)
  needs_air:
    takes: { who: agent }
    gives: alive(who) and not has(who, 'pilot') and size(filter(carried(who), has(it, 'breathes_for_holder'))) == 0

components:
  gives_power:
    settings:
      units: 6
    details:
      units: { text: "Gives ${this.units} power" }

  draws_power:
    about: It is off unless the station can spare its units. What is `vital` is served first, and then the oldest.
    requires: [powered]
    settings:
      units: 1
      vital: false
    state:
      fed: true
    details:
      units: { order: 8, when: this.units > 0, text: "Draws ${this.units} power" }
    on:
      fed:
        do:
          - if:
              when: this.fed != (event.why_not == '')
              then:
                - set: { this.fed: not this.fed }
                - if: { when: this.fed, then: [{ emit: power_back }], else: [{ emit: power_lost }] }
                - emit: { event: began, with: { doing: "" } }
          - if:
              when: not this.fed and not has(self, 'adrift')
              then:
                - emit: { event: stalled, with: { why: "${event.why_not}" } }

  power_grid:
    about: On `world`.
    settings:
      spare: { default: 4, about: What the hideout itself can give. }
    state:
      supply: 0
      demand: 0
    on:
      check:
        every: 3s
        do:
          - emit: rewired
      rewired:
        do:
          - set:
              this.supply: this.spare + sum(filter(all_with('gives_power'), alive(it) and is_wired(it)), it.gives_power.units)
              this.demand: 0
          - each:
              in: [true, false]
              do:
                - let: { vital: it }
                - each:
                    having: draws_power
                    where: it.draws_power.vital == vital
                    do:
                      - let: { wired: is_wired(it) }
                      - set: { this.demand: "this.demand + (wired ? it.draws_power.units : 0)" }
                      - emit:
                          event: fed
                          to: it
                          with:
                            why_not: "${not wired ? 'Cut off' : (this.demand > this.supply and it.draws_power.units > 0 ? 'No power' : '')}"

  makes_air:
    settings:
      breathers: 12
    details:
      breathers: { text: "Air for ${this.breathers}" }

  air_balance:
    about: On `world`. With more breathers than it has air for, the air thins. At twice as many, they choke in the modules.
    settings:
      spare: { default: 4, about: "The breathers that the hideout itself can keep, beside the crew." }
    state:
      supply: 0
      demand: 0
    on:
      circulate:
        every: 2s
        do:
          - set:
              this.supply: this.spare + sum(filter(all_with('makes_air'), works(it)), it.makes_air.breathers)
              this.demand: size(filter(all_with('breathing'), needs_air(it)))
          - let: { level: "1.7 - 0.7 * this.demand / max(1, this.supply)" }
          - each:
              having: atmosphere
              do:
                # The hideout keeps enough for the crew, but must not make up the rest through its doors.
                - let:
                    least: "has(it, 'bay') ? 0 : 0.5"
                    is_served: not has(it, 'bay') or it.bay.module.module.joined
                    gap: "(not is_served ? 0 : (level >= 1 ? 2 : max(least, level))) - it.atmosphere.air"
                - if:
                    when: level < 1
                    then:
                      - attach: { component: atmosphere, to: it, for: 3s, with: { refill: 0 } }
                - if:
                    when: gap < 0 or it.atmosphere.air < 1
                    then:
                      - emit: { event: air_changed, to: it, with: { by: "clamp(gap, -0.04, 0.08)" } }

hud:
  power:
    slot: top_left
    order: 10
    small: true
    when: is_founded() and world.power_grid.demand <= world.power_grid.supply
    text: "Power used: ${world.power_grid.demand} of ${world.power_grid.supply}"
    color: "#9fb4d8"
  power_short:
    slot: top_left
    order: 10
    small: true
    when: is_founded() and world.power_grid.demand > world.power_grid.supply
    text: "Power used: ${world.power_grid.demand} of ${world.power_grid.supply}. Build a solar array."
    color: "#ff8a7a"
  air:
    slot: top_left
    order: 11
    small: true
    when: is_founded() and world.air_balance.demand > 0 and world.air_balance.demand <= world.air_balance.supply
    text: Air ${world.air_balance.demand} of ${world.air_balance.supply}
    color: "#9fb4d8"
  air_short:
    slot: top_left
    order: 11
    small: true
    when: is_founded() and world.air_balance.demand > world.air_balance.supply
    text: Air ${world.air_balance.demand} of ${world.air_balance.supply}. Build life support.
    color: "#ff8a7a"
