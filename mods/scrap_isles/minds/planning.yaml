# What every mind is built from. `planned` weighs each cell that the robot could get to without burning out, and gives
# the first order of the best plan. If no plan is worth anything it gives none, and the mind tries something else.
events:
  planned:
    fields:
      goal: { one_of: [strike, advance, retreat] }
      parts: { type: { list: agent }, about: The skills that a strike may use. }
      marks: { type: { list: agent }, about: "Whom to strike, or to go toward." }
      wits: { type: number, about: "At 1 it looks for backs, heights and safety. At 0 it takes the shortest way." }
  weighed:
    fields: { from: point, fare: number, leap: agent }
  considered:
    about: One plan, which replaces the best so far if it is worth more.
    fields: { worth: number, from: point, leap: agent, part: agent, at: point }
  stood_down:
    about: Sent to a robot to end its turn, facing the safest way.

components:
  planner:
    state:
      goal: { one_of: [strike, advance, retreat] }
      parts: { list: agent }
      marks: { list: agent }
      wits: 0
      worth: 0
      from: point
      leap: agent
      part: agent
      at: point
    on:
      planned:
        when: self.orders.deed == 'wait' and size(event.marks) > 0
        do:
          - set: { this.goal: "${event.goal}", this.parts: event.parts, this.marks: event.marks, this.wits: event.wits }
          - set: { this.worth: -9999, this.from: cell(self), this.part: none }
          - each:
              in: cells_for(self, charge(self) - 1)
              do:
                - emit: { event: weighed, with: { from: it, fare: "fare(self, it)" } }
          - find:
              in: skills_of(self)
              where: it.skill.aim == 'ground' and it.skill.cost < charge(self)
              then:
                - each:
                    in: cells_within(self, result.skill.range)
                    where: can_use(result, it)
                    do:
                      - emit: { event: weighed, with: { from: it, fare: result.skill.cost, leap: result } }
          - if:
              when: cells_apart(self, this.from) > 0
              then:
                - emit: { event: ordered, with: { deed: "${this.leap == none ? 'walk' : 'skill'}", part: this.leap, at: this.from } }
              else:
                - if:
                    when: this.part != none
                    then:
                      - emit: { event: ordered, with: { deed: skill, part: this.part, at: this.at } }
      strike:
        event: weighed
        when: this.goal == 'strike'
        do:
          - each:
              in: this.parts
              where: event.fare + it.skill.cost < charge(self)
              do:
                - let: { part: it, uses: floor((charge(self) - 1 - event.fare) / it.skill.cost) }
                - each:
                    in: filter(this.marks, suits(part, it))
                    where: in_range(part, event.from, aim_at(self, event.from, it))
                    do:
                      - let: { at: "aim_at(self, event.from, it)" }
                      - let: { gain: "gain(part, event.from, it, at, uses)" }
                      - if:
                          when: gain > 0
                          then:
                            - emit:
                                event: considered
                                with:
                                  worth: this.wits * (gain - 0.2 * danger(self, event.from)) - 0.12 * event.fare
                                  from: event.from
                                  leap: event.leap
                                  part: part
                                  at: at
      advance:
        event: weighed
        when: this.goal == 'advance'
        do:
          # Caution wears off while nothing happens, so two careful teams still meet.
          - let: { care: "this.wits * max(0, 1 - world.battle.lull / 40)" }
          - emit:
              event: considered
              with:
                worth: -10 * walk_cost(self, event.from, this.marks[0]) - care * (danger(self, event.from) - 6 * height_at(event.from)) - 0.02 * event.fare
                from: event.from
                leap: event.leap
      retreat:
        event: weighed
        when: this.goal == 'retreat'
        do:
          - emit:
              event: considered
              with:
                worth: -danger(self, event.from) - 0.25 * event.fare
                from: event.from
                leap: event.leap
      considered:
        when: event.worth > this.worth
        do:
          - set: { this.worth: event.worth, this.from: event.from, this.leap: event.leap, this.part: event.part, this.at: event.at }
      stood_down:
        when: self.orders.deed == 'wait'
        do:
          - find:
              in: [0, 90, 180, 270]
              best: -exposure(self, it)
              then:
                - emit: { event: ordered, with: { deed: rest, at: "ahead(self, result, 1)" } }

functions:
  aim_at:
    about: A robot that aims at itself will have moved by then.
    takes: { who: agent, from: point, mark: agent }
    gives: "mark == who ? from : cell(mark)"
  harm_worth:
    about: Harm counts for more the nearer it brings a foe to its end, and against if it is a friend's.
    takes: { by: agent, who: agent, amount: number }
    gives: >
      has(who, 'powder') ? 0.8 * who.powder.power * sum(filter(standing(), cells_apart(it, who) == 1), side_sign(by, it))
      : side_sign(by, who) * (amount >= who.health.current ? who.health.current + 40 : amount * (1.5 - 0.5 * health_share(who)))
  side_sign:
    takes: { by: agent, who: agent }
    gives: "team_of(who) == 0 ? 0 : team_of(who) == team_of(by) ? -1.2 : 1"
  gain:
    about: What using a skill so many times is worth, in points of health.
    takes: { part: agent, from: point, mark: agent, at: point, uses: number }
    gives: >
      part.skill.power > 0
      ? sum(reached_by(part, at), harm_worth(holder(part), it, uses * harm(part, from, it, at))) - 0.3 * uses * part.skill.charges
      : part.skill.mends > 0 ? (health_share(mark) < 0.6 ? 1.2 * mending(part, mark) : 0)
      : (charge(mark) < 50 and danger(mark, mark) > 0 ? 0.3 * part.skill.charges : 0)
  threat:
    about: "What a foe could do to a cell in its next turn: two hits from where it is, or one after half a move."
    takes: { foe: agent, weapon: agent, at: point }
    gives: >
      weapon.skill.power * (cells_apart(foe, at) <= weapon.skill.range ? 2
      : cells_apart(foe, at) <= weapon.skill.range + move_of(foe) / 2 ? 1 : 0)
  danger:
    takes: { who: agent, at: point }
    gives: sum(foes_of(who), threat(it, weapon_of(it), at))
  exposure:
    takes: { who: agent, facing: number }
    gives: sum(foes_of(who), bonus_at(turn(facing, bearing(who, it))) / (cells_apart(who, it) * cells_apart(who, it)))
  nearest_foes:
    about: Those that no other foe is nearer than.
    takes: { who: agent }
    gives: filter(foes_of(who), foes_within(who, cells_apart(who, it) - 1) == 0)
  foes_within:
    takes: { who: agent, cells: number }
    gives: size(filter(foes_of(who), cells_apart(who, it) <= cells))
  weapons_of:
    takes: { who: agent }
    gives: filter(skills_of(who), it.robot_part.slot == 'weapon')
