# What a player is shown before committing to anything. Other games share the HUD, so each line checks `phase()`.
functions:
  pointed:
    takes: { player: agent }
    gives: player.pilot.aim
  aimed_part:
    about: The skill that a click would use now, or none.
    takes: { player: agent }
    let: { part: "is_to_play(player) and not player.commander.facing ? part_for(player, pointed(player)) : none" }
    gives: "part != none and can_use(part, pointed(player)) ? part : none"
  is_walking:
    takes: { player: agent }
    gives: is_to_play(player) and not player.commander.facing and player.commander.part == none
  would_walk:
    takes: { player: agent }
    gives: is_walking(player) and is_vacant(pointed(player)) and fare(whose_turn(), pointed(player)) <= charge(whose_turn())
  would_cost:
    takes: { player: agent }
    cases:
      - { when: aimed_part(player) != none, gives: aimed_part(player).skill.cost }
      - { when: would_walk(player), gives: "fare(whose_turn(), pointed(player))" }
  charge_after:
    takes: { player: agent }
    says: ", then ${floor(charge(whose_turn()) - would_cost(player))}"
  reach_color:
    about: Orange burns the robot out, blue leaves it an attack, and pale does not.
    takes: { who: agent, to: point }
    let: { left: "charge(who) - fare(who, to)" }
    cases:
      - { when: left <= 0, gives: "'#ff7a1c'" }
      - { when: left > weapon_of(who).skill.cost, gives: "'#1838ff'" }
      - { gives: "'#d4e4ff'" }
  could_reach:
    takes: { part: agent, at: point }
    cases:
      - { when: tile_at(at).solid, gives: false }
      - { when: part.skill.aim == 'ground', gives: "can_use(part, at)" }
      - { when: part.skill.aim == 'around', gives: "cells_apart(at, holder(part)) <= part.skill.splash" }
      - { gives: "in_range(part, holder(part), at)" }
  slope_of_hit:
    takes: { who: agent, from: point }
    cases:
      - { when: height_at(from) > height_at(who), says: ", from above" }
      - { when: height_at(from) < height_at(who), says: ", from below" }
  span:
    takes: { likely: number }
    says: ${round(0.9 * likely)}-${round(1.1 * likely)}
  team_color:
    takes: { who: agent }
    cases:
      - { when: team_of(who) == 1, gives: "'#8fd0ff'" }
      - { when: team_of(who) == 2, gives: "'#ff9a8a'" }
      - { gives: "'#dfe8ff'" }
  looked_at:
    about: The robot or barrel under the pointer, or none.
    takes: { player: agent }
    gives: "has(world, 'battle') and has(piece_at(pointed(player)), 'hittable') ? piece_at(pointed(player)) : none"

highlights:
  zones:
    when: phase() == 'placing'
    in: all_with('landing')
    color: "${it.landing.team == 1 ? '#3f9bff' : '#f2483c'}"
  mark:
    order: 1
    when: is_placing(self)
    in: self.commander.mark
    color: "#ffe27a"
    strong: true
    text: Click again
  reach:
    when: is_walking(self)
    in: cells_for(whose_turn(), charge(whose_turn()))
    color: ${reach_color(whose_turn(), it)}
  threat:
    about: How far a foe that is pointed at could walk and still attack.
    order: 1
    when: phase() == 'fighting' and team_of(looked_at(self)) == 3 - self.commander.team and aimed_part(self) == none
    in: cells_for(looked_at(self), 100 - weapon_of(looked_at(self)).skill.cost)
    color: "#d060ff"
  route:
    order: 2
    when: would_walk(self)
    in: walk_route(whose_turn(), pointed(self))
    color: "#ffffff"
    strong: true
  fare:
    order: 3
    when: would_walk(self)
    in: pointed(self)
    color: "${would_cost(self) >= charge(whose_turn()) ? '#ff7a1c' : '#ffd23c'}"
    strong: true
    text: ${would_cost(self)} charge
  range:
    when: is_to_play(self) and self.commander.part != none
    in: filter(cells_within(whose_turn(), self.commander.part.skill.range + 1), could_reach(self.commander.part, it))
    color: "${self.commander.part.skill.power > 0 ? '#ff5a3a' : '#f0fbff'}"
  targets:
    order: 4
    when: is_to_play(self) and not self.commander.facing
    in: filter(standing(), part_for(self, it) != none and can_use(part_for(self, it), it))
    color: "${team_of(it) == self.commander.team ? '#30e8c0' : '#ff3020'}"
    strong: true
  harm:
    order: 5
    when: aimed_part(self) != none and aimed_part(self).skill.power > 0
    in: reached_by(aimed_part(self), pointed(self))
    color: "#ff3020"
    strong: true
    text: ${span(harm(aimed_part(self), whose_turn(), it, pointed(self)))}
  facing:
    order: 4
    when: is_to_play(self) and self.commander.facing
    in: filter(cells_within(whose_turn(), 1), cells_apart(it, whose_turn()) == 1)
    color: "${cells_apart(it, ahead(whose_turn(), quarter(whose_turn(), pointed(self)), 1)) == 0 ? '#ffd23c' : '#ffffff'}"
    strong: true
  mover:
    order: 3
    when: phase() == 'fighting'
    in: whose_turn()
    color: "#ffe27a"
    strong: true

