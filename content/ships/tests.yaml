tests:
  a_door_opens_for_a_walker_and_closes_behind_them:
    map: |
      #########
      #c.d....#
      #########
    agents: { c: crew, d: door }
    steps:
      - expect: not d.obstacle.open
      - play: { as: c, move: east, for: 1500ms }
      - expect: c.position.x > d.position.x + 1
      - expect: { that: not d.obstacle.open, within: 3s }

  a_locked_door_wants_the_card_of_its_own_colour:
    map: |
      #########
      #c.d....#
      #########
    agents: { c: crew, d: red_door, blue: blue_keycard, red: red_keycard }
    steps:
      - carry: { agent: blue, by: c }
      - play: { as: c, move: east, for: 1500ms }
      - expect: d.lock.locked and c.position.x < d.position.x
      - carry: { agent: red, by: c }
      - play: { as: c, move: east, for: 1500ms }
      - expect: not d.lock.locked and c.position.x > d.position.x

  only_tall_furniture_hides_anyone:
    map: |
      #######
      #a.t.b#
      #######
      #c.l.d#
      #######
    agents: { a: crew, t: dining_table, b: crew, c: crew, l: locker, d: crew }
    steps:
      - expect: sees(a, b) and not sees(c, d)

  a_railing_is_slow_to_climb_and_can_be_heard:
    map: |
      ##########
      #c.r.....#
      ##########
      #d.......#
      ##########
    agents: { c: crew, r: railing, d: crew }
    steps:
      - play: { as: c, move: east, for: 1200ms }
      - play: { as: d, move: east, for: 1200ms }
      - expect: c.position.x > 4 and d.position.x - c.position.x > 1.5

  guards_climb_railings_too:
    map: |
      ########
      #g.r..p#
      ########
    agents: { g: guard, r: railing, p: patrol_point }
    steps:
      - expect: { that: "distance(g, p) < 0.5", within: 14s }
