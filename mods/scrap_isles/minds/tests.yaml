tests:
  the_tactician_goes_round_to_the_back: &field
    map: |
      ########
      #......#
      #.a.b..#
      #.c....#
      #p....q#
      ########
    agents:
      a: { extends: robot, components: { robot: { parts: [wheels, toolbox, buzz_saw] }, turn_taker: { readiness: 100 } } }
      b: { extends: swabbie, components: { position: { facing: 90 } } }
      c: first_gunner
      p: { extends: commander, components: { commander: { team: 1 } } }
      q: { extends: commander, components: { commander: { team: 2 } } }
    steps:
      - &fight { attach: { component: battle, to: world, with: { phase: fighting } } }
      - append: { world.battle.automatic: 1 }
      - set: { b.health.current: 32 }
      - teleport: { agent: a, to: "point(1.5, 1.5)" }
      - &begin { emit: { event: turn_passed, to: world } }
      - expect: { that: not alive(b), within: 3s }
      - expect: a.position.x == 4.5 and a.position.y == 1.5

  the_tactician_never_burns_itself_out_and_faces_its_foe:
    <<: *field
    steps:
      - *fight
      - append: { world.battle.automatic: 1 }
      - *begin
      - expect: { that: world.turns.count == 2, within: 6s }
      - expect: not has(a, 'burnt_out') and health_share(b) < 1 and side_bonus(a, b) == 1

  a_program_takes_its_first_rule_that_holds:
    <<: *field
    steps:
      - &mend { call: { procedure: add_rule, self: a, with: { condition: if_friend_hurt, action: help_a_friend } } }
      - &attack { call: { procedure: add_rule, self: a, with: { condition: always, action: attack_nearest } } }
      - &switch { attach: { component: programmed, to: a } }
      - set: { c.health.current: 10 }
      - *fight
      - *begin
      - expect: { that: c.health.current == 34, within: 2s }
      - expect: health_share(b) == 1

  a_program_passes_over_a_rule_that_does_not_hold:
    <<: *field
    steps:
      - *mend
      - *attack
      - *switch
      - *fight
      - *begin
      - expect: { that: health_share(b) < 1, within: 3s }

  a_program_with_nothing_to_do_ends_its_turn:
    <<: *field
    steps:
      - *mend
      - *switch
      - *fight
      - *begin
      - expect: { that: world.turns.count == 2, within: 1s }
      - expect: a.position.x == 2.5 and health_share(b) == 1
