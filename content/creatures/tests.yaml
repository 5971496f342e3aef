tests:
  a_harker_hears_a_walk_from_far_off_and_bites:
    map: |
      ##############
      #c.......h...#
      ##############
    agents: { c: crew, h: harker }
    steps:
      - play: { as: c, move: east, for: 500ms }
      - expect: { that: c.health.current == 40, within: 3s }

  a_harker_is_passed_by_sneaking_right_beside_it:
    map: |
      ##########
      #c.......#
      #...h....#
      ##########
    agents: { c: crew, h: harker }
    steps:
      - play: { as: c, move: east, gait: sneak, for: 3s }
      - expect: c.position.x > 8 and c.health.current == 100 and h.behaviour.state == 'roam'

  a_harker_goes_after_a_walkie_talkie_on_the_floor:
    map: |
      ######################
      #c.h................w#
      ######################
    agents: { c: crew, h: harker, w: walkie_talkie }
    steps:
      - emit: { event: squawked, to: w }
      - expect: { that: "distance(h, w) < 1", within: 5s }
      - expect: c.health.current == 100

  an_echo_calls_from_where_it_waits_and_bites_whoever_comes:
    map: |
      ############
      #c.......e.#
      ############
    agents: { r: whole_room, c: crew, e: echo }
    steps:
      - play: { as: c }
      - emit: { event: said, to: c, with: { text: Over here } }
      - expect: e.mimicry.line == 'Over here' and e.mimicry.voice == c
      - expect: { that: "count('false_call') == 1", within: 3s }
      - play: { as: c, move: east, for: 1600ms }
      - expect: { that: c.health.current == 30, within: 1s }

  an_echo_leaves_when_a_torch_is_on_it:
    map: |
      ###############
      #c...e......#.#
      #...........#.#
      #............p#
      ###############
    agents: { r: whole_room, c: crew, e: echo, p: patrol_point, t: torch }
    steps:
      - teleport: { agent: p, to: "point(13.5, 1.5)" }
      - expect: { that: "e.behaviour.state == 'call'", within: 6s }
      - teleport: { agent: c, to: "point(11.5, 3.5)" }
      - teleport: { agent: e, to: "point(7.5, 3.5)" }
      - give: { agent: t, to: c }
      - play: { as: c, aim: e }
      - wait: 3s
      - expect: e.behaviour.state == 'call' and light_at(e) == 0
      - play: { as: c, aim: e, press: use_off_hand }
      - expect: { that: "e.behaviour.state == 'roam'", within: 500ms }
      - expect: { that: "distance(e, p) < 0.5", within: 7s }
      - expect: c.health.current == 100

  a_magpie_takes_loot_from_a_pack_to_its_nest_in_a_corner:
    map: |
      ############
      #..........#
      #..m.....c.#
      #..........#
      ############
    agents: { c: crew, m: magpie, g: gold_bar }
    steps:
      - carry: { agent: g, by: c, slot: pack }
      - expect: { that: "holder(g) == m", within: 6s }
      - expect: { that: "holder(g) == none", within: 5s }
      - expect: distance(g, point(1.5, 2.5)) < 1.5 and c.health.current == 100

  a_magpie_that_is_hit_lets_go:
    map: |
      ##############
      #m.........g.#
      #...........c#
      ##############
    agents: { c: crew, m: magpie, g: gold_bar }
    steps:
      - expect: { that: "holder(g) == m", within: 6s }
      - emit: { event: damage, to: m, with: { amount: 5, kind: blunt, source: c } }
      - wait: 4s
      - expect: holder(g) == none and distance(g, c) < 3 and distance(m, c) > 9

  an_usher_closes_on_a_turned_back:
    map: |
      ############
      #c.......u.#
      ############
    agents: { c: crew, u: usher }
    steps:
      - play: { as: c, aim: "point(-5, 1.5)" }
      - expect: { that: c.health.current == 45, within: 3s }

  an_usher_is_stone_while_anyone_faces_it:
    map: |
      ##############
      #c...u......d#
      ##############
    agents: { c: crew, d: crew, u: usher }
    steps:
      - play: { as: d, aim: u }
      - play: { as: c, aim: "point(-5, 1.5)" }
      - wait: 5s
      - expect: u.position.x == 5.5 and c.health.current == 100

  a_lummox_charges_whoever_it_sees:
    map: |
      ############
      #..........#
      #.l......c.#
      #..........#
      ############
    agents: { c: crew, l: { extends: lummox, components: { sight: { angle: 360 } } } }
    steps:
      - expect: { that: c.health.current == 30, within: 6s }

  a_lummox_cannot_follow_through_a_doorway:
    map: |
      ############
      #......#...#
      #.l......c.#
      #......#...#
      ############
    agents: { c: crew, l: { extends: lummox, components: { sight: { angle: 360 } } } }
    steps:
      - expect: { that: "l.behaviour.state == 'charge'", within: 4s }
      - wait: 8s
      - expect: l.position.x < 7 and c.health.current == 100

  a_small_body_and_a_huge_one_take_different_ways_to_one_place:
    map: |
      ###########
      #....#....#
      #.m.....p.#
      #....#....#
      #.l..#....#
      #.........#
      #.........#
      ###########
    agents:
      m: { extends: magpie, components: { behaviour: $remove } }
      l: { extends: lummox, components: { behaviour: $remove } }
      p: patrol_point
    steps:
      - teleport: { agent: l, to: m }
      - let: { began: time }
      - move_to: { agent: m, to: p, speed: 1 }
      - let: { short: time - began }
      - move_to: { agent: l, to: p, speed: 1 }
      - expect: distance(l, p) < 0.6 and short < 6.1 and time - began - short > 9

  a_snuffer_runs_at_a_torch_and_puts_it_out:
    agents: { s: snuffer, c: crew, t: torch }
    steps:
      - teleport: { agent: s, to: "point(4, 11)" }
      - teleport: { agent: c, to: "point(19, 11)" }
      - give: { agent: t, to: c }
      - play: { as: c, press: use_off_hand }
      - expect: { that: "s.behaviour.state == 'charge'", within: 3s }
      - expect: { that: c.health.current == 20 and not t.lamp.lit, within: 5s }

  a_snuffer_leaves_alone_whoever_has_thrown_their_torch_away:
    agents: { s: snuffer, c: crew, t: torch }
    steps:
      - teleport: { agent: s, to: "point(4, 4)" }
      - teleport: { agent: c, to: "point(4, 18)" }
      - teleport: { agent: t, to: "point(18, 4)" }
      - emit: { event: used, to: t, with: { by: c } }
      - expect: { that: "distance(s, t) < 3", within: 6s }
      - expect: { that: not t.lamp.lit, within: 2s }
      - expect: c.health.current == 100

  a_snuffer_cannot_get_between_trees_that_are_three_metres_apart:
    map: |
      ################
      #........#.....#
      #..............#
      #...s..........#
      #.............c#
      #........#.....#
      ################
    agents: { s: snuffer, c: crew, t: torch }
    steps:
      - give: { agent: t, to: c }
      - play: { as: c, press: use_off_hand }
      - expect: { that: "s.behaviour.state == 'charge'", within: 3s }
      - wait: 6s
      - expect: s.position.x < 9 and c.health.current == 100

  no_creature_is_beaten_by_harm:
    agents: { a: harker, b: echo, c: magpie, d: usher, e: lummox, f: snuffer }
    steps:
      - each:
          in: [a, b, c, d, e, f]
          do:
            - emit: { event: damage, to: it, with: { amount: 10000, kind: blast } }
            - expect: alive(it) and it.health.current == 100

  a_creature_treats_a_guard_as_it_treats_the_crew:
    map: |
      ############
      #u.......g.#
      ############
    agents: { u: usher, g: { extends: guard, components: { behaviour: $remove } } }
    steps:
      - expect: { that: g.health.current == 15, within: 3s }

  the_director_spawns_only_out_of_sight_and_only_where_it_fits:
    map: |
      ######################
      #c..............p#.q.#
      ##################...#
      #r################.s.#
      ##################...#
      ######################
    agents:
      c: crew
      h: { extends: haunting, components: { director: { unrest: 25, next: lummox } } }
      p: patrol_point
      q: patrol_point
      r: patrol_point
      s: patrol_point
    steps:
      - play: { as: c }
      - expect: { that: "count('lummox') == 1", within: 1s }
      - find: { having: ponderous, then: [{ expect: "distance(result, s) < 0.1" }] }
      - expect: h.director.unrest < 1

  the_director_gathers_unrest_faster_from_a_full_pack:
    agents: { c: crew, g: void_pearl, h: { extends: haunting, components: { director: { unrest: 0, rate: 1, greed: 100 } } } }
    steps:
      - play: { as: c }
      - wait: 1s
      - expect: h.director.unrest == 1
      - give: { agent: g, to: c }
      - wait: 1s
      - expect: h.director.unrest == 5

  the_director_takes_back_its_own_creature_that_is_left_far_behind:
    map: |
      ###############
      #c.e#......nm.#
      ###############
    agents:
      c: crew
      e: { extends: magpie, components: { on_loan: { paid: 5 } } }
      m: { extends: magpie, components: { on_loan: { paid: 7 } } }
      n: magpie
      h: { extends: haunting, components: { director: { unrest: 0, rate: 0, recalls: 6, next: snuffer } } }
    steps:
      - play: { as: c }
      - wait: 1s
      - expect: count('magpie') == 2 and count('nest') == 2 and alive(e) and alive(n) and h.director.unrest == 7

  a_creature_enters_the_bestiary_only_when_it_is_seen_at_work:
    map: |
      ##########
      #c..#..h.#
      ##########
    agents: { c: crew, h: harker }
    steps:
      - play: { as: c }
      - emit: { event: displayed, to: h }
      - teleport: { agent: h, to: "point(3.5, 1.5)" }
      - wait: 1s
      - expect: size(campaign.bestiary.known) == 0
      - play: { as: c, move: east, for: 100ms }
      - noise: { at: c, reach: 2, source: c }
      - expect: size(campaign.bestiary.known) == 1 and campaign.bestiary.known[0] == 'harker'
      - play: { as: c, press: bestiary }
      - detach: { component: browsing, from: c }
