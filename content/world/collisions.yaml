# In each of these, the components that bring the outcome about do not name each other.
tests:
  a_breach_puts_out_a_fire:
    map: |
      #######
      #....f#
      #######
    agents: { r: west_room, f: { extends: fire, components: { blaze: { fuel: 60s } } } }
    steps:
      - emit: { event: holed, with: { at: "point(0.5, 1.5)" } }
      - expect: { that: f == none, within: 4s }

  a_breach_clears_smoke:
    map: |
      #######
      #....s#
      #######
    agents: { r: west_room, s: smoke }
    steps:
      - emit: { event: holed, with: { at: "point(0.5, 1.5)" } }
      - expect: { that: s == none, within: 2s }

  a_thrown_walkie_talkie_draws_a_guard_away:
    map: |
      ###########
      #c....s...#
      #####.....#
      #####...g.#
      ###########
    agents:
      c: crew
      s: {}
      g: posted_guard
      w: { extends: walkie_talkie, components: { clatters: $remove } }
    steps:
      - give: { agent: w, to: c }
      - play: { as: c, aim: s, press: throw }
      - destroy: c
      - expect: { that: "distance(g, s) <= 1", within: 6s }

  a_swapped_guard_is_shot_by_its_own_turret:
    map: |
      ###########
      #t...c.#g.#
      ###########
    agents:
      t: { extends: turret, components: { mounted: { sweep: 0 } } }
      c: crew
      g: posted_guard
      s: swapper
    steps:
      - give: { agent: s, to: c }
      - expect: { that: t.mounted.aiming, within: 3s }
      - play: { as: c, aim: g, press: use }
      - expect: { that: not alive(g), within: 2s }
      - expect: c.health.current == 100

  a_fire_shows_up_one_who_was_hidden_by_the_dark:
    map: |
      ########
      #g...c.#
      ########
    agents: { r: whole_room, g: posted_guard, c: crew }
    steps:
      - wait: 500ms
      - expect: g.sight.suspicion == 0
      - emit: { event: kindled, with: { at: "point(6.5, 1.5)" } }
      - expect: { that: g.sight.suspicion > 0, within: 500ms }

  a_shot_in_a_vented_room_is_not_heard:
    map: |
      ##############
      #c...........#
      #.....#.....g#
      ##############
    agents: { w: west_room, c: crew, g: posted_guard, p: rifle }
    steps:
      - give: { agent: p, to: c }
      - emit: { event: air_changed, to: w, with: { by: -1 } }
      - play: { as: c, aim: "point(0, 1.5)", press: use }
      - expect: p.gun.rounds == 19 and g.behaviour.state == 'idle'

  a_blackout_opens_the_doors_so_one_breach_vents_two_rooms:
    map: |
      ##############
      #.....#......#
      #.....d....cb#
      #.....#......#
      ##############
    agents: { w: west_room, e: east_room, d: door, c: crew, b: main_breaker }
    steps:
      - emit: { event: holed, with: { at: "point(0.5, 1.5)" } }
      - wait: 2s
      - expect: e.atmosphere.air == 1
      - play: { as: c, press: interact, for: 2500ms }
      - expect: { that: e.atmosphere.air < 0.6, within: 8s }

  a_crash_ends_a_lockdown_at_one_door:
    map: |
      ##########
      #c.....d.#
      ##########
    agents: { c: crew, d: { extends: door, components: { door: { jammed: true } } }, x: crasher }
    steps:
      - give: { agent: x, to: c }
      - play: { as: c, aim: d, press: use }
      - expect: d.obstacle.open

  a_scrambled_radio_sends_its_guard_running_for_a_panel:
    map: |
      ############
      #p......g.c#
      ############
    agents: { p: alarm_panel, g: guard, c: sturdy_crew }
    steps:
      - emit: { event: power_cut, to: g, with: { lasts: 20s } }
      - expect: { that: "distance(g, p) < 1", within: 3s }

  thrown_brandy_sets_off_a_fuel_drum:
    map: |
      ###########
      #c.....sd.#
      ###########
    agents: { c: crew, s: {}, d: fuel_drum, b: old_brandy }
    steps:
      - give: { agent: b, to: c }
      - play: { as: c, aim: s, press: throw }
      - expect: { that: d == none, within: 6s }

  a_broken_vending_machine_dazes_a_guard_with_a_can:
    map: |
      #####
      #v.g#
      #####
    agents: { v: vending_machine, g: { extends: posted_guard, components: { hearing: $remove } } }
    steps:
      - emit: { event: damage, to: v, with: { amount: 40 } }
      - expect: { that: "has(g, 'dazed')", within: 30s }

  a_grenade_by_a_window_spaces_the_body_and_so_the_evidence:
    map: |
      #######
      #ng...#
      #######
    agents: { r: west_room, n: grenade, g: guard }
    steps:
      - set_tile: { at: "point(0.5, 1.5)", tile: window }
      - emit: { event: detonated, to: n }
      - expect: has(g, 'evidence')
      - expect: { that: g == none, within: 3s }

  a_guard_shoots_a_turned_camera:
    map: |
      ##########
      #g...k#c.#
      ##########
    agents: { g: posted_guard, k: camera, c: crew, t: turncoat }
    steps:
      - give: { agent: t, to: c }
      - play: { as: c, aim: k, press: use }
      - expect: { that: not alive(k), within: 8s }

  a_blackout_holds_the_jump:
    agents: { c: crew, b: main_breaker, h: alarm_hub }
    steps:
      - set: { world.alarm.level: 2, world.alarm.risen_at: -100 }
      - emit: alarm_raised
      - play: { as: c, press: interact, for: 2500ms }
      - wait: 20s
      - expect: world.countdown.left == 73s
