tests:
  a_swapper_works_through_a_wall_and_dazes:
    map: |
      ########
      #c.#..g#
      ########
    agents: { c: crew, g: guard, s: swapper }
    steps:
      - give: { agent: s, to: c }
      - play: { as: c, aim: g, press: use }
      - expect: c.position.x == 6.5 and g.position.x == 1.5 and has(g, 'dazed') and s.gadget.left == 2

  a_jammer_stops_a_gadget_and_no_charge_is_spent:
    map: |
      ########
      #c.#..g#
      ########
    agents: { c: crew, g: signalman, s: swapper }
    steps:
      - give: { agent: s, to: c }
      - play: { as: c, aim: g, press: use }
      - expect: c.position.x == 1.5 and s.gadget.left == 3

  a_crasher_works_on_a_signalman_only_from_beyond_its_jamming:
    map: |
      ############
      #c.......#g#
      ############
    agents: { c: crew, g: signalman, x: crasher }
    steps:
      - give: { agent: x, to: c }
      - teleport: { agent: c, to: "point(5.5, 1.5)" }
      - play: { as: c, aim: g, press: use }
      - expect: works(g) and x.gadget.left == 2
      - teleport: { agent: c, to: "point(2.5, 1.5)" }
      - wait: 500ms
      - play: { as: c, aim: g, press: use }
      - expect: not works(g) and x.gadget.left == 1
      - emit: { event: damage, to: g, with: { amount: 100 } }
      - expect: world.alarm.level == 0

  charges_run_out_and_come_back_for_the_next_job:
    agents: { c: crew, r: { extends: reflector, components: { gadget: { charges: 1 } } } }
    steps:
      - give: { agent: r, to: c }
      - play: { as: c, press: use }
      - wait: 6s
      - play: { as: c, press: use }
      - expect: not has(c, 'deflection')
      - emit: { event: arrived, to: c }
      - expect: r.gadget.left == 1
      - wait: 1s
      - play: { as: c, press: use }
      - emit: { event: arrived, to: c }
      - expect: r.gadget.left == 0

  a_sidestep_is_a_visit_beyond_a_wall:
    map: |
      ########
      #.c#.k.#
      ########
    agents: { c: crew, s: sidestep, k: gold_bar }
    steps:
      - give: { agent: s, to: c }
      - play: { as: c, aim: k, press: use }
      - play: { as: c, press: interact }
      - expect: c.position.x > 4 and holder(k) == c
      - wait: 6s
      - expect: c.position.x == 2.5 and holder(k) == c and count('afterimage') == 0

  a_sidestep_fails_at_a_thick_wall:
    map: |
      #########
      #c####k.#
      #########
    agents: { c: crew, s: sidestep, k: {} }
    steps:
      - give: { agent: s, to: c }
      - play: { as: c, aim: k, press: use }
      - expect: c.position.x == 1.5 and s.gadget.left == 2

  a_turned_turret_shoots_guards_until_it_wears_off:
    map: |
      ##########
      #c#t...g.#
      ##########
    agents:
      c: crew
      t: { extends: turret, components: { mounted: { sweep: 0 } } }
      g: { extends: posted_guard, components: { armed: $remove } }
      k: turncoat
    steps:
      - give: { agent: k, to: c }
      - play: { as: c, aim: t, press: use }
      - expect: { that: not alive(g), within: 12s }
      - expect: { that: "hostile(t, c)", within: 40s }

  a_turncoat_needs_a_machine_with_power:
    map: |
      ######
      #c#t.#
      ######
    agents: { c: crew, t: turret, k: turncoat }
    steps:
      - give: { agent: k, to: c }
      - emit: { event: power_cut, to: t, with: { lasts: 5s } }
      - play: { as: c, aim: t, press: use }
      - expect: hostile(t, c) and k.gadget.left == 3

  a_crasher_kills_what_is_electronic_round_its_aim:
    map: |
      ###################
      #c.#...kgl.......m#
      ###################
    agents: { c: crew, k: camera, g: posted_guard, l: lamp, m: lamp, x: crasher }
    steps:
      - give: { agent: x, to: c }
      - play: { as: c, aim: g, press: use }
      - expect: not works(k) and not works(g) and not l.lamp.lit and m.lamp.lit
      - wait: 20s
      - expect: works(k) and works(g) and l.lamp.lit

  a_crasher_aimed_too_near_scrambles_its_users_own_kit:
    agents: { c: crew, x: crasher, w: walkie_talkie }
    steps:
      - give: { agent: x, to: c }
      - give: { agent: w, to: c }
      - play: { as: c, aim: "point(3, 1.5)", press: use }
      - expect: not has_walkie(c)

  a_reflector_sends_a_bullet_back_but_not_a_blast:
    map: |
      ########
      #g...c.#
      ########
    agents: { g: guard, c: crew, r: reflector }
    steps:
      - give: { agent: r, to: c }
      - play: { as: c, press: use }
      - expect: { that: g.health.current == 45, within: 3s }
      - expect: c.health.current == 100
      - emit: { event: damage, to: c, with: { amount: 10, kind: blast } }
      - expect: c.health.current == 90 and has(c, 'deflection')

  a_decoy_holds_a_guards_eye_until_it_comes_close:
    map: |
      ############
      #g....s...c#
      ############
    agents: { g: posted_guard, s: {}, c: crew, d: decoy }
    steps:
      - teleport: { agent: d, to: s }
      - emit: { event: detonated, to: d, with: { by: c } }
      - wait: 2s
      - expect: is(g.watch.quarry, 'hologram') and g.sight.suspicion == 0
      - expect: { that: "count('hologram') == 0", within: 8s }

  smoke_stops_sight_and_not_bullets:
    map: |
      ############
      #g....s...c#
      ############
    agents: { g: { extends: guard, components: { behaviour: $remove } }, s: {}, c: crew, b: smoke_bomb, p: pistol }
    steps:
      - give: { agent: b, to: c }
      - give: { agent: p, to: c }
      - play: { as: c, aim: s, press: use }
      - wait: 1s
      - expect: not sees(g, c) and count('smoke') == 5
      - play: { as: c, aim: g, press: use }
      - wait: 500ms
      - expect: g.health.current == 45
      - expect: { that: "sees(g, c)", within: 12s }

  a_breaching_charge_makes_a_way_through_a_wall:
    map: |
      #########
      #...c#.h#
      #########
    agents: { c: crew, h: {}, b: breaching_charge }
    steps:
      - give: { agent: b, to: c }
      - play: { as: c, aim: h, press: use }
      - play: { as: c, move: west, for: 2500ms }
      - move_to: { agent: c, to: h }
      - expect: distance(c, h) < 0.2 and c.health.current == 100 and count('hull_breach') == 0

  a_breaching_charge_opens_a_locked_door:
    map: |
      #######
      #...cd#
      #######
    agents: { c: crew, d: red_door, b: breaching_charge }
    steps:
      - give: { agent: b, to: c }
      - play: { as: c, aim: d, press: use }
      - play: { as: c, move: west, for: 2500ms }
      - expect: d.obstacle.open

  a_breaching_charge_on_the_hull_vents_the_room_and_hurts_one_who_stays:
    map: |
      #######
      #c....#
      #######
    agents: { r: west_room, c: crew, b: breaching_charge }
    steps:
      - give: { agent: b, to: c }
      - play: { as: c, aim: "point(0.2, 1.5)", press: use }
      - wait: 6s
      - expect: count('hull_breach') == 1 and airless(c) and c.health.current < 50

  walkie_talkies_carry_a_ping_beyond_earshot_unless_jammed:
    agents: { a: crew, b: crew, w: walkie_talkie, x: walkie_talkie }
    steps:
      - play: { as: a }
      - play: { as: b }
      - teleport: { agent: b, to: "point(19, 19)" }
      - give: { agent: w, to: a }
      - emit: { event: pinged, to: a, with: { at: "point(2, 2)" } }
      - expect: a.signaller.mark.marker.only_for == [a]
      - give: { agent: x, to: b }
      - emit: { event: pinged, to: a, with: { at: "point(2, 2)" } }
      - expect: a.signaller.mark.marker.only_for == [a, b]
      - spawn: { agent: signalman, at: "point(19, 15)" }
      - wait: 1s
      - expect: not in_touch(a, b)

  chat_is_overheard_from_the_walkie_talkie_that_gets_it:
    map: |
      ###########
      #c#g.....w#
      ###########
    agents: { c: crew, g: posted_guard, w: walkie_talkie, own: walkie_talkie }
    steps:
      - give: { agent: own, to: c }
      - emit: { event: said, to: c, with: { text: Over here } }
      - expect: g.behaviour.state == 'suspicious' and distance(g.watch.lead, w) == 0

  the_off_hand_holds_a_gadget_beside_a_gun:
    agents: { c: crew, r: reflector, p: pistol }
    steps:
      - give: { agent: r, to: c }
      - give: { agent: p, to: c }
      - play: { as: c, press: swap_hands }
      - play: { as: c, press: use_off_hand }
      - expect: held(c) == p and off_hand(c) == r and has(c, 'deflection')
      - play: { as: c, press: swap_hands }
      - expect: held(c) == r and off_hand(c) == p

  a_sidestep_leaves_no_key_beyond_the_wall:
    map: |
      ########
      #.c#...#
      ########
    agents: { c: crew, s: sidestep, k: red_keycard, j: blue_keycard }
    steps:
      - give: { agent: s, to: c }
      - give: { agent: k, to: c }
      - give: { agent: j, to: c }
      - play: { as: c, aim: "point(5, 1.5)", press: use }
      - release: k
      - wait: 6s
      - expect: k.position.x == 2.5
      - play: { as: c, aim: "point(5, 1.5)", press: use }
      - expect: c.position.x > 4
      - destroy: c # As when its player leaves.
      - expect: j.position.x == 2.5 and count('afterimage') == 0

  one_who_is_swapped_into_a_locked_room_can_get_out:
    map: |
      #########
      #.cd.g..#
      #########
    agents: { c: crew, d: red_door, g: posted_guard, s: swapper }
    steps:
      - attach: { component: site, with: { starts: "[point(1.5, 1.5)]" } }
      - play: { as: c, press: interact, for: 4s }
      - expect: d.lock.locked
      - give: { agent: s, to: c }
      - play: { as: c, aim: g, press: use }
      - destroy: g
      - play: { as: c, move: west, for: 500ms }
      - attach: { component: displaced, to: c, with: { left: 4s } }
      - play: { as: c, press: interact, for: 4s }
      - expect: d.lock.locked
      - play: { as: c, press: interact, for: 4s }
      - expect: d.obstacle.open

  a_jammer_spares_its_friends_walkie_talkies:
    agents: { j: signalman, g: guard, w: walkie_talkie }
    steps:
      - carry: { agent: w, by: g }
      - wait: 2s
      - expect: works(w)

  a_hologram_that_is_shot_goes_out:
    agents: { h: hologram }
    steps:
      - emit: { event: damage, to: h, with: { amount: 1000 } }
      - expect: { that: h == none, within: 100ms }
