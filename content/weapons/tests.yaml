tests:
  a_pistol_spares_friends_and_hits_what_is_behind_them:
    map: |
      #######
      #cf.t.#
      #######
    agents:
      c: crew
      f: crew
      t: { components: { health: {} } }
      p: pistol
    steps:
      - give: { agent: p, to: c }
      - play: { as: c, aim: t, press: use }
      - wait: 500ms
      - expect: f.health.current == 100 and t.health.current == 75
      - expect: p.gun.rounds == 7 and count('bullet') == 0

  a_grenade_leaves_a_trail_and_then_a_scorch:
    map: |
      ##########
      #c......t#
      ##########
    agents: { c: crew, t: { components: { health: {} } }, g: grenade }
    steps:
      - give: { agent: g, to: c }
      - expect_effect: { trail: thrown, count: 0 }
      - play: { as: c, aim: t, press: use }
      - expect_effect: { trail: thrown, from: g, within: 200ms }
      - expect_effect: { decal: scorch, count: 1, within: 2s }

  a_wall_stops_a_bullet:
    map: |
      #######
      #c.#t.#
      #######
    agents:
      c: crew
      t: { components: { health: {} } }
      p: pistol
    steps:
      - give: { agent: p, to: c }
      - play: { as: c, aim: t, press: use }
      - wait: 500ms
      - expect: t.health.current == 100 and count('bullet') == 0

  a_held_rifle_empties_and_reloads_from_the_pouch:
    agents:
      c: { extends: crew, components: { ammo_pouch: { rounds: 5 } } }
      r: rifle
    steps:
      - give: { agent: r, to: c }
      - play: { as: c, aim: "point(9, 9)", press: use, for: 1s }
      - expect: r.gun.rounds == 12
      - play: { as: c, aim: "point(9, 9)", press: use, for: 2s }
      - expect: r.gun.rounds == 0 and has(r, 'reloading')
      - expect: { that: r.gun.rounds == 5 and c.ammo_pouch.rounds == 0, within: 1500ms }
      - play: { as: c, aim: "point(9, 9)", press: use, for: 1s }
      - expect: r.gun.rounds == 0 and not r.item.ready

  reloading_by_hand_wastes_nothing:
    agents: { c: crew, p: pistol }
    steps:
      - give: { agent: p, to: c }
      - set: { p.gun.rounds: 5 }
      - play: { as: c, press: reload }
      - wait: 1100ms
      - expect: p.gun.rounds == 8 and c.ammo_pouch.rounds == 29

  a_shotgun_up_close_lands_every_pellet:
    map: |
      #####
      #ct.#
      #####
    agents:
      c: crew
      t: { components: { health: {} } }
      s: shotgun
    steps:
      - give: { agent: s, to: c }
      - play: { as: c, aim: t, press: use }
      - wait: 250ms
      - expect: t.health.current == 100 - 7 * 13 and s.gun.rounds == 3

  ammunition_and_a_second_pistol_go_into_the_pouch:
    agents: { c: crew, first: pistol, second: pistol, box: ammo_box }
    steps:
      - give: { agent: first, to: c }
      - give: { agent: second, to: c }
      - give: { agent: box, to: c }
      - expect: carried(c) == [first] and c.ammo_pouch.rounds == 32 + 8 + 10

  a_grenade_goes_off_where_it_lands_but_not_through_walls:
    map: |
      ###########
      #c.....at.#
      #########.#
      #......h..#
      ###########
    agents:
      c: crew
      a: {}
      t: { components: { health: { max: 200 } } }
      h: { components: { health: {} } }
      g: grenade
    steps:
      - give: { agent: g, to: c }
      - play: { as: c, aim: a, press: use }
      - wait: 1s
      - expect: distance(g, a) < 0.01 and t.health.current == 200
      - wait: 300ms
      - expect: g == none and t.health.current == 74
      - expect: h.health.current == 100 and c.health.current == 100

  the_click_that_throws_a_grenade_does_not_fire_the_next_gun:
    agents: { c: crew, g: grenade, p: pistol }
    steps:
      - give: { agent: g, to: c }
      - give: { agent: p, to: c }
      - play: { as: c, aim: "point(9, 9)", press: use, for: 500ms }
      - expect: held(c) == p and p.gun.rounds == 8
