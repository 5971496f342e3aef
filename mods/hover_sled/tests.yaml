tests:
  the_rider_outruns_a_sprint_and_keeps_their_loot:
    map: |
      ########################
      #cs....................#
      ########################
    agents: { c: crew, s: hover_sled, gun: pistol, gold: gold_bar }
    steps:
      - give: { agent: gun, to: c }
      - give: { agent: gold, to: c }
      - play: { as: c, press: interact }
      - expect: controlled_agent(c) == s and contains(hud_lines(c), 'Get off')
      - play: { as: c, move: east, for: 1200ms }
      - expect: speed_of(s) > c.body.sprint * 1.9
      - play: { as: c, press: interact }
      - expect: controlled_agent(c) == c and c.position.x > 10 and speed_of(s) == 0
      - expect: held(c) == gun and holder(gold) == c

  it_bowls_a_guard_over:
    map: |
      ################
      #cs......g.....#
      ################
    agents: { c: crew, s: hover_sled, g: guard }
    steps:
      - play: { as: c, press: interact }
      - play: { as: c, move: east, for: 975ms }
      - expect: g.health.current == g.health.max - 45 and has(g, 'dazed') and g.position.x > 11

  a_nudge_does_no_harm:
    map: |
      #######
      #cs.g.#
      #######
    agents: { c: crew, s: hover_sled, g: guard }
    steps:
      - play: { as: c, press: interact }
      - play: { as: c, move: east, for: 400ms }
      - expect: { that: "contains(s.trigger.inside, g)", within: 500ms }
      - expect: g.health.current == g.health.max

  guards_shoot_it_only_while_it_is_ridden:
    map: |
      #########
      #g...sc.#
      #########
    agents: { c: crew, s: hover_sled, g: guard }
    steps:
      - expect: not hostile(g, s)
      - play: { as: c, press: interact }
      - expect: { that: s.health.current < s.health.max, within: 4s }
      - expect: c.health.current == 100

  a_wreck_drops_its_rider_unhurt:
    agents: { c: crew, s: hover_sled, gold: gold_bar }
    steps:
      - give: { agent: gold, to: c }
      - play: { as: c, press: interact }
      - emit: { event: damage, to: s, with: { amount: 500 } }
      - expect: s == none and holder(c) == none and c.health.current == 100 and holder(gold) == c

  one_waits_aboard_a_ship:
    contract: ledger_job
    agents: { c: crew }
    steps:
      - expect: { that: "count('hover_sled') == 1", within: 100ms }
      - expect: distance(c, all_of('hover_sled')[0]) < 8

  each_player_has_one_in_the_zone:
    mode: heist
    players: { a: Ann, b: Bob }
    steps:
      - embark: zone_job
      - expect: { that: "count('hover_sled') == 2", within: 100ms }
      - expect: all(all_of('hover_sled'), room_at(it) == none and distance(all_of('lander_door')[0], it) < 4)
