tests:
  walking_leaves_prints_that_fade_and_sneaking_leaves_none:
    map: |
      ###############
      #c..........#h#
      ###############
    agents: { c: crew, h: hound }
    steps:
      - play: { as: c, move: east, gait: sneak, for: 1s }
      - expect: count('footprint') == 0
      - play: { as: c, move: east, for: 1s }
      - expect: count('footprint') == 3
      - wait: 20s
      - expect: count('footprint') == 0

  it_follows_a_trail_round_corners:
    map: |
      #########
      #h.a..b.#
      #######d#
      #..f..e.#
      #########
    agents: { h: hound, a: footprint, b: footprint, d: footprint, e: footprint, f: footprint }
    steps:
      - expect: { that: h.behaviour.state == 'track', within: 500ms }
      - expect: { that: "distance(h, f) <= 0.3", within: 6s }
      - expect: { that: h.behaviour.state == 'prowl', within: 4s }

  it_crouches_and_then_bites:
    map: &kennel |
      ########
      #h..c..#
      #......#
      #......#
      ########
    agents:
      h: hound
      c: &prey { components: { health: {}, body: {}, side: { name: crew } } }
    steps:
      - expect: { that: h.behaviour.state == 'crouch', within: 2s }
      - wait: 500ms
      - expect: c.health.current == 100
      - wait: 500ms
      - expect: c.health.current == 80

  a_step_aside_makes_it_miss:
    map: *kennel
    agents: { h: hound, c: *prey }
    steps:
      - expect: { that: h.behaviour.state == 'crouch', within: 2s }
      - play: { as: c, move: south, for: 300ms }
      - wait: 1s
      - expect: c.health.current == 100 and h.position.y == 1.5 and h.position.x > 5

  it_drops_everything_to_fetch:
    map: *kennel
    agents: { h: hound, c: crew, chip: credit_chip }
    steps:
      - give: { agent: chip, to: c }
      - play: { as: c, aim: "point(6.5, 3.5)", press: throw }
      - expect: { that: "distance(h, chip) <= 0.5", within: 2s }
      - expect: h.behaviour.state == 'fetch' and c.health.current == 100

  ships_can_have_one:
    steps:
      - expect: contains(entries('guards'), 'hound')
