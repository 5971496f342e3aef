tests:
  a_robot_is_the_sum_of_its_parts:
    agents: { a: first_sawyer }
    steps:
      - expect: a.health.max == 77 and a.health.current == 77 and a.turn_taker.pace == 9
      - expect: move_of(a) == 4 and armour_of(a) == 10 and a.piece.climb == 0.75
      - call: { procedure: build_parts, self: a, with: { kinds: [spring_legs] } }
      - expect: a.health.max == 63 and a.turn_taker.pace == 10 and move_of(a) == 5 and a.piece.climb == 1
      - expect: size(parts_of(a)) == 3 and size(skills_of(a)) == 2 and is(spares()[0], 'treads')

  harm_and_wrecks_bring_levels:
    agents: { a: first_sawyer, b: swabbie }
    steps:
      - emit: { event: damage, to: b, with: { amount: 40, source: a } }
      - expect: a.veteran.experience == 20 and a.veteran.level == 1
      - emit: { event: damage, to: b, with: { amount: 40, source: a } }
      - expect: a.veteran.level == 2 and a.veteran.experience == 5 and a.health.max == 83
      - emit: { event: learnt, to: a, with: { points: 250 } }
      - expect: a.veteran.level == 4 and abs(might(a) - 1.24) < 0.001

  harming_a_friend_teaches_nothing:
    agents: { a: first_sawyer, b: first_gunner }
    steps:
      - emit: { event: damage, to: b, with: { amount: 400, source: a } }
      - expect: a.veteran.experience == 0

  a_punch_knocks_back_or_hurts_more: &ring
    map: |
      ########
      #ab....#
      #c.d...#
      ########
    agents:
      a: { extends: first_boxer, components: { turn_taker: { readiness: 100 } } }
      b: { extends: swabbie, components: { position: { facing: 180 } } }
      c: first_gunner
      d: swabbie
    steps:
      - &begin next_turn
      - expect: harm(weapon_of(a), a, b, b) == 22
      - emit: { event: ordered, to: a, with: { deed: skill, part: weapon_of(a), at: b } }
      - expect: { that: b.position.x == 3.5, within: 1s }
      - teleport: { agent: b, to: "point(6.5, 1.5)" }
      - expect: abs(harm(weapon_of(a), point(5.5, 1.5), b, b) - 28.6) < 0.01

  steam_scalds_friend_and_foe_beside_it:
    <<: *ring
    steps:
      - *begin
      - emit: { event: ordered, to: a, with: { deed: skill, part: "skills_of(a)[0]", at: a } }
      - expect: { that: health_share(b) < 1 and health_share(c) < 1, within: 1s }
      - expect: health_share(a) == 1 and health_share(d) == 1

  a_harpoon_pulls:
    <<: *ring
    steps:
      - call: { procedure: build_parts, self: a, with: { kinds: [harpoon] } }
      - teleport: { agent: b, to: "point(4.5, 1.5)" }
      - *begin
      - emit: { event: ordered, to: a, with: { deed: skill, part: weapon_of(a), at: b } }
      - expect: { that: b.position.x == 3.5, within: 1s }

  a_shock_drains_and_can_burn_out:
    <<: *ring
    steps:
      - call: { procedure: build_parts, self: a, with: { kinds: [spark_coil] } }
      - set: { b.turn_taker.readiness: 15 }
      - *begin
      - emit: { event: ordered, to: a, with: { deed: skill, part: weapon_of(a), at: b } }
      - expect: { that: "has(b, 'burnt_out')", within: 1s }

  a_mortar_goes_over_and_splashes:
    <<: *ring
    steps:
      - call: { procedure: build_parts, self: a, with: { kinds: [coconut_mortar] } }
      - *begin
      - expect: not can_use(weapon_of(a), b)
      - teleport: { agent: c, to: "point(4.5, 2.5)" }
      - emit: { event: ordered, to: a, with: { deed: skill, part: weapon_of(a), at: d } }
      - expect: { that: health_share(d) < 1, within: 1s }
      - expect: health_share(d) < health_share(c) and health_share(c) < 1 and health_share(b) == 1

  legs_leap_over_a_foe:
    <<: *ring
    steps:
      - call: { procedure: build_parts, self: a, with: { kinds: [spring_legs] } }
      - *begin
      - emit: { event: ordered, to: a, with: { deed: skill, part: "skills_of(a)[2]", at: "point(4.5, 1.5)" } }
      - expect: { that: a.position.x == 4.5 and charge(a) == 60, within: 1s }

  a_toolbox_mends_no_further_than_full:
    <<: *ring
    steps:
      - call: { procedure: build_parts, self: a, with: { kinds: [toolbox] } }
      - set: { c.health.current: c.health.max - 10 }
      - *begin
      - expect: not can_use(skills_of(a)[1], b)
      - emit: { event: ordered, to: a, with: { deed: skill, part: "skills_of(a)[1]", at: c } }
      - expect: { that: health_share(c) == 1 and a.veteran.experience == 5, within: 1s }

  a_sail_charges_a_friend:
    <<: *ring
    steps:
      - call: { procedure: build_parts, self: a, with: { kinds: [solar_sail] } }
      - *begin
      - emit: { event: ordered, to: a, with: { deed: skill, part: "skills_of(a)[1]", at: c } }
      - expect: { that: charge(c) == 50 and charge(a) == 65, within: 1s }

  bracing_halves_harm_until_its_next_turn:
    <<: *ring
    steps:
      - call: { procedure: build_parts, self: a, with: { kinds: [bank_safe] } }
      - *begin
      - emit: { event: ordered, to: a, with: { deed: skill, part: "skills_of(a)[1]", at: a } }
      - expect: { that: frailty(a) == 0.425, within: 1s }
      - emit: { event: turn_began, to: a }
      - expect: frailty(a) == 0.85
