tests:
  a_guard_is_sure_sooner_of_what_is_near:
    map: |
      ###########
      #g.c......#
      ###########
      #h.......d#
      ###########
    agents: { g: guard, c: crew, h: { extends: guard, components: { hearing: $remove } }, d: crew }
    steps:
      - wait: 1s
      - expect: g.behaviour.state == 'engaged'
      - expect: h.behaviour.state == 'suspicious' and h.sight.suspicion > 0.4 and h.sight.suspicion < 0.7
      - expect: { that: h.behaviour.state == 'engaged', within: 1s }

  a_guard_aims_before_it_fires:
    map: |
      #######
      #g.c..#
      #######
    agents: { g: guard, c: crew }
    steps:
      - expect: { that: g.duty.aiming, within: 1s }
      - wait: 375ms
      - expect: held(g).gun.rounds == 8
      - expect: { that: c.health.current == 75, within: 150ms }

  sneaking_up_behind_allows_a_silent_takedown:
    map: |
      #########
      #c..g..h#
      #########
    agents: { c: crew, g: guard, h: guard }
    steps:
      - play: { as: c, move: east, gait: sneak, for: 900ms }
      - expect: g.behaviour.state == 'idle'
      - play: { as: c, press: interact }
      - wait: 300ms
      - expect: not alive(g) and h.behaviour.state == 'idle' and size(carried(g)) == 0

  walking_up_behind_is_heard:
    map: |
      ########
      #c..g..#
      ########
    agents: { c: crew, g: guard }
    steps:
      - play: { as: c, move: east, for: 400ms }
      - expect: g.behaviour.state == 'suspicious'

  no_takedown_from_the_front_until_it_is_dazed:
    map: |
      #####
      #gc.#
      #####
    agents: { g: guard, c: crew, chip: credit_chip }
    steps:
      - give: { agent: chip, to: c }
      - play: { as: c, press: interact }
      - expect: alive(g)
      - play: { as: c, aim: g, press: throw }
      - wait: 1s
      - expect: has(g, 'dazed') and c.health.current == 100
      - destroy: chip
      - play: { as: c, press: interact }
      - expect: not alive(g)

  a_thrown_thing_draws_a_guard_to_where_it_lands:
    map: |
      ###########
      #c....s...#
      #####.....#
      #####...g.#
      ###########
    agents: { c: crew, s: {}, g: guard, chip: credit_chip }
    steps:
      - give: { agent: chip, to: c }
      - play: { as: c, aim: s, press: throw }
      - teleport: { agent: c, to: "point(0.5, 4.5)" }
      - expect: { that: g.behaviour.state == 'suspicious', within: 1s }
      - expect: { that: "distance(g, s) <= 1", within: 4s }
      - expect: { that: g.behaviour.state == 'patrol', within: 6s }

  a_shot_is_heard_round_a_corner_but_not_through_a_wall:
    map: |
      #########
      #c..#..h#
      ###.#####
      #g..#####
      #########
    agents: { c: crew, g: guard, h: guard, p: pistol }
    steps:
      - give: { agent: p, to: c }
      - play: { as: c, aim: h, press: use }
      - expect: g.behaviour.state == 'alert' and h.behaviour.state == 'idle'

  a_radio_calls_others_and_raises_the_alarm:
    map: |
      ##########
      #g.c.#..h#
      ##########
    agents:
      g: guard
      c: { extends: crew, components: { health: { max: 1000 } } }
      h: guard
    steps:
      - expect: { that: g.behaviour.state == 'engaged', within: 1s }
      - wait: 1900ms
      - expect: not world.alarm.raised and not has(h, 'wary')
      - wait: 100ms
      - expect: world.alarm.raised and has(h, 'wary') and distance(h.watch.lead, c) == 0

  felling_the_caller_keeps_the_alarm_down:
    map: |
      ######
      #g.c.#
      ######
    agents: { g: guard, c: crew }
    steps:
      - expect: { that: g.radio.calling, within: 1s }
      - emit: { event: damage, to: g, with: { amount: 100 } }
      - wait: 3s
      - expect: not world.alarm.raised

  searchers_fan_out_with_no_word_between_them:
    agents: { a: guard, b: guard, c: guard, spot: {} }
    steps:
      - teleport: { agent: spot, to: "point(10, 10)" }
      - each:
          having: watch
          do:
            - teleport: { agent: it, to: spot }
            - set: { it.watch.lead: spot }
            - emit: { event: alerted, to: it }
      - wait: 1400ms
      - expect: a.behaviour.state == 'search' and b.behaviour.state == 'search' and c.behaviour.state == 'search'
      - expect: min(distance(a, b), distance(b, c), distance(a, c)) > 3
      - expect: max(distance(a, spot), distance(b, spot), distance(c, spot)) < 3.1
      - wait: 18s
      - expect: a.behaviour.state == 'search'
      - expect: { that: a.behaviour.state == 'patrol', within: 1s }

  a_guard_walks_its_round:
    map: |
      ############
      #g........p#
      ############
    agents:
      g: guard
      p: { components: { patrol_point: {} } }
    steps:
      - expect: { that: g.behaviour.state == 'patrol', within: 8s }
      - expect: { that: "distance(g, p) < 0.5 and g.behaviour.state == 'idle'", within: 6s }

  a_badly_hurt_guard_withdraws_out_of_sight:
    map: |
      ###########
      #p#..g..c.#
      #....#....#
      ###########
    agents:
      g: guard
      c: { extends: crew, components: { health: { max: 1000 } } }
      p: { components: { patrol_point: {} } }
    steps:
      - expect: { that: g.behaviour.state == 'engaged', within: 2s }
      - emit: { event: damage, to: g, with: { amount: 50, source: c } }
      - expect: { that: g.behaviour.state == 'withdraw', within: 100ms }
      - expect: { that: "distance(g, p) < 0.7 and not sees(g, c)", within: 2s }

  iron_skin_turns_bullets_but_not_blasts:
    agents: { g: ironclad }
    steps:
      - emit: { event: damage, to: g, with: { amount: 20, kind: projectile } }
      - expect: g.health.current == 64
      - emit: { event: damage, to: g, with: { amount: 20, kind: blast } }
      - expect: g.health.current == 44

  one_bullet_shatters_a_spotter:
    agents: { s: spotter, g: guard }
    steps:
      - each:
          having: watch
          do:
            - emit: { event: damage, to: it, with: { amount: 25, kind: projectile } }
      - expect: not alive(s) and g.health.current == 45

  a_trooper_fires_in_bursts:
    map: |
      #######
      #t..c.#
      #######
    agents: { t: trooper, c: crew }
    steps:
      - expect: { that: c.health.current < 100, within: 3s }
      - wait: 600ms
      - expect: held(t).gun.rounds == 17

  one_who_is_put_in_a_locker_by_any_means_falls_out_on_dying:
    map: |
      #####
      #lc.#
      #####
    agents: { l: locker, c: crew }
    steps:
      - carry: { agent: c, by: l }
      - emit: { event: damage, to: c, with: { amount: 100 } }
      - expect: holder(c) == none
