tests:
  it_drags_in_guards_and_loot_but_not_friends_or_through_walls:
    map: |
      ############
      #c....s..g.#
      #.....f.k..#
      ############
      #.....h....#
      ############
    agents: { c: crew, f: crew, s: {}, g: guard, h: guard, k: credit_chip, star: pocket_star }
    steps:
      - give: { agent: star, to: c }
      - play: { as: c, aim: s, press: use }
      - expect: { that: "has(star, 'pulling')", within: 500ms }
      - wait: 1500ms
      - expect: round(distance(g, star) * 1000) == 675 and has(g, 'dazed') and distance(k, star) <= 0.7
      - expect: f.position.y == 2.5 and h.position.y == 4.5 and not has(h, 'dazed')

  it_must_rest_for_thirty_seconds:
    agents: { c: crew, star: pocket_star }
    steps:
      - emit: { event: landed, to: star, with: { by: c } }
      - give: { agent: star, to: c }
      - expect: holder(star) == none
      - wait: 29s
      - give: { agent: star, to: c }
      - play: { as: c, aim: "point(6, 6)", press: use }
      - expect: held(c) == star
      - wait: 1s
      - play: { as: c, aim: "point(6, 6)", press: use }
      - expect: { that: "has(star, 'pulling')", within: 1s }

  everyone_is_given_one:
    agents: { c: crew }
    steps:
      - emit: { event: joined, to: c }
      - expect: count('pocket_star') == 1 and is(held(c), 'pistol')

  the_click_that_throws_it_fires_no_gun:
    agents: { c: crew, star: pocket_star, p: pistol }
    steps:
      - give: { agent: star, to: c }
      - give: { agent: p, to: c }
      - play: { as: c, aim: "point(6, 6)", press: use, for: 200ms }
      - expect: held(c) == p and p.gun.rounds == p.gun.magazine
