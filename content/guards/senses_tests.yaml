tests:
  darkness_hides_one_who_is_more_than_two_metres_off:
    map: |
      ########
      #g...c.#
      ########
    agents: { r: whole_room, g: posted_guard, c: crew }
    steps:
      - wait: 1s
      - expect: g.sight.suspicion == 0
      - teleport: { agent: c, to: "point(3, 1.5)" }
      - expect: { that: g.sight.suspicion > 0, within: 250ms }

  a_torch_gives_away_its_bearer_and_finds_others:
    map: |
      ########
      #g...c.#
      ########
      #l...d.#
      ########
    agents: { r: whole_room, g: posted_guard, c: crew, t: torch, l: lamplighter, d: crew }
    steps:
      - give: { agent: t, to: c }
      - wait: 500ms
      - expect: g.sight.suspicion == 0 and l.sight.suspicion > 0
      - play: { as: c, press: use_off_hand }
      - expect: { that: g.sight.suspicion > 0, within: 500ms }

  a_stalker_sees_in_the_dark:
    map: |
      ########
      #g...c.#
      ########
    agents: { r: whole_room, g: stalker, c: crew }
    steps:
      - expect: { that: g.behaviour.state == 'engaged', within: 2s }

  a_guard_remembers_where_and_when_and_forgets_by_degrees:
    map: |
      ########
      #g.c.#h#
      ########
    agents: { g: posted_guard, c: sturdy_crew, h: {} }
    steps:
      - play: { as: c }
      - expect: { that: g.behaviour.state == 'engaged', within: 1s }
      - teleport: { agent: c, to: h }
      - wait: 15s
      - expect: recall(g, 'intruder')[0].at.x == 3.5 and abs(recall(g, 'intruder')[0].age - 15s) < 0.2
      - expect: abs(recalls(g, 'intruder', c) - 0.75) < 0.01 and c.hunted.trace.position.x == 3.5
      - wait: 46s
      - expect: size(recall(g, 'intruder')) == 0 and count('last_known_place') == 0

  a_guard_tires_of_a_noise_that_it_has_looked_into:
    map: |
      ########
      #g....s#
      ########
    agents: { g: posted_guard, s: {} }
    steps:
      - noise: { at: s, reach: 9, source: s }
      - expect: g.behaviour.state == 'suspicious'
      - wait: 20s
      - noise: { at: s, reach: 9, source: s }
      - expect: g.behaviour.state != 'suspicious'

  a_body_is_reported_once:
    map: |
      ########
      #g...b.#
      ########
    agents: { b: guard, g: posted_guard }
    steps:
      - emit: { event: damage, to: b, with: { amount: 100, kind: takedown } }
      - expect: { that: world.alarm.level == 1, within: 3s }
      - expect: not has(b, 'evidence')

  a_body_that_is_dragged_into_a_locker_is_not_found:
    map: |
      ##########
      #bc...l#g#
      ##########
    agents: { b: { extends: guard, components: { armed: $remove } }, c: crew, l: locker, g: posted_guard }
    steps:
      - emit: { event: damage, to: b, with: { amount: 100, kind: takedown } }
      - play: { as: c, press: interact }
      - play: { as: c, move: east, for: 1s }
      - expect: c.position.x < 5.3 and distance(b, c) < 0.9
      - play: { as: c, press: interact, for: 500ms }
      - teleport: { agent: g, to: "point(2.5, 1.5)" }
      - destroy: c
      - wait: 5s
      - expect: holder(b) == l and size(recall(g, 'evidence')) == 0

  an_opened_crate_is_worth_a_look_and_a_missing_prize_a_report:
    map: |
      ##########
      #g...k.c.#
      ##########
      #h...p.d.#
      ##########
    agents: { c: crew, k: { extends: crate, components: { container: { draws: 0 } } }, d: crew, p: gold_bar, g: {}, h: {} }
    steps:
      - teleport: { agent: c, to: "point(6.5, 1.5)" }
      - play: { as: c, press: interact, for: 600ms }
      - destroy: c
      - spawn: { agent: posted_guard, at: g }
      - expect: { that: "not has(k, 'evidence')", within: 6s }
      - expect: world.alarm.level == 0
      - give: { agent: p, to: d }
      - destroy: d
      - spawn: { agent: posted_guard, at: h }
      - expect: { that: world.alarm.level == 1, within: 3s }

  a_locker_hides_one_who_got_in_unseen:
    map: |
      ########
      #lc..#g#
      ########
    agents: { l: locker, c: crew, g: posted_guard }
    steps:
      - play: { as: c, gait: sneak, press: interact }
      - teleport: { agent: g, to: "point(3.5, 1.5)" }
      - set: { g.position.facing: 180 }
      - wait: 1s
      - expect: holder(c) == l and g.sight.suspicion == 0
      - play: { as: c, press: interact }
      - expect: holder(c) == none and c.position.x == 2.5

  a_guard_that_saw_one_get_in_pulls_them_out:
    map: |
      ########
      #g...cl#
      ########
    agents: { g: guard, c: sturdy_crew, l: locker }
    steps:
      - expect: { that: g.behaviour.state == 'engaged', within: 2s }
      - play: { as: c, gait: sneak, press: interact }
      - expect: holder(c) == l
      - expect: { that: holder(c) == none, within: 3s }

  a_guard_that_is_hit_takes_cover:
    map: |
      ##########
      #..#.....#
      #...g...c#
      #........#
      ##########
    agents: { g: guard, c: sturdy_crew }
    steps:
      - expect: { that: g.behaviour.state == 'engaged', within: 2s }
      - emit: { event: damage, to: g, with: { amount: 10, source: c } }
      - expect: { that: "g.behaviour.state == 'cover' and not sees(g, c)", within: 3s }
      - expect: { that: g.behaviour.state == 'engaged', within: 4s }

  a_second_guard_goes_round_to_the_flank:
    agents: { a: guard, b: guard, c: sturdy_crew }
    steps:
      - teleport: { agent: a, to: "point(6, 10)" }
      - teleport: { agent: b, to: "point(5, 10)" }
      - teleport: { agent: c, to: "point(10, 10)" }
      - expect: { that: "abs(turn(bearing(c, a), bearing(c, b))) > 80", within: 6s }
      - expect: distance(a, point(6, 10)) < 0.5

  a_bulwark_turns_bullets_from_the_front_only:
    map: |
      #########
      #a..g..b#
      #########
    agents:
      g: { extends: bulwark, components: { behaviour: $remove, deflection: { scatter: 0 } } }
      a: crew
      b: crew
      p: pistol
      q: pistol
    steps:
      - give: { agent: p, to: b }
      - play: { as: b, aim: g, press: use }
      - wait: 500ms
      - expect: g.health.current == 70 and b.health.current == 75
      - give: { agent: q, to: a }
      - play: { as: a, aim: g, press: use }
      - wait: 500ms
      - expect: g.health.current == 45

  a_body_can_be_taken_out_of_a_locker_again:
    map: &cupboard |
      #####
      #lc.#
      #####
    agents: { l: { extends: locker, components: { container: $remove } }, c: crew, p: captive }
    steps:
      - emit: { event: damage, to: p, with: { amount: 100 } }
      - carry: { agent: p, by: l }
      - play: { as: c, press: interact, for: 500ms }
      - expect: holder(p) == none and standable(p)

  what_one_lets_go_of_in_a_locker_falls_out_of_it:
    map: *cupboard
    agents: { l: locker, c: crew, a: gold_bar, b: gold_bar, k: red_keycard }
    steps:
      - emit: { event: entered, to: l, with: { by: c } }
      - give: { agent: a, to: c }
      - play: { as: c, press: drop }
      - give: { agent: b, to: c }
      - play: { as: c, aim: "point(0, 1.5)", press: throw }
      - wait: 1s
      - expect: holder(a) == none and a.position.x == 2.5 and holder(b) == none and b.position.x == 2.5
      - give: { agent: k, to: c }
      - destroy: c # As when its player leaves.
      - expect: k.position.x == 2.5
