# Power and air are shared by the whole station. The hideout has a little of each to spare.
functions:
  is_wired:
    about: Whether a thing stands in a room that is joined to the hideout.
    takes: { thing: agent }
    gives: not is_stowed(thing) and (not has(room_at(thing), 'bay') or room_at(thing).bay.module.module.joined)
  needs_air:
    takes: { who: agent }
    gives: alive(who) and not has(who, 'pilot') and not any(carried(who), has(it, 'breathes_for_holder'))
  why_unpowered:
    about: Why a consumer gets no power once its units are in the grid's `demand`, or empty text if it gets some.
    takes: { consumer: agent }
    cases:
      - { when: not is_wired(consumer), says: Cut off }
      - { when: world.power_grid.demand > world.power_grid.supply and consumer.draws_power.units > 0, says: No power }
  air_wanted_in:
    about: The air that a room tends toward, when the station has this `level` of it.
    takes: { place: agent, level: number }
    cases:
      - { when: "has(place, 'bay') and not place.bay.module.module.joined", gives: 0 }
      - { when: level >= 1, gives: 2 }
      # The hideout keeps enough for the crew, but must not make up the rest through its doors.
      - { gives: "max(level, has(place, 'bay') ? 0 : 0.5)" }

procedures:
  share_power:
    about: Shares the station's power out again, first to what is `vital` and then to the oldest.
    do:
      - set:
          world.power_grid.supply: world.power_grid.spare + sum(filter(all_with('gives_power'), alive(it) and is_wired(it)), it.gives_power.units)
          world.power_grid.demand: 0
      - each:
          in: "sort_by(all_with('draws_power'), it.draws_power.vital ? 0 : 1)"
          do:
            - if: { when: is_wired(it), then: [{ set: { world.power_grid.demand: world.power_grid.demand + it.draws_power.units } }] }
            - call: { procedure: switch_power, self: it, with: { why_not: "${why_unpowered(it)}" } }
  switch_power:
    about: Turns the consumer that is `self` on, or off if there is a reason `why_not`.
    takes: { why_not: phrase }
    do:
      - let: { fed: why_not == '' }
      - if:
          when: fed != self.draws_power.fed
          then:
            - set: { self.draws_power.fed: fed }
            - if: { when: fed, then: [{ emit: power_back }], else: [{ emit: power_lost }] }
            - emit: { event: began, with: { doing: "" } }
      - if: { when: "not fed and not has(self, 'adrift')", then: [{ emit: { event: stalled, with: { why: "${why_not}" } } }] }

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
          - call: share_power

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
                - let: { gap: "air_wanted_in(it, level) - it.atmosphere.air" }
                - if: { when: level < 1, then: [{ attach: { component: atmosphere, to: it, for: 3s, with: { refill: 0 } } }] }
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
