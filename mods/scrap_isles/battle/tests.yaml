# In each, `a` is a saw on treads that has the first turn: 77 health, speed 9, a move of 4 and an attack for 40.
tests:
  time_skips_to_the_battery_that_fills_first: &duel
    map: |
      #########
      #a.....b#
      #.......#
      #p.....q#
      #########
    agents: &cast
      a: { extends: first_sawyer, components: { turn_taker: { readiness: 91 } } }
      b: { extends: swabbie, components: { turn_taker: { readiness: 50 }, position: { facing: 180 } } }
      p: { extends: commander, components: { commander: { team: 1 } } }
      q: { extends: commander, components: { commander: { team: 2 } } }
    steps:
      - &fight { attach: { component: battle, to: world, with: { phase: fighting } } }
      - &begin { emit: { event: turn_passed, to: world } }
      - expect: whose_turn() == a and charge(a) == 100 and charge(b) == 60
      - expect: turn_order(3)[0] == a and turn_order(3)[1] == b

  a_full_move_uses_all_and_burns_it_out:
    <<: *duel
    steps:
      - *fight
      - *begin
      - play: { as: p, aim: "point(6.5, 1.5)", press: use }
      - expect: a.orders.deed == 'wait'
      - play: { as: p, aim: "point(5.5, 1.5)", press: use }
      - expect: { that: "has(a, 'burnt_out')", within: 2s }
      - expect: a.position.x == 5.5 and charge(a) == 0 and a.turn_taker.pace == 4.5
      # The turn passes with no word from its player, and it has charged at half speed.
      - expect: { that: whose_turn() == b, within: 1s }
      - expect: charge(a) == 18
      - expect: abs(harm(weapon_of(b), b, a, a) - 22 * 0.9 * 1.25) < 0.01

  burnout_lasts_until_its_next_turn:
    <<: *duel
    steps:
      - *fight
      - *begin
      - emit: { event: charged, to: b, with: { amount: -80 } }
      - expect: has(b, 'burnt_out') and b.turn_taker.pace == 5
      - set: { b.turn_taker.readiness: 100 }
      - next_turn
      - expect: whose_turn() == b and not has(b, 'burnt_out') and b.turn_taker.pace == 10

  half_a_move_leaves_an_attack:
    <<: *duel
    steps:
      - *fight
      - teleport: { agent: b, to: "point(4.5, 1.5)" }
      - *begin
      - play: { as: p, aim: "point(3.5, 1.5)", press: use }
      - expect: { that: charge(a) == 50 and is_ready(a), within: 2s }
      - play: { as: p, aim: b, press: use }
      - expect: { that: charge(a) == 10, within: 2s }
      - expect: b.health.max - b.health.current >= 20 and b.health.max - b.health.current <= 24

  it_may_attack_first_and_move_afterwards:
    <<: *duel
    steps:
      - *fight
      - teleport: { agent: b, to: "point(2.5, 1.5)" }
      - *begin
      - play: { as: p, aim: b, press: use }
      - expect: { that: charge(a) == 60 and is_ready(a), within: 2s }
      - play: { as: p, aim: "point(1.5, 3.5)", press: use }
      - expect: { that: charge(a) == 10 and a.position.y == 3.5, within: 2s }

  ending_early_comes_round_sooner_facing_the_chosen_way:
    <<: *duel
    steps:
      - *fight
      - *begin
      - play: { as: p }
      - choose: { as: p, label: End turn }
      - play: { as: p, aim: "point(1.5, 3.5)", press: use }
      - expect: { that: world.turns.count == 2, within: 1s }
      - expect: whose_turn() == a and a.position.facing == 90
      - expect: charge(b) > 60 and charge(b) < 100

  a_player_commands_only_their_own_team:
    <<: *duel
    steps:
      - *fight
      - *begin
      - play: { as: q, aim: "point(2.5, 1.5)", press: use }
      - wait: 1s
      - expect: a.position.x == 1.5 and charge(a) == 100

  a_slow_player_has_the_turn_played_for_them:
    <<: *duel
    steps:
      - attach: { component: battle, to: world, with: { phase: fighting, patience: 1s } }
      - *begin
      - expect: { that: a.position.x > 1.5, within: 3s }

  flank_back_and_height_add_harm:
    <<: *duel
    steps:
      - teleport: { agent: b, to: "point(4.5, 2.5)" }
      - let: { saw: weapon_of(a) }
      - expect: harm(saw, point(3.5, 2.5), b, b) == 22
      - expect: harm(saw, point(4.5, 1.5), b, b) == 27.5
      - expect: harm(saw, point(5.5, 2.5), b, b) == 33
      - set_tile: { at: "point(3.5, 2.5)", tile: lawn, height: 0.5 }
      - expect: abs(harm(saw, point(3.5, 2.5), b, b) - 26.4) < 0.01
      - set_tile: { at: b, tile: lawn, height: 3 }
      - expect: abs(harm(saw, point(3.5, 2.5), b, b) - 15.4) < 0.01

  robots_and_rocks_block_walks_and_shots:
    map: |
      #######
      #a.r.b#
      #.....#
      #######
    agents: { a: first_gunner, r: boulder, b: swabbie }
    steps:
      - expect: walk_cost(a, a, point(4.5, 1.5)) == 5 and not in_range(weapon_of(a), a, b)
      - destroy: r
      - expect: walk_cost(a, a, point(4.5, 1.5)) == 3 and in_range(weapon_of(a), a, b)

  one_click_marks_and_a_second_places:
    map: |
      #######
      #z.y.x#
      #a.p.b#
      #######
    agents: { z: blue_zone, y: blue_zone, x: red_zone, a: first_sawyer, b: swabbie, p: { extends: commander, components: { commander: { team: 1 } } } }
    steps:
      - carry: { agent: a, by: world }
      - carry: { agent: b, by: world }
      - attach: { component: battle, to: world }
      - emit: { event: battle_opened, to: world }
      - play: { as: p, aim: x, press: use }
      - play: { as: p, aim: y, press: use }
      - play: { as: p, aim: z, press: use }
      - expect: p.commander.mark == z and holder(a) == world
      - play: { as: p, aim: z, press: use }
      - expect: piece_at(z) == a
      - expect: { that: phase() == 'fighting' and piece_at(x) == b, within: 1s }

  the_last_team_standing_wins:
    <<: *duel
    steps:
      - *fight
      - *begin
      - emit: { event: damage, to: b, with: { amount: 500, source: a } }
      - expect: { that: phase() == 'over', within: 2s }
      - expect: world.battle.winner == 1 and count('scrap_heap') == 1

  one_that_blows_itself_up_passes_the_turn:
    map: |
      #########
      #ax....b#
      #c.p...q#
      #########
    agents: { <<: *cast, x: powder_barrel, c: first_gunner }
    steps:
      - *fight
      - set: { a.health.current: 5 }
      - *begin
      - play: { as: p, aim: x, press: use }
      - expect: { that: whose_turn() == b, within: 3s }
      - expect: not alive(a) and x == none

  at_dusk_the_healthier_team_wins:
    <<: *duel
    steps:
      - attach: { component: battle, to: world, with: { phase: fighting, dusk: 0 } }
      - set: { a.health.current: 10 }
      - *begin
      - expect: phase() == 'over' and world.battle.winner == 2

  when_both_teams_fall_it_is_a_draw:
    <<: *duel
    steps:
      - *fight
      - *begin
      - emit: { event: damage, to: a, with: { amount: 500 } }
      - emit: { event: damage, to: b, with: { amount: 500 } }
      - expect: { that: phase() == 'over', within: 2s }
      - expect: world.battle.winner == 0

  a_winner_who_leaves_at_the_last_blow_has_still_won:
    <<: *duel
    steps:
      - *fight
      - attach: { component: skirmish, to: world }
      - *begin
      - emit: { event: damage, to: b, with: { amount: 500 } }
      - destroy: p
      - expect: world.battle.winner == 1

  armour_and_bracing_soften_a_barrel:
    map: |
      #####
      #axb#
      #####
    agents: { a: first_sawyer, x: powder_barrel, b: swabbie }
    steps:
      - attach: { component: braced, to: a }
      - emit: { event: damage, to: x, with: { amount: 1 } }
      - expect: a.health.current == 77 - 12 and b.health.current == 60 - 26

  giving_up_asks_first_and_a_spectator_sees_a_neutral_result:
    mode: skirmish
    agents: { p: commander, q: commander, s: commander }
    steps:
      - each: { in: "[p, q, s]", do: [{ play: { as: it } }] }
      - travel: isle
      - wait: 200ms
      - choose: { as: q, label: Help }
      - choose: { as: q, label: Give up this battle }
      - expect: phase() == 'placing'
      - choose: { as: q, label: Give up }
      - expect: menu_lines(p)[0] == 'Victory' and menu_lines(q)[0] == 'Defeat'
      - expect: menu_lines(s) == ['The battle is over', 'The blue team holds the island.', 'Another island | The two who play decide that.']
