# Every mind is built from these events. `planned` weighs each move that the robot could make without burning out, and
# gives the first order of the best plan. If no plan is worth anything it gives none, and the mind tries something else.
events:
  planned:
    fields:
      goal: { one_of: [strike, advance, retreat] }
      parts: { type: { list: agent }, about: The skills that a strike may use. }
      marks: { type: { list: agent }, about: "Whom to strike, or to go toward." }
      wits: { type: number, about: "At 1 it looks for backs, heights and safety. At 0 it takes the shortest way." }
  stood_down:
    about: Sent to a robot to end its turn, facing the safest way.

components:
  planner:
    on:
      planned:
        when: self.orders.deed == 'wait' and size(event.marks) > 0
        do:
          - cases:
              - when: event.goal == 'strike'
                do: [{ call: { procedure: strike, with: { parts: event.parts, marks: event.marks, wits: event.wits } } }]
              - when: event.goal == 'advance'
                do: [{ call: { procedure: advance, with: { mark: "event.marks[0]", wits: event.wits } } }]
              - when: event.goal == 'retreat'
                do: [{ call: retreat }]
      stood_down:
        when: self.orders.deed == 'wait'
        do:
          - let: { safest: "min_by([0, 90, 180, 270], exposure(self, it))" }
          - emit: { event: ordered, with: { deed: rest, at: "ahead(self, safest, 1)" } }

procedures:
  make_move:
    about: Orders a walk or a leap, unless the robot is already there.
    takes:
      move: &move { record: { to: point, fare: number, leap: agent } }
    do:
      - if: { when: "cells_apart(self, move.to) == 0", then: [return] }
      - emit: { event: ordered, with: { deed: "${move.leap == none ? 'walk' : 'skill'}", part: move.leap, at: move.to } }
  strike:
    about: Orders the best strike, or the move that must come before it.
    takes: { parts: { list: agent }, marks: { list: agent }, wits: number }
    do:
      - var: { best: { record: { worth: -9999, move: *move, part: agent, at: point } } }
      - each:
          in: moves_of(self)
          as: move
          do:
            - each:
                in: flatten(map(parts, strikes_with(it, move, marks)))
                where: it.gain > 0
                do:
                  - let: { worth: "wits * (it.gain - 0.2 * danger(self, move.to)) - 0.12 * move.fare" }
                  - if: { when: worth <= best.worth, then: [continue] }
                  - set: { best: { worth: worth, move: move, part: it.part, at: it.at } }
      - if: { when: best.part == none, then: [return] }
      - if:
          when: cells_apart(self, best.move.to) > 0
          then: [{ call: { procedure: make_move, with: { move: best.move } } }]
          else: [{ emit: { event: ordered, with: { deed: skill, part: best.part, at: best.at } } }]
  advance:
    takes: { mark: agent, wits: number }
    do:
      # Caution wears off while nothing happens, so two careful teams still meet.
      - let: { care: "wits * max(0, 1 - world.battle.lull / 40)" }
      - find:
          in: moves_of(self)
          best: -10 * walk_cost(self, it.to, mark) - care * (danger(self, it.to) - 6 * height_at(it.to)) - 0.02 * it.fare
          then:
            - if: { when: "walk_cost(self, result.to, mark) == 9999", then: [return] } # There is no way to the mark.
            - call: { procedure: make_move, with: { move: result } }
  retreat:
    do:
      - find:
          in: moves_of(self)
          best: -danger(self, it.to) - 0.25 * it.fare
          then: [{ call: { procedure: make_move, with: { move: result } } }]

functions:
  moves_of:
    about: Every walk and leap that leaves a robot some charge. Staying where it is counts as a walk.
    takes: { who: agent }
    let:
      walks: "map(cells_for(who, charge(who) - 1), { to: it, fare: fare(who, it), leap: none })"
      legs: find_first(skills_of(who), it.skill.aim == 'ground' and it.skill.cost < charge(who))
    gives: "legs == none ? walks : concat(walks, leaps_with(legs))"
  leaps_with:
    takes: { legs: agent }
    let: { cells: "filter(cells_within(holder(legs), legs.skill.range), can_use(legs, it))" }
    gives: "map(cells, { to: it, fare: legs.skill.cost, leap: legs })"
  strikes_with:
    about: The strikes that a skill could make after a move, with what each would gain.
    takes: { part: agent, move: *move, marks: { list: agent } }
    let:
      who: holder(part)
      spare: charge(who) - move.fare
      reached: filter(marks, part.skill.cost < spare and suits(part, it) and in_range(part, move.to, aim_at(who, move.to, it)))
    gives: "map(reached, { part: part, at: aim_at(who, move.to, it), gain: gain(part, move.to, it, spare) })"
  aim_at:
    about: A robot that aims at itself will have moved by then.
    takes: { who: agent, from: point, mark: agent }
    gives: "mark == who ? from : cell(mark)"
  harm_worth:
    about: Harm counts for more the nearer it brings a foe to its end, and against if it is a friend's.
    takes: { by: agent, who: agent, amount: number }
    cases:
      - when: has(who, 'powder')
        gives: 0.8 * who.powder.power * sum(filter(standing(), cells_apart(it, who) == 1), side_sign(by, it))
      - { when: amount >= who.health.current, gives: "side_sign(by, who) * (who.health.current + 40)" }
      - { gives: "side_sign(by, who) * (amount * (1.5 - 0.5 * health_share(who)))" }
  side_sign:
    takes: { by: agent, who: agent }
    cases:
      - { when: team_of(who) == 0, gives: 0 }
      - { when: team_of(who) == team_of(by), gives: -1.2 }
      - { gives: 1 }
  gain:
    about: What it is worth, in points of health, to use a skill as often as the spare charge allows.
    takes: { part: agent, from: point, mark: agent, spare: number }
    let: { at: "aim_at(holder(part), from, mark)", uses: floor((spare - 1) / part.skill.cost) }
    cases:
      - when: part.skill.power > 0
        gives: sum(reached_by(part, at), harm_worth(holder(part), it, uses * harm(part, from, it, at))) - 0.3 * uses * part.skill.charges
      - { when: part.skill.mends > 0, gives: "health_share(mark) < 0.6 ? 1.2 * mending(part, mark) : 0" }
      - { when: "charge(mark) < 50 and danger(mark, mark) > 0", gives: 0.3 * part.skill.charges }
  threat:
    about: "What a foe could do to a cell in its next turn: two hits from where it is, or one after half a move."
    takes: { foe: agent, at: point }
    let: { weapon: weapon_of(foe), beyond: "cells_apart(foe, at) - weapon.skill.range" }
    cases:
      - { when: beyond <= 0, gives: 2 * weapon.skill.power }
      - { when: beyond <= move_of(foe) / 2, gives: weapon.skill.power }
  danger:
    takes: { who: agent, at: point }
    gives: sum(foes_of(who), threat(it, at))
  exposure:
    takes: { who: agent, facing: number }
    gives: sum(foes_of(who), bonus_at(turn(facing, bearing(who, it))) / (cells_apart(who, it) * cells_apart(who, it)))
  nearest_foes:
    takes: { who: agent }
    let: { nearest: "min_by(foes_of(who), cells_apart(who, it))" }
    gives: filter(foes_of(who), cells_apart(who, it) == cells_apart(who, nearest))
  foes_within:
    takes: { who: agent, cells: number }
    gives: size(filter(foes_of(who), cells_apart(who, it) <= cells))
  weapons_of:
    takes: { who: agent }
    gives: filter(skills_of(who), it.robot_part.slot == 'weapon')
