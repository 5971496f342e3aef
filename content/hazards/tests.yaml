tests:
  three_bullets_break_a_window_and_the_room_vents:
    map: |
      ##############
      #c....#......#
      #.....d......#
      #.....#......#
      ##############
    agents: { w: west_room, e: east_room, c: crew, d: door, p: pistol }
    steps:
      - set_tile: { at: "point(1.5, 4.5)", tile: window }
      - give: { agent: p, to: c }
      - play: { as: c, aim: "point(1.5, 4.5)", press: use, for: 400ms }
      - wait: 500ms
      - expect: count('crack') == 2 and count('hull_breach') == 0
      - play: { as: c, aim: "point(1.5, 4.5)", press: use }
      - expect: { that: w.atmosphere.air < 0.05, within: 5s }
      - expect: e.atmosphere.air == 1 and count('crack') == 0

  an_open_door_lets_the_next_room_vent_too:
    map: |
      ##############
      #.....#......#
      #............#
      #.....#......#
      ##############
    agents: { w: west_room, e: east_room }
    steps:
      - emit: { event: holed, with: { at: "point(0.5, 1.5)" } }
      - expect: { that: e.atmosphere.air < 0.5, within: 15s }

  a_breach_drags_out_what_is_loose_but_not_what_a_job_needs:
    map: |
      #######
      #..ab.#
      #..kg.#
      #######
    agents: { r: west_room, a: credit_chip, b: black_ledger, k: red_keycard, g: guard }
    steps:
      - emit: { event: damage, to: g, with: { amount: 100, kind: takedown } }
      - teleport: { agent: g, to: "point(2.5, 1.5)" }
      - emit: { event: holed, with: { at: "point(0.5, 1.5)" } }
      - wait: 4s
      - expect: a == none and g == none and b.position.x < 1.5 and k.position.x < 1.5

  a_patch_seals_a_breach_and_the_air_comes_back:
    map: |
      #######
      #c....#
      #######
    agents: { r: west_room, c: crew }
    steps:
      - emit: { event: holed, with: { at: "point(0.5, 1.5)" } }
      - play: { as: c, press: interact, for: 1500ms }
      - expect: tile_at(point(0.5, 1.5)) == 'patch' and r.atmosphere.air < 0.7
      - expect: { that: "r.atmosphere.air == 1 and not has(r, 'draughty')", within: 10s }

  without_air_one_chokes_unless_one_has_a_tank:
    agents:
      r: { extends: whole_room, components: { atmosphere: { refill: 0 } } }
      a: crew
      b: crew
      tank: air_tank
    steps:
      - give: { agent: tank, to: b }
      - emit: { event: air_changed, to: r, with: { by: -1 } }
      - wait: 12250ms
      - expect: a.health.current == 100 and a.breathing.breath == 0
      - wait: 2s
      - expect: a.health.current == 68 and b.breathing.breath == 12s and tank.air_supply.left == 31s

  a_guard_runs_from_thin_air:
    map: |
      ##############
      #.....#......#
      #g....d.....p#
      #.....#......#
      ##############
    agents: { w: west_room, e: east_room, d: door, p: patrol_point, g: posted_guard }
    steps:
      - emit: { event: air_changed, to: w, with: { by: -1 } }
      - expect: { that: "distance(g, p) < 1.1", within: 4s }

  fire_spreads_through_furniture_and_burns_out:
    map: |
      #########
      #.abcd..#
      #########
    agents: { a: sofa, b: sofa, c: sofa, d: sofa }
    steps:
      - emit: { event: kindled, with: { at: "point(1.5, 1.5)" } }
      - expect: { that: d.flammable.charred, within: 5s }
      - expect: { that: "count('fire') == 0", within: 40s }

  fire_hurts_one_who_stands_in_it_and_not_one_beside_it:
    map: |
      #####
      #ab.#
      #####
    agents: { a: crew, b: crew }
    steps:
      - emit: { event: kindled, with: { at: a } }
      - wait: 1500ms
      - expect: a.health.current == 90 and b.health.current == 100

  paths_go_round_a_fire:
    map: |
      #######
      #a.f.b#
      #.....#
      #######
    agents: { a: { components: { flammable: {}, health: {} } }, f: fire, b: {} }
    steps:
      - move_to: { agent: a, to: b, speed: 1 }
      - expect: distance(a, b) < 0.2 and a.health.current == 100

  an_extinguisher_puts_out_what_is_ahead:
    map: |
      #########
      #c.f...g#
      #########
    agents: { c: crew, f: fire, g: fire, e: extinguisher }
    steps:
      - give: { agent: e, to: c }
      - play: { as: c, aim: f, press: use }
      - expect: f == none and g != none and e.gadget.left == 4

  a_shot_fuel_drum_explodes_and_starts_fires:
    map: |
      ##########
      #c.....dt#
      ##########
    agents: { c: crew, d: fuel_drum, t: { components: { health: {} } }, p: pistol }
    steps:
      - give: { agent: p, to: c }
      - play: { as: c, aim: d, press: use, for: 400ms }
      - wait: 500ms
      - expect: d == none and count('fire') == 2 and t.health.current < 50

  a_breach_never_takes_one_of_the_crew_who_is_down:
    map: |
      #######
      #.c...#
      #######
    agents: { r: west_room, c: crew }
    steps:
      - emit: { event: damage, to: c, with: { amount: 100 } }
      - emit: { event: holed, with: { at: "point(0.5, 1.5)" } }
      - wait: 4s
      - expect: c != none and c.position.x < 1.5

  a_breach_does_not_drag_what_is_fastened:
    map: |
      #######
      #..ksp#
      #...c.#
      #######
    agents: { r: west_room, k: clamp_console, s: salvage, p: black_ledger, c: crew, b: breaching_charge }
    steps:
      - give: { agent: b, to: c }
      - play: { as: c, aim: "point(4.5, 3.5)", press: use }
      - emit: { event: holed, with: { at: "point(0.5, 1.5)" } }
      - wait: 2s
      - expect: s.position.x == 4.5 and p.position.x == 5.5 and distance(b, point(4.5, 2.8)) < 0.1

  a_crew_that_comes_home_finds_no_fire_and_no_breach:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - travel: dock
      - wait: 25ms
      - emit: { event: kindled, to: world, with: { at: c } }
      - emit: { event: holed, to: world, with: { at: "ray(c, 180, 20)" } }
      - expect: count('fire') == 1 and count('hull_breach') == 1
      - embark: { contract: clerk_job, seed: 3 }
      - wait: 25ms
      - travel: dock
      - wait: 25ms
      - expect: count('fire') == 0 and count('hull_breach') == 0
