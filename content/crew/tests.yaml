tests:
  the_three_gaits_cover_their_own_ground:
    map: |
      ###########
      #a........#
      #b........#
      #c........#
      ###########
    agents: { a: crew, b: crew, c: crew }
    steps:
      - play: { as: a, move: east, gait: sneak, for: 1s }
      - play: { as: b, move: east, for: 1s }
      - play: { as: c, move: east, gait: sprint, for: 1s }
      - expect: abs(a.position.x - 1.5 - 2.2) < 0.001
      - expect: abs(b.position.x - 1.5 - 4.5) < 0.001
      - expect: abs(c.position.x - 1.5 - 7) < 0.001

  a_wall_stops_a_runner:
    map: |
      ######
      #c.#.#
      ######
    agents: { c: crew }
    steps:
      - play: { as: c, move: east, gait: sprint, for: 2s }
      - expect: abs(c.position.x - 2.7) < 0.01

  four_hits_put_one_down_and_a_friend_helps_them_up:
    map: |
      ######
      #ab..#
      ######
    agents: { a: crew, b: crew }
    steps:
      - repeat:
          times: 3
          do:
            - emit: { event: damage, to: a, with: { amount: 25 } }
      - expect: alive(a)
      - emit: { event: damage, to: a, with: { amount: 25 } }
      - play: { as: a, move: east, for: 500ms }
      - expect: not alive(a) and a.position.x == 1.5
      - play: { as: b, press: interact, for: 1900ms }
      - expect: not alive(a)
      - play: { as: b, press: interact, for: 2s }
      - expect: alive(a) and a.health.current == 50

  a_ping_marks_one_place_at_a_time_and_fades:
    agents: { c: crew }
    steps:
      - emit: { event: pinged, to: c, with: { at: "point(2, 2)" } }
      - emit: { event: pinged, to: c, with: { at: "point(4, 3)" } }
      - expect: count('pointed_place') == 1 and c.signaller.mark.position.x == 4
      - wait: 6s
      - expect: count('pointed_place') == 0

  a_player_who_leaves_takes_their_last_known_place_along:
    agents: { c: crew, g: { extends: guard, components: { behaviour: $remove } } }
    steps:
      - remember: { agent: g, kind: intruder, of: c, at: c }
      - expect: { that: "count('last_known_place') == 1", within: 2s }
      - destroy: c
      - expect: count('last_known_place') == 0

  one_who_works_alone_gets_back_up_once:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - embark: { contract: ledger_job, seed: 7 }
      - emit: { event: damage, to: c, with: { amount: 100 } }
      - expect: { that: c.health.current == 100, within: 1500ms }
      - emit: { event: damage, to: c, with: { amount: 100 } }
      - wait: 2s
      - expect: not alive(c)

  a_ship_musters_more_guards_against_a_crew:
    agents: { a: crew }
    steps:
      - play: { as: a }
      - embark: { contract: core_job, seed: 7 }
      - expect: count('guard') == 9
      - travel: dock
      - spawn:
          agent: crew
          then:
            - play: { as: result }
      - embark: { contract: core_job, seed: 7 }
      - expect: count('guard') == 11