hud:
  placing:
    slot: top
    when: is_placing(self)
    text: "Place ${name_of(to_place(self))} on a ${self.commander.team == 1 ? 'blue' : 'red'} cell"
  waiting:
    slot: top
    when: phase() == 'placing' and not is_placing(self)
    text: The other side is landing.
  choosing:
    slot: top
    small: true
    when: is_walking(self)
    text: Click a cell to move, or a foe on red to attack. It can still attack from blue.
  aiming:
    slot: top
    when: is_to_play(self) and self.commander.part != none
    text: "${self.commander.part.skill.label}: ${self.commander.part.skill.about}"
  facing:
    slot: top
    when: is_to_play(self) and self.commander.facing
    text: Click the way to face. Mind its back.
  clock:
    slot: top
    order: 1
    when: phase() == 'fighting' and is_duel() and world.battle.deadline - time < 20s
    text: ${max(0, ceil(world.battle.deadline - time))} s to play
    color: "#ff8a7a"
  dusk:
    slot: top
    order: 2
    small: true
    when: phase() == 'fighting' and has(world, 'turns') and world.battle.dusk - world.turns.count <= 30
    text: Dusk in ${world.battle.dusk - world.turns.count} turns. The team with more health then wins.
  order_title:
    slot: top_left
    when: phase() == 'fighting' and whose_turn() != none
    text: "Now: ${name_of(whose_turn())}"
    color: ${team_color(whose_turn())}
  order:
    slot: top_left
    order: 1
    small: true
    # Until it spends something, the one whose turn it is would seem to be next too.
    in: filter(turn_order(9), phase() == 'fighting' and (it != whose_turn() or charge(it) < 100))
    text: "${name_of(it)}${it == looked_at(self) ? ' <' : ''}"
    color: ${team_color(it)}
  mover:
    slot: bottom_left
    when: phase() == 'fighting' and whose_turn() != none
    text: "Charge ${floor(charge(whose_turn()))}${would_cost(self) > 0 ? charge_after(self) : ''}"
    bar: (charge(whose_turn()) - would_cost(self)) / 100
    color: "#ffd23c"
  burnout:
    slot: bottom
    when: would_cost(self) > 0 and would_cost(self) >= charge(whose_turn())
    text: This will burn it out.
    color: "#ff9a3c"
  blow:
    slot: bottom
    order: 1
    when: aimed_part(self) != none and aimed_part(self).skill.aim == 'foe' and has(looked_at(self), 'robot')
    text: >-
      ${side_hit(looked_at(self), whose_turn())} hit${slope_of_hit(looked_at(self), whose_turn())}:
      ${span(harm(aimed_part(self), whose_turn(), looked_at(self), pointed(self)))} harm.
      It has ${looked_at(self).health.current} health.
  other:
    slot: bottom_right
    when: has(looked_at(self), 'robot')
    text: ${name_of(looked_at(self))}, level ${looked_at(self).veteran.level}
    color: ${team_color(looked_at(self))}
  other_stats:
    slot: bottom_right
    order: 1
    small: true
    when: has(looked_at(self), 'robot')
    text: Health ${looked_at(self).health.current} of ${looked_at(self).health.max}. ${stats_of(looked_at(self))}
  other_skills:
    slot: bottom_right
    order: 2
    small: true
    in: filter(all_with('skill'), holder(it) != none and holder(it) == looked_at(self))
    text: "${it.skill.label}: ${it.skill.about}"
  other_thing:
    slot: bottom_right
    small: true
    when: looked_at(self) != none and not has(looked_at(self), 'robot')
    text: "${name_of(looked_at(self))}: ${definition(looked_at(self)).about}"
